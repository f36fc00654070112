package formats

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"ctc-mcp/internal/sheet"
)

// number is the mark before a step: "1.", "2)", "3-" or "Step 4:".
type number struct {
	value int
	// mark is what follows the digits, with the space after it if there is one.
	mark string
	rest string
}

// cutNumber finds no number in "1.5 litres" or "3-5 items".
func cutNumber(text string) (number, bool) {
	marks := ".)-"
	if len(text) > 5 && strings.EqualFold(text[:5], "step ") {
		text, marks = text[5:], ".)-:"
	}
	rest := strings.TrimLeft(text, "0123456789")
	digits := text[:len(text)-len(rest)]
	if digits == "" || len(digits) > 3 || rest == "" || !strings.Contains(marks, rest[:1]) || len(rest) > 1 && isDigit(rest[1]) {
		return number{}, false
	}
	value, _ := strconv.Atoi(digits)
	words := strings.TrimLeft(rest[1:], " ")
	return number{value, rest[:min(2, len(rest)-len(words))], words}, true
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func cutBullet(line string) string {
	for _, bullet := range []string{"- ", "* ", "• ", "•", "· ", "– "} {
		if rest, found := strings.CutPrefix(line, bullet); found {
			return strings.TrimSpace(rest)
		}
	}
	return line
}

// splitSteps cuts text that lists several steps: at its numbers if it has them, and else at its lines.
func splitSteps(text string) []string {
	if items := splitNumbered(text); items != nil {
		return withoutEmpty(items)
	}
	var steps []string
	for _, block := range splitBefore(text, func(line string) bool { return line != "" && !strings.HasPrefix(line, "|") }) {
		if last := len(steps) - 1; last >= 0 && isWrapped(steps[last], block) {
			steps[last] += " " + block
		} else {
			steps = append(steps, cutBullet(block))
		}
	}
	return withoutEmpty(steps)
}

// isWrapped recognises a sentence that was broken to fit its column: the line before is long, or ends as no sentence does.
func isWrapped(before, line string) bool {
	const long, longest = 50, 2000
	first, _ := utf8.DecodeRuneInString(before)
	next, _ := utf8.DecodeRuneInString(line)
	if !unicode.IsLower(next) || before == "" || len(before) > longest || strings.ContainsAny(before[len(before)-1:], ".:;!?|") {
		return false
	}
	lastWord := before[strings.LastIndexByte(before, ' ')+1:]
	return len(before) >= long && unicode.IsUpper(first) ||
		slices.Contains([]string{"the", "an", "and", "or", "of", "by", "with", "will", "should", "be", "is", "are"}, lastWord)
}

// oneStep reads the text of a step that has a row or an element to itself. It is cut only if it is a numbered list.
func oneStep(text string, position int) []string {
	if n, numbered := cutNumber(text); numbered {
		if items := splitNumbered(text); items != nil {
			return withoutEmpty(items)
		}
		if n.value == position && n.mark != "-" {
			text = n.rest
		}
	}
	return withoutEmpty([]string{text})
}

// withoutEmpty also drops the dash that people put in a cell with nothing to say.
func withoutEmpty(steps []string) []string {
	for i := range steps {
		steps[i] = strings.TrimSpace(steps[i])
	}
	return slices.DeleteFunc(steps, func(step string) bool { return step == "" || step == "-" })
}

// splitBefore cuts text before each line that starts a block. It gives starts the line without its indent.
func splitBefore(text string, starts func(line string) bool) []string {
	var blocks []string
	from, at := 0, 0
	for line := range strings.Lines(text) {
		if starts(strings.TrimSpace(line)) && at > 0 {
			blocks, from = append(blocks, strings.TrimSpace(text[from:at])), at
		}
		at += len(line)
	}
	return append(blocks, strings.TrimSpace(text[from:]))
}

// splitNumbered gives the items of a list that counts from 1, after any text before it, or nil if there is no such list.
// People repeat and skip numbers, so each need only be near the one before.
func splitNumbered(text string) []string {
	highest, count := 0, 0
	var numbered []bool
	blocks := splitBefore(text, func(line string) bool {
		n, found := cutNumber(line)
		if found = found && (n.value == 1 || count > 0 && n.value <= highest+3); found {
			highest, count = max(highest, n.value), count+1
		}
		if found || numbered == nil {
			numbered = append(numbered, found)
		}
		return found
	})
	if count == 0 {
		return nil
	}
	var items []string
	for i, block := range blocks {
		n, _ := cutNumber(block)
		switch {
		case !numbered[i]:
			items = append(items, strings.Split(block, "\n")...)
		case count > 1:
			items = append(items, n.rest)
		default:
			inline := splitInline(n)
			if len(inline) == 1 && n.mark == "-" { // 1-click checkout
				return nil
			}
			items = append(items, inline...)
		}
	}
	return items
}

// splitInline cuts a list that is all on one line. "Set it to 2. Save" is no such list.
func splitInline(first number) []string {
	var items []string
	text, from, next := first.rest, 0, first.value+1
	for at := 1; at < len(text); at++ {
		if text[at-1] != ' ' || !isDigit(text[at]) {
			continue
		}
		n, found := cutNumber(text[at:])
		if found && n.value == next && n.mark[0] == first.mark[0] && n.rest != "" && !expectsNumber(text[from:at-1]) {
			items, next = append(items, text[from:at]), next+1
			from = len(text) - len(n.rest)
			at = from
		}
	}
	return append(items, text[from:])
}

func expectsNumber(before string) bool {
	word := strings.ToLower(before[strings.LastIndexByte(before, ' ')+1:])
	return slices.Contains([]string{"to", "is", "of", "by", "than", "as", "at", "be", "step", "enter", "equals", "=", "and", "or"}, word)
}

var stepLabel = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?im)^ *(?:\d{1,3}\. *)?\**(step description|expected results?|additional info) *:\**`)
})

// splitLabelled reads TestRail's steps in one cell: an action, "Expected Result:", the result, the next action.
// It gives sure as false if nothing showed where a result ends, so that its last line was taken for the next action.
func splitLabelled(text string) (actions, results []string, found, sure bool) {
	if !strings.Contains(text, "xpected") {
		return nil, nil, false, true
	}
	labels := stepLabel().FindAllStringSubmatchIndex(text, -1)
	if labels == nil {
		return nil, nil, false, true
	}
	actions, sure = splitSteps(strings.TrimSpace(text[:labels[0][0]])), true
	isResult := func(label []int) bool { return strings.HasPrefix(sheet.Key(text[label[2]:label[3]]), "expected") }
	counted := 0 // the number of the last action, if they are numbered
	if _, numbered := cutNumber(text); numbered {
		counted = len(actions)
	}
	for i, label := range labels {
		end, resultFollows := len(text), i+1 < len(labels) && isResult(labels[i+1])
		if i+1 < len(labels) {
			end = labels[i+1][0]
		}
		body := strings.TrimSpace(text[label[1]:end])
		if !isResult(label) {
			actions = append(actions, oneStep(body, len(actions)+1)...)
			continue
		}
		result, following := cutActions(body, counted)
		if following == nil && resultFollows {
			at := strings.LastIndexByte(body, '\n') + 1
			result, following, sure = body[:at], []string{body[at:]}, sure && strings.Count(body, "\n") == 1
		} else {
			counted += len(following)
		}
		results = append(results, oneStep(strings.TrimSpace(result), len(actions))...)
		actions = append(actions, withoutEmpty(following)...)
	}
	return actions, results, true, sure
}

// cutActions cuts a result from the actions after it, whose numbers go on from last. A list in the result starts again at 1.
func cutActions(text string, last int) (result string, actions []string) {
	if last == 0 {
		return text, nil
	}
	var starts []int
	at := 0
	for line := range strings.Lines(text) {
		switch n, found := cutNumber(strings.TrimRight(line, "\n")); {
		case found && n.value == last+1:
			starts = []int{at}
		case found && starts != nil && n.value == last+1+len(starts):
			starts = append(starts, at)
		}
		at += len(line)
	}
	for _, start := range slices.Backward(starts) {
		n, _ := cutNumber(text[start:])
		actions, text = append(actions, n.rest), text[:start]
	}
	slices.Reverse(actions)
	return text, actions
}

// withData adds a step's test data to it.
func withData(step, data string) string {
	switch {
	case data == "" || data == "-":
		return step
	case step == "":
		return "Data: " + data
	case strings.Contains(step+data, "\n"):
		return step + "\nData: " + data
	default:
		return step + " (data: " + data + ")"
	}
}

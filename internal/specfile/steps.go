package specfile

import (
	"cmp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile/yamltext"
)

// readSteps adds the steps of a field's value to a list.
func (cr *caseReader) readSteps(node *yaml.Node, list *[]string) {
	if node.Kind == yaml.ScalarNode {
		*list = append(*list, cr.stepsInText(node)...)
		return
	}
	items := flatten(node)
	*list = slices.Grow(*list, len(items))
	for _, item := range items {
		switch _, bulleted := yamltext.CutBullet(strings.TrimSpace(item.Value)); {
		case item.Kind == yaml.MappingNode:
			cr.readStepMap(item, list)
		case bulleted && item.Style&yaml.LiteralStyle != 0:
			*list = append(*list, cr.stepsInText(item)...)
		default:
			addStep(list, cr.scalarText(item))
		}
	}
}

func addStep(list *[]string, step string) {
	if step != "" {
		*list = append(*list, step)
	}
}

// stepsInText reads one string as a step a line. Under a bullet, a line indented further carries on its step.
func (cr *caseReader) stepsInText(node *yaml.Node) []string {
	text := yamltext.Text(node.Value)
	isBlock := node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0
	if _, bulleted := yamltext.CutBullet(strings.TrimSpace(text.AsTyped())); bulleted {
		text = text.Unfolded()
	}
	typed := cr.prose(text, node)
	var steps []string
	if !isBlock && !strings.Contains(typed, "\n") {
		addStep(&steps, typed)
		return steps
	}
	if cr.expanded += strings.Count(typed, "\n") * lineWeight; cr.expanded > maxExpandedSize {
		cr.refuse(overLimit(yamltext.Bytes, node.Line))
		return nil
	}
	var step []string
	underBullet := false
	for line := range strings.Lines(typed) {
		words, bulleted := yamltext.CutBullet(strings.TrimSpace(line))
		if bulleted || !underBullet || line[0] != ' ' {
			addStep(&steps, strings.TrimSpace(strings.Join(step, " ")))
			step, underBullet = step[:0], bulleted
		}
		step = append(step, words)
	}
	addStep(&steps, strings.TrimSpace(strings.Join(step, " ")))
	return steps
}

// lineWeight makes a step cut from block text count about as a node does.
const lineWeight = maxExpandedSize / MaxNodes

func isActionKey(folded string) bool { return folded == "action" || folded == "step" }

func isOutcome(e entry) bool { return e.field == fieldThen || e.folded == "result" }

// leaveOutStrayCase reports a case that its indentation has put into a field of this one.
func (cr *caseReader) leaveOutStrayCase(node *yaml.Node) bool {
	own := shapeOf(entriesOf(node))
	rest, extendsID := strings.CutPrefix(own.id, cr.c.ID)
	isStepLabel := extendsID && cr.c.ID != "" && rest != "" && leadingDigits(rest) == ""
	// Whatever its id, no step has a priority, and only an action has an outcome of its own.
	hasCaseKeys := own.has(fieldPriority) || (own.has(fieldThen) && cr.current.field != fieldWhen)
	isCase := own.isPeerOf(cr.c.ID) || (own.id != "" && own.has(fieldDescription) && !own.pair && hasCaseKeys)
	if !isCase || (isStepLabel && !own.has(fieldWhen)) {
		return false
	}
	cr.leaveOut(own.id, nil, findingAt(node.Line, KindNotACase,
		"A case stands inside another, and is left out. Line its dash up with those of the other cases."))
	return true
}

// readStepMap reads what YAML took for a map: an {action, expected} pair, or text with a colon in it.
func (cr *caseReader) readStepMap(node *yaml.Node, list *[]string) {
	switch entries := entriesOf(node); {
	case cr.leaveOutStrayCase(node):
	case list == &cr.c.When && cr.isGherkin(entries):
		cr.readGherkin(entries)
	case cr.isPair(entries, list):
		cr.readPair(entries, list)
	case node.Style&yaml.FlowStyle != 0 && len(entries) > 0 && yamltext.IsBraced(node):
		addStep(list, cr.bracketedText(node))
	default:
		for _, e := range entries {
			cr.readColonText(e, list)
		}
	}
}

// gherkinList gives the list that Given, When, Then, And or But adds to, or nil for any other key.
func (cr *caseReader) gherkinList(e entry) *[]string {
	switch e.folded {
	case "given":
		return &cr.c.Given
	case "when":
		return &cr.c.When
	case "then":
		return &cr.c.Then
	case "and", "but":
		return cmp.Or(cr.lastGherkin, &cr.c.When)
	default:
		return nil
	}
}

func (cr *caseReader) isGherkin(entries []entry) bool {
	return !slices.ContainsFunc(entries, func(e entry) bool { return cr.gherkinList(e) == nil })
}

func (cr *caseReader) readGherkin(entries []entry) {
	for _, e := range entries {
		if cr.lastGherkin = cr.gherkinList(e); !isEmpty(&e) {
			cr.readSteps(e.value, cr.lastGherkin)
		}
	}
}

// isPair accepts half a pair only among actions; elsewhere "Action: none" is text.
func (cr *caseReader) isPair(entries []entry, list *[]string) bool {
	hasAction := slices.ContainsFunc(entries, func(e entry) bool { return isActionKey(e.folded) || e.field == fieldWhen })
	if len(entries) > 1 && (hasAction || list == &cr.c.When) && slices.ContainsFunc(entries, isOutcome) {
		return true
	}
	return list == &cr.c.When && slices.ContainsFunc(entries, func(e entry) bool {
		return isActionKey(e.folded) || e.field == fieldThen || labelsStep(e, entries)
	})
}

func isAction(e entry) bool {
	return isActionKey(e.folded) || e.field == fieldWhen || e.field == fieldDescription
}

// labelsStep recognises the "step: 2" or "id: S2" beside an action. Alone, "step: 404" is the action.
func labelsStep(e entry, entries []entry) bool {
	return slices.Contains([]string{"step", "stepid", "stepno", "stepnumber", "id", "no", "number", "order"}, e.folded) &&
		isStepNumber(e.value.Value) &&
		slices.ContainsFunc(entries[:min(len(entries), longestPair)], func(other entry) bool { return other.key != e.key && isAction(other) })
}

func isStepNumber(text string) bool {
	const mostDigits = 3
	number := strings.TrimLeft(strings.TrimPrefix(strings.ToLower(text), "step"), "s-_ ")
	return looksLikeID(text) || (number != "" && len(number) <= mostDigits && leadingDigits(number) == number)
}

// longestPair bounds the search of a map that repeats one key a great many times.
const longestPair = 20

func (cr *caseReader) readPair(entries []entry, list *[]string) {
	if list == &cr.c.Then {
		list = &cr.c.When
	}
	for _, e := range entries {
		switch {
		case labelsStep(e, entries) || isEmpty(&e):
		case isOutcome(e):
			cr.readSteps(e.value, &cr.c.Then)
		case isAction(e):
			cr.readSteps(e.value, list)
		case e.field == fieldGiven:
			cr.readSteps(e.value, &cr.c.Given)
		default:
			cr.readColonText(e, list)
		}
	}
}

// readColonText puts "Error: wrong password" together again. A list or map under the colon gives further steps.
func (cr *caseReader) readColonText(e entry, list *[]string) {
	text := cr.yaml.Source(e.key) + ":"
	if e.value.Kind == yaml.ScalarNode || e.value.Style&yaml.FlowStyle != 0 {
		addStep(list, cr.prose(text+" "+cr.yaml.Source(e.value), e.key))
		return
	}
	addStep(list, cr.prose(text, e.key))
	cr.readSteps(e.value, list)
}

func (cr *caseReader) scalarText(node *yaml.Node) string {
	return cr.prose(yamltext.Text(node.Value), node)
}

// prose gives text as it was typed, and warns if other tools would read it otherwise.
func (cr *caseReader) prose(text yamltext.Text, node *yaml.Node) string {
	typed := strings.TrimSpace(text.AsTyped())
	if swallowed, found := text.Swallowed(); found {
		cr.warnToQuote(cr.yaml.SwallowedLine(node.Line), swallowed, typed)
	} else if text.JoinsBullets() && node.Style&yaml.FoldedStyle == 0 && strings.Contains(typed, " - ") {
		cr.warn(node.Line, KindUnquotedText,
			"A line below starts with a dash but is indented further, so it is read as more of this text. "+
				"Line it up with the other dashes, or put the whole text in quotes.")
	}
	return typed
}

func (cr *caseReader) bracketedText(node *yaml.Node) string {
	typed := cr.yaml.Source(node).AsTyped()
	if typed != "" {
		cr.warnToQuote(node.Line, rune(typed[0]), typed)
	}
	return typed
}

func (cr *caseReader) warnToQuote(line int, swallowed rune, typed string) {
	loss := "read the brackets as a list or map"
	switch swallowed {
	case '#':
		loss = "drop everything from the # as a comment"
	case ',':
		loss = "split it at the comma"
	case '!', '&':
		loss = "drop the word that starts with " + string(swallowed)
	}
	cr.warn(line, KindUnquotedText,
		"The text is kept as typed, but other YAML tools %s. Put it in quotes: %s", loss, yamltext.Quote(spec.OneLine(shorten(typed))))
}

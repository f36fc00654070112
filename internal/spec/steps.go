package spec

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"ctc-mcp/internal/spec/yamltext"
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
		if item.Kind == yaml.MappingNode {
			cr.readStepMap(item, list)
		} else {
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

// readStepMap reads what YAML took for a map: an {action, expected} pair, or text with a colon in it.
func (cr *caseReader) readStepMap(node *yaml.Node, list *[]string) {
	entries := entriesOf(node)
	if own := shapeOf(entries); own.has(fieldID) && own.keys > 1 && (own.caseID || (own.likeness() == surelyCase && own.has(fieldDescription))) {
		id := entries[slices.IndexFunc(entries, func(e entry) bool { return e.field == fieldID })]
		cr.leaveOut(bare(id.value), nil, findingAt(node.Line, KindNotACase,
			"A case stands among the steps of another, and is left out. Line its dash up with those of the other cases."))
		return
	}
	switch {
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

// isPair accepts half a pair only among actions; elsewhere "Action: none" is text.
func (cr *caseReader) isPair(entries []entry, list *[]string) bool {
	hasAction := slices.ContainsFunc(entries, func(e entry) bool { return isActionKey(e.folded) || e.field == fieldWhen })
	if len(entries) > 1 && (hasAction || list == &cr.c.When) && slices.ContainsFunc(entries, isOutcome) {
		return true
	}
	return list == &cr.c.When && slices.ContainsFunc(entries, func(e entry) bool { return isActionKey(e.folded) || e.field == fieldThen })
}

func (cr *caseReader) readPair(entries []entry, list *[]string) {
	if list == &cr.c.Then {
		list = &cr.c.When
	}
	for _, e := range entries {
		numbersStep := slices.Contains([]string{"step", "id", "no", "number", "order"}, e.folded) &&
			e.value.Value != "" && leadingDigits(e.value.Value) == e.value.Value
		switch {
		case numbersStep || isEmpty(&e):
		case isOutcome(e):
			cr.readSteps(e.value, &cr.c.Then)
		case isActionKey(e.folded) || e.field == fieldWhen || e.field == fieldDescription:
			cr.readSteps(e.value, list)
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
			"A line below starts with a dash but is indented further, so it is read as more of this text. Line it up with the other dashes, or put the whole text in quotes.")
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
	case '!', '&':
		loss = "drop the word that starts with " + string(swallowed)
	}
	cr.warn(line, KindUnquotedText, "The text is kept as typed, but other YAML tools %s. Put it in quotes: %s", loss, yamltext.Quote(oneLine(shorten(typed))))
}

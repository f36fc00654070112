package specfile

import (
	"strings"

	"gopkg.in/yaml.v3"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile/yamltext"
)

// readGlossary keeps the groups that can be read, and reports the others.
func (r *reader) readGlossary() {
	if !r.parse() || len(r.yaml.Errors) > 0 {
		return
	}
	const hint = "Write each group as a list of terms: - [log in, sign in]"
	for _, document := range r.yaml.Documents {
		if document.Kind != yaml.SequenceNode {
			if document.Tag != "!!null" {
				r.report(problem.Error, "",
					findingAt(document.Line, KindBadGlossary, "The glossary is not a list of groups, and is not used. %s", hint))
			}
			continue
		}
		for _, group := range document.Content {
			if terms := termsOf(resolve(group)); len(terms) > 1 {
				r.glossary = append(r.glossary, terms)
			} else if group.Tag != "!!null" {
				r.warnFile(findingAt(group.Line, KindBadGlossary, "The group is not a list of two or more terms, and is not used. %s", hint))
			}
		}
	}
}

// termsOf reads a list, or one string with commas.
func termsOf(group *yaml.Node) []string {
	var terms []string
	for _, item := range flatten(group) {
		if item.Kind != yaml.ScalarNode {
			return nil
		}
		terms = append(terms, yamltext.Text(item.Value).Bare())
	}
	if group.Kind == yaml.ScalarNode {
		terms = strings.Split(terms[0], ",")
	}
	return distinct(terms, spec.OneLine)
}

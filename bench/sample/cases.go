package sample

import (
	"crypto/sha256"
	"fmt"
	"strings"
)

// Case is a generated test case.
type Case struct {
	ID, Description, Feature, TestType string
	Given, When, Then                  []string
	// terms are the description's verb, adjective and nouns, in their plain forms.
	terms []string
}

// UnitTest is the type of the cases whose tests can join those of a generated app.
const UnitTest = "Bare Integration"

// Specs is a generated specs folder.
type Specs struct {
	Cases []Case
	// Files holds the YAML, by slash path from the specs folder.
	Files map[string]string
	seed  uint64
}

// NewSpecs makes count cases. With one seed, a smaller set is the start of a larger one.
func NewSpecs(seed uint64, count int) *Specs {
	l := newLanguage(seed, caseStream)
	specs := &Specs{Files: map[string]string{}, seed: seed}
	for len(specs.Cases) < count {
		specs.addFile(l, min(l.between(3, 17), count-len(specs.Cases)))
	}
	return specs
}

func (s *Specs) addFile(l *language, count int) {
	team, topic, number := l.word("team"), l.word("noun"), len(s.Files)+1
	collection := fmt.Sprintf("TC-%s-%03d", strings.ToUpper(topic[:3]), number)
	var yaml strings.Builder
	fmt.Fprintf(&yaml, "collectionId: %s\nteam: %s\nfeature: %s\ntestCases:\n", collection, team, topic)
	for i := range count {
		c := l.newCase(fmt.Sprintf("%s-TC%02d", collection, i+1), topic)
		l.writeCase(&yaml, &c, team)
		s.Cases = append(s.Cases, c)
	}
	s.Files[fmt.Sprintf("%s/%s-%d.yaml", team, topic, number)] = yaml.String()
}

func (l *language) newCase(id, topic string) Case {
	verb, adjective, object, other := l.word("verb"), l.word("adjective"), l.word("noun"), l.word("noun")
	return Case{
		ID: id, Feature: topic, terms: []string{verb, adjective, object, topic, other},
		Description: fmt.Sprintf("%s %ss the %s %s %s the %s %s", l.word("actor"), verb, adjective, object, l.word("place"), topic, other),
		Given: l.steps(topic, l.between(2, 3),
			"<actor> is signed in with a <adjective> <noun>", "The <topic> <noun> is <state>",
			"A <adjective> <noun> exists <place> the <noun>", "The <noun> has no <adjective> <noun>"),
		When: append(l.steps(topic, l.between(1, 2),
			"<actor> <verb>s the <noun> <place> the <topic> <noun>", "<actor> taps \"<Verb> <noun>\" on the <noun>",
			"The app <verb>s a <adjective> <noun>"), fmt.Sprintf("They %s the %s %s", verb, adjective, object)),
		Then: l.steps(topic, l.between(2, 4),
			"The <adjective> <noun> is <state> <place> the <noun>", "The <topic> <noun> is not <state>",
			"A <noun> says that the <noun> was <state>", "The <noun> shows the <noun> and its <adjective> <noun>"),
	}
}

func (l *language) steps(topic string, count int, patterns ...string) []string {
	steps := make([]string, count)
	for i := range steps {
		steps[i] = l.fill(l.oneOf(patterns...), topic)
	}
	return steps
}

func (l *language) writeCase(yaml *strings.Builder, c *Case, team string) {
	priority := l.between(1, 3)
	c.TestType = l.oneOf(UnitTest, UnitTest, "UI", "Snapshot")
	fmt.Fprintf(yaml, "  - id: %s\n    description: %s\n    priority: P%d\n    testType: %s\n", c.ID, c.Description, priority, c.TestType)
	for _, part := range c.parts() {
		fmt.Fprintf(yaml, "    %s:\n      - %s\n", part.key, strings.Join(part.steps, "\n      - "))
	}
	if l.IntN(3) > 0 {
		fmt.Fprintf(yaml, "    tags: [%s]\n", l.fill(l.oneOf("<tag>", "<tag>, <topic>"), c.Feature))
	}
	if l.IntN(2) > 0 {
		fmt.Fprintf(yaml, "    requirementsUrl: https://tracker.example.com/browse/%s-%d\n", team, l.between(100, 9999))
	}
	fmt.Fprintf(yaml, "    lastUpdated: 2025-%02d-%02d\n", l.between(1, 12), l.between(1, 28))
}

type part struct {
	key   string
	steps []string
}

func (c Case) parts() []part { return []part{{"given", c.Given}, {"when", c.When}, {"then", c.Then}} }

// Steps is every step, one a line.
func (c Case) Steps() string {
	var lines []string
	for _, part := range c.parts() {
		lines = append(lines, part.steps...)
	}
	return strings.Join(lines, "\n")
}

// revision is worked out here, not by the product, so that the benchmark checks the product's.
func (c Case) revision() string {
	sum := sha256.New()
	for _, part := range c.parts() {
		for _, step := range part.steps {
			fmt.Fprintf(sum, "%s:%s\n", part.key, step)
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:4])
}

package formats

import (
	"slices"
	"strings"

	"ctc-mcp/internal/spec"
)

// readTestRail reads what is inside a suite, a section or one of their lists, given the names of the sections around it.
func (x *Export) readTestRail(r *xmlReader, path []string, description string) error {
	return r.each(func(e *element) error {
		switch e.name {
		case "sections", "cases":
			return x.readTestRail(r, path, description)
		case "section":
			return x.readTestRail(r, append(slices.Clone(path), ""), "")
		}
		err := r.load(e)
		switch {
		case e.name == "case":
			x.addXMLCase(x.testRailCase(e, withoutEmpty(slices.Clone(path)), description))
		case e.name == "name" && len(path) > 0:
			path[len(path)-1] = spec.OneLine(tidy(e.text))
		case e.name == "description" && len(path) > 0:
			description = plain(e.text)
		}
		return err
	})
}

func (x *Export) testRailCase(e *element, path []string, description string) *Case {
	c := &Case{}
	if c.Line = e.line; len(path) > 0 {
		c.Feature = path[len(path)-1]
	}
	if len(path) > 1 {
		c.keep("sectionHierarchy", strings.Join(path, " > "))
	}
	c.keep("sectionDescription", description)
	for _, field := range slices.Concat(e.children, e.child("custom").children) {
		switch field.name {
		case "custom":
		case "id":
			c.set(roleID, tidy(field.text))
		case "title":
			c.set(roleTitle, plain(field.text))
		case "preconds":
			c.Given = append(c.Given, splitSteps(plain(field.text))...)
		case "steps":
			x.addActions(c, plain(field.text), splitSteps)
		case "expected":
			c.Then = append(c.Then, splitSteps(plain(field.text))...)
		case "steps_separated":
			for i, step := range field.children {
				x.addStep(c, i+1, plain(step.child("content").text), plain(step.child("additional_info").text), plain(step.child("expected").text))
				c.keepOthers("stepFields", step, plain, "index", "content", "additional_info", "expected")
			}
		default:
			c.setElement(field, plain)
		}
	}
	return c
}

// addStep adds a step that has an element to itself.
func (x *Export) addStep(c *Case, position int, action, data, result string) {
	before := len(c.When)
	x.addActions(c, action, func(text string) []string { return oneStep(text, position) })
	if len(c.When) > before {
		c.When[len(c.When)-1] = withData(c.When[len(c.When)-1], data)
	} else {
		c.When = append(c.When, withoutEmpty([]string{withData("", data)})...)
	}
	c.Then = append(c.Then, oneStep(result, position)...)
}

// keepOthers keeps the text of all of an element's children but those that have been read.
func (c *Case) keepOthers(key string, e *element, clean func(string) string, read ...string) {
	for _, child := range e.children {
		if text := child.flatten(clean); text != "" && !slices.Contains(read, child.name) {
			c.keep(key, child.name+": "+text)
		}
	}
}

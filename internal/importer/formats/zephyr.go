package formats

import "strings"

// readZephyr reads what is inside a project, or its list of cases.
func (x *Export) readZephyr(r *xmlReader) error {
	return r.each(func(e *element) error {
		switch e.name {
		case "testCases":
			return x.readZephyr(r)
		case "testCase":
			err := r.load(e)
			x.addXMLCase(x.zephyrCase(e))
			return err
		}
		return r.skip(e)
	})
}

func (x *Export) zephyrCase(e *element) *Case {
	c := &Case{}
	c.Line = e.line
	c.set(roleID, tidy(e.attr("key")))
	for _, field := range e.children {
		switch field.name {
		case "name":
			c.set(roleTitle, tidy(field.text))
		case "folder":
			if !c.setFolder(tidy(field.text), "/") {
				c.keep("folder", tidy(field.text))
			}
		case "precondition":
			c.Given = append(splitSteps(fromHTML(field.text)), c.Given...)
		case "testScript":
			x.readZephyrScript(c, field)
		case "testDataWrapper":
			for _, row := range field.children {
				c.keep("testData", namedValues(row.child("testDataColumns"), "value"))
			}
		case "parameters":
			c.keep("parameters", namedValues(field, "defaultValue"))
		default:
			c.setElement(field, fromHTML)
		}
	}
	return c
}

func (x *Export) readZephyrScript(c *Case, script *element) {
	if details := script.child("details").text; script.attr("type") == "bdd" {
		c.addGherkin(tidy(details))
	} else {
		x.addActions(c, fromHTML(details), splitSteps)
	}
	for i, step := range script.child("steps").children {
		text := func(name string) string { return fromHTML(step.child(name).text) }
		x.addStep(c, i+1, text("description"), text("testData"), text("expectedResult"))
		c.keepOthers("stepFields", step, fromHTML, "description", "testData", "expectedResult")
	}
}

// namedValues gives "Username: John, Password: secret".
func namedValues(list *element, value string) string {
	var pairs []string
	for _, item := range list.children {
		pairs = append(pairs, item.child("name").text+": "+item.child(value).text)
	}
	return tidy(strings.Join(pairs, ", "))
}

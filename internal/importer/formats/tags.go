package formats

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	messages "github.com/cucumber/messages/go/v34"
)

var (
	// idTag matches the tags of TestRail, Zephyr and Xray, our own ids, and any id after a label. Its groups hold the id.
	idTag = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^@(?:(C\d+|(?i:TC)(?:[-_][\w-]*)?\d+|[A-Z][A-Z0-9]*-T\d+)|TEST_([A-Z][A-Z0-9]*-\d+)|` +
			`(?i:id|testcaseid|testcasekey|testcase|testid|tmslink|allure\.id|qaseid)[:=(]"?([^")]+)"?\)?)$`)
	})
	// keyTag matches a key such as LOGIN-12, which may be a case's or a ticket's.
	keyTag      = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^@[A-Z][A-Z0-9]+(?:-[A-Z0-9]+)*-\d+$`) })
	ticketTag   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^@(?:REQ|BUG|ISSUE|JIRA|US|STORY|DEFECT|EPIC)-`) })
	priorityTag = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^(?:(p[0-3])|priority[-_:=](\w+))$`) })
)

// addTags keeps every tag. Those that speak for the whole case may also give its priority and status.
func (c *Case) addTags(tags []*messages.Tag, whole bool) {
	for _, tag := range tags {
		name := tidy(strings.TrimPrefix(tag.Name, "@"))
		if name == "" || slices.Contains(c.Tags, name) {
			continue
		}
		c.Tags = append(c.Tags, name)
		if match := priorityTag().FindStringSubmatch(name); whole && match != nil {
			c.set(rolePriority, strings.ToUpper(match[1])+match[2])
		} else if whole {
			c.setStatus(name, true)
		}
	}
}

// takeIDs gives each scenario the id among its own tags. A mere key counts only if it is the scenario's one key, and no other has it.
func takeIDs(cases []*Case, ownTags [][]*messages.Tag) {
	uses := map[string]int{}
	for _, tags := range ownTags {
		for _, tag := range tags {
			uses[tag.Name]++
		}
	}
	for i, c := range cases {
		var keys []string
		taken := ""
		for _, tag := range ownTags[i] {
			if match := idTag().FindStringSubmatch(tag.Name); match != nil && taken == "" {
				taken = tag.Name
				c.set(roleID, tidy(strings.Join(match[1:], "")))
			} else if keyTag().MatchString(tag.Name) && !ticketTag().MatchString(tag.Name) && uses[tag.Name] == 1 {
				keys = append(keys, tag.Name)
			}
		}
		if taken == "" && len(keys) == 1 {
			taken, c.ID = keys[0], keys[0][1:]
		}
		c.Tags = slices.DeleteFunc(c.Tags, func(name string) bool { return "@"+name == taken })
	}
}

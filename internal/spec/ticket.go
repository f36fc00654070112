package spec

import (
	"regexp"
	"strings"
	"sync"
)

var ticketKey = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\b[A-Z][A-Z0-9_]+-[0-9]+\b`) })

// Ticket is the key in the case's requirementsUrl, such as MSG-42, else that address. It is empty if there is none.
func (c *Case) Ticket() string {
	address := strings.TrimSpace(c.RequirementsURL)
	// A host may look like a key.
	rest := address
	if _, afterScheme, isURL := strings.Cut(address, "://"); isURL {
		_, rest, _ = strings.Cut(afterScheme, "/")
	}
	if keys := ticketKey().FindAllString(rest, -1); len(keys) > 0 {
		return keys[0]
	}
	return address
}

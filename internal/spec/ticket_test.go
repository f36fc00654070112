package spec_test

import (
	"testing"

	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/testenv"
)

func TestTicket(t *testing.T) {
	for address, want := range map[string]string{
		"https://tracker.example.com/browse/MSG-42?focus=1":          "MSG-42",
		"https://JIRA-1.example.com/board?selectedIssue=PAY2-7":      "PAY2-7",
		"https://linear.example.com/team/issue/ENG-12/support-UTF-8": "ENG-12",
		"https://gitlab.example.com/app/-/issues/12":                 "https://gitlab.example.com/app/-/issues/12",
		"MSG-42": "MSG-42",
		"":       "",
	} {
		testenv.Equal(t, address, (&spec.Case{RequirementsURL: address}).Ticket(), want)
	}
}

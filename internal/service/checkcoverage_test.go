package service

import (
	"fmt"
	"strings"
	"testing"

	"ctc-mcp/internal/coverage"
)

func TestGroupsLoseDetailBeforeAnyIsLeftOut(t *testing.T) {
	const budget = 4000
	for count, wantHint := range map[int]string{3: "", 13: "statuses are left out", 25: "each platform are left out", 200: "groups with the most gaps"} {
		reply := CheckReply{GroupCount: count}
		for i := range count {
			figures := coverage.Figures{Total: i, Statuses: map[coverage.Status]int{coverage.Missing: i, coverage.NotApplicable: 1}}
			summary := coverage.Summary{Android: &figures, IOS: &figures, All: coverage.Figures{Total: i}}
			reply.Groups = append(reply.Groups, coverage.Group{Name: fmt.Sprint("team", i), Summary: summary})
		}
		reply.trimGroups(budget)
		if sizeOf(reply.Groups) > budget+len("[]") || !strings.Contains(reply.Hint, wantHint) || (reply.Hint == "") != (wantHint == "") {
			t.Errorf("%d groups: %d bytes, hint %q", count, sizeOf(reply.Groups), reply.Hint)
		}
		if cut := len(reply.Groups) < count; cut != (count == 200) || cut && reply.Groups[0].Name != "team199" {
			t.Errorf("%d groups: kept %d, the first %s", count, len(reply.Groups), reply.Groups[0].Name)
		}
	}
}

package tools

import (
	"fmt"
	"log/slog"
	"testing"

	"ctc-mcp/internal/config"
	"ctc-mcp/internal/service"
	"ctc-mcp/internal/testenv"
)

func TestHundredsOfTeamsArePagedUnder8KB(t *testing.T) {
	const teams = 600
	dir, specs := t.TempDir(), ""
	for i := range teams {
		specs += fmt.Sprintf("- {id: T-%d, description: A case, team: Mobile squad %[1]d, feature: f}\n", i)
	}
	testenv.WriteFiles(t, dir, map[string]string{"a.yaml": specs})
	log := slog.New(slog.DiscardHandler)
	svc := service.New(config.Settings{SpecsDir: dir}, log)
	defer svc.Close()
	s, seen := NewServer(svc, nil, log), map[string]bool{}
	for offset, more := 0, true; more; {
		text := use(t, s, "get_catalog", fmt.Sprintf(`{"offset":%d}`, offset))
		page := testenv.Decode[service.CatalogReply](t, text)
		if len(text) > 8192 || page.TeamCount != teams {
			t.Fatalf("%d bytes for %d teams", len(text), page.TeamCount)
		}
		for _, team := range page.Teams {
			seen[team.Name] = true
		}
		offset, more = page.NextOffset, page.NextOffset > 0
	}
	if len(seen) != teams {
		t.Errorf("the pages name %d teams", len(seen))
	}
}

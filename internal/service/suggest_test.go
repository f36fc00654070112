package service

import (
	"log/slog"
	"path/filepath"
	"testing"

	"ctc-mcp/internal/config"
	"ctc-mcp/internal/registry"
	"ctc-mcp/internal/testenv"
)

func TestRememberedSuggestionsFollowTheTestsTheFilterAndTheSpecs(t *testing.T) {
	dir := t.TempDir()
	write := func(name, text string) { testenv.WriteFiles(t, dir, map[string]string{name: text}) }
	writeTest := func(name string) { write("app/ChatTest.kt", "class ChatTest {\n@Test fun "+name+"() { check() }\n}\n") }
	write("specs/MM/chat.yaml", "testCases:\n- {id: A-1, description: Sends a photo}\n- {id: A-2, description: Mutes a thread}\n")
	write("specs/GTM/tours.yaml", "testCases:\n- {id: B-1, description: Books a tour}\n")
	s := New(config.Settings{SpecsDir: filepath.Join(dir, "specs"), CacheDir: filepath.Join(dir, "cache")}, slog.New(slog.DiscardHandler))
	defer s.Close()
	expect := func(filter registry.Filter, want string) {
		t.Helper()
		reply, err := s.Suggest(t.Context(), SuggestRequest{Paths: []string{filepath.Join(dir, "app")}, Filter: filter})
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		if reply.Total > 0 {
			got = reply.Suggestions[0].Candidates[0].ID
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}

	writeTest("sendsPhoto")
	expect(nil, "A-1")
	expect(nil, "A-1")
	expect(registry.Filter{registry.Team: "GTM"}, "")
	writeTest("mutesThread")
	expect(nil, "A-2")
	write("specs/MM/chat.yaml", "testCases:\n- {id: A-3, description: Mutes a thread}\n")
	if _, err := s.Refresh(t.Context()); err != nil {
		t.Fatal(err)
	}
	expect(nil, "A-3")
}

package registry

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"slices"
	"testing"

	"ctc-mcp/internal/platform"
	"ctc-mcp/internal/spec"
	"ctc-mcp/internal/specfile/spectest"
)

func indexOf(t testing.TB, set *spec.Set) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := Write(&file, "digest", set); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func snapshotOf(t testing.TB, set *spec.Set) *Snapshot {
	t.Helper()
	data := indexOf(t, set)
	s, err := Open(bytes.NewReader(data), int64(len(data)), "digest")
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func snapshotOfFolder(t testing.TB, folder fs.FS) *Snapshot {
	t.Helper()
	return snapshotOf(t, spectest.Load(t, folder))
}

func searchIDs(t testing.TB, s *Snapshot, search Search, depth int) []string {
	t.Helper()
	ranking, err := s.Rank(search, depth)
	if err != nil {
		t.Fatal(err)
	}
	summaries, err := ranking.From(0)
	if err != nil {
		t.Fatal(err)
	}
	var ids []string
	for _, summary := range summaries {
		ids = append(ids, summary.ID)
	}
	return ids
}

func sampleSet() *spec.Set {
	sample := func(id, feature, description string, then ...string) spec.Case {
		return spec.Case{
			ID: id, CollectionID: id[:len(id)-len("-TC01")], Team: "MM", Feature: feature, Description: description,
			Priority: spec.P2, TestType: spec.BareIntegration, Then: then, File: "MM/" + feature + ".yaml", Line: 3,
		}
	}
	cases := []spec.Case{
		sample("TC-AUTH-001-TC01", "login", "User logs in with a password", "The home screen opens"),
		sample("TC-AUTH-001-TC02", "login", "Wrong password shows an error"),
		sample("TC-AUTH-001-TC03", "login", "Account is locked", "Password reset is offered"),
		sample("TC-AUTH-002-TC01", "login", "Reset link expires", "The old password stays"),
		sample("TC-MSG-FUNC-001-TC01", "messaging", "User sends text message", "It appears in the thread"),
		sample("TC-MSG-FUNC-001-TC02", "messaging", "User deletes a message", "It leaves the text thread"),
		sample("TC-MSG-FUNC-001-TC09", "messaging", "メッセージを送信する"),
		sample("TC-MSG-FUNC-001-TC12", "messaging", "Café notifications are muted"),
		sample("TC-PAY-001-TC01", "pay, later", "Pays with PayPal from the wishlist"),
		sample("TC-PAY-001-TC02", "pay, later", "Books a viewing in dark mode"),
	}
	cases[0].Priority, cases[0].Tags, cases[0].FormerIDs = spec.P1, []string{"smoke", "Smoke"}, []string{"TC-OLD-7"}
	cases[4].RequirementsURL = "https://tracker.example.com/browse/MSG-4711"
	cases[5].Extra = map[string]json.RawMessage{"review": json.RawMessage(`{"owners":["chat-core"],"ticket":"MSG-47110"}`)}
	cases[8].Team, cases[8].Platforms, cases[8].Priority = "GTM", []platform.Platform{platform.IOS}, ""
	slices.Reverse(cases)
	return &spec.Set{Files: 3, Cases: cases, Glossary: [][]string{{"viewing", "walk around"}}}
}

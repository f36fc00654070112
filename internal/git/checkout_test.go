package git

import "testing"

func TestWebURL(t *testing.T) {
	for remote, want := range map[string]string{
		"https://ci-token:secret@example.com:8443/gitlab/a/b.git/": "https://example.com:8443/gitlab/a/b",
		"http://example.com/a/b?private_token=secret#x":            "http://example.com/a/b",
		"https://me@corp:secret@example.com/a":                     "https://example.com/a",
		"ssh://git@example.com:2222/a/b.git":                       "https://example.com/a/b",
		"example.com:/a/b":                                         "https://example.com/a/b",
		"https://me:12/secret@example.com/a":                       "",
		"/srv/git/a.git":                                           "",
		`C:\git\a`:                                                 "",
		"file:///srv/a":                                            "",
		"javascript://example.com/a":                               "",
		"":                                                         "",
	} {
		if got := WebURL(remote); got != want {
			t.Errorf("%s gives %q, want %q", remote, got, want)
		}
	}
}

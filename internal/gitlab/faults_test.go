package gitlab_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"ctc-mcp/internal/gitlab"
	fake "ctc-mcp/internal/gitlab/gitlabtest"
)

// cost is the requests that a sync makes under each fault: for the head, the archive and the tree.
var cost = map[fake.Fault][3]int{
	fake.Down: {0, 0, 0}, fake.UntrustedCertificate: {0, 0, 0}, fake.Hang: {1, 0, 0},
	fake.Reset: {3, 0, 0}, fake.ServerError: {3, 0, 0},
	fake.RateLimit: {1, 0, 0}, fake.BriefRateLimit: {2, 0, 0},
	fake.WrongToken: {1, 0, 0}, fake.ExpiredToken: {1, 0, 0}, fake.RevokedToken: {1, 0, 0},
	fake.WrongScope: {1, 0, 0}, fake.GuestRole: {1, 0, 0}, fake.NoProject: {1, 0, 0}, fake.NoRef: {1, 0, 0},
	fake.NoRoute: {1, 0, 0}, fake.SignInPage: {1, 0, 0}, fake.EmptyJSON: {1, 0, 0},
	fake.RedirectElsewhere: {1, 0, 0}, fake.OddLinkHeader: {1, 1, 0},
	fake.ArchiveRateLimit: {1, 1, 1}, fake.ArchiveServerError: {1, 3, 1}, fake.ArchiveRefused: {1, 1, 1},
	fake.ArchiveNotFound: {1, 1, 1}, fake.ArchiveWithoutSpecs: {1, 1, 1},
	fake.ArchiveEmpty: {1, 2, 1}, fake.ArchiveCut: {1, 2, 1}, fake.ArchiveReset: {1, 2, 1}, fake.ArchiveCorrupt: {1, 2, 1},
	fake.ArchiveIsPage: {1, 2, 1}, fake.ArchiveOfOtherCommit: {1, 2, 1},
	fake.ArchiveStalls: {1, 1, 0}, fake.ArchiveTooLarge: {1, 1, 0},
	fake.NoFolder: {1, 1, 1}, fake.EmptyTree: {1, 1, 1}, fake.TreeRepeats: {1, 1, 2}, fake.BlobCorrupt: {1, 1, 1},
}

func TestEveryFault(t *testing.T) {
	t.Parallel()
	for _, fault := range append(fake.Faults(), fake.UntrustedCertificate) {
		t.Run(string(fault), func(t *testing.T) {
			t.Parallel()
			server, effect := start(t, sample(), fake.WithTLS()), fault.Effect()
			var options []gitlab.Option
			if effect.Slow {
				options = append(options, stallAfter(2*time.Second))
			}
			client := connect(t, server.Settings(), options...)

			server.Break(fault)
			download, err := fetch(t.Context(), client)
			if effect.Cause == "" {
				if err != nil {
					t.Fatal(err)
				}
				wantFiles(t, download, sampleSpecs)
			} else {
				wantFailure(t, err, effect.Cause, effect.Says)
				if len(download.Files) > 0 || strings.Contains(fmt.Sprintf("%#v", err), server.Token) {
					t.Errorf("a failure came with files or the token: %v, %v", download, err)
				}
			}
			got := [3]int{server.Count(fake.RouteCommit), server.Count(fake.RouteArchive), server.Count(fake.RouteTree)}
			if want, listed := cost[fault]; !listed || got != want {
				t.Errorf("requests for head, archive and tree: got %v, want %v", got, want)
			}
			if reached := got[1] > 0; effect.Cause != "" && reached != effect.SparesHead {
				t.Errorf("the head check passed: %v, but SparesHead is %v", reached, effect.SparesHead)
			}

			server.Heal()
			wantFiles(t, mustFetch(t, client), sampleSpecs)
		})
	}
}

func TestPassingFaultsAreRiddenOut(t *testing.T) {
	t.Parallel()
	for fault, times := range map[fake.Fault]int{fake.Reset: 2, fake.ServerError: 2, fake.ArchiveCut: 1, fake.ArchiveServerError: 2} {
		t.Run(string(fault), func(t *testing.T) {
			server := start(t, sample())
			server.BreakFor(fault, times)
			wantFiles(t, mustFetch(t, connect(t, server.Settings())), sampleSpecs)
			wantRequests(t, server, 2+times)
		})
	}
}

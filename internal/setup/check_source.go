package setup

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"ctc-mcp/internal/english"
	"ctc-mcp/internal/gitlab"
)

// expiryNotice is how long before its end a token gets a warning.
const expiryNotice = 14 * 24 * time.Hour

// checkSpecs follows the specs from their source to a readable copy. cached says that the cache holds a sound one.
func (d *doctor) checkSpecs(ctx context.Context, cached bool) {
	var t trial
	switch remote := d.settings.IsRemote(); {
	case remote && d.settings.Offline:
		for _, s := range stages(d.settings) {
			d.skip(string(s), "offline")
		}
	case remote:
		t = try(ctx, d.settings)
		d.reportStages(t)
	default:
		if t = try(ctx, d.settings); t.err != nil {
			d.fail(string(folderStage), "%v", t.err)
		} else if !d.settings.Demo {
			d.reportStage(folderStage, t)
		}
		cached = false
	}
	if t.specs == nil && cached {
		offline := d.settings
		offline.Offline = true
		// The cache has a check of its own, so a copy that cannot be read only leaves this one unmade.
		t.specs, _ = readSpecs(ctx, offline)
	}
	d.reportSpecs(t.specs)
}

func (d *doctor) reportStages(t trial) {
	passed := t.sent
	for _, s := range stages(d.settings) {
		switch {
		case t.err != nil && s == t.failed:
			d.fail(string(s), "%v", t.err)
			passed = false
		case passed && s != folderStage && d.settings.SpecsRepo.Address != "":
			d.reportRepoStage(s, t)
		case passed:
			d.reportStage(s, t)
		default:
			d.skip(string(s), "the "+string(t.failed)+" check failed")
		}
	}
}

// reportStage says what a stage that passed has shown.
func (d *doctor) reportStage(s stage, t trial) {
	name, gitLab := string(s), d.settings.GitLab
	switch s {
	case hostStage:
		d.pass(name, "%s answers.", gitLab.URL)
	case tlsStage:
		d.reportTLS()
	case tokenStage:
		d.reportToken(t.token)
	case projectStage:
		if t.head.Warning != "" {
			d.warn(name, "%s", t.head.Warning)
			return
		}
		d.pass(name, "%s can be read.", cmp.Or(t.head.ProjectURL, gitLab.Project))
	case refStage:
		d.pass(name, "%s is at commit %.8s.", cmp.Or(gitLab.Ref, "The default branch"), t.head.Commit)
	case folderStage:
		d.pass(name, "%s holds %s.", cmp.Or(t.specs.dir, gitLab.Path, "The project"), english.Count(t.specs.Files, "spec file"))
	}
}

// reportRepoStage is reportStage for a git remote.
func (d *doctor) reportRepoStage(s stage, t trial) {
	name, repo, ref := string(s), d.settings.SpecsRepo, cmp.Or(d.settings.GitLab.Ref, "The default branch")
	switch {
	case s == hostStage && filepath.IsAbs(repo.Address):
		d.pass(name, "Not used, for a path on this machine.")
	case s == hostStage:
		d.pass(name, "git reaches %s.", repo.Address)
	case s == accessStage && repo.User+repo.Password != "" && strings.HasPrefix(repo.Address, "http://"):
		d.warn(name, "The password travels unencrypted. Use https:// or SSH if the host has it.")
	case s == accessStage:
		d.pass(name, "git was not refused.")
	case s == projectStage:
		d.pass(name, "The repository can be read.")
	case t.specs == nil:
		d.pass(name, "%s exists.", ref)
	default:
		d.pass(name, "%s is at commit %.8s.", ref, t.specs.commit)
	}
}

func (d *doctor) reportTLS() {
	name := string(tlsStage)
	switch instance, _ := url.Parse(d.settings.GitLab.URL); {
	case instance.Scheme == "https":
		d.pass(name, "The certificate is trusted.")
	case slices.Contains([]string{"localhost", "127.0.0.1", "::1"}, instance.Hostname()):
		d.pass(name, "Not used, on this machine's own address.")
	default:
		d.warn(name, "Not used: the token and the specs travel unencrypted. Use https:// if the instance has it.")
	}
}

func (d *doctor) reportToken(info *gitlab.TokenInfo) {
	name := string(tokenStage)
	switch {
	case d.settings.GitLab.Token == "":
		d.pass(name, "None is sent, which is enough for a public project.")
		return
	case info == nil:
		d.pass(name, "GitLab did not refuse it, and tells nothing of its scopes or expiry.")
		return
	}
	state := fmt.Sprintf("Accepted. Scopes: %s. It does not expire.", strings.Join(info.Scopes, ", "))
	if !info.ExpiresAt.IsZero() {
		state = fmt.Sprintf("Accepted. Scopes: %s. It expires on %s.", strings.Join(info.Scopes, ", "), info.ExpiresAt.Format(time.DateOnly))
	}
	switch {
	case !info.ExpiresAt.IsZero() && time.Until(info.ExpiresAt) < expiryNotice:
		d.warn(name, "%s That is soon: create a new one, and run `ctc-mcp init`.", state)
	case slices.Contains(info.Scopes, "api"):
		d.warn(name, "%s It may write too, which is never needed: one with only read_api is safer.", state)
	default:
		d.pass(name, "%s", state)
	}
}

func (d *doctor) reportSpecs(found *specsFound) {
	const name = "specs"
	switch {
	case found == nil:
		d.skip(name, "there is no copy to read")
	case len(found.leftOut) > 0:
		d.fail(name, "%s served, but %s and %s had to be left out; `ctc-mcp lint` lists all problems. The first is %s",
			english.Count(found.cases, "test case"), english.Count(found.LeftOutFiles, "file"), english.Count(found.LeftOutCases, "case"),
			found.leftOut[0])
	case found.cases == 0:
		d.fail(name, "The spec files hold no test case. Check that this is the right folder, and run `ctc-mcp lint`.")
	case found.Problems > 0:
		d.warn(name, "%s, all served, with %s. Run `ctc-mcp lint` to see which.", english.Count(found.cases, "test case"),
			english.Count(found.Problems, "problem"))
	default:
		d.pass(name, "%s, with no problem.", english.Count(found.cases, "test case"))
	}
}

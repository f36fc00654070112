package setup

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"ctc-mcp/internal/config"
	"ctc-mcp/internal/testenv"
)

const (
	token      = "glpat-Zx81secretsecret99"
	configFile = "home/.config/ctc-mcp/config.json"
)

// box is a machine in a folder: home/, project/, and the program in bin/, which is on PATH.
type box struct {
	Machine
	t    *testing.T
	root string
	env  map[string]string
}

func newBox(t *testing.T, files map[string]string) *box {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix file modes")
	}
	b := &box{t: t, root: t.TempDir()}
	b.env = map[string]string{"HOME": b.path("home"), "PATH": b.path("bin")}
	b.Machine = Machine{OS: "linux", Dir: b.path("project"), Executable: b.program("bin/ctc-mcp"), Getenv: func(name string) string { return b.env[name] }}
	testenv.WriteFiles(t, b.root, files)
	return b
}

func (b *box) path(name string) string { return filepath.Join(b.root, name) }

func (b *box) program(name string) string {
	testenv.WriteFiles(b.t, b.root, map[string]string{name: "#!/bin/sh\n"})
	testenv.OK(b.t, os.Chmod(b.path(name), 0o755))
	return b.path(name)
}

// read gives a file's text, with the box's own folder as ROOT.
func (b *box) read(name string) string {
	b.t.Helper()
	data, err := os.ReadFile(b.path(name))
	testenv.OK(b.t, err)
	return strings.ReplaceAll(string(data), b.root, "ROOT")
}

func (b *box) mode(name string) fs.FileMode {
	b.t.Helper()
	info, err := os.Stat(b.path(name))
	testenv.OK(b.t, err)
	return info.Mode().Perm()
}

func (b *box) exists(name string) bool {
	_, err := os.Stat(b.path(name))
	return err == nil
}

// init applies a request, and checks that a second one finds nothing to do and that no secret was shown.
func (b *box) init(request Request) *Plan {
	b.t.Helper()
	request.Write = true
	plan, err := Init(b.t.Context(), b.Machine, request, nil)
	testenv.OK(b.t, err)
	if shown := shownBy(plan); strings.Contains(shown, "secret") {
		b.t.Errorf("a secret was shown:\n%s", shown)
	}
	again, err := newPlan(b.Machine, request)
	testenv.OK(b.t, err)
	for _, change := range again.Changes {
		if change.Diff != "" {
			b.t.Errorf("the second run changes something:\n%s", change.Diff)
		}
	}
	return plan
}

func shownBy(plan *Plan) string {
	shown := strings.Join(plan.Notes, "\n")
	for _, change := range plan.Changes {
		shown += change.Diff
	}
	return shown
}

// settings are those of a server that an editor starts, with nothing in its environment.
func (b *box) settings() config.Settings {
	b.t.Helper()
	settings, err := config.Load(config.Flags{}, func(name string) string { return map[string]string{"HOME": b.path("home")}[name] })
	testenv.OK(b.t, err)
	return settings
}

func (b *box) entry(name, serversKey string) (e entry) {
	b.t.Helper()
	d, err := openDraft(b.path(name))
	testenv.OK(b.t, err)
	_, err = d.Get(&e, serversKey, serverName)
	testenv.OK(b.t, err)
	return e
}

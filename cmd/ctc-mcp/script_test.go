package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"ctc-mcp/examples"
	"ctc-mcp/internal/demo"
	"ctc-mcp/internal/gitlab/gitlabtest"
	"ctc-mcp/internal/testenv"
)

// TestScripts runs testdata/script. Each script has an empty home, and these commands beside testscript's own:
//
//	exits CODE PROGRAM ARG...   exec, expecting that exit code
//	unpack examples|demo DIR    copy out the sample apps, or the sample specs
//	replace FILE OLD NEW        change the first OLD in a file
//	gitlab start                start a fake GitLab, and point the environment at it
//	gitlab push DIR [DATE]      commit DIR as specs/, and set $COMMIT
//	gitlab tag NAME             tag $COMMIT
//	gitlab break FAULT | heal   see gitlabtest.Fault
//	gitlab requests N           expect N requests since this was last asked
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join("testdata", "script"),
		RequireExplicitExec: true,
		UpdateScripts:       testenv.Updating(),
		Setup: func(env *testscript.Env) error {
			home := filepath.Join(env.WorkDir, ".home")
			env.Vars = append(env.Vars, raceOptions, "HOME="+home, "USERPROFILE="+home,
				"PATH="+filepath.Dir(binary)+string(os.PathListSeparator)+os.Getenv("PATH"))
			env.Values[gitlabKey{}] = new(*gitlabtest.Server)
			return os.Mkdir(home, 0o700)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "unpack": unpack, "replace": replace, "gitlab": fakeGitLab},
	})
}

func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	if err, exit := ts.Exec(args[1], args[2:]...), new(*exec.ExitError); errors.As(err, exit) {
		code = (*exit).ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

func unpack(ts *testscript.TestScript, _ bool, args []string) {
	files := examples.Files()
	if args[0] == "demo" {
		files = demo.Specs()
	}
	ts.Check(os.CopyFS(ts.MkAbs(args[1]), files))
}

func replace(ts *testscript.TestScript, _ bool, args []string) {
	text := ts.ReadFile(args[0])
	if !strings.Contains(text, args[1]) {
		ts.Fatalf("%s does not hold %q", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.Replace(text, args[1], args[2], 1)), 0o644))
}

type gitlabKey struct{}

func fakeGitLab(ts *testscript.TestScript, _ bool, args []string) {
	slot := ts.Value(gitlabKey{}).(**gitlabtest.Server)
	switch server := *slot; args[0] {
	case "start":
		*slot = gitlabtest.New()
		ts.Defer((*slot).Close)
		for _, variable := range (*slot).Env() {
			name, value, _ := strings.Cut(variable, "=")
			ts.Setenv(name, value)
		}
	case "push":
		ts.Setenv("COMMIT", push(ts, server, args[1], args[2:]))
	case "tag":
		server.Tag(args[1], ts.Getenv("COMMIT"))
	case "break":
		server.Break(gitlabtest.Fault(args[1]))
	case "heal":
		server.Heal()
	case "requests":
		if got := server.Requests(); strconv.Itoa(len(got)) != args[1] {
			ts.Fatalf("%d requests, want %s: %v", len(got), args[1], got)
		}
		server.ClearRequests()
	default:
		ts.Fatalf("unknown: gitlab %s", args[0])
	}
}

func push(ts *testscript.TestScript, server *gitlabtest.Server, dir string, date []string) string {
	if len(date) == 0 {
		return server.PushDir(ts.MkAbs(dir), "specs")
	}
	at, err := time.Parse(time.DateOnly, date[0])
	ts.Check(err)
	names, err := filepath.Glob(filepath.Join(ts.MkAbs(dir), "*", "*.yaml"))
	ts.Check(err)
	files := map[string]string{}
	for _, name := range names {
		files["specs/"+filepath.Base(filepath.Dir(name))+"/"+filepath.Base(name)] = ts.ReadFile(name)
	}
	return server.PushAt(gitlabtest.DefaultBranch, at, files)
}

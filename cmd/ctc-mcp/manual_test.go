package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/tailscale/hujson"

	"ctc-mcp/examples"
	"ctc-mcp/internal/demo"
	"ctc-mcp/internal/gitlab/gitlabtest"
	"ctc-mcp/internal/testenv"
)

// eachFile visits the checkout's files that match any of patterns, each in a parallel test.
func eachFile(t *testing.T, visit func(t *testing.T, path, text string), patterns ...string) {
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(filepath.Join(testenv.Root(t), pattern))
		if len(paths) == 0 {
			t.Errorf("nothing matches %s", pattern)
		}
		for _, path := range paths {
			t.Run(filepath.Base(path), func(t *testing.T) {
				t.Parallel()
				text, err := os.ReadFile(path)
				if err != nil {
					t.Fatal(err)
				}
				visit(t, path, string(text))
			})
		}
	}
}

var manual = []string{"README.md", "docs/*.md", "docs/dev/*.md", "examples/README.md"}

func blocksOf(text, language string) (blocks []string) {
	for _, match := range regexp.MustCompile("(?ms)^```"+language+"\n(.*?)^```$").FindAllStringSubmatch(text, -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

// runAsAReader runs a script beside the examples, with a GitLab that has held the demo specs since before the tag v1.0.
func runAsAReader(t *testing.T, script string) {
	server, env := startGitLab(t)
	files := map[string]string{}
	_ = fs.WalkDir(demo.Specs(), ".", func(path string, _ fs.DirEntry, _ error) error {
		if data, err := fs.ReadFile(demo.Specs(), path); err == nil {
			files["specs/"+path] = string(data)
		}
		return nil
	})
	server.Tag("v1.0", server.PushAt(gitlabtest.DefaultBranch, time.Date(2025, 1, 1, 0, 0, 0, 0, time.UTC), files))
	cmd := exec.CommandContext(t.Context(), testenv.Program(t, "bash"), "-exo", "pipefail", "-c", script)
	cmd.Env, cmd.Dir = env, t.TempDir()
	testenv.WriteFiles(t, cmd.Dir, files)
	if err := os.CopyFS(filepath.Join(cmd.Dir, "examples"), examples.Files()); err != nil {
		t.Fatal(err)
	}
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out[max(0, len(out)-2000):])
	}
}

func TestTheManualsCommandsRun(t *testing.T) {
	eachFile(t, func(t *testing.T, path, text string) {
		if filepath.Base(path) == "getting-started.md" {
			return // It starts in an empty folder, and has a test of its own.
		}
		scripts := blocksOf(text, "sh")
		for _, examples := range regexp.MustCompile(`(?m)^Examples:\n((?:  .*\n)+)`).FindAllStringSubmatch(text, -1) {
			scripts = append(scripts, regexp.MustCompile(`(?m)^.*(--demo|examples/).*$`).FindAllString(examples[1], -1)...)
		}
		if len(scripts) > 0 {
			runAsAReader(t, strings.Join(scripts, "\n"))
		}
	}, manual...)
}

// Commands that need the reader's own repositories or pipeline cannot run here, but their flags can be checked.
func TestEveryCommandShownHasRealFlags(t *testing.T) {
	shown, flag := regexp.MustCompile("(?m)(?:^\\s*(?:- )?(?:\\./)?|`)ctc-mcp ([a-z]+)([^`|\n]*(?:\n\\s+--[a-z-]+ \\S+$)*)"), regexp.MustCompile(`\s(--[a-z-]+)`)
	eachFile(t, func(t *testing.T, _, text string) {
		helps := map[string]string{}
		for _, match := range shown.FindAllStringSubmatch(text, -1) {
			for _, used := range flag.FindAllStringSubmatch(match[2], -1) {
				if helps[match[1]] == "" {
					helps[match[1]] = output(t, match[1], "--help")
				}
				if !strings.Contains(helps[match[1]], " "+used[1]+" ") {
					t.Errorf("%s has no flag %s", match[1], used[1])
				}
			}
		}
	}, append(manual, "examples/gitlab-ci/*")...)
}

func TestTheManualsJSONAndLinksHold(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	eachFile(t, func(t *testing.T, path, text string) {
		for _, block := range blocksOf(text, "json") {
			if _, err := hujson.Parse([]byte(block)); err != nil {
				t.Errorf("%v in %s", err, block)
			}
		}
		for _, match := range link.FindAllStringSubmatch(text, -1) {
			target := path
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(path), match[1])
			}
			page, _ := os.ReadFile(target)
			heading := regexp.MustCompile(`(?im)^#+ \W*` + strings.ReplaceAll(regexp.QuoteMeta(match[2]), "-", `\W+`) + `\W*$`)
			if _, err := os.Stat(target); err != nil || (match[2] != "" && !heading.Match(page)) {
				t.Errorf("the link %s leads nowhere", match[0])
			}
		}
	}, manual...)
}

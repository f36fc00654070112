package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"ctc-mcp/internal/testenv"
)

// These are split so that secret scanners pass over this file.
const (
	gitLabToken = "glpat" + "-Ab3dEf6hIj9kLm2nOp5q"
	npmToken    = "npm" + "_Ab3dEf6hIj9kLm2nOp5qAb3dEf6hIj9kLm2n"
)

func mainPrinting(text string) string {
	return fmt.Sprintf("package main\nimport \"ctc-mcp/internal/config\"\nfunc main() { println(%q, config.Baked()) }\n", text)
}

// enterTinyCheckout makes the working directory a checkout that builds in a moment.
func enterTinyCheckout(t *testing.T) string {
	t.Helper()
	root, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	testenv.WriteFiles(t, root, map[string]string{
		"go.mod": "module ctc-mcp\ngo 1.26\n",
		// The product knows the prefixes of tokens, and that alone must not trip the check.
		"cmd/ctc-mcp/main.go":       mainPrinting("glpat-"),
		"internal/config/config.go": "package config\nvar bakedProject, bakedRef, bakedPath string\nfunc Baked() string { return bakedProject + bakedRef + bakedPath }\n",
		"npm/launcher.js":           "// launcher",
		"npm/README.md":             "npx {{package}}",
	})
	t.Chdir(root)
	return root
}

func releaseForHost(t *testing.T, args ...string) error {
	return run(t.Context(), append([]string{"--targets", "host"}, args...), io.Discard)
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestAReleaseHasChecksumsAndIsTheSameFromAnyFolder(t *testing.T) {
	var checksums [2]string
	for i := range checksums {
		enterTinyCheckout(t)
		if err := releaseForHost(t, "--version", "v1.2.0", "--scope", "@example", "--gitlab-path", "qa docs/specs"); err != nil {
			t.Fatal(err)
		}
		checksums[i] = read(t, "dist", checksumsFile)
	}
	host := hostTarget()
	var want string
	for _, name := range []string{noticesFile, host.fileName("1.2.0"), "npm/example-ctc-mcp-" + host.nodeOS() + "-" + host.nodeCPU() + "-1.2.0.tgz", "npm/example-ctc-mcp-1.2.0.tgz"} {
		want += fmt.Sprintf("%x  %s\n", sha256.Sum256([]byte(read(t, "dist", name))), name)
	}
	if checksums[0] != want || checksums[1] != want {
		t.Errorf("got\n%s\nand\n%s\nwant\n%s", checksums[0], checksums[1], want)
	}
	output, err := exec.CommandContext(t.Context(), filepath.Join("dist", host.fileName("1.2.0"))).CombinedOutput()
	if err != nil || !strings.Contains(string(output), "qa docs/specs") {
		t.Errorf("the binary printed %q, %v", output, err)
	}
}

func TestEachLeakFailsTheRelease(t *testing.T) {
	const embedding = "package main\nimport _ \"embed\"\n//go:embed sample.yaml\nvar sample string\nfunc main() { println(sample) }\n"
	for name, test := range map[string]struct {
		files        map[string]string
		args         []string
		secret, says string
	}{
		"a token in the code":         {files: map[string]string{"cmd/ctc-mcp/main.go": mainPrinting(gitLabToken)}, secret: gitLabToken, says: "main.go"},
		"a token in an embedded file": {files: map[string]string{"cmd/ctc-mcp/main.go": embedding, "cmd/ctc-mcp/sample.yaml": gitLabToken}, secret: gitLabToken, says: "sample.yaml"},
		"a token in the launcher":     {files: map[string]string{"npm/launcher.js": "// " + npmToken}, secret: npmToken, says: "bin/ctc-mcp.js holds a token"},
		"a token baked in":            {args: []string{"--gitlab-ref", gitLabToken}, secret: gitLabToken, says: "from --gitlab-ref"},
		"a password baked in":         {args: []string{"--gitlab-project", "https://me:p$w@gitlab.example.com/qa/specs"}, secret: "p$w", says: "--gitlab-project"},
		"the environment's token":     {args: []string{"--gitlab-ref", "no-known-prefix"}, secret: "no-known-prefix", says: "the value of GITLAB_TOKEN"},
		"the checkout in the code":    {files: map[string]string{"cmd/ctc-mcp/main.go": mainPrinting("CHECKOUT/specs")}, says: "holds the local path"},
		"a home in the README":        {files: map[string]string{"npm/README.md": `Open C:\Users\me\specs`}, says: "README.md holds a local path"},
		"a home baked in":             {args: []string{"--gitlab-path", "/Users/me/specs"}, says: "a local path, from --gitlab-path"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Setenv("GITLAB_TOKEN", "no-known-prefix")
			root := enterTinyCheckout(t)
			for path, text := range test.files {
				testenv.WriteFiles(t, root, map[string]string{path: strings.ReplaceAll(text, "CHECKOUT", filepath.ToSlash(root))})
			}
			err := releaseForHost(t, test.args...)
			testenv.WantError(t, err, test.says)
			if test.secret != "" && strings.Contains(fmt.Sprint(err), test.secret) {
				t.Errorf("the message repeats the secret: %v", err)
			}
			if _, err := os.Stat("dist"); !errors.Is(err, fs.ErrNotExist) {
				t.Error("a failed release was written")
			}
		})
	}
}

func TestTheNoticesHoldTheTermsOfEveryLinkedModule(t *testing.T) {
	root := enterTinyCheckout(t)
	testenv.WriteFiles(t, root, map[string]string{
		"go.mod":              "module ctc-mcp\ngo 1.26\nrequire example.com/lib v1.0.0\nreplace example.com/lib => ./lib\n",
		"cmd/ctc-mcp/main.go": "package main\nimport _ \"example.com/lib/part\"\nfunc main() {}\n",
		"lib/go.mod":          "module example.com/lib\ngo 1.26\n",
		"lib/part/license.go": "package part\n",
	})
	testenv.WantError(t, releaseForHost(t), "example.com/lib@v1.0.0 has no licence file")

	testenv.WriteFiles(t, root, map[string]string{
		"lib/LICENSE-MIT": "The terms.\r\n", "lib/NOTICE": "The notice.", "lib/part/COPYING.txt": "The part's terms.", "lib/unused/LICENSE": "Not linked.",
	})
	if err := releaseForHost(t); err != nil {
		t.Fatal(err)
	}
	goTerms, libTerms, _ := strings.Cut(read(t, "dist", noticesFile), "example.com/lib@v1.0.0\n")
	if strings.TrimLeft(libTerms, "=\n") != "The terms.\n\nThe notice.\n\nThe part's terms.\n" || strings.Count(goTerms, "The Go Authors.") != 1 {
		t.Errorf("got\n%s\nand\n%s", goTerms, libTerms)
	}
}

func TestAStrayFileInAPackageFailsTheCheck(t *testing.T) {
	o := options{name: program, version: "1.0.0"}
	guard, err := newGuard(t.Context(), checkout{}, o)
	if err != nil {
		t.Fatal(err)
	}
	for _, stray := range []string{".npmrc", "bin/config.json", "../bin/ctc-mcp"} {
		pkg := platformPackage(o, hostTarget(), []byte("binary"), file{name: stray})
		tarball, err := pkg.pack()
		if err != nil {
			t.Fatal(err)
		}
		testenv.WantError(t, guard.check(tarball), stray+" is a stray file")
	}
}

func TestOnlyAnEarlierReleaseIsReplaced(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"npm/old.tgz", "npm/new.tgz"} {
		if err := writeRelease(dir, []file{{name: name}}, io.Discard); err != nil {
			t.Fatal(err)
		}
	}
	if left, _ := filepath.Glob(filepath.Join(dir, "npm", "*")); len(left) != 1 {
		t.Errorf("got %v", left)
	}
	testenv.WriteFiles(t, dir, map[string]string{"notes.txt": "mine"})
	testenv.WantError(t, releaseForHost(t, "--out", dir), "notes.txt is a stray file")
	if read(t, dir, "notes.txt") != "mine" || !strings.Contains(read(t, dir, checksumsFile), "new.tgz") {
		t.Error("the folder was changed")
	}
}

func TestBadFlags(t *testing.T) {
	for args, says := range map[string]string{
		"--version 1.2":                  "1.2.0",
		"--scope Example":                "--scope",
		"--name @example/ctc":            "a scope goes in --scope",
		"--targets linux/x64":            "linux/amd64",
		"--gitlab-project qa/specs":      "--gitlab-url",
		"--gitlab-url ftp://example.com": "--gitlab-url",
		"--gitlab-path ../specs":         "--gitlab-path",
		"--gitlab-ref it's":              "apostrophe",
		"1.2.0":                          "--version",
	} {
		_, err := parseOptions(strings.Fields(args), io.Discard)
		testenv.WantError(t, err, says)
	}
}

func TestTheVersionComesFromTheTagOfAnUnchangedCommit(t *testing.T) {
	testenv.Program(t, "git")
	source := checkout{root: enterTinyCheckout(t)}
	for _, step := range []struct{ git, want string }{
		{"init", untagged},
		{"add .", untagged},
		{"-c user.name=Test -c user.email=test@example.com commit -m Start", untagged},
		{"tag v1.4.0", "1.4.0"},
		{"rm npm/README.md", untagged},
	} {
		if _, err := source.run(t.Context(), []string{"GIT_CONFIG_GLOBAL=" + os.DevNull}, "git", strings.Fields(step.git)...); err != nil {
			t.Fatal(err)
		}
		if got := source.taggedVersion(t.Context()); got != step.want {
			t.Errorf("after git %s: got %s, want %s", step.git, got, step.want)
		}
	}
}

package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const (
	// tokenPattern knows the tokens of GitLab, GitHub and npm, a private key, and a password in a web address.
	tokenPattern = `\bgl(?:pat|cbt|dt|rt|ptt|oas|ft|imt|agent|soat)-[\w.-]{20,}|\b(?:gh[pousr]_|github_pat_|npm_)\w{30,}` +
		`|-----BEGIN [A-Z ]*PRIVATE KEY-----|https?://[\w.%~-]+:[\w.%~+=!-]{6,}@`
	homePattern = `(?:^|[^\w.-])(?:/home/|/Users/|[A-Za-z]:\\+Users\\+)[\w.-]+`
	// minSecret is the length below which a variable's value would be found by chance.
	minSecret = 8

	tokenHint = "Remove it, and revoke it if the source was shared"
	pathHint  = "Remove it"
)

// A guard finds what must not leave this machine. A binary's strings run together, so patterns would
// match by chance there: it is searched for exact texts, which the patterns find in what it is built from.
type guard struct {
	token, home *regexp.Regexp
	// forbidden maps a text to a sentence about it, which never repeats a token.
	forbidden map[string]string
}

func newGuard(ctx context.Context, source checkout, o options) (*guard, error) {
	g := &guard{token: regexp.MustCompile(tokenPattern), home: regexp.MustCompile(homePattern), forbidden: map[string]string{}}
	for _, name := range []string{"CTC_GITLAB_TOKEN", "CTC_HTTP_TOKEN", "GITLAB_TOKEN", "CI_JOB_TOKEN", "NPM_TOKEN", "NODE_AUTH_TOKEN"} {
		if value := strings.TrimSpace(os.Getenv(name)); len(value) >= minSecret {
			g.forbidden[value] = "a token, the value of " + name + ". " + tokenHint
		}
	}
	for _, setting := range o.defaults {
		g.forbidTokens(setting.value, "--"+setting.flag)
		g.forbidHomes(setting.value, "--"+setting.flag)
	}
	g.forbidFolders(source)

	var inputs []string
	for _, t := range o.targets {
		paths, err := source.inputs(ctx, t)
		if err != nil {
			return nil, err
		}
		inputs = append(inputs, paths...)
	}
	slices.Sort(inputs)
	for _, path := range slices.Compact(inputs) {
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		g.forbidTokens(string(text), path)
	}
	return g, nil
}

func (g *guard) forbidTokens(text, origin string) {
	for _, token := range g.token.FindAllString(text, -1) {
		g.forbidden[token] = "a token or password, from " + origin + ". " + tokenHint
	}
}

func (g *guard) forbidHomes(text, origin string) {
	for _, path := range g.home.FindAllString(text, -1) {
		g.forbidden[path] = "a local path, from " + origin + ". " + pathHint
	}
}

func (g *guard) forbidFolders(source checkout) {
	home, _ := os.UserHomeDir() // With no home, there is none to leak.
	folders := []string{home, source.root, filepath.Join(source.root, "cmd"), filepath.Join(source.root, "internal"),
		source.goRoot, source.moduleCache}
	for _, folder := range folders {
		// A name as short as /src or /root is also part of innocent paths.
		if strings.Count(strings.TrimRight(filepath.ToSlash(folder), "/"), "/") < 2 {
			continue
		}
		finding := "the local path " + folder + ". " + pathHint
		g.forbidden[filepath.ToSlash(folder)+"/"] = finding
		g.forbidden[folder+string(filepath.Separator)] = finding
	}
}

// check reads a tarball back, so that it checks what would be published. Every binary is in one.
func (g *guard) check(tarball file) error {
	unzipped, err := gzip.NewReader(bytes.NewReader(tarball.data))
	if err != nil {
		return err
	}
	var findings []error
	for archive := tar.NewReader(unzipped); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return errors.Join(findings...)
		}
		if err != nil {
			return err
		}
		data, err := io.ReadAll(archive)
		if err != nil {
			return err
		}
		for _, finding := range g.inspect(header, data) {
			findings = append(findings, fmt.Errorf("%s: %s %s", tarball.name, header.Name, finding))
		}
	}
}

func (g *guard) inspect(header *tar.Header, data []byte) []string {
	switch header.Name {
	case tarFolder + binaryFile, tarFolder + binaryFile + ".exe":
	case tarFolder + manifestFile, tarFolder + readmeFile, tarFolder + launcherFile, tarFolder + noticesFile:
		g.forbidTokens(string(data), "its own text")
		g.forbidHomes(string(data), "its own text")
	default:
		return []string{"is a stray file. A package holds only its manifest, and a binary with its notices or the launcher with its README"}
	}
	var findings []string
	for text, finding := range g.forbidden {
		if bytes.Contains(data, []byte(text)) {
			findings = append(findings, "holds "+finding)
		}
	}
	slices.Sort(findings)
	return slices.Compact(findings)
}

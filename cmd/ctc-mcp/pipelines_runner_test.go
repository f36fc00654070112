package main

import (
	"cmp"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/bmatcuk/doublestar/v4"
	"gopkg.in/yaml.v3"

	"ctc-mcp/internal/testenv"
)

// This file runs a .gitlab-ci.yml with bash. It knows only the keywords that the examples use, and refuses any other.

type ciRule struct{ If string }

type ciConfig struct {
	Include   []struct{ Local string }
	Workflow  struct{ Rules []ciRule }
	Variables map[string]string
	Jobs      map[string]ciJob `yaml:",inline"`
}

type ciJob struct {
	Extends, Image, Stage, When, Coverage string
	Needs, Tags, Script                   []string
	Before                                []string `yaml:"before_script"`
	Rules                                 []ciRule
	Variables                             map[string]string
	Artifacts                             struct {
		When     string
		ExposeAs string `yaml:"expose_as"`
		ExpireIn string `yaml:"expire_in"`
		Paths    []string
		Reports  struct{ Codequality string }
	}
}

// jobRun is a finished job. Its coverage is the text that the job's `coverage` key matched.
type jobRun struct {
	exit          int
	log, coverage string
	artifacts     map[string]string
}

// mergeYAML merges as include and extends do: maps key by key, and any other value by replacing it.
func mergeYAML(base, over map[string]any) map[string]any {
	merged := map[string]any{}
	maps.Copy(merged, base)
	for key, value := range over {
		if inner, ok := value.(map[string]any); ok {
			earlier, _ := base[key].(map[string]any)
			value = mergeYAML(earlier, inner)
		}
		merged[key] = value
	}
	return merged
}

func readWithIncludes(t *testing.T, repo, name string) (merged map[string]any) {
	text := testenv.Must(os.ReadFile(filepath.Join(repo, name)))
	var own map[string]any
	var config ciConfig
	testenv.OK(t, cmp.Or(yaml.Unmarshal(text, &own), yaml.Unmarshal(text, &config)))
	for _, include := range config.Include {
		merged = mergeYAML(merged, readWithIncludes(t, repo, include.Local))
	}
	return mergeYAML(merged, own)
}

func readCIConfig(t *testing.T, repo string) (config ciConfig) {
	all := readWithIncludes(t, repo, ".gitlab-ci.yml")
	for name, value := range all {
		if job, _ := value.(map[string]any); job["extends"] != nil {
			all[name] = mergeYAML(all[job["extends"].(string)].(map[string]any), job)
		}
	}
	decoder := yaml.NewDecoder(strings.NewReader(string(testenv.Must(yaml.Marshal(all)))))
	decoder.KnownFields(true)
	testenv.OK(t, decoder.Decode(&config))
	return config
}

// rulesAllow evaluates rules made of `$A`, `$A == $B`, `$A == "text"` and `&&`.
func rulesAllow(rules []ciRule, variables map[string]string) bool {
	value := func(term string) string {
		return os.Expand(strings.Trim(term, `"`), func(name string) string { return variables[name] })
	}
	return len(rules) == 0 || slices.ContainsFunc(rules, func(rule ciRule) bool {
		return !slices.ContainsFunc(strings.Split(rule.If, " && "), func(test string) bool {
			left, right, compares := strings.Cut(test, " == ")
			return value(left) == "" || (compares && value(left) != value(right))
		})
	})
}

// runPipeline runs the pipeline of the commit that repo has checked out, and gives the jobs that ran.
// The repository's bin folder stands in for the tools of a test job's machine.
func runPipeline(t *testing.T, repo string, variables map[string]string) map[string]jobRun {
	config, runs := readCIConfig(t, repo), map[string]jobRun{}
	if !rulesAllow(config.Workflow.Rules, variables) {
		return runs
	}
	var start func(name string)
	start = func(name string) {
		job, inputs := config.Jobs[name], map[string]string{}
		if _, done := runs[name]; done || strings.HasPrefix(name, ".") || !rulesAllow(job.Rules, variables) {
			return
		}
		for _, need := range job.Needs {
			start(need)
			if run, ran := runs[need]; !ran || (run.exit != 0 && job.When != "always") {
				return
			}
			maps.Copy(inputs, runs[need].artifacts)
		}
		env := map[string]string{"PATH": filepath.Join(repo, "bin") + ":" + os.Getenv("PATH")}
		if strings.Contains(job.Image, "/ctc-mcp:") {
			env["PATH"] = imagePrograms(t)
		}
		for _, declared := range []map[string]string{config.Variables, job.Variables} {
			for key, value := range declared {
				env[key] = os.Expand(value, func(name string) string { return variables[name] })
			}
		}
		maps.Copy(env, variables)
		runs[name] = job.run(t, repo, env, inputs)
	}
	for name := range config.Jobs {
		start(name)
	}
	return runs
}

// imagePrograms is a folder of the only programs that a job may use in the image of examples/Dockerfile.
func imagePrograms(t *testing.T) string {
	dockerfile, dir := testenv.Must(os.ReadFile(filepath.Join(testenv.Root(t), "examples", "Dockerfile"))), t.TempDir()
	installed := regexp.MustCompile(`apt-get install .* ca-certificates ([a-z ]+)`).FindSubmatch(dockerfile)
	for _, name := range append(strings.Fields(string(installed[1])), "cp", "mkdir") {
		testenv.OK(t, os.Symlink(testenv.Program(t, name), filepath.Join(dir, name)))
	}
	testenv.OK(t, os.Symlink(binary, filepath.Join(dir, "ctc-mcp")))
	return dir
}

// run gives the job its own checkout, as a runner does: one commit with a detached head, shallow unless GIT_DEPTH is 0.
func (job ciJob) run(t *testing.T, repo string, variables, inputs map[string]string) jobRun {
	dir := t.TempDir()
	fetch := []string{"fetch", "-q", "file://" + repo, "HEAD"}
	if variables["GIT_DEPTH"] != "0" {
		fetch = append(fetch, "--depth=1")
	}
	testenv.Git(t, dir, "init", "-q")
	testenv.Git(t, dir, fetch...)
	testenv.Git(t, dir, "checkout", "-q", "FETCH_HEAD")
	testenv.WriteFiles(t, dir, inputs)

	env := append(emptyHome(t), "CI_PROJECT_DIR="+dir)
	for key, value := range variables {
		env = append(env, key+"="+value)
	}
	script := strings.Join(slices.Concat(job.Before, job.Script), "\n")
	cmd := exec.CommandContext(t.Context(), testenv.Program(t, "bash"), "-eo", "pipefail", "-c", script)
	cmd.Env, cmd.Dir = env, dir
	log, _ := cmd.CombinedOutput()
	run := jobRun{exit: cmd.ProcessState.ExitCode(), log: string(log), artifacts: map[string]string{}}
	if run.exit == 0 && job.Coverage != "" {
		run.coverage = regexp.MustCompile(strings.Trim(job.Coverage, "/")).FindString(run.log)
	}
	if run.exit == 0 || job.Artifacts.When == "always" {
		for _, pattern := range append(job.Artifacts.Paths, strings.Fields(job.Artifacts.Reports.Codequality)...) {
			fileOrFolder := "{" + pattern + "," + filepath.Join(pattern, "**") + "}"
			for _, name := range testenv.Must(doublestar.Glob(os.DirFS(dir), fileOrFolder, doublestar.WithFilesOnly())) {
				run.artifacts[name] = string(testenv.Must(os.ReadFile(filepath.Join(dir, name))))
			}
		}
	}
	return run
}

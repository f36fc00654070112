package main

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"ctc-mcp/internal/gitlab/gitlabtest"
	"ctc-mcp/internal/testenv"
)

const chatSpecs = `collectionId: TC-CHAT
team: MM
feature: chat
requirementsUrl: https://tracker.example.com/browse/CHAT-1
testCases:
  - {id: TC-CHAT-TC01, description: Sends, priority: P1, testType: UI, given: [A chat], when: [User sends], then: [It is sent]}
  - {id: TC-CHAT-TC02, description: Retries, priority: P1, testType: UI, given: [A failure], when: [User retries], then: [It goes out]}
  - {id: TC-CHAT-TC03, description: Deletes, priority: P2, testType: UI, given: [A message], when: [User deletes], then: [It is gone]}
  - {id: TC-CHAT-TC04, description: Rings, priority: P2, testType: UI, status: manual, given: [A phone], when: [A call], then: [It rings]}
`

func examplePipeline(t *testing.T, name string) string {
	return string(testenv.Must(os.ReadFile(filepath.Join(testenv.Root(t), "examples", "gitlab-ci", name))))
}

// commitPipeline sets a repository up as the example's first lines say.
func commitPipeline(t *testing.T, repo, name string) string {
	if runtime.GOOS == "windows" {
		t.Skip("the jobs are for Linux and macOS")
	}
	files := map[string]string{".gitlab-ci.yml": examplePipeline(t, name)}
	for _, include := range regexp.MustCompile(`local: (\S+)`).FindAllStringSubmatch(files[".gitlab-ci.yml"], -1) {
		files[include[1]] = examplePipeline(t, filepath.Base(include[1]))
	}
	testenv.Commit(t, repo, files)
	return repo
}

func appWithPipeline(t *testing.T, platform, pipeline string) string {
	dir := t.TempDir()
	for _, file := range testenv.Must(txtar.ParseFile("testdata/pipelines/apps.txtar")).Files {
		testenv.WriteFiles(t, dir, map[string]string{file.Name: string(file.Data)})
		testenv.OK(t, os.Chmod(filepath.Join(dir, file.Name), 0o755))
	}
	return commitPipeline(t, filepath.Join(dir, platform), pipeline)
}

func commitEdit(t *testing.T, repo, file, old, replacement string) string {
	text := string(testenv.Must(os.ReadFile(filepath.Join(repo, file))))
	testenv.WantText(t, text, old)
	return testenv.Commit(t, repo, map[string]string{file: strings.Replace(text, old, replacement, 1)})
}

// wantJobs checks which jobs ran, each as "name=exit code".
func wantJobs(t *testing.T, runs map[string]jobRun, want string) {
	t.Helper()
	var got []string
	var logs string
	for _, name := range slices.Sorted(maps.Keys(runs)) {
		got = append(got, name+"="+strconv.Itoa(runs[name].exit))
		logs += "\n--- " + name + "\n" + runs[name].log
	}
	if strings.Join(got, " ") != want {
		t.Fatalf("got the jobs %v, want %s%s", got, want, logs)
	}
}

func mergeRequest(diffBase, target string) []string {
	return []string{
		"CI_PIPELINE_SOURCE", "merge_request_event", "CI_MERGE_REQUEST_DIFF_BASE_SHA", diffBase, "CI_MERGE_REQUEST_TARGET_BRANCH_SHA", target,
	}
}

func TestAppPipelinesReportTheirResults(t *testing.T) {
	for _, app := range []struct{ platform, pipeline, failure, notBuilt, says string }{
		{"android", "one-repository.yml", "1", "ctc-report=2 unit-tests=1", "**/build/test-results"},
		{"ios", "ios.yml", "65", "ctc-report=0 unit-tests=65", "The results are incomplete"},
	} {
		t.Run(app.pipeline, func(t *testing.T) {
			t.Parallel()
			s, repo := startCIServer(t), appWithPipeline(t, app.platform, app.pipeline)
			runs := runPipeline(t, repo, s.variables("CI_COMMIT_BRANCH", "main"))
			wantJobs(t, runs, "ctc-report=0 unit-tests=0")
			testenv.Equal(t, "the figure", runs["ctc-report"].coverage, "CTC coverage: 66.6%")
			testenv.WantRows(t, slices.Sorted(maps.Keys(runs["ctc-report"].artifacts)), []string{"ctc-quality.json", "ctc.html", "ctc.json"})
			testenv.WantText(t, runs["ctc-report"].artifacts["ctc.json"], `"verified":2`)

			runs = runPipeline(t, repo, s.variables("CI_COMMIT_TAG", "v1.0", "FAILING", "1"))
			wantJobs(t, runs, "ctc-report=0 unit-tests="+app.failure)
			testenv.WantText(t, runs["ctc-report"].artifacts["ctc.json"], `"verified":1,"failed":1`)

			runs = runPipeline(t, repo, s.variables("CI_COMMIT_BRANCH", "main", "BROKEN_BUILD", "1"))
			wantJobs(t, runs, app.notBuilt)
			testenv.WantText(t, runs["ctc-report"].log, app.says)

			wantJobs(t, runPipeline(t, repo, s.variables("CI_COMMIT_BRANCH", "feature")), "")
		})
	}
}

func TestAppPipelineFailsOnlyOnWhatItsMergeRequestLost(t *testing.T) {
	t.Parallel()
	const file = "app/src/test/ChatTest.kt"
	s, repo := startCIServer(t), appWithPipeline(t, "android", "one-repository.yml")
	base := testenv.Git(t, repo, "rev-parse", "HEAD")
	target := commitEdit(t, repo, file, "@Test fun retries", "@Ignore @Test fun retries")
	testenv.Git(t, repo, "checkout", "-qb", "feature", base)
	testenv.Commit(t, repo, map[string]string{"README.md": "Chat"})
	wantJobs(t, runPipeline(t, repo, s.variables(mergeRequest(base, "")...)), "ctc-gate=0 ctc-report=0 unit-tests=0")

	// A merged result also holds what the target lost since the branch left it.
	testenv.Git(t, repo, "checkout", "-q", target)
	testenv.Git(t, repo, "merge", "-q", "--no-edit", "feature")
	wantJobs(t, runPipeline(t, repo, s.variables(mergeRequest(base, target)...)), "ctc-gate=0 ctc-report=0 unit-tests=0")

	testenv.Git(t, repo, "checkout", "-q", "feature")
	commitEdit(t, repo, file, "@Test fun sends", "@Ignore @Test fun sends")
	runs := runPipeline(t, repo, s.variables(mergeRequest(base, "")...))
	wantJobs(t, runs, "ctc-gate=1 ctc-report=0 unit-tests=0")
	testenv.WantText(t, runs["ctc-gate"].artifacts["ctc.md"], "1 lost", "TC-CHAT-TC01")

	testenv.Git(t, repo, "checkout", "-q", target)
	testenv.Git(t, repo, "merge", "-q", "--no-edit", "feature")
	runs = runPipeline(t, repo, s.variables(mergeRequest(base, target)...))
	wantJobs(t, runs, "ctc-gate=1 ctc-report=0 unit-tests=0")
	testenv.WantText(t, runs["ctc-gate"].artifacts["ctc.md"], "1 lost", "TC-CHAT-TC01")

	testenv.Commit(t, repo, map[string]string{".ctc.json": `{"waivers": [{"id": "TC-CHAT-TC01", "reason": "Needs a SIM"}]}`})
	wantJobs(t, runPipeline(t, repo, s.variables(mergeRequest(base, target)...)), "ctc-gate=0 ctc-report=0 unit-tests=0")

	testenv.Git(t, repo, "rm", "-q", ".ctc.json")
	commitEdit(t, repo, file, "// @TestCaseId(\"TC-CHAT-TC01\")", "")
	s.Push(map[string]string{"specs/MM/chat.yaml": strings.Replace(chatSpecs, "Sends,", "Sends, status: deprecated,", 1)})
	wantJobs(t, runPipeline(t, repo, s.variables(mergeRequest(base, target)...)), "ctc-gate=0 ctc-report=0 unit-tests=0")
}

func TestAppPipelineCanUseTheTaggedSpecs(t *testing.T) {
	t.Parallel()
	s, repo := startCIServer(t), appWithPipeline(t, "android", "one-repository.yml")
	commitEdit(t, repo, ".gitlab-ci.yml", "\nvariables:\n", "\nvariables:\n  CTC_GITLAB_REF: $CI_COMMIT_TAG\n")
	s.Push(map[string]string{"specs/MM/chat.yaml": strings.Replace(chatSpecs, "status: manual, ", "", 1)})
	testenv.WantText(t, runPipeline(t, repo, s.variables("CI_COMMIT_TAG", "v1.0"))["ctc-report"].log, "2 of 3 cases")
	testenv.WantText(t, runPipeline(t, repo, s.variables("CI_COMMIT_BRANCH", "main"))["ctc-report"].log, "2 of 4 cases")
}

func TestCheckoutPipelineUsesTheServersOwnAddress(t *testing.T) {
	for scheme, options := range map[string][]gitlabtest.Option{"http": nil, "https": {gitlabtest.WithTLS()}} {
		t.Run(scheme, func(t *testing.T) {
			t.Parallel()
			s, repo := startCIServer(t, options...), appWithPipeline(t, "android", "specs-checkout.yml")
			runs := runPipeline(t, repo, s.variables("CTC_GITLAB_TOKEN", "", "CI_COMMIT_TAG", "v1.0"))
			wantJobs(t, runs, "ctc-report=0")
			report := runs["ctc-report"]
			testenv.Equal(t, "the figure", report.coverage, "CTC coverage: 66.6%")
			published := report.log + report.artifacts["ctc.json"] + report.artifacts["ctc.html"]
			testenv.Equal(t, "the job token is published", strings.Contains(published, s.JobToken), false)

			base := testenv.Git(t, repo, "rev-parse", "HEAD")
			commitEdit(t, repo, "app/src/test/ChatTest.kt", "@Test fun sends", "@Ignore @Test fun sends")
			wantJobs(t, runPipeline(t, repo, s.variables(append(mergeRequest(base, ""), "CTC_GITLAB_TOKEN", "")...)), "ctc-gate=1 ctc-report=0")
		})
	}
}

func TestCheckoutPipelinesBaselineCommandRuns(t *testing.T) {
	t.Parallel()
	repo := appWithPipeline(t, "android", "specs-checkout.yml")
	testenv.WriteFiles(t, filepath.Dir(repo), map[string]string{"test-cases/specs/MM/chat.yaml": chatSpecs})
	shown := regexp.MustCompile(`(?m)^#.* ctc-mcp (.*--update-baseline)$`).FindStringSubmatch(examplePipeline(t, "specs-checkout.yml"))
	cmd := command(t, emptyHome(t), strings.Fields(shown[1])...)
	cmd.Dir = repo
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	testenv.WantText(t, string(testenv.Must(os.ReadFile(filepath.Join(repo, ".ctc-baseline")))), "TC-CHAT-TC01 android")
}

// GitLab averages the figures of all jobs, so an app that also measures code coverage would show a blend.
func TestAppJobsWarnThatCoverageIsAveraged(t *testing.T) {
	if !regexp.MustCompile(`# .*average.*JaCoCo.*\n +coverage:`).MatchString(examplePipeline(t, "app-jobs.yml")) {
		t.Error("the coverage key has no warning above it")
	}
}

// publishReports gives each app a pipeline that passed on ref. It returns the report of an Android run that failed.
func publishReports(t *testing.T, s *ciServer, ref string) (red string) {
	android, ios := appWithPipeline(t, "android", "one-repository.yml"), appWithPipeline(t, "ios", "ios.yml")
	report := func(repo, failing string) string {
		return runPipeline(t, repo, s.variables("CI_COMMIT_BRANCH", "main", "FAILING", failing))["ctc-report"].artifacts["ctc.json"]
	}
	s.addPipeline(ciPipeline{project: "mobile/android", Ref: ref, Status: "success", jobStatus: "success", report: report(android, "")})
	s.addPipeline(ciPipeline{project: "mobile/ios", Ref: ref, Status: "success", jobStatus: "success", report: report(ios, "")})
	return report(android, "1")
}

func TestMatrixPipelineTakesTheLatestFinishedPipeline(t *testing.T) {
	t.Parallel()
	s := startCIServer(t, gitlabtest.WithTLS())
	red, repo := publishReports(t, s, "main"), commitPipeline(t, s.specs, "two-repositories.yml")
	onMain := s.variables("CI_COMMIT_BRANCH", "main")
	runs := runPipeline(t, repo, s.variables("CI_COMMIT_BRANCH", "main", "CTC_PUBLISH", "true"))
	wantJobs(t, runs, "ctc-matrix=0 ctc-threshold=0 pages=0")
	testenv.Equal(t, "the figure", runs["ctc-matrix"].coverage, "CTC coverage: 66.6%")
	testenv.WantText(t, runs["pages"].artifacts["public/index.html"], "TC-CHAT-TC01")
	green := runs["ctc-matrix"].artifacts["android.json"]

	s.addPipeline(ciPipeline{project: "mobile/android", Status: "failed", jobStatus: "success", report: red})
	for _, newer := range []ciPipeline{
		{Status: "success"}, // as from a schedule that runs other jobs
		{Status: "canceled", jobStatus: "success"},
		{Status: "manual", jobStatus: "created"},
		{Status: "running", jobStatus: "running"},
		{Status: "success", jobStatus: "success", Ref: "refs/merge-requests/7/head"},
	} {
		newer.project, newer.report = "mobile/android", green
		s.addPipeline(newer)
	}
	runs = runPipeline(t, repo, onMain)
	wantJobs(t, runs, "ctc-matrix=0 ctc-threshold=0")
	testenv.WantText(t, runs["ctc-matrix"].artifacts["ctc.csv"], "TC-CHAT-TC01,Sends,P1,UI,MM,chat,failed,")

	// A pipeline that waits for a manual deployment has done its tests. One more case takes both apps under 60%.
	s.addPipeline(ciPipeline{project: "mobile/android", Status: "manual", jobStatus: "success", report: green})
	s.Push(map[string]string{"specs/MM/chat.yaml": strings.Replace(chatSpecs, "status: manual, ", "", 1)})
	runs = runPipeline(t, repo, onMain)
	wantJobs(t, runs, "ctc-matrix=0 ctc-threshold=1")
	testenv.WantText(t, runs["ctc-matrix"].artifacts["ctc.csv"], "TC-CHAT-TC01,Sends,P1,UI,MM,chat,passed,")

	// An app that did not build has no report, and an older one must not stand in for it.
	s.addPipeline(ciPipeline{project: "mobile/android", Status: "failed", jobStatus: "failed"})
	wantJobs(t, runPipeline(t, repo, onMain), "ctc-matrix=22")
	wantJobs(t, runPipeline(t, repo, s.variables("CI_COMMIT_BRANCH", "main", "CTC_GITLAB_TOKEN", "wrong")), "ctc-matrix=22")
}

func TestReleasePipelineUsesTheTagEverywhere(t *testing.T) {
	t.Parallel()
	s := startCIServer(t)
	red, repo := publishReports(t, s, "v1.0"), commitPipeline(t, s.specs, "two-repositories.yml")
	s.addPipeline(ciPipeline{project: "mobile/android", Status: "failed", jobStatus: "success", report: red})
	s.Push(map[string]string{"specs/MM/chat.yaml": strings.Replace(chatSpecs, "It rings", "It vibrates", 1)})
	runs := runPipeline(t, repo, s.variables("CI_COMMIT_TAG", "v1.0"))
	wantJobs(t, runs, "ctc-release=0")
	testenv.WantText(t, runs["ctc-release"].artifacts["checklist.csv"], "TC-CHAT-TC04", "It rings")
	testenv.WantText(t, runs["ctc-release"].artifacts["android.json"], `"verified":2`)
	testenv.WantText(t, runs["ctc-release"].artifacts["release.html"], "CHAT-1")

	runs = runPipeline(t, repo, s.variables("CI_COMMIT_TAG", "v2.0"))
	wantJobs(t, runs, "ctc-release=1")
	testenv.WantText(t, runs["ctc-release"].log, "mobile/android: no finished pipeline on v2.0")
}

func TestSpecsPipelineFailsOnAnOrphanedTest(t *testing.T) {
	t.Parallel()
	const file = "specs/MM/chat.yaml"
	s := startCIServer(t)
	publishReports(t, s, "main")
	repo := commitPipeline(t, s.specs, "specs-merge-request.yml")
	base := testenv.Git(t, repo, "rev-parse", "HEAD")
	target := commitEdit(t, repo, file, "TC-CHAT-TC01", "TC-CHAT-TC11")
	runs := runPipeline(t, repo, s.variables(mergeRequest(base, "")...))
	wantJobs(t, runs, "ctc-changes=1")
	testenv.WantText(t, runs["ctc-changes"].artifacts["changes.md"], "orphaned", "ChatTest.kt", "ChatTests.swift", "formerIds")

	// The project can have both of its pipelines.
	testenv.Commit(t, repo, map[string]string{
		".gitlab-ci.yml":      "include: [{local: .gitlab/changes.yml}, {local: .gitlab/matrix.yml}]",
		".gitlab/changes.yml": examplePipeline(t, "specs-merge-request.yml"),
		".gitlab/matrix.yml":  examplePipeline(t, "two-repositories.yml"),
	})
	wantJobs(t, runPipeline(t, repo, s.variables("CI_COMMIT_BRANCH", "main")), "ctc-matrix=0 ctc-threshold=0")
	commitEdit(t, repo, file, "TC-CHAT-TC11", "TC-CHAT-TC11, formerIds: [TC-CHAT-TC01]")
	wantJobs(t, runPipeline(t, repo, s.variables(mergeRequest(base, "")...)), "ctc-changes=0")

	// In a merged result, the test that the target orphaned is not this merge request's fault.
	testenv.Git(t, repo, "checkout", "-qb", "feature", base)
	commitEdit(t, repo, file, "It is gone", "It disappears")
	testenv.Git(t, repo, "checkout", "-q", target)
	testenv.Git(t, repo, "merge", "-q", "--no-edit", "feature")
	runs = runPipeline(t, repo, s.variables(mergeRequest(base, target)...))
	wantJobs(t, runs, "ctc-changes=0")
	testenv.WantText(t, runs["ctc-changes"].artifacts["changes.md"], "TC-CHAT-TC03")
}

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"ctc-mcp/internal/service"
	"ctc-mcp/internal/testenv"
)

const shopSpecs = `
- {id: QA-1, description: Total adds up, priority: P1, testType: UI, then: [It is right]}
- {id: QA-2, description: Emptying works, priority: P2, testType: UI, then: [Nothing is left]}
- {id: QA-3, description: Signing in works, priority: P1, testType: UI, then: [The home page shows]}
- {id: QA-4, description: Parcel is tracked, priority: P1, testType: UI, then: [A map shows], requirementsUrl: "https://jira.example/browse/PAY-42"}
- {id: QA-5, description: Expired voucher is refused, priority: P1, testType: UI, then: [A warning shows]}
- {id: QA-6, description: Wallet pass is added, priority: P1, testType: UI, then: [It shows], platforms: [ios]}
`

const (
	cartFile     = "src/main/kotlin/store/Cart.kt"
	cartTestFile = "src/test/kotlin/store/CartTest.kt"
	cartSource   = "package store\n\nclass Cart {\n    fun sum(): Int {\n        return 1\n    }\n\n    fun clear() {\n        drop()\n    }\n}\n"
	cartTest     = `package store

class CartTest {
    private val cart = Cart()

    // @TestCaseId("QA-2")
    @Test fun empties() { assertTrue(cart.clear()) }

    // @TestCaseId("QA-1")
    @Test fun adds() { assertEquals(1, cart.sum()) }
}
`
)

// shop is a repository on the branch work, which has just left main.
type shop struct {
	*testing.T
	dir, base string
	env       []string
}

func newShop(t *testing.T, folder string) *shop {
	specs := t.TempDir()
	testenv.WriteFiles(t, specs, map[string]string{"MM/cases.yaml": shopSpecs})
	s := &shop{T: t, dir: t.TempDir(), env: append(emptyHome(t), "CTC_SPECS_DIR="+specs)}
	testenv.Git(t, s.dir, "init", "-q", "-b", "main")
	s.base = testenv.Commit(t, s.dir, map[string]string{
		folder + "settings.gradle.kts": "", folder + "build.gradle.kts": "plugins { kotlin(\"jvm\") }\n", "notes.txt": "Notes\n",
		folder + cartFile: cartSource, folder + cartTestFile: cartTest,
		// Its Cart is another package's.
		folder + "src/test/kotlin/login/LoginTest.kt": "package login\nclass LoginTest {\n" +
			"    // @TestCaseId(\"QA-3\")\n    @Test fun signsIn() { assertTrue(Cart().sum()) }\n}\n",
	})
	s.git("checkout", "-q", "-b", "work")
	return s
}

func (s *shop) git(args ...string) { testenv.Git(s, s.dir, args...) }

func (s *shop) write(name, text string) { testenv.WriteFiles(s, s.dir, map[string]string{name: text}) }

func (s *shop) editSum(folder string) {
	s.write(folder+cartFile, strings.Replace(cartSource, "return 1", "return 2", 1))
}

func (s *shop) run(args ...string) (output string, exitCode int) {
	cmd := command(s, s.env, append([]string{"affected"}, args...)...)
	cmd.Dir = s.dir
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if cmd.Run() != nil {
		return stderr.String(), cmd.ProcessState.ExitCode()
	}
	return stdout.String(), 0
}

func (s *shop) affected(args ...string) service.AffectedReply {
	s.Helper()
	output, code := s.run(append(args, "--json")...)
	if code != 0 {
		s.Fatal(output)
	}
	return testenv.Decode[service.AffectedReply](s, output)
}

func (s *shop) wantError(phrase string, args ...string) {
	s.Helper()
	output, code := s.run(args...)
	testenv.Equal(s, "exit code", code, 2)
	testenv.WantText(s, output, phrase)
}

func (s *shop) serve() *session {
	session := startSession(s, command(s, s.env, "serve", "--root", s.dir))
	session.initialize("{}")
	s.Cleanup(func() { session.in.Close() })
	return session
}

// wantAffected compares the count of changed files, and each case's first reason.
func wantAffected(t testing.TB, reply service.AffectedReply, changed int, cases ...string) {
	t.Helper()
	testenv.Equal(t, "changedFileCount", reply.ChangedFileCount, changed)
	var got []string
	for _, c := range reply.Cases {
		got = append(got, fmt.Sprintf("%s %s", c.ID, c.Reasons[0].Kind))
	}
	testenv.WantRows(t, got, cases)
}

func TestAffectedPutsCertainReasonsFirst(t *testing.T) {
	s := newShop(t, "")
	s.git("branch", "-m", "fix/pay-42-retry")
	s.editSum("")
	s.write("web/voucher.rb", "def refuse_expired_voucher\nend\n")
	reply := s.affected()
	wantAffected(t, reply, 2, "QA-1 test-uses", "QA-4 ticket", "QA-2 test-uses", "QA-5 words")
	testenv.Equal(t, "base", reply.Base, s.base)
	testenv.Equal(t, "status", reply.Cases[0].ByPlatform.Android.Status, "written")
	testenv.Equal(t, "status", reply.Cases[3].ByPlatform.Android.Status, "missing")
	testenv.Equal(t, "test files", reply.TestFileCount, 1)
	text, _ := s.run()
	testenv.WantText(t, text, `test-uses: The test "adds" uses sum. `+cartFile, "ticket: The branch names pay-42.",
		"words: A guess from shared words: voucher", "web/voucher.rb", cartTestFile, "--tests store.CartTest")
	wantAffected(t, s.affected("--priority", "P2"), 2, "QA-2 test-uses")
	wantAffected(t, s.affected("--limit", "1", "--offset", "1"), 2, "QA-4 ticket")
}

func TestAffectedGuessesNoCaseOfAnotherPlatform(t *testing.T) {
	s := newShop(t, "")
	s.write("wallet.txt", "Wallet pass\n")
	wantAffected(t, s.affected(), 1)
	wantAffected(t, s.affected("--platform", "ios"), 1, "QA-6 words")
}

func TestAffectedReadsIDsInTheBranchsOwnCommits(t *testing.T) {
	s := newShop(t, "")
	s.git("commit", "-q", "--allow-empty", "-m", "Before QA-5")
	s.git("commit", "-q", "--allow-empty", "-m", "Fix a thing\n\nSee (qa-3), not QA-11 or PAY-421.")
	wantAffected(t, s.affected("--base", "HEAD~1"), 0, "QA-3 ticket")
}

func TestAffectedTellsWhichTestsOfAFileChanged(t *testing.T) {
	s := newShop(t, "")
	s.write(cartTestFile, strings.Replace(cartTest, "assertEquals(1", "assertEquals(2", 1))
	wantAffected(t, s.affected(), 1, "QA-1 test-changed", "QA-2 words")
	s.write(cartTestFile, strings.Replace(cartTest, "Cart()", "Cart(5)", 1))
	wantAffected(t, s.affected(), 1, "QA-2 test-changed", "QA-1 test-changed")

	s.git("checkout", "--", ".")
	s.git("mv", cartTestFile, "src/test/kotlin/store/BasketTest.kt")
	moved := s.affected()
	wantAffected(t, moved, 1)
	testenv.Equal(t, "reason", moved.TestFiles[0].Reason, "It was moved.")
	s.write("src/test/kotlin/store/BasketTest.kt", strings.Replace(cartTest, "assertTrue", "assertFalse", 1))
	wantAffected(t, s.affected(), 1, "QA-2 test-changed", "QA-1 words")

	s.git("rm", "-qf", "src/test/kotlin/store/BasketTest.kt")
	deleted := s.affected()
	wantAffected(t, deleted, 1, "QA-2 test-changed", "QA-1 test-changed")
	testenv.WantText(t, deleted.Cases[0].Reasons[0].Detail, "was removed")
	testenv.Equal(t, "test files", deleted.TestFileCount, 0)
}

func TestAffectedFindsTheUsersOfADeletedFile(t *testing.T) {
	s := newShop(t, "")
	s.git("rm", "-q", cartFile)
	wantAffected(t, s.affected(), 1, "QA-2 test-uses", "QA-1 test-uses")
	named := s.affected("--file", cartFile)
	wantAffected(t, named, 1, "QA-2 test-uses", "QA-1 test-uses")
	testenv.WantText(t, named.Warning, "taken for deleted: "+cartFile)
}

func TestAffectedCountsOnlyRealChangesAndLeavesGitAlone(t *testing.T) {
	s := newShop(t, "")
	for _, setting := range []string{"diff.external", "diff.kt.textconv", "core.fsmonitor", "core.pager"} {
		s.write(".git/config", string(testenv.Must(os.ReadFile(filepath.Join(s.dir, ".git/config"))))+configLine(setting, "touch ran"))
	}
	s.write(".git/info/attributes", "*.kt diff=kt eol=crlf\n")
	s.write(cartTestFile, strings.ReplaceAll(cartTest, "\n", "\r\n"))
	testenv.OK(t, os.Chtimes(filepath.Join(s.dir, cartFile), time.Time{}, time.Now().Add(-time.Hour)))
	index := testenv.Must(os.ReadFile(filepath.Join(s.dir, ".git/index")))
	wantAffected(t, s.affected(), 0)

	s.write("-odd name.txt", "Expired voucher\n")
	wantAffected(t, s.affected(), 1, "QA-5 words")
	wantAffected(t, s.affected("--file=-odd name.txt"), 1, "QA-5 words")
	s.wantError("no such branch", "--base=--output=ran")
	testenv.Equal(t, "index", string(testenv.Must(os.ReadFile(filepath.Join(s.dir, ".git/index")))), string(index))
	if _, err := os.Stat(filepath.Join(s.dir, "ran")); err == nil {
		t.Error("git ran a configured program, or took the base for an option")
	}
}

func configLine(setting, value string) string {
	dot := strings.LastIndexByte(setting, '.')
	return fmt.Sprintf("[%s]\n%s = %s\n", setting[:dot], setting[dot+1:], value)
}

func TestAffectedTakesNoWordsFromLockedGeneratedOrBinaryFiles(t *testing.T) {
	s := newShop(t, "")
	const words = "expired voucher refused\n"
	for name, text := range map[string]string{
		"voucher/Gemfile.lock": words, "package-lock.json": words, "voucher.png": words, "voucher.bin": "\x01\x02\x00\x00\x00\x03" + words,
		"Voucher.swift": "// Generated using a tool. DO NOT EDIT\n" + words, "generated/voucher.rb": words,
	} {
		s.write(name, text)
	}
	wantAffected(t, s.affected(), 6)
}

func TestAffectedInEveryKindOfCheckout(t *testing.T) {
	uses := []string{"QA-1 test-uses", "QA-2 test-uses"}
	t.Run("detached head", func(t *testing.T) {
		s := newShop(t, "")
		s.git("checkout", "-q", "--detach")
		s.editSum("")
		s.env = append(s.env, "CI_MERGE_REQUEST_SOURCE_BRANCH_NAME=PAY-42", "CI_MERGE_REQUEST_DIFF_BASE_SHA="+s.base)
		wantAffected(t, s.affected(), 1, uses[0], "QA-4 ticket", uses[1])
	})
	t.Run("main moved on", func(t *testing.T) {
		s := newShop(t, "")
		s.git("checkout", "-q", "main")
		testenv.Commit(t, s.dir, map[string]string{"voucher.txt": "Expired voucher"})
		s.git("checkout", "-q", "work")
		wantAffected(t, s.affected(), 0)
	})
	t.Run("linked work tree", func(t *testing.T) {
		s, linked := newShop(t, ""), filepath.Join(t.TempDir(), "linked")
		s.git("worktree", "add", "-q", "-b", "QA-5", linked)
		s.dir = linked
		s.editSum("")
		wantAffected(t, s.affected(), 1, uses[0], "QA-5 ticket", uses[1])
	})
	t.Run("root below the top", func(t *testing.T) {
		s := newShop(t, "apps/android/")
		s.editSum("apps/android/")
		s.write("notes.txt", "Expired voucher\n")
		wantAffected(t, s.affected("apps/android"), 1, uses...)
		wantAffected(t, s.affected(), 2, append(uses, "QA-5 words")...)
	})
	t.Run("submodule", func(t *testing.T) {
		s, library := newShop(t, ""), t.TempDir()
		testenv.Commit(t, library, map[string]string{"a.txt": "one\n", "b.txt": "two\n"})
		s.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", library, "lib")
		testenv.Commit(t, s.dir, nil)
		wantAffected(t, s.affected(), 2)
		s.write("lib/a.txt", "Expired voucher\n")
		reply := s.affected("--base", "HEAD")
		wantAffected(t, reply, 1, "QA-5 words")
		testenv.Equal(t, "file", reply.Cases[0].Reasons[0].File, "lib/a.txt")
	})
	t.Run("checkouts side by side", func(t *testing.T) {
		s, parent := newShop(t, ""), t.TempDir()
		s.editSum("")
		testenv.OK(t, os.Rename(s.dir, filepath.Join(parent, "android")))
		s.dir = parent
		wantAffected(t, s.affected(), 1, uses...)
	})
	t.Run("shallow clone", func(t *testing.T) {
		s, clone := newShop(t, ""), t.TempDir()
		testenv.Commit(t, s.dir, nil)
		s.git("clone", "-q", "--depth", "1", "--no-single-branch", "file://"+filepath.ToSlash(s.dir), clone)
		s.wantError("GIT_DEPTH: 0", clone, "--base", "main")
	})
	t.Run("no commit, no test and no git", func(t *testing.T) {
		s := newShop(t, "")
		s.dir = t.TempDir()
		s.write("voucher.py", "def refuse_expired(): pass\n")
		s.wantError("or name the changed files")
		s.git("init", "-q")
		s.wantError("no commit yet")
		s.env = append(s.env, "PATH=")
		s.wantError("git is not installed")
		reply := s.affected("--file", "voucher.py")
		wantAffected(t, reply, 1, "QA-5 words")
		testenv.Equal(t, "status", reply.Cases[0].ByPlatform.IOS.Status, "missing")
	})
}

func TestAffectedRefusesFilesThatItShouldNotRead(t *testing.T) {
	s := newShop(t, "")
	s.wantError("is outside", "--file", filepath.Join(t.TempDir(), "other.txt"))
	s.wantError("is not a file", "--file", "src")
	s.wantError("is not a folder", cartFile)
	s.wantError("--base", "--base", "main", "--file", cartFile)
}

func TestAffectedToolSeesEditsBetweenCalls(t *testing.T) {
	s := newShop(t, "")
	server := s.serve()
	ask := func() service.AffectedReply {
		return testenv.Decode[service.AffectedReply](t, server.call("find_affected_test_cases", `{"files":["`+cartFile+`"],"priority":"P1"}`))
	}
	wantAffected(t, ask(), 1, "QA-1 test-uses")
	s.write("src/test/kotlin/login/LoginTest.kt",
		"package login\nimport store.Cart\nclass LoginTest {\n    // @TestCaseId(\"QA-3\")\n    @Test fun signsIn() { assertTrue(Cart()) }\n}\n")
	wantAffected(t, ask(), 1, "QA-1 test-uses", "QA-3 test-uses")
}

func TestAffectedToolBoundsTheReplyToAHugeChange(t *testing.T) {
	s, files := newShop(t, ""), map[string]string{}
	for i := range 2500 {
		files[fmt.Sprintf("src/main/kotlin/store/Part%d.kt", i)] = fmt.Sprintf("package store\nclass Part%d\n", i)
		files[fmt.Sprintf("src/test/kotlin/store/Part%dTest.kt", i)] = fmt.Sprintf(
			"package store\nclass Part%dTest {\n    // @TestCaseId(\"QA-%d\")\n    @Test fun works() { assertTrue(Part%[1]d()) }\n}\n", i, i%5+1)
	}
	testenv.WriteFiles(t, s.dir, files)
	text := s.serve().call("find_affected_test_cases", "{}")
	reply := testenv.Decode[service.AffectedReply](t, text)
	if len(text) > 8000 || len(reply.Run) == 0 || reply.Run[0].Tests != len(reply.TestFiles) {
		t.Errorf("want a short reply that runs the files that it lists, got %d bytes: %s", len(text), text)
	}
	testenv.Equal(t, "changedFileCount", reply.ChangedFileCount, 5000)
	testenv.Equal(t, "testFileCount", reply.TestFileCount, 2500)
	testenv.Equal(t, "total", reply.Total, 5)
	testenv.WantText(t, reply.Hint, "Of 2500 files, testFiles has the first 10")
	testenv.WantText(t, reply.Warning, "4000 changed files")
}

func TestAffectedRunsNoCleanFilter(t *testing.T) {
	s, library, ran := newShop(t, ""), t.TempDir(), filepath.Join(t.TempDir(), "ran")
	testenv.Commit(t, library, map[string]string{"notes.txt": "one\n"})
	s.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", library, "lib")
	testenv.Commit(t, s.dir, nil)
	for filter, at := range map[string][2]string{"outer": {".", ".git"}, "inner": {"lib", ".git/modules/lib"}} {
		// Git reads a file that is not older than the index.
		testenv.OK(t, os.Chtimes(filepath.Join(s.dir, at[0], "notes.txt"), time.Time{}, time.Now().Add(time.Hour)))
		s.git("-C", at[0], "add", "notes.txt")
		s.write(at[1]+"/info/attributes", "*.txt filter="+filter+"\n")
		s.git("-C", at[0], "config", "filter."+filter+".clean", "touch '"+filepath.ToSlash(ran)+"'; cat")
		s.git("-C", at[0], "config", "filter."+filter+".required", "true")
	}
	wantAffected(t, s.affected("--base", "HEAD"), 0)
	if _, err := os.Stat(ran); err == nil {
		t.Error("git ran a clean filter")
	}
}

func TestAffectedTakesNoEmptiedFileForAMovedOne(t *testing.T) {
	s := newShop(t, "")
	s.write("notes.txt", "")
	s.write("other.txt", "Notes\n")
	wantAffected(t, s.affected(), 2)
}

func TestAffectedToolQuotesOnlyTheWorkspace(t *testing.T) {
	const text = "Private words"
	s, other := newShop(t, ""), newShop(t, "")
	for _, app := range []*shop{s, other} {
		app.write("strings.xml", "<string>"+text+"</string>\n")
		app.write(cartTestFile, strings.Replace(cartTest, "cart.clear()", `shows("`+text+`")`, 1))
	}
	server := s.serve()
	testenv.WantText(t, server.call("find_affected_test_cases", "{}"), text)
	printed, _ := s.run()
	testenv.WantText(t, printed, text)
	outside := server.call("find_affected_test_cases", fmt.Sprintf(`{"paths":[%q]}`, other.dir))
	if testenv.WantText(t, outside, "test-uses"); strings.Contains(outside, text) {
		t.Errorf("the reply quotes a folder outside the workspace: %s", outside)
	}
}

func TestAffectedClipsALongBaseInItsError(t *testing.T) {
	output, code := newShop(t, "").run("--base", strings.Repeat("x", 9000))
	if code != 2 || len(output) > 1000 {
		t.Errorf("want exit code 2 and a short error, got %d and %d bytes", code, len(output))
	}
}

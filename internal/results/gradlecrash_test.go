package results

import (
	"testing"

	"ctc-mcp/internal/problem"
	"ctc-mcp/internal/testenv"
)

func TestAGradleTestJVMThatDiedIsFoundInItsRecord(t *testing.T) {
	inFolder(t, map[string]string{
		"died/TEST-A.xml": suiteOf("a"), "died/TEST-B.xml": suiteOf("b"), "fine/TEST-C.xml": suiteOf("c"), "alone/TEST-D.xml": suiteOf("d"),
		"died/" + gradleRecord: "\x00\xff\x01Process 'Gradle Test Executor 12' finished with non-zero exit value 137\x00",
		"fine/" + gradleRecord: "\x00\xff\x01Gradle Test Executor 13\x00",
	})
	_, problems, err := Load(t.Context(), []string{"**/*.xml"})
	testenv.OK(t, err)
	if len(problems) != 1 || problems[0].Kind != KindIncomplete || problems[0].Severity != problem.Error {
		t.Fatalf("got %v", problems)
	}
	testenv.WantText(t, problems[0].Message, "died/binary/results-generic.bin", "exit value 137")
}

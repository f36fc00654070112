package template

import (
	"strings"
	"testing"

	"ctc-mcp/internal/scan"
	"ctc-mcp/internal/spec"
)

func TestNames(t *testing.T) {
	for _, tc := range [][4]string{
		{"User sends text message successfully", "`user sends text message successfully`", "userSendsTextMessageSuccessfully", "testUserSendsTextMessageSuccessfully"},
		{`User’s "PIN" isn't 4/5 digits.`, "`user's pin isn't 4 5 digits`", "usersPinIsnt4_5Digits", "testUsersPinIsnt4_5Digits"},
		{"2FA on iPhone", "`2fa on iphone`", "case2faOnIPhone", "test2faOnIPhone"},
		{"Balance < -5 & fee >= 10%", "`balance under minus 5 and fee at least 10 percent`", "balanceUnderMinus5AndFeeAtLeast10Percent", "testBalanceUnderMinus5AndFeeAtLeast10Percent"},
		{"Sign-in -> 2 tabs > <name>", "`sign-in 2 tabs name`", "signIn2TabsName", "testSignIn2TabsName"},
		{"Return", "`return scenario`", "returnScenario", "testReturn"},
		{"Run", "`run`", "run", "testRunScenario"},
		{"Notify all", "`notify all`", "notifyAllScenario", "testNotifyAll"},
		{"Cafe\u0301 ❤️ opens", "`café opens`", "caféOpens", "testCaféOpens"},
		{"Вход по паролю", "`вход по паролю`", "входПоПаролю", "testВходПоПаролю"},
		{"ユーザーがログインする", "`ユーザーがログインする`", "ユーザーがログインする", "testユーザーがログインする"},
		{"संदेश भेजें OK", "`संदेश भेजें ok`", "tcA1Tc02", "testTcA1Tc02"},
		{"🎉 !!", "`tc a 1 tc02`", "tcA1Tc02", "testTcA1Tc02"},
		{"", "`tc a 1 tc02`", "tcA1Tc02", "testTcA1Tc02"},
		{strings.Repeat("word ", 100), "`" + strings.Repeat("word ", 19) + "tc02`", "word" + strings.Repeat("Word", 18) + "Tc02", "test" + strings.Repeat("Word", 19) + "Tc02"},
	} {
		for i, style := range []scan.Naming{scan.Backticked, scan.CamelCase, scan.TestCamelCase} {
			if got := testName(&spec.Case{ID: "TC-A-1-TC02", Description: tc[0]}, style); got != tc[i+1] {
				t.Errorf("%q: got %s, want %s", tc[0], got, tc[i+1])
			}
		}
	}
}

func TestLookalikeIDsGetFilesOfTheirOwn(t *testing.T) {
	long := strings.Repeat("LONG-", 100)
	owners := map[string]string{}
	for _, id := range []string{"A-1-23", "A-12-3", "A-123", "A_123", "A.123", "A 123", "A--123", "Ä-123", "123", "壱", "弐", "🎉", long + "1", long + "2"} {
		name := strings.ToLower(mustRender(t, &spec.Case{ID: id}, profiles[0]).FileName)
		if other, taken := owners[name]; taken {
			t.Errorf("%q and %q share %s", id, other, name)
		}
		owners[name] = id
	}
}

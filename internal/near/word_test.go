package near

import (
	"fmt"
	"testing"
)

func TestParseWordSuggestsOnlyWhatIsClose(t *testing.T) {
	for typed, want := range map[string]string{
		"foo":    `"foo" is not a status; use one of: n/a, failed`,
		"faild":  `"faild" is not a status (did you mean failed?); use one of: n/a, failed`,
		"FAILED": "<nil>",
	} {
		if _, err := ParseWord(typed, "a status", []string{"n/a", "failed"}); fmt.Sprint(err) != want {
			t.Errorf("%s gives %v", typed, err)
		}
	}
}

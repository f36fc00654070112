package gitlab

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestAMinuteOfRequestsStaysUnderTheLimitOfGitLabCom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pace, requests := newPacer(), 0
		for end := time.Now().Add(time.Minute); time.Now().Before(end) && requests < 5000; requests++ {
			if err := pace.wait(t.Context()); err != nil {
				t.Fatal(err)
			}
		}
		if requests < 1500 || requests > 2000 {
			t.Errorf("made %d requests", requests)
		}
	})
}

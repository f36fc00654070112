package english

import "testing"

func TestWording(t *testing.T) {
	for _, tc := range []struct{ got, want string }{
		{Count(1, "case"), "1 case"},
		{Count(0, "case"), "0 cases"},
		{ListSome([]string{"a", "b", "c"}), "a, b, c"},
		{ListSome([]string{"a", "b", "c", "d", "e"}), "a, b, c and 2 more"},
		{Clip("été", 3), "été"},
		{Clip("étés", 3), "été…"},
	} {
		if tc.got != tc.want {
			t.Errorf("got %q, want %q", tc.got, tc.want)
		}
	}
}

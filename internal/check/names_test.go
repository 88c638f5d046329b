package check

import (
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/judge"
)

func TestProblemInPath(t *testing.T) {
	problems := []*judge.Problem{{Name: "fireball", Number: "20056", Keywords: []string{"파이어볼"}}, {Name: "rain", Number: "21610"}}
	for path, want := range map[string]string{
		"/a/b/MagicSharkFireball.java": "fireball",
		"/a/마법사 상어와 파이어볼/Main.java":    "fireball",
		"/boj20056/src/Main.java":      "fireball",
		"/20056/a/b/Main.java":         "",
		"/fireball/b/21610.py":         "rain",
		"/a/b/Rain_2.py":               "rain",
		"/a/b/trapping_rain_water.py":  "",
		"/a/fireball/boj_1931.py":      "",
		"/a/fireball/20241234.py":      "fireball",
		"/a/b/20056_21610.py":          "",
	} {
		got := ""
		if p := problemInPath(path, problems); p != nil {
			got = p.Name
		}
		if got != want {
			t.Errorf("%s names %q, want %q", path, got, want)
		}
	}
}

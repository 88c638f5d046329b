package term

import (
	"slices"
	"testing"
)

func TestStyle(t *testing.T) {
	if got := (Style{}).Red("a"); got != "a" {
		t.Errorf("without colour: got %q", got)
	}
	s := Style{Color: true}
	if got, want := s.Bold(s.Red("a")+"b"), "\x1b[1m\x1b[31ma\x1b[39mb\x1b[22m"; got != want {
		t.Errorf("nested: got %q, want %q", got, want)
	}
}

func TestWidthAndPad(t *testing.T) {
	for text, want := range map[string]int{
		"":                             0,
		"mass 5":                       6,
		"질량 5":                         6,
		"\u1112\u1161\u11ab":           2, // 한 as macOS spells it in file names
		"e\u0301":                      1,
		"↑↗→↘↓↙←↖α×":                   10,
		Style{Color: true}.Green("반례"): 4,
	} {
		if got := Width(text); got != want {
			t.Errorf("Width(%q) = %d, want %d", text, got, want)
		}
		if got := Width(Pad(text, 8)); got != max(8, want) {
			t.Errorf("Pad(%q, 8) takes %d columns", text, got)
		}
	}
}

func TestWrap(t *testing.T) {
	red := Style{Color: true}.Red
	for _, c := range []struct {
		why, text string
		width     int
		want      []string
	}{
		{"nothing is still a line", "", 5, []string{""}},
		{"an exact fit", "ab cd ef", 5, []string{"ab cd", "ef"}},
		{"Hangul is wide", "질량 속력 방향", 9, []string{"질량 속력", "방향"}},
		{"a long word stays whole", "see a/long/path.in now", 6, []string{"see", "a/long/path.in", "now"}},
		{"line feeds and indents stay", "a\n\n  b  c", 9, []string{"a", "", "  b  c"}},
		{"colour takes no room", red("ab") + " cd ef", 5, []string{red("ab") + " cd", "ef"}},
		{"no room at all", "a b", 0, []string{"a", "b"}},
	} {
		if got := Wrap(c.text, c.width); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.why, got, c.want)
		}
	}
}

func TestSafe(t *testing.T) {
	for text, want := range map[string]string{
		"풀이\t1\n\ufffd":   "풀이\t1\n\ufffd",
		"\x1b[2J\r\a\x7f": `\x1b[2J\x0d\x07\x7f`,
		"\u009b31m":       `\u009b31m`,
		"a\u202eb\u2066":  `a\u202eb\u2066`,
		"\xb4\xe4\x00":    `\xb4\xe4\x00`,
	} {
		if got := Safe(text); got != want {
			t.Errorf("Safe(%q) = %q, want %q", text, got, want)
		}
	}
}

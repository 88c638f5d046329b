package story_test

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/builtin/fireball"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/tornado"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/sim/simtest"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
	"github.com/sharkfuzz/sharkfuzz/internal/term"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

var update = flag.Bool("update", false, "rewrite the transcripts in testdata")

var languages = []i18n.Lang{i18n.English, i18n.Korean}

func draw(t *testing.T, s *story.Story, o story.TextOptions) (text string, folded bool) {
	t.Helper()
	var b strings.Builder
	folded, err := s.WriteText(&b, o)
	if err != nil {
		t.Fatal(err)
	}
	return b.String(), folded
}

func TestTranscripts(t *testing.T) {
	for _, c := range []struct {
		name     string
		story    *story.Story
		maxLines int
		folded   bool
	}{
		{"fireball-typical", simtest.Tell(t, fireball.New(), "4 3 2  1 1 1 4 2  2 4 1 1 1  4 2 8 1 5", "parity-sum"), 24, false},
		{"fireball-vanishing", simtest.Tell(t, fireball.New(), "4 3 4  1 1 1 1 1  1 2 1 1 0  4 2 1 4 1", "odd-group"), 0, false},
		{"fireball-same-states", simtest.Tell(t, fireball.New(), "4 1 2  1 1 1 1 0", "mass-each-turn"), 24, false},
		{"fireball-empty", simtest.Tell(t, fireball.New(), "4 0 9", ""), 24, false},
		{"fireball-folded", simtest.Tell(t, fireball.New(), simtest.Crowd(30, 40, 200), "split-swapped"), 70, true},
		{"tornado-typical", simtest.Tell(t, tornado.New(), "3  0 5 0  0 0 0  0 0 0", "round-share"), 24, false},
		{"tornado-stops-early", simtest.Tell(t, tornado.New(), "3  9 0 0  0 0 0  0 0 0", "last-leg"), 0, false},
		{"tornado-folded", simtest.Tell(t, tornado.New(), simtest.Desert(25), "alpha-uncounted"), 50, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			var got string
			for _, lang := range languages {
				text, folded := draw(t, c.story, story.TextOptions{Lang: lang, MaxLines: c.maxLines})
				got += "-- " + string(lang) + " --\n" + text
				if folded != c.folded {
					t.Errorf("%s: folded is %v", lang, folded)
				}
			}
			path := filepath.Join("testdata", c.name+".txt")
			if *update {
				if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			if want, err := os.ReadFile(path); err != nil || got != strings.ReplaceAll(string(want), "\r\n", "\n") {
				t.Errorf("differs from %s (%v); -update rewrites it. Got:\n%s", path, err, got)
			}
		})
	}
}

func TestTextKeepsToItsRoom(t *testing.T) {
	colour := regexp.MustCompile("\x1b\\[\\d+m")
	for i, s := range []*story.Story{
		simtest.Tell(t, fireball.New(), simtest.Crowd(4, 16, 6), "odd-group"),
		simtest.Tell(t, fireball.New(), simtest.Crowd(7, 30, 9), "split-moves"),
		simtest.Tell(t, fireball.New(), simtest.Crowd(13, 169, 3), "lone-split"),
		simtest.Tell(t, fireball.New(), simtest.Crowd(20, 5, 40), "edge-stop"),
		simtest.Tell(t, tornado.New(), simtest.Desert(3), "clockwise"),
		simtest.Tell(t, tornado.New(), simtest.Desert(7), "overwrite"),
		simtest.Tell(t, tornado.New(), simtest.Desert(13), "no-rotation"),
	} {
		for _, lang := range languages {
			for _, room := range []struct{ width, lines int }{{80, 24}, {80, 100}, {80, 0}, {60, 100}, {132, 24}} {
				o := story.TextOptions{Lang: lang, Width: room.width, MaxLines: room.lines}
				text, folded := draw(t, s, o)
				for line := range strings.SplitSeq(text, "\n") {
					if term.Width(line) > room.width || strings.HasSuffix(line, " ") || strings.Contains(line, "%!") {
						t.Errorf("story %d, %+v: bad line %q", i, o, line)
					}
				}
				short := len(s.Ranked(1, s.Turns())) <= 10
				if short && strings.Contains(text, "not shown (") {
					t.Errorf("story %d, %+v: a short run is folded:\n%s", i, o, text)
				}
				if lines := strings.Count(text, "\n"); !short && room.lines > 0 && lines > room.lines+6 || room.lines == 0 && folded {
					t.Errorf("story %d, %+v: %d lines, folded: %v", i, o, lines, folded)
				}
				if !strings.Contains(text, "≠") {
					t.Errorf("story %d, %+v: the departure is missing:\n%s", i, o, text)
				}
				o.Style.Color = true
				if painted, _ := draw(t, s, o); painted == text || colour.ReplaceAllString(painted, "") != text {
					t.Errorf("story %d, %+v: colour must change nothing else:\n%s", i, o, painted)
				}
			}
		}
	}
}

// Each turn must be drawn or be named in a gap, once and in order.
func TestFoldingAccountsForEveryTurn(t *testing.T) {
	told := regexp.MustCompile(`(?m)^(?:──|…) Turns? (\d+)(?:–(\d+))?`)
	s := simtest.Tell(t, fireball.New(), simtest.Crowd(9, 12, 60), "")
	for maxLines := 0; maxLines < 200; maxLines += 13 {
		text, _ := draw(t, s, story.TextOptions{MaxLines: maxLines, From: 3, To: 57})
		next := 3
		for _, m := range told.FindAllStringSubmatch(text, -1) {
			if m[1] != fmt.Sprint(next) {
				t.Fatalf("turn %d should come before %q:\n%s", next, m[0], text)
			}
			fmt.Sscan(m[2], &next)
			next++
		}
		if next != 58 {
			t.Fatalf("nothing is said of turn %d:\n%s", next, text)
		}
	}
}

func TestTurnsOfCluesAreNeverFolded(t *testing.T) {
	s := simtest.Tell(t, fireball.New(), simtest.Crowd(9, 12, 60), "odd-group")
	for _, maxLines := range []int{1, 24, 100} {
		text, folded := draw(t, s, story.TextOptions{MaxLines: maxLines, Clues: []int{31, 47}})
		for _, want := range []string{"── Turn 31 of 60 (see the clues)", "── Turn 47 of 60 (see the clues)", "≠ After turn"} {
			if !folded || !strings.Contains(text, want) {
				t.Errorf("in %d lines: want a fold and %q:\n%s", maxLines, want, text)
			}
		}
	}
}

func TestRanges(t *testing.T) {
	s := simtest.Tell(t, fireball.New(), "4 2 5  1 1 1 1 2  3 3 1 1 0", "")
	for _, c := range []struct {
		from, to  int
		want, not string
	}{
		{2, 2, "── Turn 2 of 5", "Turn 1"},
		{0, 1, "── Start", "Turn 2"},
		{4, 99, "… Turns 4–5: no fireballs on the grid", "Turn 2"},
		{6, 0, "the run is Turns 1–5", "──"},
		{3, 2, "Nothing lies in that range", "──"},
	} {
		for _, maxLines := range []int{0, 100} {
			text, folded := draw(t, s, story.TextOptions{From: c.from, To: c.to, MaxLines: maxLines})
			if folded || !strings.Contains(text, c.want) || strings.Contains(text, c.not) {
				t.Errorf("turns %d-%d: want %q and no %q; got (folded: %v)\n%s", c.from, c.to, c.want, c.not, folded, text)
			}
		}
	}
}

func TestLargestInputs(t *testing.T) {
	testenv.Long(t)
	for name, s := range map[string]*story.Story{
		"crowd":  simtest.Tell(t, fireball.New(), simtest.Crowd(50, 2500, 1000), "odd-group"),
		"convoy": simtest.Tell(t, fireball.New(), simtest.Convoy(50, 1000), ""),
		"desert": simtest.Tell(t, tornado.New(), simtest.Desert(499), "last-leg"),
	} {
		text, folded := draw(t, s, story.TextOptions{MaxLines: 100})
		if lines := strings.Count(text, "\n"); !folded || lines > 106 || !strings.Contains(text, s.Title(1).In(i18n.English)) {
			t.Errorf("%s: %d lines, folded: %v:\n%s", name, lines, folded, text)
		}
		turn := s.Turns() * 7 / 9
		text, _ = draw(t, s, story.TextOptions{MaxLines: 100, From: turn, To: turn})
		if strings.Count(text, "──") != 1 || !strings.Contains(text, s.Title(turn).In(i18n.English)) {
			t.Errorf("%s: want only turn %d:\n%s", name, turn, text)
		}
	}
}

type closedPipe struct{}

func (closedPipe) Write([]byte) (int, error) { return 0, io.ErrClosedPipe }

func TestWritingStopsAtAnError(t *testing.T) {
	s := simtest.Tell(t, tornado.New(), simtest.Desert(31), "")
	play, seeks := s.Play, 0
	s.Play = func() story.Player { return countingPlayer{play(), &seeks} }
	if _, err := s.WriteText(closedPipe{}, story.TextOptions{}); !errors.Is(err, io.ErrClosedPipe) || seeks > 20 {
		t.Errorf("got %v after %d turns", err, seeks)
	}
}

type countingPlayer struct {
	story.Player
	seeks *int
}

func (p countingPlayer) Seek(turn int) {
	*p.seeks++
	p.Player.Seek(turn)
}

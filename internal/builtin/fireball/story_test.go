package fireball

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/sim/simtest"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
	"github.com/sharkfuzz/sharkfuzz/reference"
)

func randomInput(rng *rand.Rand) fireball.Input {
	in := fireball.Input{N: 4 + rng.IntN(3), K: 1 + rng.IntN(5)}
	for _, cell := range rng.Perm(in.N * in.N)[:rng.IntN(13)] {
		in.Fireballs = append(in.Fireballs, fireball.Fireball{
			Row: cell/in.N + 1, Col: cell%in.N + 1,
			Mass: 1 + rng.IntN(30), Speed: 1 + rng.IntN(2*in.N), Dir: rng.IntN(8),
		})
	}
	return in
}

func english(n story.Narration) []string {
	var lines []string
	for _, line := range n.Lines {
		lines = append(lines, line.Text.In(i18n.English))
	}
	return lines
}

var (
	moveLine  = regexp.MustCompile(`^\((\d+),(\d+)\) → (?:\(\S+\) wraps to )?\((\d+),(\d+)\): mass (\d+), speed (\d+), dir (\d)`)
	meetLine  = regexp.MustCompile(`^(\d+) meet at \((\d+),(\d+)\)`)
	mergeLine = regexp.MustCompile(`^mass \(([\d+]+)\)/5 = (\d+), speed \(([\d+]+)\)/(\d+) = (\d+), (all even|all odd|mixed) → (.+)$`)
)

func numbers(texts []string) []int {
	values := make([]int, len(texts))
	for i, text := range texts {
		values[i], _ = strconv.Atoi(text)
	}
	return values
}

// follow does what a reader does: it works out the states before and after a turn
// from its lines alone, and checks each sum against the moves above it.
func follow(t *testing.T, lines []string) (before, after fireball.State) {
	t.Helper()
	for i := 0; i < len(lines); i++ {
		if m := moveLine.FindStringSubmatch(lines[i]); m != nil {
			v := numbers(m[1:])
			before = append(before, fireball.Fireball{Row: v[0], Col: v[1], Mass: v[4], Speed: v[5], Dir: v[6]})
			after = append(after, fireball.Fireball{Row: v[2], Col: v[3], Mass: v[4], Speed: v[5], Dir: v[6]})
			continue
		}
		meet, m := numbers(meetLine.FindStringSubmatch(lines[i])[1:]), mergeLine.FindStringSubmatch(lines[i+1])
		var masses, speeds []string
		parities := map[int]bool{}
		for _, f := range after[len(after)-meet[0]:] {
			masses, speeds = append(masses, strconv.Itoa(f.Mass)), append(speeds, strconv.Itoa(f.Speed))
			parities[f.Dir%2] = true
		}
		v := numbers(m)
		if m[1] != strings.Join(masses, "+") || m[3] != strings.Join(speeds, "+") || v[4] != meet[0] ||
			parities[0] != (m[6] != "all odd") || parities[1] != (m[6] != "all even") ||
			strings.Contains(lines[i], "vanish") != (v[2] == 0) {
			t.Fatalf("line %d does not follow from those above it:\n%s", i+2, strings.Join(lines, "\n"))
		}
		after = after[:len(after)-meet[0]]
		for _, dir := range numbers(strings.Fields(m[7])) {
			if v[2] > 0 {
				after = append(after, fireball.Fireball{Row: meet[1], Col: meet[2], Mass: v[2], Speed: v[5], Dir: dir})
			}
		}
		i++
	}
	return before, after
}

func TestNarrationLeadsToTheSolversStates(t *testing.T) {
	rng, merges := rand.New(rand.NewPCG(1, 1)), 0
	for range 300 {
		in := randomInput(rng)
		s, next := New().Tell(in, ""), reference.FireballSteps(in)
		if want := strconv.Itoa(reference.Fireball(in)); s.Answer != want {
			t.Fatalf("answer %s, want %s, on\n%s", s.Answer, want, in)
		}
		p, previous := s.Play(), fireball.State(in.Fireballs)
		for turn := 1; turn <= in.K; turn++ {
			p.Seek(turn)
			lines := english(p.Narrate(0))
			want, _ := next()
			if text := strings.Join(lines, "\n"); !strings.Contains(text, "…") {
				if before, after := follow(t, lines); !before.Equal(previous) || !after.Equal(want) {
					t.Fatalf("turn %d of\n%sis told as\n%s\nbut ends in %v", turn, in, text, want)
				}
			}
			met := slices.ContainsFunc(lines, meetLine.MatchString)
			if met != (s.Weights[turn] >= story.Event) {
				t.Fatalf("turn %d of\n%shas weight %d", turn, in, s.Weights[turn])
			}
			previous = slices.Clone(want)
			if met {
				merges++
			}
		}
	}
	if merges < 300 {
		t.Errorf("only %d turns had a merge", merges)
	}
}

func TestLines(t *testing.T) {
	p := New().Tell(simtest.Read(t, problem, "4 2 1  1 1 5 2 2  4 3 7 1 4"), "").Play()
	p.Seek(1)
	want := []string{
		"(1,1) → (1,3): mass 5, speed 2, dir 2→",
		"(4,3) → (5,3) wraps to (1,3): mass 7, speed 1, dir 4↓",
		"2 meet at (1,3) and split into four:",
		"mass (5+7)/5 = 2, speed (2+1)/2 = 1, all even → 0 2 4 6",
	}
	if got := english(p.Narrate(0)); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPileUpIsSummarised(t *testing.T) {
	text := "50 49 1"
	for col := 1; col < 50; col++ {
		text += fmt.Sprintf(" 1 %d 10 %d 2", col, 50-col)
	}
	p := New().Tell(simtest.Read(t, problem, text), "").Play()
	p.Seek(1)
	told := p.Narrate(10)
	want := []string{
		"… and 46 more for (1,50)",
		"49 meet at (1,50) and split into four:",
		"mass (10+10+…+10)/5 = 490/5 = 98, speed (49+48+…+1)/49 = 1225/49 = 25, all even → 0 2 4 6",
	}
	if got := english(told)[3:]; !slices.Equal(got, want) || !told.Shortened {
		t.Errorf("got %q (shortened: %v), want %q", got, told.Shortened, want)
	}
	if whole := p.Narrate(0); len(whole.Lines) != 49+linesPerMerge || whole.Shortened {
		t.Errorf("with no limit: %d lines, shortened: %v", len(whole.Lines), whole.Shortened)
	}
}

func TestContrast(t *testing.T) {
	// Turn 2 ends with four pieces on (1,3) and a lone fireball on (4,4).
	m := newModel(simtest.Read(t, problem, "4 3 3  1 1 5 1 2  3 3 7 1 0  4 4 9 4 2"), &rightRules)
	m.step()
	m.step()
	const pieces = "4 fireballs (mass 2, speed 1, dir 0 2 4 6)"
	for _, c := range []struct {
		why      string
		spoil    func(state) state
		row, col int
		what     string
	}{
		{"a missing fireball", func(s state) state { return s[:4] }, 4, 4,
			"After turn 2, (4,4) should hold a fireball (mass 9, speed 4, dir 2), but bug leaves it empty."},
		{"an extra one of mass 0", func(s state) state { return append(s, ball{Row: 2, Col: 1}) }, 2, 1,
			"After turn 2, (2,1) should be empty, but bug has a fireball (mass 0, speed 0, dir 0) there."},
		{"a survivor among the pieces", func(s state) state {
			return append(s, ball{Row: 1, Col: 3, Mass: 7, Speed: 1})
		}, 1, 3,
			"After turn 2, (1,3) should hold only " + pieces + ", but bug also has a fireball (mass 7, speed 1, dir 0)."},
		{"a wrong value", func(s state) state { s[3].Speed = 2; return s }, 1, 3,
			"After turn 2, (1,3) should hold " + pieces + ", but bug has 4 fireballs (mass 2, speed 1, dir 0 2 4; mass 2, speed 2, dir 6)."},
		{"a fireball put off the grid", func(s state) state { s[4].Row = 5; return s }, 4, 4,
			"After turn 2, (4,4) should hold a fireball (mass 9, speed 4, dir 2), which bug puts on (5,4)."},
	} {
		at, what := m.Contrast(c.spoil(m.State().Sorted()), "bug")
		if got := what.In(i18n.English); at.Row != c.row || at.Col != c.col || got != c.what || strings.Contains(what.In(i18n.Korean), "%!") {
			t.Errorf("%s: cell %s:\n got %s\nwant %s", c.why, at, got, c.what)
		}
	}
}

func TestTakingAPlaceNeedsAnotherFireball(t *testing.T) {
	for in, want := range map[string]bool{
		"4 1 3  1 1 1 4 2":            false, // it comes back to its own cell
		"4 2 3  1 1 1 1 2  2 1 1 1 2": false,
		"4 2 1  1 1 1 1 2  1 2 1 1 2": true,
	} {
		if got := slices.Contains(simtest.Events(problem, simtest.Read(t, problem, in)), "takes-place"); got != want {
			t.Errorf("%s: %v", in, got)
		}
	}
}

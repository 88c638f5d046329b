package sim

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

type text = i18n.Text

// In the toy problem, a painter walks the top row of a grid from its left corner, for
// as many steps as the input says, and stays at the far end. It puts 2 on the cell that
// it comes to, and then 1 on the first cell, and leaves its cell wet.
type steps int

func (s steps) String() string  { return fmt.Sprintln(int(s)) }
func (s steps) Validate() error { return nil }
func (s steps) Clone() steps    { return s }

const side = 4

type row struct {
	paint                    [side + 1]int
	at, wet, strokes, puddle int
}

type toyRules struct{ stride, paint, wet, strokes, extraSteps, depth, splash int }

type painter struct {
	*toyRules
	row
	left  int
	trace *Trace
}

var (
	toyEvents Events
	evLong    = toyEvents.AddSize("long", text{}, text{})
	evEnd     = toyEvents.Add("end", text{}, text{})
	evNever   = toyEvents.Add("never", text{}, text{})
)

func (m *painter) Step() bool {
	if m.left == 0 {
		return false
	}
	t, from := m.trace, m.at
	m.left, m.at, m.row.strokes = m.left-1, min(m.at+m.stride, side), m.row.strokes+m.toyRules.strokes
	m.row.paint[m.at] += m.toyRules.paint
	m.row.paint[1] += m.toyRules.paint / 2
	m.row.wet = m.at * m.toyRules.wet
	m.puddle = m.depth
	m.row.paint[side] += m.splash
	t.Touch(At(1, m.at))
	t.Touch(At(1, 1))
	t.Work(m.at)
	t.Note(evEnd, m.at == side)
	t.Note(evNever, false)
	t.Weigh(story.Highlight, m.at != from)
	t.Say(story.Plain, text{En: "to %d"}, m.at)
	if m.at == from {
		t.Steady()
	}
	return true
}

func (m *painter) State() row    { return m.row }
func (m *painter) Answer() []int { return []int{m.row.paint[1], m.row.paint[side]} }

func (m *painter) Picture() Picture {
	return Picture{
		Side: side, Actor: At(1, m.at), Totals: []Total{{text{En: "strokes", Ko: "붓질"}, m.row.strokes}},
		At: func(at story.Point) (c story.Cell) {
			if at.Row == 1 {
				c = Amount(m.row.paint[at.Col])
				if at.Col == m.row.wet {
					c.Mark = m.puddle
				}
			}
			return c
		},
	}
}

func toy() *Simulation[steps, row] {
	return New(Definition[steps, row, toyRules]{
		Problem: fuzz.Problem[steps, row]{
			Name: "toy", AnswerNumbers: 2, Turns: func(s steps) int { return int(s) },
			Read:     func(io.Reader, func(int, string)) (steps, error) { return 1, nil },
			Families: []fuzz.Family[steps]{{Generate: func(*rand.Rand, fuzz.Level) steps { return 1 }}},
		},
		Start: func(s steps, r *toyRules, t *Trace) Model[row] {
			t.Note(evLong, s > side)
			return &painter{r, row{at: 1}, int(s) + r.extraSteps, t}
		},
		Rules: toyRules{stride: 1, paint: 2, wet: 1, strokes: 1, depth: 1}, Events: toyEvents,
		Faults: []RuleChange[toyRules]{
			{Name: "hop", Override: func(r *toyRules) { r.stride = 2 }},
			{Name: "thick", Override: func(r *toyRules) { r.paint = 4 }},
			{Name: "dry", Override: func(r *toyRules) { r.wet = 0 }},
			{Name: "boast", Override: func(r *toyRules) { r.strokes = 2 }},
			{Name: "steps:short", Override: func(r *toyRules) { r.extraSteps = -1 }},
			{Name: "steps:long", Override: func(r *toyRules) { r.extraSteps = 1 }},
			{Name: "soak", Override: func(r *toyRules) { r.depth = 2 }},
			{Name: "splash", Override: func(r *toyRules) { r.splash = 3 }},
			{Name: "harmless", Override: func(*toyRules) {}},
		},
		Shape: func(s steps) i18n.Message { return text{En: "K=%d"}.With(s) },
		Words: Words{Noun: text{En: "move", Ko: "이동"}, Story: story.Words{
			Actor: text{En: "the painter", Ko: "화가"}, Fields: []text{{En: "paint", Ko: "물감"}},
			Marks: []story.Mark{{Sign: "~", Name: text{En: "a puddle", Ko: "웅덩이"}}, {Sign: "=", Name: text{En: "a pond", Ko: "연못"}}},
		}},
	})
}

func TestOneModelGivesAnswersEventsAndCost(t *testing.T) {
	p := toy()
	if right, wrong := p.Model.Answer(5), p.Faults[1].Model.Answer(5); right != "5\n6" || wrong != "10\n12" {
		t.Errorf("answers %q and %q", right, wrong)
	}
	if f := p.FaultWords[4]; f.Name != "steps" || f.Variant != "short" {
		t.Errorf("got %+v", f)
	}
	if first, seen := p.FirstTurns(9), p.Observe(9); !slices.Equal(first, []int{0, 3, -1}) || seen != 0b011 || p.Observe(2) != 0 {
		t.Errorf("first turns %v, events %b", first, seen)
	}
	// The run is steady from its fourth turn, so a billion turns are counted and not played.
	if short, long := p.Cost(2), p.Cost(1e9); short != 2+3 || long != 2+3+4*(1e9-2) {
		t.Errorf("costs %d and %d", short, long)
	}
}

func TestStoryTellsOnlyTheTurnThatItStopsAt(t *testing.T) {
	s := toy().Tell(4, "steps:short")
	if want := []story.Weight{story.Idle, story.Event, story.Event, story.Highlight, story.Idle}; !slices.Equal(s.Weights, want) {
		t.Errorf("weights %v: only a turn with a new event is a highlight", s.Weights)
	}
	p := s.Play()
	p.Seek(4)
	n, board := p.Narrate(0), p.Board()
	if len(n.Lines) != 1 || n.Focus != At(1, 4) || n.Summary.In(i18n.English) != "the painter on (1,4), strokes 4" {
		t.Errorf("got %+v", n)
	}
	if roles := []story.Role{board.At(At(1, 1)).Role, board.At(At(1, 3)).Role, board.At(At(1, 4)).Role}; !slices.Equal(roles, []story.Role{story.Touched, story.Bystander, story.Actor}) {
		t.Errorf("roles %v", roles)
	}
	if got := p.FaultBoard().Caption.In(i18n.Korean); got != "화가 위치 (1,4), 붓질 3 (3번째 이동까지만 진행)" || s.Answer != "4 4" || s.Title(2).In(i18n.English) != "Move 2 of 4" {
		t.Errorf("caption %q, answer %q", got, s.Answer)
	}
}

func TestDeparture(t *testing.T) {
	for _, c := range []struct {
		fault     string
		turn, col int
		en, ko    string
	}{
		{"hop", 1, 2, "Move 1 should take the painter to (1,2), but hop takes it to (1,3).", "1번째 이동에서 화가는 (1,2) 칸으로"},
		// The first cell is wrong too, but was touched later.
		{"thick", 1, 2, "After move 1, the paint on (1,2) should be 2, but thick has 4.", "이동이 끝나면 (1,2) 칸의 물감은 2"},
		{"dry", 1, 2, "After move 1, (1,2) should have a puddle, but with dry it does not.", "칸에 웅덩이가 있어야"},
		{"soak", 1, 2, "After move 1, (1,2) should have a puddle, but with soak it has a pond.", "있으면 연못이 있습니다"},
		{"splash", 1, 4, "After move 1, (1,4) should be empty, but with splash the paint there is 3.", "있으면 물감이 3입니다"},
		{"boast", 1, 0, "After move 1, the strokes should be 1, but boast has 2.", "붓질은 1"},
		{"steps:short", 3, 0, "Move 3 should take the painter to (1,4), but steps:short has stopped on (1,3).", "칸에서 멈춥니다"},
		{"steps:long", 3, 0, "The run should end after move 3, but steps:long goes on.", "3번째 이동에서 끝나야"},
	} {
		d := toy().Departure(3, c.fault)
		if en, ko := d.What.In(i18n.English), d.What.In(i18n.Korean); d.Turn != c.turn || d.Col != c.col || en != c.en || !strings.Contains(ko, c.ko) {
			t.Errorf("%s: turn %d, column %d:\n%s\n%s", c.fault, d.Turn, d.Col, en, ko)
		}
	}
	for _, fault := range []string{"harmless", ""} {
		if d := toy().Tell(3, fault).Departure(); d != nil {
			t.Errorf("%q departs: %s", fault, d.What.In(i18n.English))
		}
	}
}

func TestNarrationKeepsWhatMatters(t *testing.T) {
	trace := &Trace{told: newAccount()}
	trace.Say(story.Plain, text{En: "always"})
	for col := 1; col <= 9; col++ {
		trace.SayAt(At(1, col), story.Plain, text{En: "p%d"}, col)
	}
	for range 6 {
		trace.SayAt(At(2, 1), story.Plain, text{En: "in"})
	}
	trace.SayAt(At(2, 1), story.Strong, text{En: "STRONG"})
	for _, c := range []struct {
		why   string
		limit int
		focus story.Point
		want  string
	}{
		{"all fits", 17, story.Point{}, "always p1 p2 p3 p4 p5 p6 p7 p8 p9 in in in in in in STRONG"},
		{"routine gets a quarter", 12, story.Point{}, "always p1 p2 p3 in in in in in in STRONG … lines not shown: 6"},
		{"a long passage keeps its strong line", 5, story.Point{}, "always in in in … and 3 more for (2,1) STRONG … lines not shown: 9"},
		{"a fault's cell goes last", 5, At(1, 8), "always p8 … lines not shown: 15"},
	} {
		var lines []string
		n := trace.told.narrate(c.limit, c.focus, Words{}.leftOut)
		for _, line := range n.Lines {
			lines = append(lines, line.Text.In(i18n.English))
		}
		if got := strings.Join(lines, " "); got != c.want || n.Shortened != strings.Contains(got, "…") {
			t.Errorf("%s: got %q", c.why, got)
		}
	}
}

func TestOutlineNamesWhatDiffers(t *testing.T) {
	type state struct {
		Cells [][]int
		Line  []int
		Score int
	}
	a, b := state{Grid(9, func(r, c int) int { return r }), []int{1}, 3}, state{Grid(9, func(r, c int) int { return r }), nil, 3}
	b.Cells[2][0] = 7
	want, got := outline(a, b)
	if lines := strings.Join(append(want, got...), "; "); lines != "Cells[2][0] = 2; Line = [1]; Cells[2][0] = 7; Line = []" || Sum(b.Cells) != 9*36+5 {
		t.Errorf("got %s", lines)
	}
	if want, _ := outline(a.Cells, Grid(9, func(int, int) int { return -1 })); len(want) != 25 {
		t.Errorf("%d lines", len(want))
	}
}

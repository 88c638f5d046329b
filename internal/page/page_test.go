package page

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/builtin/fireball"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/tornado"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/sim/simtest"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

// smallInput has a calm turn, then a merge on (1,4) that key-decode puts on (2,4),
// and then a turn without one.
const smallInput = "4 2 3\n1 2 5 1 2\n3 4 7 1 0\n"

const explainCommand = "sharkfuzz explain fireball case.in"

func smallPage(t *testing.T) Report {
	return Report{
		Title: "Main.java", Headline: "Wrong answer", Tone: Bad,
		Input:  Input{Heading: "Input", Text: smallInput},
		Beside: []Section{{Heading: "Diagnosis", Blocks: []Block{{Kind: Prose, Text: "key-decode"}}}},
		Run:    Run{Story: simtest.Tell(t, fireball.New(), smallInput, "key-decode"), Explain: explainCommand},
	}
}

func render(t *testing.T, p Report) string {
	t.Helper()
	var b strings.Builder
	if err := Write(&b, "", p); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func runOf(t *testing.T, html string) run {
	t.Helper()
	_, data, _ := strings.Cut(html, `class="run">`)
	var r run
	if err := json.NewDecoder(strings.NewReader(data)).Decode(&r); err != nil {
		t.Fatal(err)
	}
	return r
}

func titles(r run) []string {
	var all []string
	for _, f := range r.Frames {
		all = append(all, f.Title)
	}
	return all
}

func TestPageIsSelfContained(t *testing.T) {
	html := render(t, smallPage(t))
	if outside := regexp.MustCompile(`https?:|\bsrc=|url\(|@import|href="[^d]`).FindString(html); outside != "" {
		t.Errorf("the page has %q", outside)
	}
	if !strings.HasPrefix(html, "<!doctype html>\n<html lang=\"en\">") || !strings.Contains(html, "default-src &#39;none&#39;") {
		t.Errorf("the page starts:\n%.400s", html)
	}
}

func TestTemplateAndLabelsMatch(t *testing.T) {
	unused := labels(i18n.English)
	for _, m := range regexp.MustCompile(`label "(\w+)"`).FindAllStringSubmatch(layoutSource, -1) {
		delete(unused, m[1])
		if labels(i18n.English)[m[1]] == "" {
			t.Errorf("no label %q", m[1])
		}
	}
	for name := range unused {
		t.Errorf("label %q is not used", name)
	}
}

func TestShortRunIsWhole(t *testing.T) {
	html := render(t, smallPage(t))
	r := runOf(t, html)
	if want := []string{"Start", "Turn 1 of 3", "Turn 2 of 3", "Turn 3 of 3"}; !slices.Equal(titles(r), want) {
		t.Errorf("frames %q, want %q", titles(r), want)
	}
	if r.Departure != 2 || r.Frames[1].Differs != nil || !slices.Equal(r.Frames[2].Differs, []int{3, 7}) {
		t.Errorf("departure %d, differing cells %v and %v", r.Departure, r.Frames[1].Differs, r.Frames[2].Differs)
	}
	if strings.Contains(html, "only part") {
		t.Error("the page claims to leave something out")
	}
}

func TestRangeChoosesFrames(t *testing.T) {
	for _, c := range []struct {
		from, to int
		want     []string
	}{
		{3, 0, []string{"Turn 2 of 3", "Turn 3 of 3"}},
		{0, 1, []string{"Start", "Turn 1 of 3"}},
		{9, 12, []string{"Turn 2 of 3", "Turn 3 of 3"}},
	} {
		p := smallPage(t)
		p.Run.From, p.Run.To = c.from, c.to
		html := render(t, p)
		if got := titles(runOf(t, html)); !slices.Equal(got, c.want) || !strings.Contains(html, "2 of its 4 states") {
			t.Errorf("turns %d-%d: frames %q, want %q and a notice", c.from, c.to, got, c.want)
		}
	}
}

func TestPageOpensAtTheTurnOfAClue(t *testing.T) {
	s := simtest.Tell(t, fireball.New(), simtest.Crowd(9, 12, 60), "")
	v := newViewer(i18n.English, Run{Story: s, Clues: []int{41}}, 5000)
	if f := v.Run.Frames[v.Run.Opening]; f.turn != 41 || !f.Clue || v.Partial == "" {
		t.Errorf("opens at turn %d of %q", f.turn, titles(v.Run))
	}
}

func TestLeftOutTurnsHaveAWholeCommand(t *testing.T) {
	p := smallPage(t)
	p.Run.To = 1
	html := render(t, p)
	want := explainCommand + " --turns 2-3 --html turns-2-3.html"
	if r := runOf(t, html); !strings.Contains(html, "<code>"+want+"</code>") || r.Beyond != want || !r.Frames[1].More {
		t.Errorf("want %q in the notice, and for the collision in turn 2; got %+v", want, r)
	}
}

func TestClassStaysSmall(t *testing.T) {
	input := simtest.Desert(101)
	p := Report{Input: Input{Heading: "Input", Text: input, Path: "saved.in"}, Run: Run{Story: simtest.Tell(t, tornado.New(), input, ""), Explain: explainCommand}}
	for _, c := range []struct {
		count int
		want  []string
	}{
		{50, []string{input, "only part of the run"}},
		{500, []string{"only the start", "saved.in", "only part of the run"}},
		{5000, []string{"too large for this page", explainCommand + " --html run.html"}},
	} {
		html, err := Draw(i18n.English, p, c.count)
		const markup = 8000
		if err != nil || len(html) > classBudget/c.count+markup {
			t.Errorf("one of %d takes %d bytes (%v)", c.count, len(html), err)
		}
		for _, want := range c.want {
			if !strings.Contains(string(html), want) {
				t.Errorf("one of %d lacks %.40q", c.count, want)
			}
		}
	}
}

func TestLargestInputs(t *testing.T) {
	testenv.Long(t)
	crowd, convoy, desert := simtest.Crowd(50, 2500, 1000), simtest.Convoy(50, 1000), simtest.Desert(499)
	for name, p := range map[string]Report{
		"crowd":  {Input: Input{Heading: "Input", Text: crowd}, Run: Run{Story: simtest.Tell(t, fireball.New(), crowd, "odd-group")}},
		"convoy": {Input: Input{Heading: "Input", Text: convoy}, Run: Run{Story: simtest.Tell(t, fireball.New(), convoy, "")}},
		"desert": {Input: Input{Heading: "Input", Text: desert}, Run: Run{Story: simtest.Tell(t, tornado.New(), desert, "lost-not-subtracted")}},
	} {
		t.Run(name, func(t *testing.T) {
			html := render(t, p)
			r, s := runOf(t, html), p.Run.Story
			t.Logf("%d bytes, %d frames", len(html), len(r.Frames))
			if len(html) > 4_000_000 || !strings.Contains(html, "only part of the run") || !strings.Contains(html, p.Input.Text) {
				t.Errorf("want at most 4 MB, a notice and the whole input; got %d bytes", len(html))
			}
			turns := []int{0, 1, s.Turns()}
			if d := s.Departure(); d != nil {
				turns = append(turns, d.Turn-1, d.Turn)
			}
			for _, turn := range turns {
				if !slices.Contains(titles(r), s.Title(turn).In(i18n.English)) {
					t.Errorf("turn %d is missing", turn)
				}
			}
			if !slices.ContainsFunc(r.Frames, func(f frame) bool { return strings.Contains(f.Gap, "not shown") }) {
				t.Error("no frame says what was left out before it")
			}
		})
	}
}

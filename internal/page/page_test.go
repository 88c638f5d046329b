package page

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/storytest"
)

// smallInput has a calm turn, then a merge on (1,4) that key-decode puts on (2,4),
// and then a turn without one.
const smallInput = "4 2 3\n1 2 5 1 2\n3 4 7 1 0\n"

func smallPage(t *testing.T, lang i18n.Lang) Page {
	return Page{
		Lang: lang, Title: "Main.java", Headline: "Wrong answer", Input: smallInput,
		Facts:    []Fact{{"Expected", "8"}, {"Got", "4"}},
		Sections: []Section{{Heading: "Diagnosis", Lines: []string{"key-decode"}}},
		Story:    storytest.Fireball(t, smallInput, "key-decode"),
	}
}

func render(t *testing.T, p Page) string {
	t.Helper()
	var b strings.Builder
	if err := Write(&b, p); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func runOf(t *testing.T, html string) run {
	t.Helper()
	_, data, _ := strings.Cut(html, `id="run">`)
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
	html := render(t, smallPage(t, ""))
	if outside := regexp.MustCompile(`https?:|\bsrc=|url\(|@import|href="[^d]`).FindString(html); outside != "" {
		t.Errorf("the page has %q", outside)
	}
	if !strings.HasPrefix(html, "<!doctype html>\n<html lang=\"en\">") || !strings.Contains(html, "default-src &#39;none&#39;") {
		t.Errorf("the page starts:\n%.400s", html)
	}
}

func TestTemplateAndLabelsMatch(t *testing.T) {
	unused := labels(i18n.English)
	for _, m := range regexp.MustCompile(`\.Labels\.(\w+)`).FindAllStringSubmatch(layoutSource, -1) {
		if delete(unused, m[1]); labels(i18n.English)[m[1]] == "" {
			t.Errorf("no label %q", m[1])
		}
	}
	for name := range unused {
		t.Errorf("label %q is not used", name)
	}
}

func TestShortRunIsWhole(t *testing.T) {
	html := render(t, smallPage(t, i18n.English))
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
		p := smallPage(t, i18n.English)
		p.From, p.To = c.from, c.to
		html := render(t, p)
		if got := titles(runOf(t, html)); !slices.Equal(got, c.want) || !strings.Contains(html, "2 of its 4 states") {
			t.Errorf("turns %d-%d: frames %q, want %q and a notice", c.from, c.to, got, c.want)
		}
	}
}

func TestLargestInputs(t *testing.T) {
	crowd, convoy, desert := storytest.Crowd(50, 2500, 1000), storytest.Convoy(50, 1000), storytest.Desert(499)
	for name, p := range map[string]Page{
		"crowd":  {Input: crowd, Story: storytest.Fireball(t, crowd, "odd-group")},
		"convoy": {Input: convoy, Story: storytest.Fireball(t, convoy, "")},
		"desert": {Input: desert, Story: storytest.Tornado(t, desert, "lost-not-subtracted")},
	} {
		t.Run(name, func(t *testing.T) {
			html := render(t, p)
			r, s := runOf(t, html), p.Story
			t.Logf("%d bytes, %d frames", len(html), len(r.Frames))
			if len(html) > 4_000_000 || !strings.Contains(html, "only part of the run") || !strings.Contains(html, p.Input) {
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

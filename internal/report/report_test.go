package report

import (
	"encoding/json"
	"errors"
	"flag"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/sharkfuzz/sharkfuzz/internal/builtin/fireball"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/sim/simtest"
	"github.com/sharkfuzz/sharkfuzz/internal/term"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

var update = flag.Bool("update", false, "rewrite the transcripts in testdata")

var (
	english = View{Lang: i18n.English, Width: 80}
	korean  = View{Lang: i18n.Korean, Width: 80}
)

func shown(t *testing.T, view func(io.Writer, result.Result, Commands) error, r result.Result) string {
	t.Helper()
	var b strings.Builder
	if err := view(&b, r, commandsFor(r)); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

// text writes a report as a terminal gets it on standard output.
func (v View) text(w io.Writer, r result.Result, next Commands) error {
	return errors.Join(v.Check(w, r, next), v.Next(w, r, next))
}

func compareWithTranscript(t *testing.T, name, got string) {
	t.Helper()
	path := filepath.Join("testdata", name+".txt")
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if diff := cmp.Diff(strings.ReplaceAll(string(want), "\r\n", "\n"), got); err != nil || diff != "" {
		t.Errorf("differs from %s (%v); -update rewrites it:\n%s", path, err, diff)
	}
}

func TestTranscripts(t *testing.T) {
	for _, e := range examples(t) {
		t.Run(e.name, func(t *testing.T) {
			got := "-- en --\n" + shown(t, english.text, e.Result) + "-- ko --\n" + shown(t, korean.text, e.Result)
			if c := e.Counterexample; c != nil { // which JSON has whole
				c.Input = text.FirstBytes(c.Input, 100)
			}
			compareWithTranscript(t, e.name, got+"-- json --\n"+shown(t, english.JSON, e.Result))
		})
	}
}

func TestReportsEndWithWhatToRunAndReadTheSameInColour(t *testing.T) {
	colour := regexp.MustCompile("\x1b\\[\\d+m")
	for _, e := range examples(t) {
		plain := shown(t, english.text, e.Result)
		lines := strings.Split(strings.TrimSpace(plain), "\n")
		if c := e.Counterexample; c != nil && c.Path != "" && !strings.HasPrefix(lines[len(lines)-1], "Reproduce ") {
			t.Errorf("%s ends with:\n%s", e.name, lines[len(lines)-1])
		}
		painted := shown(t, View{Lang: i18n.English, Width: 80, Style: term.Style{Color: true}}.text, e.Result)
		if painted == plain || colour.ReplaceAllString(painted, "") != plain {
			t.Errorf("%s: colour must change nothing else:\n%s", e.name, painted)
		}
	}
}

func TestPageExplainsTheVerdictFirst(t *testing.T) {
	want := map[string][]string{
		"traceback":        {`class="report bad"`, "It crashes on every input", "crashed at main.py:12", "IndexError: list index", "<textarea", "debug", "It is not your program", "Reproduce"},
		"difference":       {"should be 30", "3 <mark>30</mark> 4", "3 <mark>31</mark> 4", "<textarea", "fits the description"},
		"clues-and-prints": {"<textarea", "It fails only when", "91 of 551", "turn 3: 0", "It is not your program"},
		"error":            {`class="report unsure"`, "no verdict", "kotlinc is not installed"},
		"unknown-problem":  {"no verdict", "cannot tell", "<pre>", "It printed 0", "<code>sharkfuzz check other.py --problem NAME</code><button", "--against"},
		"pass":             {`class="report good"`, "evidence, not proof", "reads input.txt", "--time-limit", "<details", "event 49"},
		"pass-in-part":     {`class="report unsure"`, "3 more went unfinished", "largest", "--budget"},
	}
	for _, e := range examples(t) {
		_, rest, _ := strings.Cut(shown(t, english.CheckPage, e.Result), "<main>")
		for _, part := range want[e.name] {
			var found bool
			_, rest, found = strings.Cut(rest, part)
			if !found {
				t.Fatalf("%s: %q is missing, or too early", e.name, part)
			}
		}
	}
}

func TestExplainIsOfferedOnlyForAFoldedStory(t *testing.T) {
	for _, e := range examples(t) {
		if text := shown(t, english.text, e.Result) + shown(t, english.CheckPage, e.Result); strings.Contains(text, "sharkfuzz explain") {
			t.Errorf("%s offers explain", e.name)
		}
	}
	r := result.Result{File: "a.py", Problem: "fireball", Verdict: result.WrongAnswer, Clues: []result.Clue{{Turn: 33}}}
	r.Counterexample = &result.Counterexample{Path: "case.in", Story: simtest.Tell(t, fireball.New(), simtest.Crowd(9, 12, 60), "")}
	if text := shown(t, english.text, r); !strings.Contains(text, "All turns  sharkfuzz explain fireball case.in --all\n") || !strings.Contains(text, "── Turn 33 of 60") {
		t.Errorf("want the turn of the clue, and a command for the rest:\n%s", text)
	}
}

func TestFlagsThatWereGivenAreNotSuggested(t *testing.T) {
	r := result.Result{File: "a.cpp", Verdict: result.Pass}
	for _, name := range []string{"sanitize", "time-limit", "memory-limit"} {
		for _, given := range []bool{false, true} {
			var b strings.Builder
			if err := english.text(&b, r, Commands{Given: func(flag string) bool { return given && flag == name }}); err != nil || strings.Contains(b.String(), "--"+name) == given {
				t.Errorf("--%s given: %v; got (%v)\n%s", name, given, err, &b)
			}
		}
	}
}

func TestANarrowPassSaysHowToWidenIt(t *testing.T) {
	for _, name := range []string{"input", "family"} {
		var b strings.Builder
		err := english.Next(&b, result.Result{Verdict: result.Pass}, Commands{Given: func(flag string) bool { return flag == name }})
		if !strings.Contains(strings.Join(strings.Fields(b.String()), " "), "without --"+name) {
			t.Errorf("--%s: got (%v)\n%s", name, err, &b)
		}
	}
}

func TestNotesDoNotRepeatTheReport(t *testing.T) {
	notes := []note.Note{{Code: "extra-output"}, {Code: "families-incomplete"}, {Code: "slow"}}
	for _, c := range []struct {
		result.Result
		want []note.Note
	}{
		{result.Result{Verdict: result.WrongAnswer}, notes},
		{result.Result{Verdict: result.ExtraOutput}, notes[1:]},
		{result.Result{Verdict: result.RuntimeError, Facts: notes[:1]}, notes[1:]},
		{result.Result{Verdict: result.Pass, Untried: []string{"tiny"}}, []note.Note{notes[0], notes[2]}},
	} {
		c.Notes = notes
		if got := FurtherNotes(c.Result); !slices.EqualFunc(got, c.want, func(a, b note.Note) bool { return a.Code == b.Code }) {
			t.Errorf("%s: got %v", c.Verdict, got)
		}
	}
}

func TestOnlyAShrunkInputIsCalledSmallest(t *testing.T) {
	long := strings.Repeat("1000000 ", 2148)
	for reason, c := range map[string]struct {
		verdict          result.Verdict
		found            result.Counterexample
		note             string
		smallest, ofSize bool
	}{
		"no input is smaller":    {verdict: result.WrongAnswer, smallest: true},
		"it needs a large input": {verdict: result.WrongAnswer, found: result.Counterexample{Input: long, ShrinkRuns: 90}, smallest: true, ofSize: true},
		"time ran out midway":    {verdict: result.WrongAnswer, found: result.Counterexample{Input: long, ShrinkRuns: 9, CutShort: true}, smallest: true},
		"time ran out at once":   {verdict: result.WrongAnswer, found: result.Counterexample{CutShort: true}},
		"only a generator":       {verdict: result.WrongAnswer, found: result.Counterexample{Input: long}, note: "not-shrunk"},
		"runs differ":            {verdict: result.Unstable},
	} {
		got := shown(t, english.text, result.Result{File: "a.py", Verdict: c.verdict, Counterexample: &c.found, Notes: []note.Note{{Code: note.Code(c.note)}}})
		if strings.Contains(got, "Smallest") != c.smallest || strings.Contains(got, "No small input") != c.ofSize {
			t.Errorf("%s:\n%s", reason, text.Ends(got, 1000))
		}
	}
}

func TestCrashMeanings(t *testing.T) {
	for _, c := range []struct{ kind, ending, stderr, want string }{
		{"SIGSEGV", "signal SIGSEGV", "", "SIGSEGV means"},
		{"SIGSEGV", "signal SIGSEGV", "my own print: out of range\n", "SIGSEGV means"},
		{"exit status 0xc0000005", "", "", "SIGSEGV means"},
		{"SIGABRT", "signal SIGABRT", "", "SIGABRT means"},
		{"std::out_of_range", "signal SIGABRT", "", "An index lies outside"},
		{"std::length_error", "signal SIGABRT", "", "SIGABRT means"},
		{"SIGFPE", "signal SIGFPE", "", "divided by zero"},
		{"ArrayIndexOutOfBoundsException", "", "", "An index lies outside"},
		{"stack-overflow", "signal SIGSEGV", "", "The stack overflowed"},
		{"RangeError", "", "RangeError: Maximum call stack size exceeded\n", "The stack overflowed"},
		{"TypeError", "", "TypeError: Cannot read properties of undefined\n", "never set"},
		{"exit status 3", "", "", "exit status 0"},
	} {
		got := crashMeaning(&result.Counterexample{Crash: &result.Crash{Kind: c.kind}, Ending: words(c.ending), Stderr: c.stderr})
		if !strings.Contains(got.En, c.want) {
			t.Errorf("%+v: got %q", c, got.En)
		}
	}
}

// resultsHolding returns results in which all that can come from a user or their program is s.
func resultsHolding(s string, verdicts ...result.Verdict) (results []result.Result) {
	name := text.FirstBytes(s, 200) // no system has far longer ones
	excerpt := result.Excerpt{First: 1, Lines: []string{s, s + s + s}, At: 1, From: len(s), To: 2 * len(s)}
	for _, verdict := range verdicts {
		r := result.Result{
			File: name, Problem: name, Verdict: verdict, Validity: words(name), Untried: []string{name},
			Facts: []note.Note{{Code: "fact", Message: words(s)}}, Notes: []note.Note{{Message: words(s)}},
		}
		switch verdict {
		case result.CompileError, result.Error:
			r.Err = errors.New(s)
		case result.Pass:
		default:
			r.Clues = []result.Clue{{Sentence: words(s)}}
			r.Counterexample = &result.Counterexample{
				Input: s, Summary: bilingual(name), Expected: s, Got: s, OtherGot: s, Path: name, Ending: words(s), Stderr: s, Extra: s,
				Difference: &result.Difference{What: words(s), Expected: excerpt, Got: excerpt},
				Crash:      &result.Crash{Kind: s, File: name, Line: 1, Text: s},
			}
		}
		results = append(results, r)
	}
	return results
}

// everyView returns a result as text, saved text, a page, and a class's table and page.
func everyView(t *testing.T, r result.Result) (texts, pages []string) {
	class := &Class{View: english, Size: 1, WithPage: true}
	var table, page, notes strings.Builder
	if err := errors.Join(class.Add(r, commandsFor(r)), class.Table(&table, r.File), class.Page(&page, r.File)); err != nil {
		t.Fatal(err)
	}
	english.Notes(&notes, r.Notes)
	return []string{shown(t, english.text, r), shown(t, korean.Saved, r), table.String(), notes.String()}, []string{shown(t, english.CheckPage, r), page.String()}
}

func TestUsersTextStaysText(t *testing.T) {
	const odd = "\x1b[2J\u009b0m\r\u202e\u2028</pre></textarea><img src=x>%s{{.}}\nmain.py: pass"
	raw := regexp.MustCompile("[\x1b\u009b\r\u202e\u2028]")
	for _, r := range resultsHolding(odd+"\xff", verdictOrder...) {
		texts, pages := everyView(t, r)
		for _, out := range append(append(texts, shown(t, english.JSON, r)), pages...) {
			if at := raw.FindStringIndex(out); at != nil || !utf8.ValidString(out) || strings.Contains(out, "%!") {
				t.Errorf("%s: raw text at %v in:\n%q", r.Verdict, at, text.Ends(out, 3000))
			}
		}
		for _, page := range pages {
			if strings.Contains(page, "<img") || !strings.Contains(page, "&lt;img") {
				t.Errorf("%s: markup is not shown as text", r.Verdict)
			}
		}
		// Only the input starts in the margin, where a line could pass for one of ours.
		if forged := strings.Count(strings.Join(texts[1:], ""), "\nmain.py: pass"); forged > 1 {
			t.Errorf("%s: %d lines of the program's start in the margin:\n%s", r.Verdict, forged, texts[1])
		}
	}
	var back struct{ Counterexample struct{ Stderr string } }
	if err := json.Unmarshal([]byte(shown(t, english.JSON, resultsHolding(odd, result.RuntimeError)[0])), &back); err != nil || back.Counterexample.Stderr != odd {
		t.Errorf("JSON gives back %q (%v)", back.Counterexample.Stderr, err)
	}
}

func TestHugeTextIsCut(t *testing.T) {
	for _, huge := range []string{strings.Repeat("가", 700_000), strings.Repeat("1 2\n", 500_000)} {
		for _, r := range resultsHolding(huge, result.WrongAnswer, result.RuntimeError, result.CompileError, result.Error) {
			if r.Verdict == result.RuntimeError { // whose stderr is searched for a traceback, which takes time
				r.Counterexample.Stderr = text.FirstBytes(huge, 160_000)
			}
			texts, pages := everyView(t, r)
			for _, out := range append(texts, pages...) {
				if limit := 150_000; len(out) > limit || strings.Contains(out, `\x`) {
					t.Errorf("%s: %d bytes, or a character cut in two:\n%s", r.Verdict, len(out), text.Ends(out, 1000))
				}
			}
		}
	}
}

func TestUnsavedInputIsWhole(t *testing.T) {
	input := strings.Repeat("1 2\n", 5000)
	r := result.Result{File: "a.py", Verdict: result.WrongAnswer, Counterexample: &result.Counterexample{Input: input}}
	if !strings.Contains(shown(t, english.text, r), input) {
		t.Error("the only copy of the input was cut")
	}
}

func TestClassTranscript(t *testing.T) {
	var got strings.Builder
	for _, view := range []View{english, korean} {
		all := examples(t)
		again := all[0]
		again.File = "김/Main.java"
		alike := all[3]
		alike.File = "alike.cpp"
		all = append(all, again, alike)
		class := &Class{View: view, Size: len(all) + 2, Seed: 1}
		for _, e := range all {
			if err := class.Add(e.Result, commandsFor(e.Result)); err != nil {
				t.Fatal(err)
			}
		}
		got.WriteString("-- " + string(view.Lang) + " --\n")
		if err := class.Table(&got, "reports"); err != nil {
			t.Fatal(err)
		}
	}
	compareWithTranscript(t, "class", got.String())
}

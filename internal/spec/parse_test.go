package spec_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

// lines lets a table write a line feed as a semicolon.
func lines(text string) string { return strings.ReplaceAll(text, ";", "\n") }

// mistakes has the place as line:column, and then a part of the cause or the fix.
var mistakes = []struct{ description, place, want string }{
	{"", "1:1", "the description is empty"},
	{"N 1..1,000", "1:6", "write 1000 in place of 1,000"},
	{"N 1..100 000", "1:6", "in digits alone"},
	{"N 1..10만", "1:6", "in digits alone"},
	{"N 1..1e5", "1:6", "write 10^5 in place of 1e5"},
	{"N 1..10⁵", "1:8", "write ^5"},
	{"N 1..2×10^5", "1:7", "write * in place of ×"},
	{"N 1..10^19", "1:6", "does not fit 64 bits"},
	{"1<=N<=100", "1:2", "range: N 1..100\n"},
	{"N M (2 ≤ N, M ≤ 1,000)", "1:8", "range: N 2..1000, M 2..1000\n"},
	{"0 < A < 10", "1:3", "range: A 1..9\n"},
	{`$1 \le N \le 2 \times 10^{5}$`, "1:4", "range: N 1..2*10^5\n"},
	{"N 1..100 where N ≤ 50", "1:18", "write <= in place of ≤"},
	{"N 1..9 where N = 3", "1:16", "write == in place of ="},
	{"N 1..9 where N > 2 && N < 5", "1:20", "write and in place of &&"},
	{"s[1..5] “a-z”", "1:9", `write " in place of “`},
	{`s[1..5] "a-z`, "1:9", "never closed"},
	{"N 1~100", "1:4", "write .. in place of ~"},
	{"N 1-100", "1:3", "write 1..100 in place of 1-100"},
	{"N 100..1", "1:3", "write the lower limit first"},
	{"N 1..", "1:6", "the line ends where a number or a name should come"},
	{"N ?..?", "1:3", "this is a draft"},
	{"N = 1..100", "1:3", "leave out ="},
	{"int N 1..100", "1:1", "leave out int"},
	{"N: 1..100", "1:2", "a field with no colon"},
	{"N 1..9 M 1..9", "1:8", "a comma is missing before M"},
	{"N 1..9 // size", "1:8", "# for a comment"},
	{"N 1..9;a[n] 1..5", "2:3", "did you mean N?"},
	{"size 1..9;a[szie] 1..5", "2:3", "did you mean size?"},
	{"N 1..9;a[N] 1..M;M 1..5", "2:9", "the names before it are N"},
	{"N 1..9;N lines: N 1..3", "2:10", "the name N is taken"},
	{"N 1..9;N lines a 1..5", "2:3", "write lines: in place of lines"},
	{"N 1..9;N times:;a 1..5", "2:9", "nothing is repeated"},
	{"N 1..9;  a[N] 1..5", "2:3", "indentation matches no block"},
	{"N 1..9;g[N,N] 0..1", "2:4", "write g[N][M] for a grid"},
	{"N 1..9;g[N][N] 0,1", "2:11", "values are joined by |"},
	{"N 1..9;g[N][N] 0 or 1", "2:11", "values are joined by |"},
	{"N 1..9;g[N][N] '.#'", "2:9", "characters go in double quotes"},
	{"N 1..9;s[N] a-z", "2:6", "characters go in double quotes"},
	{"N 1..9;a[2N] 1..5", "2:4", "write * to multiply"},
	{"N 1..9, M 0..N(N-1)/2", "1:15", "write * to multiply"},
	{"N 1..9, M 1..N/0", "1:14", "divides by zero"},
	{"a[3] 1..5 where a[0] == 1", "1:19", "subscripts count from 1"},
	{"a[3] 1..5 where distnct(a)", "1:17", "did you mean distinct?"},
	{"a[3] 1..5 distinct", "1:11", `a condition goes after "where"`},
	{"9 lines: a 1..9, b 1..9 where distinct(a, b)", "1:31", "on a line of its own"},
	{`9 lines: w[1..5] "a-z" where distinct(w)`, "1:30", "on a line of its own"},
	{"9 lines: a 1..9 where sum(a) <= 10", "1:23", "on a line of its own for sum(a)"},
	{`c "push"|"pop"`, "1:3", "a word goes in single quotes, as in 'push'"},
	{`s[3] "a..z0..9"`, "1:6", `write "a-z0-9" in place of "a..z0..9"`},
	{`s[3] "0|1"`, "1:6", `write "01" in place of`},
	{`s[3] "U, D, L, R"`, "1:6", `write "UDLR" in place of`},
	{"9 lines: a 1..9, b 1..9;where connected(a, b)", "2:7", "is used as in connected(n, a, b)"},
	{"until 0: a 1..5", "1:7", "in single quotes"},
	{"until eof: a 1..5;b 1..5", "1:1", "nothing shows where until eof ends"},
}

// impossible descriptions parse, and no input meets them.
var impossible = []struct{ description, place, want string }{
	{"N 1..10 where N > 10", "1:15", "no input was found that meets N > 10"},
	{"N 5..10;a[N] 1..3 where distinct(a)", "2:17", "meets distinct(a)"},
	{"N 1..10^9;N lines: a 1..N where a > N", "2:23", "meets a > N"},
	{"N 3..10^5;N-2 lines: a 1..N, b 1..N;where connected(N, a, b)", "3:7", "meets connected(N, a, b)"},
	{"N 999999..10^6;a[N] 1..10^9 where sum(a) == 7", "2:20", "meets sum(a) == 7"},
	{"N 10^7..10^8;a[N] 0..1", "2:3", "more than the limit of 5000000 values"},
	{"N 10^9..10^18;N times:;  g[N][N] 0..1", "2:1", "more than the limit of 5000000 values"},
	{"N 1..10^6 where N > 900000;g[N][N] 0..1", "2:3", "more than the limit of 5000000 values"},
}

var (
	englishPlace = regexp.MustCompile(`^line (\d+), column (\d+): `)
	koreanPlace  = regexp.MustCompile(`^(\d+)번째 줄, (\d+)번째 글자: .*\p{Hangul}`)
)

func TestMistakesGetTheirPlaceCauseAndFixInSmallMemory(t *testing.T) {
	for _, m := range append(mistakes, impossible...) {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := spec.Parse(lines(m.description))
		runtime.ReadMemStats(&after)
		if err == nil {
			t.Errorf("%q is accepted", m.description)
			continue
		}
		for lang, form := range map[i18n.Lang]*regexp.Regexp{i18n.English: englishPlace, i18n.Korean: koreanPlace} {
			if at := form.FindStringSubmatch(lang.Error(err)); at == nil || at[1]+":"+at[2] != m.place || !strings.Contains(err.Error(), m.want) {
				t.Errorf("%q: want %s %s, got\n%s", m.description, m.place, m.want, lang.Error(err))
			}
		}
		if used := after.TotalAlloc - before.TotalAlloc; used > 64<<20 {
			t.Errorf("%q takes %d MiB to refuse", m.description, used>>20)
		}
	}
}

func TestTheMarkStandsUnderTheMistake(t *testing.T) {
	_, err := spec.Parse("크기 1..9, a[크가] 1..5 # \x1b[2J")
	if want := "\n    크기 1..9, a[크가] 1..5 #  [2J\n                 ^"; err == nil || !strings.HasSuffix(err.Error(), want) {
		t.Errorf("got %q", err)
	}
}

func TestSavedFormsOfADescriptionMeanTheSame(t *testing.T) {
	const clean = "T 1..3\nT times:\n  N 1..9, x -5..5\n  s[N] \"a-z\"\n"
	first := func(description string) string {
		s, err := spec.Parse(description)
		if err != nil {
			return err.Error()
		}
		return member(spec.Problem[struct{}](s), 1, fuzz.Small).String()
	}
	for name, form := range map[string]string{
		"Notepad":       "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"old Mac":       strings.ReplaceAll(clean, "\n", "\r"),
		"tabs":          strings.ReplaceAll(clean, "  ", "\t"),
		"a web page":    strings.NewReplacer(" ", "\u00a0", "-5", "−5", "\n", "\u200b\n\n").Replace(clean),
		"full-width":    strings.NewReplacer("1..9, ", "１．．９，　", "N", "Ｎ", ":", "：").Replace(clean),
		"a chat":        "```\n" + clean + "```",
		"all indented":  "    " + strings.ReplaceAll(clean, "\n", "  \n    "),
		"CP949 comment": "# \xb9\xae\xc1\xa6\n" + clean,
	} {
		if got, want := first(form), first(clean); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

// Users keep their descriptions, so these files must open, and mean the same, in every
// later release. Add to them, and never edit one.
func TestKeptDescriptionsStillMeanTheSame(t *testing.T) {
	paths, _ := filepath.Glob("testdata/kept/*.spec")
	if len(paths) < 3 {
		t.Fatalf("only %d descriptions", len(paths))
	}
	for _, path := range paths {
		file := func(extension string) string {
			data, err := os.ReadFile(strings.TrimSuffix(path, ".spec") + extension)
			if err != nil {
				t.Fatal(err)
			}
			return string(data)
		}
		s, err := spec.Parse(file(".spec"))
		if err != nil {
			t.Fatal(path, err)
		}
		if in, err := s.Read(strings.NewReader(file(".in")), nil); err != nil || in.String() != file(".in") {
			t.Errorf("%s reads its valid input as %q: %v", path, in, err)
		}
		if _, err := s.Read(strings.NewReader(file(".bad")), nil); err == nil {
			t.Errorf("%s accepts its invalid input", path)
		}
	}
}

func TestShipped(t *testing.T) {
	if s, ok := spec.Shipped("16236"); len(spec.ShippedNumbers()) != 19+26 || !ok || s.Title() != "아기 상어" {
		t.Errorf("%v, with 16236 as %v", spec.ShippedNumbers(), s)
	}
	if _, ok := spec.Shipped("1000"); ok {
		t.Error("1000 is not shipped")
	}
}

// FuzzParse checks that any text is refused with a place, or else gives valid inputs that shrink.
var slicesAndCalls = []string{
	`s[2..20] "()" where count(s[1..i], '(') >= count(s[1..i], ')'), count(s, '(') == count(s, ')')`,
	"Q 1..20\nQ lines: t 1, x 0..9 or t 2\nwhere count(t[1..i], 1) >= count(t[1..i], 2), sum(x[2..i]) <= 30",
	"T 1..3\nT times:\n  n 1..9\n  a[n] -9..9 where sum(a[1..i]) >= 0, max(a[i-1..i]) > -5",
	"n 2..9, m 0..5\nm lines: a 0..n-1, b 0..n-1\ng[n][2] \"ab\"\ncall: f(n, [a, b], chars(g))",
	"v[0..9] 0..9\nw[1..9] 0..50 where distinct(w)\nx 0|1\ncall: f(tree(v), bst(w), bool(x))",
	"k 0..3\nk lines: 'in', h 00..23 or 'out'\ns[0..4] \"a-c\"\ncall: f(text(h), s)",
}

func FuzzParse(f *testing.F) {
	for _, description := range slicesAndCalls {
		for seed := range uint64(8) {
			f.Add(description, seed)
		}
	}
	for _, description := range shapes {
		f.Add(description, uint64(1))
	}
	for _, m := range mistakes {
		f.Add(lines(m.description), uint64(2))
	}
	f.Fuzz(survives)
}

func survives(t *testing.T, description string, seed uint64) {
	defer func() {
		if reason := recover(); reason != nil {
			t.Errorf("%q panics: %v\n%s", description, reason, debug.Stack())
		}
	}()
	s, err := spec.Parse(description)
	if err != nil {
		if !englishPlace.MatchString(err.Error()) || strings.Contains(err.Error()+i18n.Korean.Error(err), "%!") && !strings.Contains(description, "%") {
			t.Errorf("%q: %v", description, err)
		}
		return
	}
	p := spec.Problem[struct{}](s)
	if p.Cost(p.Decode(nil)) > 1000 { // its smallest input is large, and would hold up the fuzzer
		return
	}
	in := member(p, seed, fuzz.Small)
	varied := p.Vary(rand.New(rand.NewPCG(seed, 0)), in)
	if wrong := fault(s, in) + fault(s, varied) + fault(s, p.Decode(p.Encode(in))) + shrinkAtRandom(t, s, in, seed, 10); wrong != "" {
		t.Errorf("%q, seed %d: %.300s", description, seed, wrong)
	}
}

// Changed bytes seldom parse. Changed names, numbers and signs mostly do, and so reach all that follows.
func TestDescriptionsWithPartsExchanged(t *testing.T) {
	all := maps.Clone(descriptions(t))
	for k, description := range slices.Repeat(slicesAndCalls, 4) {
		all[fmt.Sprint("slices and calls ", k)] = description
	}
	names, r := slices.Sorted(maps.Keys(all)), rand.New(rand.NewPCG(1, 2))
	large := regexp.MustCompile(`\d{4,}|10\^[3-7]`) // as a least size, these would make the test slow
	kinds := []*regexp.Regexp{
		regexp.MustCompile(`\b(\pL\d?|\d+)\b`), regexp.MustCompile(`[-+*/%^]|[<>=!]=?`),
		regexp.MustCompile(`(\S+\.\.[^\s,\]]+|"[^"]*"|'[^']*')`), regexp.MustCompile(`\w+\([^()]*\)|\w+(\[[^\]]*\])+`), regexp.MustCompile(`.+`),
	}
	for seed := range either[uint64](testenv.LongTests(), 200, 4000) {
		text := all[names[r.IntN(len(names))]]
		for range 1 + r.IntN(3) {
			kind, donor := kinds[r.IntN(len(kinds))], either(r.IntN(2) == 0, text, all[names[r.IntN(len(names))]])
			if places, parts := kind.FindAllStringIndex(text, -1), kind.FindAllString(donor, -1); places != nil && parts != nil {
				at := places[r.IntN(len(places))]
				text = text[:at[0]] + parts[r.IntN(len(parts))] + text[at[1]:]
			}
		}
		survives(t, large.ReplaceAllString(text, "99"), seed)
	}
}

func TestTheManualsExamplesParse(t *testing.T) {
	page, err := os.ReadFile("../../docs/descriptions.md")
	if err != nil {
		t.Fatal(err)
	}
	_, table, _ := strings.Cut(string(page), "| Shape |")
	table, _, _ = strings.Cut(table, "\n\n")
	examples := regexp.MustCompile("`(.*)`").FindAllStringSubmatch(table, -1)
	if len(examples) < 10 {
		t.Fatalf("only %d examples", len(examples))
	}
	for _, example := range examples {
		if _, err := spec.Parse(strings.NewReplacer(" ⏎ ", "\n", "⇥", "\t", `\|`, "|").Replace(example[1])); err != nil {
			t.Error(err)
		}
	}
}

package draft

import (
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// In these a / ends a line, and a blank between bars parts two samples.
var shapes = []struct{ name, samples, want string }{
	{"two numbers", "1 2", "N ?..?, M ?..?"},
	{"a list", "5/3 1 4 1 5", "N ?..?/A[N] ?..?"},
	{"two lists", "5/4 1 5 2 3/4/1 3 7 9", "N ?..?/A[N] ?..?/M ?..?/B[M] ?..?"},
	{"a graph", "4 5 1/1 2/1 3/1 4/2 4/3 4", "N ?..?, M ?..?, K ?..?/M lines: a ?..?, b ?..?"},
	{"a tree", "7/1 6/6 3/3 5/4 1/2 4/4 7", "N ?..?/N-1 lines: a ?..?, b ?..?"},
	{"a second sample settles the count", "4 2 1/1 1 5 2 2/1 4 7 1 6 || 4 0 3", "N ?..?, M ?..?, K ?..?/M lines: a ?..?, b ?..?, c ?..?, d ?..?, e ?..?"},
	{"a grid, width first", "4 3/0 0 0 0/0 -1 0 0/0 0 0 1", "N ?..?, M ?..?/g[M][N] ?..?"},
	{"a square", "3/0 0 1/0 0 0/0 9 0", "N ?..?/g[N][N] ?..?"},
	{"a side that is a power", "3 2/1 2 3 4 5 6 7 8/1 2 3 4 5 6 7 8/1 2 3 4 5 6 7 8/1 2 3 4 5 6 7 8/1 2 3 4 5 6 7 8/1 2 3 4 5 6 7 8/1 2 3 4 5 6 7 8/1 2 3 4 5 6 7 8/1 3 || 1 3/0 1/1 0/1 0 1", "N ?..?, M ?..?/g[2^N][2^N] ?..?/A[M] ?..?"},
	{"digits without spaces", "2 6/101111/101010", "N ?..?, M ?..?/g[N][M] ?"},
	{"a board", "3 5/#####/#..B#/#####", "N ?..?, M ?..?/g[N][M] ?"},
	{"strings", "ACAYKP/CAPCAK", "s[?..?] ?/t[?..?] ?"},
	{"words", "3/but/i/wont", "N ?..?/N lines: s[?..?] ?"},
	{"commands", "5/push 1/top/push 22/pop/size", "N ?..?/N lines: 'push', a ?..? or 'top' or 'pop' or 'size' or ?"},
	{"tests", "2/3 2/1 2/2 3/5 4/2 1/2 3/4 3/4 5", "T ?..?/T times:/  N ?..?, M ?..?/  M lines: a ?..?, b ?..?"},
	{"tests of a list", "3/3/10 7 6/3/3 5 9/5/1 1 3 1 2", "T ?..?/T times:/  N ?..?/  A[N] ?..?"},
	{"a sentinel", "1 1/2 3/3 4/0 0", "until '0 0': a ?..?, b ?..?"},
	{"tests to a sentinel", "1 1/0/2 2/0 1/1 0/3 2/1 1 1/1 1 1/0 0", "until '0 0':/  N ?..?, M ?..?/  g[M][N] ?..?"},
	{"a triangle", "4/7/3 8/8 1 0/2 7 4 4", "N ?..?/N lines: A[i] ?..?"},
	{"counted rows", "3/5 50 50 70 80 100/2 100 95/3 70 90 80", "N ?..?/N lines: k ?..?, A[k] ?..?"},
	{"a fixed board", "0 3 5 4 6 9/7 8 2 1 0 5/0 6 0 2 7 8/3 2 1 0 4 6", "4 lines: a ?..?, b ?..?, c ?..?, d ?..?, e ?..?, f ?..?"},
	{"decimals", "3/1.0 1.5/-2.25 2.0/2.0 4.0", "N ?..?/N lines: a ?..?, b ?..?"},
	{"sentences", "So when I die (the first)./It's a \"long\" way, isn't it./.", "until '.': s[?..?] ?"},
}

func samplesOf(text string) []string {
	return strings.Split(strings.ReplaceAll(text, "/", "\n"), " || ")
}

func TestShapes(t *testing.T) {
	for _, c := range shapes {
		t.Run(c.name, func(t *testing.T) {
			shape, err := guess(samplesOf(c.samples))
			if err != nil {
				t.Fatal(err)
			}
			lines := shape.describe()
			if got := join("/", lines...).blank; got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
			// With the samples' own limits in place of each ?, it describes them.
			filled, err := spec.Parse(join("\n", lines...).seen)
			if err != nil {
				t.Fatal(err)
			}
			for _, sample := range samplesOf(c.samples) {
				if _, err := filled.Read(strings.NewReader(sample), nil); err != nil {
					t.Errorf("%s\nrefuses a sample: %v", filled, err)
				}
			}
		})
	}
}

func TestSavedFormsGiveTheSameDraft(t *testing.T) {
	want, _ := From([]string{"3\n1 2 3\n"}, i18n.Korean)
	if !strings.Contains(want, "초안") || !strings.Contains(want, "A[N] ?..?  # 예제의 값: A[N] 1..3\n") {
		t.Errorf("the draft is\n%s", want)
	}
	for _, saved := range []string{"\ufeff3\r\n1\t2  3 \r\n\r\n", "예제 입력 1\n３\n1,2,3\n복사", "\xff\xfe3\x00\n\x001\x00 \x002\x00 \x003\x00"} {
		if got, err := From([]string{saved}, i18n.Korean); got != want {
			t.Errorf("%q gives %v\n%s", saved, err, got)
		}
	}
}

func TestRefusals(t *testing.T) {
	for sample, want := range map[string]string{
		strings.Repeat("1 2\n", mostValues): "sample 2: it has more than 10000 values",
		" \n":                               "sample 2: it is empty",
		"1 2\n예제 출력\n3\n":                   "sample 2: line 3: too many lines",
		"2\n1 1,000\n":                      `sample 2: line 2: "1,000" could be one number or two`,
		"\x7fELF\x02\x00x":                  "sample 2: line 1: a zero byte",
	} {
		if _, err := From([]string{"1", sample}, i18n.English); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %s", sample, err, want)
		}
	}
}

func FuzzNoDraftCanBeUsedAsItStands(f *testing.F) {
	for _, c := range shapes {
		f.Add(strings.ReplaceAll(c.samples, "/", "\n"))
	}
	f.Fuzz(func(t *testing.T, samples string) {
		text, err := From(strings.Split(samples, " || "), i18n.English)
		if err != nil {
			return
		}
		if _, err := spec.Parse(text); err == nil || !strings.Contains(err.Error(), "this is a draft") {
			t.Errorf("got %v for\n%s", err, text)
		}
	})
}

package match

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

func TestJudge(t *testing.T) {
	const pass, extra, value, format, none = "pass", "extra-output", judge.WrongValue, judge.WrongFormat, judge.NoAnswer
	for _, c := range []struct {
		reason, expected, output string
		want, answer, says       string
	}{
		{"layout is free", "1 2\n3", " 1\r\n2\t3 \n\n", pass, "1 2 3", ""},
		{"nothing for nothing", "", "\n", pass, "", ""},
		{"a wrong token", "1 2\n3 4", "1 2\n3 5\n", value, "1 2 3 5", `Line 2, token 2 of the output is "5", where "4"`},
		{"too few", "1 2 3", "1 2", value, "1 2", `goes on with "3", at line 1, token 3`},
		{"too many on a line", "1 2", "1 2 3", value, "1 2 3", `goes on with "3" at line 1, token 3`},
		{"a list that is too long", "1\n2", "1\n2\n3", value, "1 2 3", `goes on with "3" at line 3`},
		{"a longer list, whose count is wrong", "2\n1\n5", "3\n1\n4\n5", value, "3 1 4 5", `Line 1, token 1 of the output is "3"`},
		{"something for nothing", "", "0", value, "0", "goes on"},
		{"nothing for something", "7", "", none, "", "is empty"},
		{"another word", "YES", "NO", value, "NO", ""},
		{"another case", "YES", "Yes", judge.WrongCase, "Yes", "--ignore-case"},
		{"Python's list", "1 2", "[1, 2]", format, "[1, 2]", ""},
		{"a float for an integer", "3", "3.0", format, "3.0", ""},
		{"more decimals", "0.333333", "0.3333333333", format, "0.3333333333", "--tolerance"},
		{"another order", "1 2\n3", "3\n1 2", judge.WrongOrder, "3 1 2", "--any-order"},
		{"a missing label", "#1 5", "5", value, "5", ""},
		{"a wrong list, one to a line", "1 2 3", "1\n2\n4", value, "1 2 4", "Line 3"},

		{"debug before", "3", "n = 2\n3", extra, "3", ""},
		{"debug after", "3", "3\ntook 5 ms", extra, "3", ""},
		{"a bare word after", "yes", "yes\ndone", extra, "yes", ""},
		{"a bare list after", "3", "3\n1 2 3", extra, "3", ""},
		{"a bare number before", "3", "5\n3", extra, "3", ""},
		{"bare numbers between", "10\n3", "4\n10\n2\n3", extra, "10 3", ""},
		{"debug between tests", "#1 5\n#2 6", "[1, 2]\n#1 5\n7 7\n#2 6\n--", extra, "#1 5 #2 6", ""},
		{"debug and another layout", "1 2 3", "i=0\n1\ni=1\n2\n3", extra, "1 2 3", ""},
		{"debug where nothing is due", "", "x: 1", extra, "", ""},

		{"the right value in a labelled line", "3", "best: 3\n5", value, "5", `Line 2, token 1 of the output is "5"`},
		{"and after the answer", "3", "5\nbest: 3", value, "5", `Line 1, token 1 of the output is "5"`},
		{"the right value in a bare line", "3", "3\n5", value, "5", `Line 2, token 1 of the output is "5"`},
		{"and debug after both", "3", "3\n5\ndone", value, "5", "Line 2"},
		{"the right word first", "YES", "YES\nNO", value, "NO", "Line 2"},
		{"a bare list, then a wrong one", "1 2 3", "9 9 9 9\n1 2 4", value, "1 2 4", "Line 2, token 3"},
		{"one test wrong among debug", "#1 5\n#2 6", "5\n#1 5\n6\n#2 7", value, "#1 5 #2 7", "Line 4, token 2"},
		{"a bare line before each", "10\n20\n30", "1\n10\n2\n21\n3\n30", value, "10 21 30", "Line 4"},
		{"bare lines before all", "10\n20\n30", "1\n2\n10\n21\n30", value, "10 21 30", "Line 4"},
		{"a number for a word, among debug", "IMPOSSIBLE", "left: 3\n5", value, "5", "Line 2"},
		{"only debug", "3", "answer: 3", format, "answer: 3", ""},
	} {
		j := (Rule{}).Judge(c.expected, c.output)
		got, says := string(j.Verdict), ""
		if j.Verdict == result.WrongAnswer {
			got = j.Origin
		}
		if j.Difference != nil {
			says = j.Difference.What.In(i18n.English)
		}
		if got != c.want || j.Answer != c.answer || !strings.Contains(says, c.says) {
			t.Errorf("%s: got %s with answer %q (%s), want %s with %q (%s)", c.reason, got, j.Answer, says, c.want, c.answer, c.says)
		}
	}
}

func TestTolerance(t *testing.T) {
	for _, c := range []struct {
		want, got string
		same      bool
	}{
		{"0.5", "0.500001", true}, {"0.5", "0.500002", false},
		{"1000000", "1000000.9", true}, {"1000000", "1000001.1", false},
		{"0.000000", "-0.0", true}, {"1e-7", "0", true}, {"12345678.9", "1.23456789E7", true},
		{"1", "nan", false}, {"nan", "1", false}, {"nan", "nan", true},
		{"1e308", "inf", false}, {"inf", "1e308", false}, {"1e999", "2e999", false},
		{"16", "0x10", false}, {"10", "1_0", false}, {"x 1", "y 1", false}, {"1 2", "1", false},
	} {
		if same := (Rule{Tolerance: 1e-6}).Judge(c.want, c.got).SameTokens(); same != c.same {
			t.Errorf("%s and %s: same is %v", c.want, c.got, same)
		}
	}
	if j := (Rule{Tolerance: 1e-6}).Judge("0.5\n2", "7\n0.5000001\n7\n2.0"); j.Verdict != result.ExtraOutput || j.Extra != "7\n7" {
		t.Errorf("among debug lines: %+v", j)
	}
}

func TestExcerpts(t *testing.T) {
	long := strings.Repeat("가 ", 40)
	d := (Rule{}).Judge("1\n2\n3\n"+long+"4 "+long+"\n5\n6\n7", "1\n2\n3\n"+long+"44 "+long+"\n5").Difference
	for want, e := range map[string]result.Excerpt{"4": d.Expected, "44": d.Got} {
		line := e.Lines[e.At]
		if e.First != 2 || e.At != 2 || line[e.From:e.To] != want || len(line) > 80 || !utf8.ValidString(line) {
			t.Errorf("the excerpt for %s is %+v", want, e)
		}
	}
	d = (Rule{}).Judge("1\n2", "1\n").Difference
	if diff := cmp.Diff(result.Excerpt{First: 1, Lines: []string{"1"}, At: 1}, d.Got); diff != "" {
		t.Errorf("an output that ends early: %s", diff)
	}
	digits := strings.Repeat("1234567890", 50)
	if says := (Rule{}).Judge(digits+"7"+digits, digits+"X"+digits).Difference.What.In(i18n.English); !strings.Contains(says, "0X1") || len(says) > 250 {
		t.Errorf("a long token: %s", says)
	}
}

// Whatever the lines are, only the same tokens pass, extra lines hold every token
// that the answer does not, and a difference points into its excerpt.
func TestRandomOutputs(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	pieces := []string{"1", "2", "1 2", "NO", "x = 1", "", " ", "\r", "#1 2", "done", "값"}
	text := func() (s string) {
		for range r.IntN(5) {
			s += pieces[r.IntN(len(pieces))] + []string{"\n", "\n", " ", ""}[r.IntN(4)]
		}
		return s
	}
	for range 20_000 {
		expected, output := text(), text()
		j := Rule{Spacing: NeverCounts}.Judge(expected, output)
		want, got := Tokens(expected), Tokens(output)
		if (j.Verdict == result.Pass) != slices.Equal(want, got) || (j.Verdict != result.WrongAnswer) != (j.Answer == strings.Join(want, " ")) ||
			len(Tokens(j.Answer))+len(Tokens(j.Extra)) != len(got) {
			t.Fatalf("%q for %q: %+v", output, expected, j)
		}
		if d := j.Difference; d != nil {
			for _, e := range []result.Excerpt{d.Expected, d.Got} {
				if e.At < len(e.Lines) && len(Tokens(e.Lines[e.At][e.From:e.To])) != 1 {
					t.Fatalf("%q for %q: %+v", output, expected, e)
				}
			}
		}
	}
}

// These are the worst cases for matching lines against lines. Were that quadratic,
// the test would not end.
func TestLargeOutputs(t *testing.T) {
	const n = 200_000
	ones := strings.Repeat("1\n", n)
	for _, c := range [][2]string{{ones + "2", ones + ones + "3"}, {strings.Repeat("1 ", n) + "\n1", ones}, {"2\n" + ones, ones + ones}} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		j := (Rule{}).Judge(c[0], c[1])
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; j.Verdict != result.WrongAnswer || used > 12*uint64(len(c[1])) {
			t.Errorf("%s, with %d bytes allocated for an output of %d", j.Verdict, used, len(c[1]))
		}
	}
}

func TestSpacing(t *testing.T) {
	for _, c := range []struct {
		expected, output string
		usual, onBOJ     result.Verdict
	}{
		{"1 2", "1 2 \r\n\n", result.Pass, result.Pass},
		{"1 2", "1\n2\n", result.Pass, result.Pass},
		{"1 2", "1  2\n", result.Pass, result.WrongAnswer},
		{"1\n2", "1\n\n2\n", result.Pass, result.WrongAnswer},
		{"1", "\n1\n", result.Pass, result.WrongAnswer},
		{" *\n**", " * \n**\n", result.Pass, result.Pass},
		{" *\n**", "*\n**\n", result.WrongAnswer, result.WrongAnswer},
		{"*  *", "* *\n", result.WrongAnswer, result.WrongAnswer},
	} {
		usual, onBOJ := Rule{}.Judge(c.expected, c.output), Rule{Spacing: AlwaysCounts}.Judge(c.expected, c.output)
		if usual.Verdict != c.usual || onBOJ.Verdict != c.onBOJ {
			t.Errorf("%q for %q: %s, and on BOJ %s", c.output, c.expected, usual.Verdict, onBOJ.Verdict)
		}
	}
}

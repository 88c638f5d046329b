package spec_test

import (
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// meanings has, for each part of the language, an input that meets it, one that just fails to, and why.
var meanings = []struct{ description, valid, invalid, why string }{
	{"x 0..6|9", "9", "7", "line 1: x is 7, outside the allowed range 0..6|9"},
	{"x -7/2, y -7%2, z -2^2, w 2^3^2", "-4 1 -4 512", "-3 1 -4 512", "x is -3"},
	{"a 1..9, b (a > 3)*5, c 1 + 2*a", "4 5 9", "3 5 7", "b is 5"},
	{"a 1..9;inside (2 <= a <= 4)", "3;1", "5;1", "inside is 1"},
	{"a 1..9, b 1..9 where 1 < a < b or not a != 9", "9 1", "1 2", "but a = 1"},
	{"a 0..2^63-1, b 0..9 where a+b > 0", "9223372036854775807 0", "9223372036854775807 1", "a+b does not fit 64 bits"},
	{"x 0.00..9.99", "0.50", "0.505", "more than the 2 decimal places"},
	{"h 00..23 ~ m 00..59", "0105", "0160", "m is 60"},
	{"c \"A-F\" ~ r 1..6", "C4", "G4", "line 1: the line ends before c"},
	{"'anta' ~ w[0..7] \"a-z\" ~ 'tica'", "antaticatica", "antarc", "the line ends before 'tica'"},
	{"s[1..3] \"+-*/#\"", "-#*", "-.", `s[2] is '.', not one of "+-*/#"`},
	{"s[3] \"01\"", "010", "0 1 0", "for those, write 0..9 or 'a'..'z'"},
	{"s[3] 'a'..'z' where distinct(s)", "z a c", "z a z", "s[1] = 'z', s[3] = 'z'"},
	{"S[1..9] \"01?\";U[len(S)] \"01\"", "0?;11", "0?;1", "line 2: U has length 1, not len(S)=2"},
	{"n 1..5;n lines: row[i] 0..i", "2;1;2 0", "2;2;2 0", "line 2: row[1][1] is 2"},
	{"i 1..3;a[2] i", "3;3 3", "3;1 2", "a[1] is 1"},
	{"g[2][2] 10*i+j", "11 12;21 22", "11 21;12 22", "g[1][2] is 21"},
	{"a[3] 1..9 where a[i] < a[i+1]", "1 2 9", "1 2 2", "a[2] = 2, a[3] = 2"},
	{"g[3][3] 0..1 where border(g) == 1", "1 1 1;1 0 1;1 1 1", "1 1 1;1 1 0;1 1 1", "line 2: border(g) == 1 must hold, but g[2][3] = 0"},
	{"a[3] 0..9 where count(a, 1, 5) == 2", "1 5 6", "0 5 6", "count(a, 1, 5) = 1"},
	{"a[3] -9..9 where sum(a) == max(a) + min(a)", "-2 0 7", "-2 1 7", "sum(a) = 6"},
	{"2 lines: r 1..3, c 1..3;where distinct(r, c)", "1 2;2 1", "1 2;1 2", "line 2: distinct(r, c) must hold"},
	{"2 lines: r 1..4, c 1..4;where distinct(join(r, c))", "1 2;3 4", "1 2;2 3", "r[2] = 2, c[1] = 2"},
	{"2 lines: w[1..3] \"a-z\";where sorted(w), distinct(w)", "ab;b", "b;ab", `w[1] = "b", w[2] = "ab"`},
	{"s[1..3] \"a-z\", t[1..3] \"a-z\" where s < t, t != 'end'", "ab b", "ab end", `t = "end"`},
	{"w[2] 'up'|'down' where w[1] == 'up'", "up down", "down up", "w[1] = 'down'"},
	{"2 lines: 'a', x 1..5 or 'b', x 6..9;where x[1] < x[2]", "a 5;b 6", "b 6;a 5", "x[1] = 6, x[2] = 5"},
	{"2 lines: a 1..3, b 1..3;where connected(3, a, b)", "1 2;3 2", "1 2;2 1", "connected(3, a, b) must hold"},
	{"2 lines: a 0..2, b 0..2;where connected(3, a, b)", "0 1;2 1", "1 2;2 1", "connected(3, a, b) must hold"},
	{"2 lines: a 1..3, b 1..3;where simple(a, b)", "1 2;2 3", "1 2;2 1", "line 2: simple(a, b) must hold"},
	{"2 lines: a 1..3, b 1..3;where acyclic(a, b)", "1 2;1 2", "1 2;2 1", "acyclic(a, b) must hold"},
	{"s[1..9] \"0-9\" where prime(num(s))", "007", "91", "num(s) = 91"},
	{"2 lines: n 1..9, m 1..9;where sum(n*m) <= 20", "2 5;5 2", "2 5;6 2", "sum(n*m) = 22"},
	{"2 lines: s[1..9] \"a\";where sum(len(s)) <= 5", "aa;aaa", "aaa;aaa", "sum(len(s)) = 6"},
	{"2 lines: '1', p 1..5 or '2', p 1..9 or '3'", "2 9;3", "1 9;3", "line 1: p[1] is 9"},
	{"2 lines: 'a', x 1..5 or 'b';where len(x) == 1", "b;a 2", "b;b", "len(x) = 0"},
	{"until '0 0': a 0..9, b 0..9", "0 1;0 0", "0 1", `without its last line, "0 0"`},
	{`until '.': s[1..9] "a " ~ '.'`, "a.; .;.", " .", `without its last line, "."`},
	{`2 lines: w[1..3] "a-z" where distinct(join(w))`, "ab;ab", "ab;aa", "line 2"},
	{"until eof: a 1..9, b a..9", "1 1;2 3", "1 1;3 2", "line 2: b[2] is 2"},
	{"T 1..2;T times:;  n 0..2;  a[n] 1..n", "2;0;;1;1", "2;1;1;2;1", "line 5: too few numbers"},
}

func TestMeaning(t *testing.T) {
	for _, m := range meanings {
		s, err := spec.Parse(lines(m.description))
		if err != nil {
			t.Error(err)
			continue
		}
		if in, err := s.Read(strings.NewReader(lines(m.valid)), nil); err != nil || in.String() != lines(m.valid+";") {
			t.Errorf("%s reads %q as %q: %v", m.description, m.valid, in, err)
		}
		if _, err := s.Read(strings.NewReader(lines(m.invalid)), nil); err == nil || !strings.Contains(err.Error(), m.why) {
			t.Errorf("%s on %q: got %v, want %s", m.description, m.invalid, err, m.why)
		}
	}
}

func TestSavedFormsOfTextMeanTheSame(t *testing.T) {
	const clean = "2 3\n.#.\n#..\npush 1.50\npop\n"
	s := spec.MustParse("H 1..9, W 1..9\ng[H][W] \".#\"\nuntil eof: 'push', x 0.00..9.99 or 'pop'")
	for name, form := range map[string]string{
		"Notepad":      "\ufeff" + strings.ReplaceAll(clean, "\n", " \r\n"),
		"a web page":   "예제 입력 1\n\n" + strings.ReplaceAll(clean, " ", "\u00a0") + "복사",
		"a chat":       "```\n" + clean + "```\n",
		"a sheet":      strings.ReplaceAll(clean, " ", "\t") + "\t\n",
		"full-width":   strings.NewReplacer("#", "＃", "2", "２", " ", "　").Replace(clean),
		"fewer places": strings.ReplaceAll(clean, "1.50", "1.5"),
	} {
		if in, err := s.Read(strings.NewReader(form), nil); err != nil || in.String() != clean {
			t.Errorf("%s: got %q, %v", name, in, err)
		}
	}
}

// FuzzRead checks that whatever is accepted writes a text that reads back the same.
func FuzzRead(f *testing.F) {
	var all []*spec.Spec
	for k, m := range meanings {
		all = append(all, spec.MustParse(lines(m.description)))
		f.Add(uint8(k), lines(m.valid))
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		s := all[int(which)%len(all)]
		if in, err := s.Read(strings.NewReader(text), nil); err == nil && fault(s, in) != "" {
			t.Fatal(fault(s, in))
		}
	})
}

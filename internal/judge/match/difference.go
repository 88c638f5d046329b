package match

import (
	"strings"
	"unicode/utf8"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

var (
	textDiffers  = i18n.Text{En: "Line %d, token %d of the output is %q, where %q is right.", Ko: "출력 %d번째 줄의 %d번째 값이 %q인데, 정답은 %q입니다."}
	textGoesOn   = i18n.Text{En: "The answer has ended, but the output goes on with %q at line %d, token %d.", Ko: "정답은 이미 끝났는데 출력이 더 있습니다(%[2]d번째 줄의 %[3]d번째 값 %[1]q부터)."}
	textEnds     = i18n.Text{En: "The output ends where the answer goes on with %q, at line %d, token %d.", Ko: "출력이 중간에 끝납니다. 정답의 %[2]d번째 줄 %[3]d번째 값(%[1]q)부터 빠져 있습니다."}
	textNoOutput = i18n.Text{En: "The output is empty, where the answer starts with %q.", Ko: "출력이 비어 있습니다. 정답의 첫 값은 %q입니다."}
	textRounding = i18n.Text{
		En: "%s The two are close: if the statement allows an error, give it, as in --tolerance 1e-6.",
		Ko: "%s 두 값이 가깝습니다. 문제에서 오차를 허용한다면 --tolerance 1e-6처럼 지정하세요.",
	}
)

// An excerpt fits a narrow terminal twice over, one above the other.
const (
	linesAround = 2
	bytesAround = 32
)

func (t Rule) describe(at *mismatch) *result.Difference {
	d := &result.Difference{Expected: at.want.excerpt(), Got: at.got.excerpt()}
	want, got := at.want.token(), at.got.token()
	shownWant, shownGot := aroundDifference(want, got), aroundDifference(got, want)
	switch {
	case trimEnd(at.got.text) == "":
		d.What = textNoOutput.With(shownWant)
	case got == "":
		d.What = textEnds.With(shownWant, at.want.line+1, at.want.column())
	case want == "":
		d.What = textGoesOn.With(shownGot, at.got.line+1, at.got.column())
	default:
		d.What = textDiffers.With(at.got.line+1, at.got.column(), shownGot, shownWant)
	}
	if t.Tolerance == 0 && decimalsAgree(want, got) {
		d.What = textRounding.With(d.What)
	}
	return d
}

// decimalsAgree reports whether two decimals are near enough for a statement's usual
// tolerance, which is seldom looser than this, to be the reason that they differ.
func decimalsAgree(want, got string) bool {
	return strings.Contains(want+got, ".") && (Rule{Tolerance: 1e-3}).equal(want, got)
}

func isShortToken(text string) bool {
	return len(text) <= bytesAround && len(Tokens(text)) == 1
}

// aroundDifference cuts a long token to the part where it departs from another.
func aroundDifference(token, other string) string {
	if len(token) <= 2*bytesAround {
		return token
	}
	same := 0
	for same < min(len(token), len(other)) && token[same] == other[same] {
		same++
	}
	shown, _, _ := window(token, same, same)
	return shown
}

// column returns the current token's place on its line, from 1.
func (c *cursor) column() (n int) {
	_, line := cutLastLine(c.text[:c.to])
	for on := (cursor{selection: whole(line)}); on.next() != ""; {
		n++
	}
	return n
}

func (c *cursor) excerpt() result.Excerpt {
	text := trimEnd(c.text)
	if text == "" {
		return result.Excerpt{First: 1}
	}
	from := min(c.from, len(text))
	start := strings.LastIndexByte(text[:from], '\n') + 1 // of the token's line, or of the last
	first := start
	for range linesAround {
		first = strings.LastIndexByte(text[:max(first-1, 0)], '\n') + 1
	}
	e := result.Excerpt{First: strings.Count(text[:first], "\n") + 1, At: strings.Count(text[first:start], "\n")}
	for line := range strings.Lines(text[first:]) {
		line = trimEnd(line)
		switch n := len(e.Lines); {
		case n > e.At+linesAround:
			return e
		case n == e.At:
			line, e.From, e.To = window(line, from-start, from-start+min(len(c.token()), 2*bytesAround))
		default:
			line, _, _ = window(line, 0, min(len(line), bytesAround))
		}
		e.Lines = append(e.Lines, line)
	}
	if c.token() == "" {
		e.At, e.From, e.To = len(e.Lines), 0, 0
	}
	return e
}

// window cuts a line to what is around line[from:to], and says where that part then is.
func window(line string, from, to int) (shown string, newFrom, newTo int) {
	boundary := func(i int) int {
		for i = max(0, min(i, len(line))); i > 0 && i < len(line) && !utf8.RuneStart(line[i]); {
			i--
		}
		return i
	}
	start, end, from, to := boundary(from-bytesAround), boundary(to+bytesAround), boundary(from), boundary(to)
	before, after := line[start:from], line[to:end]
	if start > 0 {
		before = "…" + before
	}
	if end < len(line) {
		after += "…"
	}
	return before + line[from:to] + after, len(before), len(before) + to - from
}

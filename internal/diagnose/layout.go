package diagnose

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/lazy"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// A layout says where the fields of an input stand in its text.
type layout struct {
	text string
	// tokens are those with a name, if the input has a description.
	tokens []spec.Token
	rows   []row
	grids  []grid
}

// A row is the single values on one line, such as "r c m s d", without any list.
type row struct {
	kind   rowKind
	tokens []spec.Token
}

// A rowKind is the same for the rows that one line of a description stands for.
type rowKind struct {
	first  bool   // it is the input's first line
	fields string // the names, between spaces
}

// A grid is the values of one field, line by line.
type grid [][]spec.Token

// layoutOf follows the input's description, and goes by lines and spaces if it has none.
func layoutOf(in judge.Input) layout {
	switch in := in.(type) {
	case spec.Value:
		return describedLayout(in)
	case interface{ Value() spec.Value }: // a built-in problem's
		return describedLayout(in.Value())
	}
	return plainLayout(in.String())
}

func describedLayout(v spec.Value) layout {
	l := layout{text: v.String(), tokens: where(spec.Tokens(v), func(t spec.Token) bool { return t.Field != "" })}
	inGrid := ""
	for _, line := range l.lines(l.tokens) {
		l.addRow(where(line, func(t spec.Token) bool { return t.Dims == 0 }))
		// A list on each of several lines is a grid too.
		switch field := line[0].Field; {
		case line[0].Dims == 0 || line[len(line)-1].Field != field:
			inGrid = ""
		case field == inGrid:
			l.grids[len(l.grids)-1] = append(l.grids[len(l.grids)-1], line)
		default:
			l.grids, inGrid = append(l.grids, grid{line}), field
		}
	}
	return l
}

var word, character = lazy.Regexp(`\S+`), lazy.Regexp(`\S`)

// plainLayout names the values on each short line a, b, c and so on. Its one grid is
// the lines after the first that are as wide as each other.
func plainLayout(text string) layout {
	l := layout{text: text}
	cells := l.lines(l.find(word()))
	for _, line := range cells {
		if len(line) <= mostFields {
			for i := range line {
				line[i].Field = string(rune('a' + i))
			}
			l.addRow(line)
		}
	}
	if len(cells) < 2 {
		return l
	}
	if len(cells[1]) == 1 {
		cells = l.lines(l.find(character()))
	}
	end := 2
	for end < len(cells) && len(cells[end]) == len(cells[1]) {
		end++
	}
	l.grids = []grid{cells[1:end]}
	return l
}

func (l *layout) addRow(tokens []spec.Token) {
	var names []string
	for _, t := range tokens {
		names = append(names, t.Field)
	}
	if len(tokens) > 0 {
		l.rows = append(l.rows, row{rowKind{!strings.Contains(l.text[:tokens[0].Start], "\n"), strings.Join(names, " ")}, tokens})
	}
}

func (l layout) find(pattern *regexp.Regexp) (tokens []spec.Token) {
	for _, at := range pattern.FindAllStringIndex(l.text, -1) {
		tokens = append(tokens, spec.Token{Start: at[0], End: at[1]})
	}
	return tokens
}

// lines groups tokens by the line that they are on.
func (l layout) lines(tokens []spec.Token) (lines [][]spec.Token) {
	start := 0
	for i, t := range tokens {
		if i+1 == len(tokens) || strings.Contains(l.text[t.End:tokens[i+1].Start], "\n") {
			lines, start = append(lines, tokens[start:i+1]), i+1
		}
	}
	return lines
}

func (l layout) firstOfEachKind() []row {
	return distinctBy(l.rows, func(r row) rowKind { return r.kind })
}

func (l layout) rowsOf(kind rowKind) []row {
	return where(l.rows, func(r row) bool { return r.kind == kind })
}

func (l layout) textOf(t spec.Token) string { return l.text[t.Start:t.End] }

// number returns the value of a token that is an Integer.
func (l layout) number(t spec.Token) int64 {
	n, _ := strconv.ParseInt(l.textOf(t), 10, 64)
	return n
}

// An edit replaces some bytes of a layout's text.
type edit struct {
	start, end int
	text       string
}

// with returns the text after edits that do not overlap.
func (l layout) with(edits []edit) string {
	var b strings.Builder
	done := 0
	for _, e := range slices.SortedFunc(slices.Values(edits), func(a, b edit) int { return a.start - b.start }) {
		b.WriteString(l.text[done:e.start] + e.text)
		done = e.end
	}
	return b.String() + l.text[done:]
}

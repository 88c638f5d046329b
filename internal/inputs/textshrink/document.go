package textshrink

import (
	"slices"
	"strconv"
	"strings"
)

// A document is an input as lines of tokens. Edits copy it, and share the lines that
// they leave alone. A doubled space is an empty token, so that it is kept.
type document [][]string

// A place is one token of a document.
type place struct{ line, column int }

func parse(text string) (d document) {
	for line := range strings.Lines(text) {
		var tokens []string
		line = strings.TrimSuffix(line, "\n")
		if line != "" {
			tokens = strings.Split(line, " ")
		}
		d = append(d, tokens)
	}
	return d
}

func (d document) String() string {
	var b strings.Builder
	for _, line := range d {
		for i, token := range line {
			if i > 0 {
				b.WriteByte(' ')
			}
			b.WriteString(token)
		}
		b.WriteByte('\n')
	}
	return b.String()
}

// integer reads a number in its plain spelling. "007" is a word: its zeros may be cells.
func integer(token string) (int, bool) {
	digits := strings.TrimPrefix(token, "-")
	if digits == "" || digits[0] < '0' || digits[0] > '9' || digits[0] == '0' && token != "0" {
		return 0, false
	}
	v, err := strconv.Atoi(token)
	return v, err == nil && v != -v || token == "0"
}

func abs(v int) int { return max(v, -v) }

func (d document) number(p place) (int, bool) {
	if p.line >= len(d) || p.column >= len(d[p.line]) {
		return 0, false
	}
	return integer(d[p.line][p.column])
}

// with returns d with new tokens at some places, which are in the order of the text.
func (d document) with(places []place, change func(string) string) document {
	edited, copied := slices.Clone(d), -1
	for _, p := range places {
		if p.line != copied {
			edited[p.line], copied = slices.Clone(d[p.line]), p.line
		}
		edited[p.line][p.column] = change(d[p.line][p.column])
	}
	return edited
}

// mapped is with, for places that hold numbers.
func (d document) mapped(places []place, change func(int) int) document {
	return d.with(places, func(token string) string {
		v, _ := integer(token)
		return strconv.Itoa(change(v))
	})
}

func (d document) set(p place, v int) document {
	return d.mapped([]place{p}, func(int) int { return v })
}

// numbers returns the places of the numbers in some lines.
func (d document) numbers(from, to int) (places []place) {
	for line := from; line < to; line++ {
		for column, token := range d[line] {
			if _, ok := integer(token); ok {
				places = append(places, place{line, column})
			}
		}
	}
	return places
}

// starts reports whether a line may start a new part, by having a new width.
func (d document) starts(line int) bool {
	return line == 0 || line >= len(d) || len(d[line]) != len(d[line-1])
}

// A line of more tokens than this is a list of like values. A shorter one is a record,
// in which each column means something else.
const widestRecord = 6

// fields groups the numbers from a line on by what they probably mean: a list, or one
// column of the records of one width.
func (d document) fields(from int) (fields [][]place) {
	type key struct{ width, column int }
	index := map[key]int{}
	for _, p := range d.numbers(from, len(d)) {
		k := key{len(d[p.line]), p.column}
		if k.width > widestRecord {
			k.column = -1
		}
		if _, ok := index[k]; !ok {
			index[k], fields = len(fields), append(fields, nil)
		}
		fields[index[k]] = append(fields[index[k]], p)
	}
	return fields
}

func inOrder(places []place) []place {
	slices.SortFunc(places, func(a, b place) int {
		if a.line != b.line {
			return a.line - b.line
		}
		return a.column - b.column
	})
	return places
}

// without returns a list less the elements that drop picks by index.
func without[T any](list []T, drop func(i int) bool) []T {
	kept := make([]T, 0, len(list))
	for i, element := range list {
		if !drop(i) {
			kept = append(kept, element)
		}
	}
	return kept
}

func between(from, to int) func(int) bool { return func(i int) bool { return from <= i && i < to } }

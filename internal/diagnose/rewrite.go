package diagnose

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// A misreading is another way to write the same input, which a program may be expecting.
// The result need not be valid: it only explains, and is never a counterexample.
type misreading struct {
	code note.Code
	// sentence says what the program behaves as if it did.
	sentence i18n.Message
	edits    func(layout) []edit
}

func (m misreading) rewrite(l layout) string { return l.with(m.edits(l)) }

// Each sentence says "as if", since two values that are mixed up after they were read,
// or two tables of directions that are exchanged, give the same answers.
var (
	textNeedsCRLF = i18n.Text{
		En: "It passes an input whose lines end in CRLF, as on Windows, and fails the same input with the judge's LF.",
		Ko: "줄 끝이 윈도우처럼 CRLF인 입력은 통과하지만, 같은 입력을 채점 서버처럼 LF로 주면 틀립니다."}
	textTestCount = i18n.Text{
		En: "It expects the number of tests on a first line, which this problem's input does not have.",
		Ko: "첫 줄에서 테스트 케이스의 수를 읽으려 하지만, 이 문제의 입력에는 그런 줄이 없습니다."}
	textOrder = i18n.Text{
		En: "It behaves as if it read %s “%s” in the order “%s”: those values are mixed up, when they are read or later.",
		Ko: "%s “%s”의 값을 “%s” 순서로 읽는 것처럼 동작합니다. 읽을 때나 그 뒤에 이 값들이 서로 뒤바뀝니다."}
	textFirstLine  = i18n.Text{En: "the first line", Ko: "첫 줄"}
	textLaterLines = i18n.Text{En: "each line", Ko: "각 줄"}
	textTransposed = i18n.Text{
		En: "It behaves as if the grid's rows were its columns: two indexes are exchanged, in reading or in the directions, or something turns the wrong way round.",
		Ko: "격자의 행과 열이 뒤바뀐 것처럼 동작합니다. 읽을 때나 방향 배열에서 두 인덱스가 서로 바뀌었거나, 회전 방향이 반대입니다."}
	textOffByOne = i18n.Text{
		En: "It behaves as if %s, in the first line “%s”, were 1 %s than it is: look at the loops and bounds that use it.",
		Ko: "첫 줄 “%[2]s”의 %[1]s 값이 실제보다 1 %[3]s 것처럼 동작합니다. 이 값을 쓰는 반복문과 경계 조건을 살펴보세요."}
	textLess       = i18n.Text{En: "less", Ko: "작은"}
	textMore       = i18n.Text{En: "more", Ko: "큰"}
	textCountsFrom = i18n.Text{
		En: "It behaves as if %s counted from %d, but the input counts from %d.",
		Ko: "%s 값을 %d부터 세는 것처럼 동작하지만, 입력은 %d부터 셉니다."}
)

const (
	// mostFields bounds the orders that are tried: a line of six has 38.
	mostFields = 6
)

// misreadings lists the ways to misread inputs like these.
func misreadings(inputs []layout) []misreading {
	all := []misreading{
		{note.NeedsCRLF, textNeedsCRLF.With(), func(l layout) []edit {
			return []edit{{0, len(l.text), strings.ReplaceAll(l.text, "\n", "\r\n")}}
		}},
		{"reads-test-count", textTestCount.With(), func(layout) []edit { return []edit{{0, 0, "1\n"}} }},
	}
	transposed := []misreading{{note.Transposed, textTransposed.With(), transpose}}
	shifted := []misreading{recounting(inputs, 1), recounting(inputs, 0)}
	// The first line goes last: with its sizes exchanged, a program may well hang.
	for _, kind := range slices.Backward(rowKinds(inputs)) {
		if kind.first {
			for i := range strings.Fields(kind.fields) {
				shifted = append(shifted, offByOne(kind, i, +1, textLess), offByOne(kind, i, -1, textMore))
			}
		}
		for _, order := range otherOrders(len(strings.Fields(kind.fields))) {
			m := reordering(kind, order)
			all = append(all, m)
			// The sizes of a grid that is not square change places when it is transposed.
			if kind.first {
				transposed = append(transposed, misreading{note.Transposed, textTransposed.With(), func(l layout) []edit {
					if turned := transpose(l); turned != nil {
						return append(turned, m.edits(l)...)
					}
					return nil
				}})
			}
		}
	}
	return slices.Concat(all, transposed, shifted)
}

// rowKinds returns the kinds of row that most inputs have. Without a description, the
// rows of a narrow grid would each be a kind.
func rowKinds(inputs []layout) (kinds []rowKind) {
	having := map[rowKind]int{}
	for _, l := range inputs {
		for _, r := range l.firstOfEachKind() {
			having[r.kind]++
			if having[r.kind] == len(inputs)/2+1 && len(r.tokens) <= mostFields {
				kinds = append(kinds, r.kind)
			}
		}
	}
	return kinds
}

// otherOrders returns the orders of n fields that one slip gives: two are exchanged, one
// is out of place, or both coordinates of two points are exchanged.
func otherOrders(n int) (orders [][]int) {
	add := func(change func(order []int)) {
		order := make([]int, n)
		for i := range order {
			order[i] = i
		}
		change(order)
		orders = append(orders, order)
	}
	for i := range n {
		for j := i + 1; j < n; j++ {
			add(func(o []int) { o[i], o[j] = j, i })
		}
	}
	for i := range n {
		for j := i + 2; j < n; j++ {
			add(func(o []int) { copy(o[i:], o[i+1:j+1]); o[j] = i })
			add(func(o []int) { copy(o[i+1:], o[i:j]); o[i] = j })
		}
		if i+4 <= n {
			add(func(o []int) { copy(o[i:], []int{i + 1, i, i + 3, i + 2}) })
		}
	}
	return orders
}

func reordering(kind rowKind, order []int) misreading {
	names, place := strings.Fields(kind.fields), textLaterLines
	if kind.first {
		place = textFirstLine
	}
	var read []string
	for _, from := range order {
		read = append(read, names[from])
	}
	return misreading{note.FieldOrder, textOrder.With(place, kind.fields, strings.Join(read, " ")), func(l layout) (edits []edit) {
		for _, r := range l.rowsOf(kind) {
			for i, t := range r.tokens {
				edits = append(edits, edit{t.Start, t.End, l.textOf(r.tokens[order[i]])})
			}
		}
		return edits
	}}
}

// transpose writes each grid column by column.
func transpose(l layout) (edits []edit) {
	for _, g := range l.grids {
		width, last := len(g[0]), g[len(g)-1]
		if slices.ContainsFunc(g, func(line []spec.Token) bool { return len(line) != width }) {
			continue
		}
		// A grid of one column shows no separator, but characters have none.
		separator := " "
		if first := g[0][0]; width > 1 && first.End == g[0][1].Start || width == 1 && first.Dims > 0 && !first.Integer {
			separator = ""
		}
		columns := make([]string, width)
		for c := range columns {
			var cells []string
			for _, line := range g {
				cells = append(cells, l.textOf(line[c]))
			}
			columns[c] = strings.Join(cells, separator)
		}
		edits = append(edits, edit{g[0][0].Start, last[width-1].End, strings.Join(columns, "\n")})
	}
	return edits
}

// offByOne changes one number of the first line. A loop that ends a turn early gives the
// right answer when it is asked for one turn more.
func offByOne(kind rowKind, field int, by int64, seems i18n.Text) misreading {
	return misreading{note.OffByOne, textOffByOne.With(strings.Fields(kind.fields)[field], kind.fields, seems), func(l layout) (edits []edit) {
		for _, r := range l.rowsOf(kind) {
			edits = append(edits, l.add(r.tokens[field], by)...)
		}
		return edits
	}}
}

// add returns the edit that adds to a token, or none if it is no whole number.
func (l layout) add(t spec.Token, amount int64) []edit {
	n, err := strconv.ParseInt(l.textOf(t), 10, 64)
	if err != nil {
		return nil
	}
	return []edit{{t.Start, t.End, strconv.FormatInt(n+amount, 10)}}
}

// recounting moves the positions that count from 1 to count from 0, or the other way. A
// position is a field after the first line whose highest value differs between inputs.
func recounting(inputs []layout, from int64) misreading {
	var positions []string
	highest := map[string]int64{}
	later := func(l layout) (tokens []spec.Token) {
		for _, r := range where(l.rows, func(r row) bool { return !r.kind.first }) {
			tokens = append(tokens, r.tokens...)
		}
		return tokens
	}
	for _, l := range inputs {
		for _, t := range later(l) {
			if before, seen := highest[t.Field]; seen && t.Integer && t.Min == from && t.Max != before && !slices.Contains(positions, t.Field) {
				positions = append(positions, t.Field)
			}
			highest[t.Field] = t.Max
		}
	}
	return misreading{note.CountsFrom, textCountsFrom.With(strings.Join(positions, ", "), 1-from, from), func(l layout) (edits []edit) {
		for _, t := range where(later(l), func(t spec.Token) bool { return slices.Contains(positions, t.Field) }) {
			edits = append(edits, l.add(t, 1-2*from)...)
		}
		return edits
	}}
}

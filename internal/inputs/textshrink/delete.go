package textshrink

import (
	"math"
	"slices"
	"strconv"

	"github.com/sharkfuzz/sharkfuzz/internal/shrink"
)

// deleteCounted deletes ranges of whatever each number turns out to count.
func (e *editor) deleteCounted() {
	for i := 0; i < len(e.doc.counts()) && !e.done(); i++ {
		count := e.doc.counts()[i]
		l, _ := e.layoutOf(count)
		shrink.Ranges(e.done, func() int { return l.n }, func(from, to int) bool {
			if !e.try(e.doc.removals(l, from, to)...) {
				return false
			}
			l = layout{}
			if slices.Contains(e.doc.counts(), count) {
				l, _ = e.layoutOf(count)
			} else {
				i-- // it has come to 0, and the next has taken its place
			}
			return true
		})
	}
}

// fewThings is the most for which deleteSingly, whose tries go by the square, is worth it.
const fewThings = 12

// deleteSingly deletes one of a few things in the ways that deleteCounted does not:
// by another guess, with a row and a column that differ, or making up for its value.
func (e *editor) deleteSingly() {
	for _, count := range e.doc.counts() {
		first, ok := e.layoutOf(count)
		if !ok || first.n < 2 || first.n > fewThings {
			continue
		}
		for _, l := range e.doc.layouts(count) {
			for i := range l.n {
				cuts := e.doc.removals(l, i, i+1)
				valid := slices.IndexFunc(cuts, e.allows)
				if valid >= 0 && (e.try(cuts[valid]) || e.try(cuts[valid].madeUp(count.line+1, l.n)...)) {
					return
				}
			}
		}
		rows, columns := first, first
		rows.lists, columns.rows = nil, nil
		for i := 0; i < first.n*first.n && len(first.rows) > 0 && len(first.lists) > 0; i++ {
			row, column := i/first.n, i%first.n
			if e.try(e.doc.remove(columns, between(column, column+1), first.n).remove(rows, between(row, row+1), first.n-1)) {
				return
			}
		}
	}
}

// madeUp returns d with its large numbers raised to make up for one in n that went,
// for a bug that takes a large sum.
func (d document) madeUp(from, n int) (all []document) {
	const large = 1 << 20
	places := slices.DeleteFunc(d.numbers(min(from, len(d)), len(d)), func(p place) bool { v, _ := d.number(p); return v < large || v > 1e18 })
	if len(places) == 0 {
		return nil
	}
	highest := slices.Max(d.values(places))
	limit := int(math.Pow10(len(strconv.Itoa(highest - 1)))) // as most limits are a power of ten
	return []document{
		d.mapped(places, func(int) int { return limit }),
		d.mapped(places, func(v int) int { return v + v/(n-1) }),
		d.mapped(places, func(int) int { return highest }),
	}
}

// layoutOf returns the first guess by which one thing can be deleted. It tries three,
// since one of them may be needed: a wall, or the cell where a walk starts.
func (e *editor) layoutOf(count place) (layout, bool) {
	n, _ := e.doc.number(count)
	layouts := e.doc.layouts(count)
	for _, i := range slices.Compact([]int{n - 1, n / 2, 0}) {
		for _, l := range layouts {
			if e.done() {
				return layout{}, false
			}
			if slices.ContainsFunc(e.doc.removals(l, i, i+1), e.allows) {
				return l, true
			}
		}
	}
	return layout{}, false
}

// removals returns d without a range of things: as it then stands, and with each
// repair that values bounded by their count may need.
func (d document) removals(l layout, from, to int) []document {
	left := l.n - (to - from)
	cut := d.remove(l, between(from, to), left)
	all := []document{cut}
	if left == 0 {
		return all
	}
	bounded, base := cut.bounded(l.count.line+1, l.n)
	if top := left - 1 + base; len(bounded) > 0 {
		all = append(all, cut.mapped(bounded, func(v int) int { // a vertex or a position
			if v-base >= to {
				return v - (to - from)
			}
			return min(v, from+base, top)
		}))
		all = append(all, cut.mapped(bounded, func(v int) int { return min(v, top) }))
		if left < l.n/2 { // or both ends of a range would fall together
			all = append(all, cut.mapped(bounded, func(v int) int { return base + (v-base)*left/l.n }))
		}
		all = append(all, cut.ranked(bounded, base)) // a permutation
	}
	for _, p := range cut.numbers(l.count.line, l.count.line+1) { // as K in "N K"
		if v, _ := cut.number(p); left < v && v <= l.n && len(cut[p.line]) <= widestRecord {
			all = append(all, cut.set(p, left))
		}
	}
	return all
}

// bounded returns the numbers from a line on whose whole field lies within 0..n, and
// whether they seem to count from 0 or from 1.
func (d document) bounded(from, n int) (places []place, base int) {
	zero, top := false, false
	for _, field := range d.fields(from) {
		values := d.values(field)
		if low, high := slices.Min(values), slices.Max(values); low >= 0 && high <= n {
			places, zero, top = append(places, field...), zero || low == 0, top || high == n
		}
	}
	if zero && !top {
		return inOrder(places), 0
	}
	return inOrder(places), 1
}

// deleteTests deletes whole tests, where the first line says how many there are.
func (e *editor) deleteTests() {
	starts := e.testStarts()
	tests := func() int { return max(len(starts)-1, 0) }
	shrink.Ranges(e.done, tests, func(from, to int) bool {
		gone := starts[to] - starts[from]
		if !e.try(without(e.doc.set(place{}, tests()-(to-from)), between(starts[from], starts[to]))) {
			return false
		}
		starts = slices.Delete(starts, from, to)
		for i := from; i < len(starts); i++ {
			starts[i] -= gone
		}
		return true
	})
}

// testStarts returns the line at which each test starts, and the end of the last. A
// test ends where it is valid alone. If the input is no list of tests, it returns nil.
func (e *editor) testStarts() []int {
	d := e.doc
	count, ok := d.number(place{})
	if !ok || len(d[0]) != 1 || count < 2 || count >= len(d)-1 { // tests of one line are a plain block
		return nil
	}
	starts := []int{1}
	for at := 1; len(starts) < count; at = starts[len(starts)-1] {
		ends := d.ends(at)
		if len(starts) > 1 {
			ends = slices.Insert(ends, 0, 2*at-starts[len(starts)-2]) // as long as the one before
		} else if (len(d)-1)%count == 0 {
			ends = slices.Insert(ends, 0, at+(len(d)-1)/count)
		}
		i := slices.IndexFunc(ends, func(end int) bool {
			return end < len(d) && e.valid(slices.Concat(document{{"1"}}, d[at:end]).String())
		})
		if i < 0 {
			return nil
		}
		starts = append(starts, ends[i])
	}
	return append(starts, len(d))
}

// ends returns the lines before which a test that starts at a line may end: after
// what its first numbers count, or else at one of the next lines like its first.
func (d document) ends(start int) (ends []int) {
	const mostGuesses = 24 // keeps an input that has no tests cheap to tell
	lengths := append(d.beside(place{start, -1}), 0)
	if start+1 < len(d) {
		lengths = append(lengths, d.beside(place{start + 1, -1})...)
	}
	lengths = append(lengths, lengths[0]+lengths[min(1, len(lengths)-1)])
	add := func(end int) {
		if end > start && end <= len(d) && (end == len(d) || len(d[end]) == len(d[start]) || len(d[end]) == 1) && !slices.Contains(ends, end) {
			ends = append(ends, end)
		}
	}
	for _, more := range []int{1, 2, 0, 3} {
		for _, length := range lengths {
			add(start + length + more)
		}
	}
	for end := start + 1; end < len(d) && len(ends) < mostGuesses; end++ {
		if len(d[end]) == len(d[start]) {
			add(end)
		}
	}
	return ends
}

// deleteLines deletes lines that nothing counts, as before a sentinel or the end of
// the file: whole tests first, then ranges.
func (e *editor) deleteLines() {
	for start := 0; start < len(e.doc) && !e.done(); {
		next := len(e.doc)
		for _, end := range e.doc.ends(start) {
			if cut := without(e.doc, between(start, end)); end > start+1 && e.valid(document(cut).String()) {
				next = end
				if e.try(cut) {
					next = start
				}
				break
			}
		}
		start = next
	}
	n := len(e.doc)
	if !e.deletable(n, func(i int) document { return without(e.doc, between(i, i+1)) }) {
		return
	}
	shrink.Ranges(e.done, func() int { return len(e.doc) }, func(from, to int) bool { return e.try(without(e.doc, between(from, to))) })
}

// deletable reports whether any of a few of n things can go by itself. If none can,
// something counts them, and trying every range would only tire the validator.
func (e *editor) deletable(n int, less func(i int) document) bool {
	return n > 1 && slices.ContainsFunc([]int{n - 1, n / 2, n - 2, 0}, func(i int) bool { return e.valid(less(i).String()) })
}

// mostLines bounds the moves that go line by line, in an input that is still long.
const mostLines = 64

// deleteTokens deletes tokens that nothing counts, as the words of a sentence.
func (e *editor) deleteTokens() {
	for line := 0; line < min(len(e.doc), mostLines); line++ {
		less := func(from, to int) document {
			cut := slices.Clone(e.doc)
			cut[line] = without(cut[line], between(from, to))
			return cut
		}
		// A line as wide as the one before is a record or a row, and would be refused as that was.
		if !e.doc.starts(line) && line > 1 || !e.deletable(len(e.doc[line]), func(i int) document { return less(i, i+1) }) {
			continue
		}
		shrink.Ranges(e.done, func() int { return len(e.doc[line]) }, func(from, to int) bool { return e.try(less(from, to)) })
	}
}

// deleteLetters shortens words whose length nothing gives: each by itself, and all
// of one length together.
func (e *editor) deleteLetters() {
	words := e.doc.words()
	for _, p := range words[:min(len(words), mostLines)] {
		letters := func(p place) int { return len([]rune(e.doc[p.line][p.column])) }
		alike := slices.DeleteFunc(slices.Clone(words), func(q place) bool { return letters(q) != letters(p) })
		for _, group := range [][]place{alike, {p}} {
			less := func(from, to int) document {
				return e.doc.with(group, func(word string) string { return string(without([]rune(word), between(from, to))) })
			}
			if !e.deletable(letters(p), func(i int) document { return less(i, i+1) }) {
				continue
			}
			shrink.Ranges(e.done, func() int { return letters(p) }, func(from, to int) bool {
				return to-from < letters(p) && e.try(less(from, to))
			})
		}
	}
}

// cutLarge keeps only the start or the end of each counted list of a large text, the last list
// first. Later lists refer to earlier ones, as queries do to an array, so they must go first.
func (e *editor) cutLarge() {
	const large = 16 << 10
	counts := e.doc.counts()
	for i := len(counts) - 1; i >= 0; i-- {
		for len(e.gate.Best().Text) > large && e.cutDown(counts[i]) {
		}
	}
}

// cutDown reports whether it could keep a small part of what a number counts. It tries the
// smallest parts first, under each guess, since a try costs as much as the text that is left.
func (e *editor) cutDown(count place) bool {
	const guesses = 4
	n, ok := e.doc.number(count)
	if !ok {
		return false
	}
	layouts := e.doc.layouts(count)
	for _, kept := range []int{1, 16, 256, n / 16, n / 2} {
		if kept < 1 || kept >= n {
			continue
		}
		for _, l := range layouts[:min(len(layouts), guesses)] {
			if !e.done() && (e.try(e.doc.removals(l, kept, n)...) || e.try(e.doc.removals(l, 0, n-kept)...)) {
				return true
			}
		}
	}
	return false
}

package textshrink

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/shrink"
)

// mostValues bounds the moves that go value by value. A longer input is no easier to
// read for having a few of its numbers lowered.
const mostValues = 200

func (d document) values(places []place) []int {
	values := make([]int, len(places))
	for i, p := range places {
		values[i], _ = d.number(p)
	}
	return values
}

// ranked replaces numbers by their ranks from base, which keeps their order and ties.
func (d document) ranked(places []place, base int) document {
	sorted := slices.Compact(slices.Sorted(slices.Values(d.values(places))))
	return d.mapped(places, func(v int) int {
		i, _ := slices.BinarySearch(sorted, v)
		return base + i
	})
}

// groups returns sets of numbers that may be changed together: all that count
// nothing, and then those of each field.
func (e *editor) groups() [][]place {
	counts := map[place]bool{}
	for _, p := range e.doc.counts() {
		_, counts[p] = e.layoutOf(p)
	}
	all := e.doc.numbers(0, len(e.doc))
	groups := append([][]place{all, e.doc.numbers(min(1, len(e.doc)), len(e.doc)), e.doc.numbers(min(2, len(e.doc)), len(e.doc))}, e.doc.fields(min(1, len(e.doc)))...)
	for i, group := range groups {
		groups[i] = slices.DeleteFunc(group, func(p place) bool { return counts[p] })
	}
	return slices.DeleteFunc(groups, func(group []place) bool { return len(group) < 2 })
}

// rankNumbers makes many numbers small at once, by their ranks or by halving them.
func (e *editor) rankNumbers() {
	for _, group := range e.groups() {
		if e.done() {
			return
		}
		if e.try(e.doc.ranked(group, 0)) || e.try(e.doc.ranked(group, 1)) {
			continue
		}
		// A thousandth first: a number near 10^9 would take thirty halvings.
		for _, divisor := range []int{1000, 10, 2} {
			for e.try(e.doc.mapped(group, func(v int) int { return v / divisor }), e.doc.mapped(group, func(v int) int { return (v-1)/divisor + 1 })) {
			}
		}
	}
}

// resetNumbers sets ranges of each field to 0, to 1 or to the field's lowest value.
func (e *editor) resetNumbers() {
	for _, field := range e.doc.fields(min(1, len(e.doc))) {
		lowest := slices.MinFunc(e.doc.values(field), func(a, b int) int { return abs(a) - abs(b) })
		e.chunks(len(field), func(from, to int) bool {
			var resets []document
			for _, simplest := range slices.Compact([]int{0, 1, lowest}) {
				resets = append(resets, e.doc.mapped(field[from:to], func(v int) int {
					if abs(v) < abs(simplest) {
						return v
					}
					return simplest
				}))
			}
			return e.try(resets...)
		})
	}
}

// chunks calls try with ever shorter ranges of n things, down to pairs. Its edits
// leave the things in their places.
func (e *editor) chunks(n int, try func(from, to int) bool) {
	for size := n; size >= max(2, n/mostValues); size /= 2 {
		for from := 0; from < n && !e.done(); from += size {
			try(from, min(n, from+size))
		}
	}
}

// lowerNumbers lowers equal numbers together, since a tie may be the bug, and then
// each by itself.
func (e *editor) lowerNumbers() {
	places := e.doc.numbers(0, len(e.doc))
	if len(places) > mostValues {
		places = e.doc.numbers(0, 1)
	}
	places = places[:min(len(places), mostValues)]
	equal := map[int][]place{}
	for i, v := range e.doc.values(places) {
		equal[v] = append(equal[v], places[i])
	}
	for _, v := range slices.Sorted(maps.Keys(equal)) {
		below := slices.DeleteFunc(slices.Clone(equal[v]), func(p place) bool { return p.line == 0 }) // the first may be a count
		for _, group := range [][]place{equal[v], below} {
			if len(group) > 1 {
				e.lower(group)
			}
		}
	}
	for _, p := range places {
		e.lower([]place{p})
	}
}

// lower looks for the value nearest 0 at which some equal numbers still fail.
func (e *editor) lower(places []place) {
	setTo := func(v int) bool { return !e.done() && e.try(e.doc.mapped(places, func(int) int { return v })) }
	v, _ := e.doc.number(places[0])
	if v < 0 && setTo(-v) {
		v = -v
	}
	sign := cmp.Compare(v, 0)
	shrink.Lowest(0, abs(v), func(size int) bool { return setTo(sign * size) })
}

// words returns the places of the tokens that are made of letters: all but numbers,
// and those too where they stand alone on a line, as a row of a grid does.
func (d document) words() (places []place) {
	for line, tokens := range d {
		for column, token := range tokens {
			if _, number := integer(token); token != "" && (!number || len(tokens) == 1 && len(token) > 1 && (line > 0 || len(d) == 1)) {
				places = append(places, place{line, column})
			}
		}
	}
	return places
}

// rank orders letters from the simplest: an empty cell, then by code.
func rank(r rune) int {
	if r == '.' {
		return 0
	}
	return int(r)
}

// resetLetters replaces ranges of letters with simpler ones that the input has.
func (e *editor) resetLetters() {
	words := e.doc.words()
	var all []rune
	for _, p := range words {
		all = append(all, []rune(e.doc[p.line][p.column])...)
	}
	alphabet := slices.Compact(slices.SortedFunc(slices.Values(all), func(a, b rune) int { return rank(a) - rank(b) }))
	if strings.ContainsFunc(string(alphabet), func(r rune) bool { return 'a' < r && r <= 'z' }) && !slices.Contains(alphabet, 'a') {
		alphabet = slices.Insert(alphabet, 0, 'a')
	}
	replace := func(simpler rune, picks func(i int, r rune) bool) document {
		i := -1
		return e.doc.with(words, func(word string) string {
			return strings.Map(func(r rune) rune {
				i++
				if rank(r) > rank(simpler) && picks(i, r) {
					return simpler
				}
				return r
			}, word)
		})
	}
	reset := func(from, to int) bool {
		var resets []document
		for _, simpler := range alphabet[:min(2, len(alphabet))] {
			resets = append(resets, replace(simpler, func(i int, _ rune) bool { return from <= i && i < to }))
		}
		return e.try(resets...)
	}
	e.chunks(len(all), reset)
	for i := 0; i < len(all) && len(all) <= mostValues && !e.done(); i++ {
		reset(i, i+1)
	}
	// Equal letters may have to stay equal.
	for _, letter := range alphabet[:min(len(alphabet), mostValues)] {
		if !e.done() {
			e.try(replace(alphabet[0], func(_ int, r rune) bool { return r == letter }))
		}
	}
}

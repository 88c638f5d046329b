package textshrink

import (
	"slices"
	"unicode/utf8"
)

// A layout is a guess at what one number counts. The things that it counts have
// indexes from 0, and each may have rows, and tokens or letters within some lines.
type layout struct {
	count place
	n     int
	rows  []block
	lists []list
}

// A block is consecutive lines, a few for each index.
type block struct {
	start, each int
	// short is 1 if index 0 has none, as with a tree's edges or the gaps between things.
	short int
}

func (b block) end(n int) int { return b.start + (n-b.short)*b.each }

// index returns the index that a line belongs to, or -1.
func (b block) index(line, n int) int {
	if line < b.start || line >= b.end(n) {
		return -1
	}
	return (line-b.start)/b.each + b.short
}

// A list is a block turned on its side: tokens of one line, or the letters of one token.
type list struct {
	line int
	block
	letters bool // of the token at start
}

// mostCounts bounds the search in a long input, where any number might be a count.
// The first ones govern the rest, and deleting by them brings later ones within reach.
const mostCounts = 64

// counts returns the places of the numbers that may count something: those in short
// lines that start a part, and those that the rest of their line bears out.
func (d document) counts() (places []place) {
	expected := map[int]bool{1: true} // lines that follow what an earlier number may count
	for line := 0; line < len(d) && len(places) < mostCounts; line++ {
		header := len(d[line]) <= widestRecord && (d.starts(line) || expected[line])
		for column := range min(len(d[line]), widestRecord) {
			p := place{line, column}
			n, ok := d.number(p)
			if ok && n >= 1 && (header || len(d.inline(p, n)) > 0 && (d.starts(line) || d.starts(line+1))) {
				places = append(places, p)
				expected[line+1+min(n, len(d))] = true
			}
		}
	}
	return places
}

// layouts returns the guesses for one number, the likeliest first.
func (d document) layouts(count place) (layouts []layout) {
	n, _ := d.number(count)
	rows := d.blocks(count, n)
	choices := [][]block{}
	for _, b := range rows {
		choices = append(choices, []block{b})
		if next := (block{b.end(n), 1, 0}); b.each == 1 && d.fits(next, n) && d.starts(next.end(n)) {
			choices = append(choices, []block{b, next}) // two matrices, or two columns of values
		}
	}
	for _, lists := range append(d.lists(count, n), nil) {
		for _, blocks := range append(choices, nil) {
			if lists != nil || blocks != nil {
				layouts = append(layouts, layout{count, n, blocks, lists})
			}
		}
	}
	return layouts
}

func (d document) fits(b block, n int) bool {
	return n <= len(d)+1 && b.end(n) > b.start && b.end(n) <= len(d)
}

// blocks returns the runs of lines that a number may count.
func (d document) blocks(count place, n int) (blocks []block) {
	if n > len(d) {
		return nil
	}
	first := count.line + 1
	starts := []int{first, first + 1, first + 2}
	for _, m := range d.beside(count) {
		starts = append(starts, first+m, first+m-1, first+m+1)
	}
	for line, found := first+1, 0; line < len(d) && found < 3; line++ {
		if d.starts(line) {
			starts, found = append(starts, line), found+1
		}
	}
	for _, b := range []block{{0, 1, 0}, {0, 1, 1}, {0, 2, 0}, {0, 3, 0}} {
		for _, start := range append(starts, len(d)-b.end(n)) {
			b := block{start, b.each, b.short}
			// Lines right after their count need no sign of where they end: more of their width may follow.
			if start >= first && d.fits(b, n) && (d.starts(b.end(n)) || start <= first+1 && b.each == 1) && !slices.Contains(blocks, b) {
				blocks = append(blocks, b)
			}
		}
	}
	return blocks
}

// beside returns the other numbers on a count's line that could count lines.
func (d document) beside(count place) (others []int) {
	for column := range min(len(d[count.line]), widestRecord) {
		if m, ok := d.number(place{count.line, column}); ok && column != count.column && 0 < m && m < len(d) {
			others = append(others, m)
		}
	}
	return others
}

// inline returns the rest of a count's own line, if it has the right length.
func (d document) inline(count place, n int) []list {
	switch rest := d[count.line][count.column+1:]; {
	case len(rest) == n, len(rest) == 2*n:
		return []list{{line: count.line, block: block{count.column + 1, len(rest) / n, 0}}}
	case len(rest) == 1 && utf8.RuneCountInString(rest[0]) == n:
		return []list{{count.line, block{count.column + 1, 1, 0}, true}}
	}
	return nil
}

// listAt returns a line as a list of n things, if it is one.
func (d document) listAt(line, n int) (list, bool) {
	switch width := len(d[line]); {
	case width == 1 && n > 1 && utf8.RuneCountInString(d[line][0]) == n:
		return list{line, block{0, 1, 0}, true}, true
	case width == n, width == 2*n:
		return list{line: line, block: block{0, width / n, 0}}, true
	case width == n-1 && width > 0:
		return list{line: line, block: block{0, 1, 1}}, true
	}
	return list{}, false
}

// lists returns the sets of lines whose length a number may give.
func (d document) lists(count place, n int) (sets [][]list) {
	var loose, exact []list
	for line := count.line + 1; line < len(d); line++ {
		if l, ok := d.listAt(line, n); ok {
			loose = append(loose, l)
			if l.each == 1 && l.short == 0 {
				exact = append(exact, l)
			}
		}
	}
	add := func(set []list) {
		if len(set) > 0 && !slices.ContainsFunc(sets, func(s []list) bool { return slices.Equal(s, set) }) {
			sets = append(sets, set)
		}
	}
	add(d.inline(count, n))
	for _, all := range [][]list{exact, loose} {
		run := 0
		for run < len(all) && all[run].line == all[0].line+run {
			run++
		}
		add(all[:run])
		// The line after a grid or a list may have the same width by chance.
		for _, height := range append(d.beside(count), n, 1, 2) {
			add(all[:min(run, height)])
		}
	}
	if len(exact) > 1 {
		add(exact[1:2]) // the second of two lists with a count each
	}
	add(exact)
	return sets
}

// remove deletes the things whose indexes drop picks, and lowers their count to left.
func (d document) remove(l layout, drop func(int) bool, left int) document {
	// What has no place of its own, as index 0 of a short block, takes that of the first thing that stays.
	firstKept := 0
	for firstKept < l.n && drop(firstKept) {
		firstKept++
	}
	picks := func(b block, at int) bool {
		i := b.index(at, l.n)
		return i >= 0 && (drop(i) || b.short == 1 && i == firstKept)
	}
	edited := d.set(l.count, left)
	for _, list := range l.lists {
		line := edited[list.line]
		if list.letters {
			line = slices.Clone(line)
			line[list.start] = string(without([]rune(line[list.start]), drop))
		} else {
			line = without(line, func(i int) bool { return picks(list.block, i) })
		}
		edited[list.line] = line
	}
	return without(edited, func(line int) bool {
		return slices.ContainsFunc(l.rows, func(b block) bool { return picks(b, line) })
	})
}

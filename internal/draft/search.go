package draft

import (
	"fmt"
	"slices"
)

// This file looks for the simplest description that fits all samples. Each shape has a
// cost, which is lower the more usual it is in statements and the more of a sample it
// explains, and the cheapest unfinished description is always the one to be continued.

const (
	costOfItem     = 10
	costOfField    = 3  // so that a list, which a count explains, beats three or more loose values
	costOfText     = 2  // more, for a field that is not a number
	costOfReuse    = 3  // for a number that counts something else too: N M means g[N][M] before g[N][N]
	costOfOffset   = 3  // for N-1, as in a tree
	costOfFormula  = 12 // for N+1, 2*N, N*N and 2^N, which fit by chance about as often as they are meant
	costOfConstant = 18 // for a count that no number gives
	costOfTests    = 8  // for a first line that counts tests
	costOfEnd      = 20 // for "until eof", which fits almost anything
	costOfNoShape  = 60 // more, if that is all there is and its lines may be of any length

	mostFields  = 8
	usualHeader = 4 // further numbers on a line that stands once cost double
	// mostWork bounds the lines that are looked at, to a fraction of a second.
	mostWork = 3_000_000
)

var costOfForm = [...]int{list: 3, characters: 1, counted: 9, triangle: 7, tagged: 18, anyList: 26, sentence: 28}

// A partial is the start of a description, which fits the start of every sample.
type partial struct {
	block
	cursors []cursor
	used    []count
	cost    int
}

func search(samples [][]line) *block {
	var byCost [][]partial
	add := func(p partial) {
		for len(byCost) <= p.cost {
			byCost = append(byCost, nil)
		}
		byCost[p.cost] = append(byCost[p.cost], p)
	}
	for _, p := range openings(samples) {
		add(p)
	}
	work, reached := 0, map[string]bool{}
	for cost := 0; cost < len(byCost) && work < mostWork; cost++ {
		for _, p := range byCost[cost] {
			if (len(p.items) > 1 || p.once()) && p.match(samples) { // tests of one line are a repeated line
				return &p.block
			}
			// Of two ways to one place, the cheaper will do. In a repeat of tests both are kept,
			// since only the first test has been looked at.
			key := fmt.Sprint(len(p.cursors[0].numbers))
			for _, c := range p.cursors {
				key += fmt.Sprint(" ", len(c.rest))
			}
			const mostInTest = 5
			if p.once() && reached[key] || !p.once() && len(p.items) == mostInTest || work >= mostWork {
				continue
			}
			reached[key] = reached[key] || p.once()
			for _, it := range p.candidates() {
				if next, ok := p.with(it, &work); ok {
					add(next)
				}
			}
		}
	}
	anything := &block{items: []item{{repetition: repetition{until: true}, form: sentence}}}
	anything.match(samples)
	return anything
}

// openings returns the ways to start: with one test, or with a repeat of tests.
func openings(samples [][]line) (all []partial) {
	all = []partial{{}, {block: block{repetition: repetition{until: true}}, cost: costOfItem + 2*costOfEnd}}
	if !slices.ContainsFunc(samples, func(sample []line) bool { return len(sample[0]) != 1 }) {
		all = append(all, partial{block: block{repetition: repetition{count: &count{times: 1}}, header: true}, used: []count{{times: 1}}, cost: costOfTests})
	}
	if end := sentinel(samples[0]); end != nil {
		all = append(all, partial{block: block{repetition: repetition{until: true, sentinel: end}}, cost: costOfField})
	}
	for k := range all {
		for _, sample := range samples {
			all[k].cursors = append(all[k].cursors, all[k].start(sample))
		}
	}
	return all
}

// sentinel returns the last line, if it is one that statements use to mark the end.
func sentinel(lines []line) line {
	marks := []string{"0", "-1", ".", "#", "*", "END", "end"}
	if len(lines) < 2 {
		return nil
	}
	last := lines[len(lines)-1]
	if len(last) > mostFields || !slices.Contains(marks, last[0]) || slices.ContainsFunc(last, func(token string) bool { return token != last[0] }) {
		return nil
	}
	return last
}

// candidates returns the items that may come next, the plainer first.
func (p *partial) candidates() (items []item) {
	k := slices.IndexFunc(p.cursors, func(c cursor) bool { return len(c.rest) > 0 })
	if k < 0 {
		return nil
	}
	rest, numbers := p.cursors[k].rest, len(p.cursors[k].numbers)
	var counts []count
	for of := max(0, numbers-mostFields); of < numbers; of++ {
		counts = append(counts, count{of: of, times: 1}, count{of: of, times: 1, plus: -1},
			count{of: of, times: 1, plus: 1}, count{of: of, times: 2}, count{of: of, times: 1, squared: true}, count{of: of, times: 1, exponent: true})
	}
	alike := 1
	for alike < len(rest) && len(rest[alike]) == len(rest[0]) {
		alike++
	}
	repeats := []repetition{{}}
	for _, c := range counts {
		repeats = append(repeats, repetition{count: &c})
	}
	if alike > 2 { // two lines that look alike mostly mean different things
		repeats = append(repeats, repetition{count: &count{plus: alike}})
	}
	if p.once() {
		repeats = append(repeats, repetition{until: true})
		if end := sentinel(rest); end != nil {
			repeats = append(repeats, repetition{until: true, sentinel: end})
		}
	}
	for _, r := range repeats {
		if len(rest[0]) <= mostFields {
			items = append(items, item{r, fields, count{plus: len(rest[0])}})
		}
		for _, width := range counts {
			items = append(items, item{r, list, width}, item{r, characters, width})
		}
		if anyList.fits(rest[0], 0, 0) {
			items = append(items, item{r, list, count{plus: len(rest[0])}})
		}
		for f := counted; f <= sentence; f++ {
			if !r.once() || f != triangle && f != tagged {
				items = append(items, item{repetition: r, form: f})
			}
		}
	}
	return items
}

// with returns the description with one more item, if that fits every sample.
func (p partial) with(it item, work *int) (partial, bool) {
	var seen []line
	cursors := slices.Clone(p.cursors)
	for k := range cursors {
		lines, ok := it.match(&cursors[k])
		*work += 1 + len(lines)
		if !ok {
			return p, false
		}
		seen = append(seen, lines...)
	}
	// Any digit is a string of one character.
	if len(seen) == 0 || it.form == tagged && byTag(seen) == nil ||
		it.form == characters && !slices.ContainsFunc(seen, func(l line) bool { return len(l[0]) > 1 }) {
		return p, false
	}
	p.cursors, p.items = cursors, append(slices.Clip(p.items), it)
	p.cost += costOfItem + costOfForm[it.form]
	switch {
	case it.count != nil:
		p.pay(*it.count)
	case it.until && it.sentinel == nil:
		p.cost += costOfEnd
		if it.form >= tagged && len(p.items) == 1 {
			p.cost += costOfNoShape
		}
	}
	switch it.form {
	case list, characters:
		p.pay(it.width)
	case fields:
		p.payFields(seen[0])
		if it.once() && len(seen[0]) > usualHeader {
			p.payFields(seen[0][usualHeader:])
		}
	case tagged:
		for _, group := range byTag(seen) {
			p.payFields(group[0][1:])
		}
	}
	return p, true
}

// pay adds the cost of a count.
func (p *partial) pay(c count) {
	switch p.cost++; {
	case c.times == 0:
		p.cost += costOfConstant
		return
	case slices.Contains(p.used, c): // the same formula twice is no chance
	case c.plus == -1:
		p.cost += costOfOffset
	case c != count{of: c.of, times: 1}:
		p.cost += costOfFormula
	}
	if slices.ContainsFunc(p.used, func(other count) bool { return other.of == c.of }) {
		p.cost += costOfReuse
	}
	p.used = append(slices.Clip(p.used), c)
}

func (p *partial) payFields(l line) {
	for _, token := range l {
		p.cost += costOfField
		if isText(token) {
			p.cost += costOfText
		}
	}
}

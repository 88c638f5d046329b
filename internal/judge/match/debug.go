package match

import (
	"strings"
	"unicode"
)

// This file decides which lines of an output are its answer. One run cannot prove
// that, so it goes by each line's form, and among lines of the answer's form it takes
// the last, since a program prints its answer after the work that it was debugging.

// A likeness is how much a line looks like the lines of the answer.
type likeness uint8

const (
	blank     likeness = iota
	debugging          // it has a label or a sign that the answer does not: "i = 3", "[1, 2]"
	possible           // it could be an answer, though of another form: "NO" for a number
	alike              // it has the form of one of the answer's lines
)

// An output has its lines classified.
type output struct {
	text  string
	lines []likeness
	// endings are the lines that could stand in place of the answer's last.
	endings     []bool
	answerLines int // of the right answer, blank ones left out
}

func classify(expected, text string) output {
	count := strings.Count(text, "\n") + 1
	o := output{text: text, lines: make([]likeness, count), endings: make([]bool, count)}
	forms := map[form]bool{}
	var seen traits
	var last form
	for _, line := range linesOf(expected) {
		f, t := formOf(line)
		forms[f], seen, last = true, seen|t, f
		o.answerLines++
	}
	for n, line := range linesOf(text) {
		switch f, t := formOf(line); {
		case t&^seen&debugWord == 0 && forms[f]:
			o.lines[n], o.endings[n] = alike, f == last
		case t&^seen == 0:
			o.lines[n], o.endings[n] = possible, o.answerLines == 0
		default:
			o.lines[n] = debugging
		}
	}
	return o
}

// A form is a hash of the kinds of a line's tokens, in order. All numbers are of one
// kind; a word's kind is the traits that it has, and its case.
type form uint64

// traits are what marks a line as debugging, unless the answer has them too.
type traits uint64

const (
	labelled  traits = 1 << iota // a word beside a number
	sentence                     // several words
	debugWord                    // one of debugWords
	firstSign                    // and one more bit for each of signs
)

const signs = "!\"#$%&'()*+,/:;<=>?@[\\]^_`{|}~"

// debugWords are what people print to see that a place was reached.
var debugWords = map[string]bool{"debug": true, "dbg": true, "here": true, "done": true, "start": true, "end": true, "test": true}

func formOf(line string) (f form, all traits) {
	const prime = 1099511628211 // FNV's
	words, numbers := 0, 0
	for c := (cursor{selection: whole(line)}); c.next() != ""; {
		kind := form(1)
		if looksNumeric(c.token()) {
			numbers++
		} else {
			t, letters := traitsOf(c.token())
			all, kind = all|t, 2+form(t&^debugWord)<<4+letters<<1
			words += min(1, int(letters))
		}
		f = (f ^ kind) * prime
	}
	if words > 0 && numbers > 0 {
		all |= labelled
	}
	if words > 1 {
		all |= sentence
	}
	return f, all
}

// traitsOf also returns a bit for capitals and one for other letters.
func traitsOf(word string) (t traits, letters form) {
	for _, r := range word {
		switch {
		case unicode.IsUpper(r):
			letters |= 1
		case unicode.IsLetter(r):
			letters |= 2
		default:
			if i := strings.IndexRune(signs, r); i >= 0 {
				t |= firstSign << i
			}
		}
	}
	if len(word) <= len("debug") && debugWords[strings.ToLower(word)] {
		t |= debugWord
	}
	return t, letters
}

// atLeast selects the lines of some likeness or more, and counts them.
func (o output) atLeast(least likeness) (s selection, count int) {
	s = selection{o.text, make([]bool, len(o.lines))}
	for n, l := range o.lines {
		if l >= least {
			s.keep[n] = true
			count++
		}
	}
	return s, count
}

// plausible selects all but the lines that are plainly debugging.
func (o output) plausible() selection {
	s, _ := o.atLeast(possible)
	return s
}

// embedded looks for the answer's lines, in order, among any others. The last line
// that could end the answer must do so: a right value before it is only a debug line.
func (t Rule) embedded(expected string, o output) selection {
	s := selection{o.text, make([]bool, len(o.lines))}
	wanted, printed, ended := trimEnd(expected), o.text, false
	for n := len(o.lines) - 1; n >= 0 && (wanted != "" || !ended); n-- {
		var line string
		printed, line = cutLastLine(printed)
		if o.lines[n] == blank {
			continue
		}
		// Only a line of the answer's form is compared, and only as far as it goes itself.
		if o.lines[n] == alike && t.endsWith(wanted, line) {
			wanted, _ = cutLastLine(wanted)
			wanted, s.keep[n], ended = trimEnd(wanted), true, true
		} else if o.endings[n] && !ended {
			return selection{}
		}
	}
	return s
}

func cutLastLine(text string) (before, line string) {
	cut := strings.LastIndexByte(text, '\n')
	return text[:max(cut, 0)], text[cut+1:]
}

// endsWith reports whether a text's last line has the tokens of line.
func (t Rule) endsWith(text, line string) bool {
	for line = trimEnd(line); line != ""; line = trimEnd(line) {
		var want, got string
		text, want = cutLastToken(strings.TrimRight(text, " \t\r"))
		line, got = cutLastToken(line)
		if !t.equal(want, got) {
			return false
		}
	}
	text = strings.TrimRight(text, " \t\r")
	return text == "" || text[len(text)-1] == '\n'
}

func cutLastToken(text string) (before, token string) {
	cut := len(text)
	for cut > 0 && !isSpace(text[cut-1]) {
		cut--
	}
	return text[:cut], text[cut:]
}

// likeliest selects the lines that a wrong output meant as its answer.
func (t Rule) likeliest(expected string, o output) selection {
	s, count := o.atLeast(alike)
	if count < o.answerLines || o.answerLines == 0 {
		s, count = o.atLeast(possible)
	}
	switch {
	case count == 0:
		return whole(o.text)
	case count <= o.answerLines || o.answerLines == 0:
		return s
	case o.answerLines == 1:
		if _, same := o.atLeast(alike); same == 0 {
			return s // perhaps one line's tokens, each on a line of its own
		}
		return s.every(1, count-1)
	}
	// There are too many lines. They may be a list that is too long, or have bare debug
	// lines before the answer or before each line of it. A tie leaves them all in.
	best, score := s, t.agreeing(expected, s)
	step := count / o.answerLines
	for _, other := range []selection{s.every(1, count-o.answerLines), s.every(step, count-1-step*(o.answerLines-1))} {
		if n := t.agreeing(expected, other); n > score {
			best, score = other, n
		}
	}
	return best
}

// every keeps one selected line in each step, after skipping some.
func (s selection) every(step, skip int) selection {
	fewer, seen := selection{s.text, make([]bool, len(s.keep))}, 0
	for n, kept := range s.keep {
		if kept {
			fewer.keep[n] = seen >= skip && (seen-skip)%step == 0
			seen++
		}
	}
	return fewer
}

// agreeing counts the tokens that are right where they stand.
func (t Rule) agreeing(expected string, s selection) (count int) {
	want, got := cursor{selection: whole(expected)}, cursor{selection: s}
	for want.next() != "" {
		if t.equal(want.token(), got.next()) {
			count++
		}
	}
	return count
}

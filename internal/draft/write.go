package draft

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sharkfuzz/sharkfuzz/internal/lazy"
)

// A phrase is a piece of a description, written twice: with ? for its limits, and with
// what the samples have in their place.
type phrase struct{ blank, seen string }

func plain(text string) phrase { return phrase{text, text} }

func join(separator string, phrases ...phrase) (all phrase) {
	for k, p := range phrases {
		if k > 0 {
			all.blank, all.seen = all.blank+separator, all.seen+separator
		}
		all.blank, all.seen = all.blank+p.blank, all.seen+p.seen
	}
	return all
}

// layOut writes each line with what the samples have in a comment beside it.
func layOut(lines []phrase, label string) string {
	const widest = 50 // one long line should not push every comment off the screen
	width := 0
	for _, l := range lines {
		width = max(width, min(len(l.blank), widest))
	}
	var text strings.Builder
	for _, l := range lines {
		if l.blank == l.seen {
			fmt.Fprintln(&text, l.blank)
		} else {
			fmt.Fprintf(&text, "%-*s  # %s: %s\n", width, l.blank, label, strings.TrimSpace(l.seen))
		}
	}
	return text.String()
}

// A writer words a block, and gives out names as statements do.
type writer struct {
	numbers []string // the names of the single values, as counts refer to them
	taken   map[string]bool
}

const (
	headerNames = "NMKLPQRXYZ"
	fieldNames  = "abcdefhpqruvwxyz" // without i and j, which are positions
	listNames   = "ABCDEF"
	gridNames   = "g"
	textNames   = "st"
)

func (w *writer) name(letters string) string {
	for k := 0; ; k++ {
		name := letters[k%len(letters):][:1]
		if round := k / len(letters); round > 0 {
			name += strconv.Itoa(round + 1)
		}
		if !w.taken[name] {
			w.taken[name] = true
			return name
		}
	}
}

func (b *block) describe() (lines []phrase) {
	w := &writer{taken: map[string]bool{}}
	if b.header {
		w.numbers, lines = []string{"T"}, []phrase{field("T", "", column(b.tests, 0, 1))}
	}
	indent := ""
	if !b.once() {
		indent, lines = "  ", append(lines, plain(strings.TrimSpace(w.repetition(b.repetition, "times"))))
	}
	for k, it := range b.items {
		lines = append(lines, join("", plain(indent), w.item(it, b.seen[k])))
	}
	return lines
}

func (w *writer) count(c count) string {
	if c.times == 0 {
		return strconv.Itoa(c.plus)
	}
	switch name := w.numbers[c.of]; {
	case c.exponent:
		return "2^" + name
	case c.squared:
		return name + "*" + name
	case c.times > 1:
		return fmt.Sprintf("%d*%s", c.times, name)
	case c.plus != 0:
		return fmt.Sprintf("%s%+d", name, c.plus)
	default:
		return name
	}
}

func (w *writer) repetition(r repetition, word string) string {
	switch {
	case r.count != nil:
		return w.count(*r.count) + " " + word + ": "
	case r.sentinel != nil:
		return "until '" + strings.Join(r.sentinel, " ") + "': "
	case r.until:
		return "until eof: "
	}
	return ""
}

func (w *writer) item(it item, lines []line) phrase {
	all, width := slices.Concat(lines...), "["+w.count(it.width)+"]"
	if it.count != nil && it.form == list {
		return field(w.name(gridNames), "["+w.count(*it.count)+"]"+width, all)
	} else if it.count != nil && it.form == characters {
		return join(" ", plain(w.name(gridNames)+"["+w.count(*it.count)+"]"+width), alphabet(all))
	}
	var body phrase
	switch it.form {
	case fields:
		body = w.fields(lines, 0, it.once())
	case list:
		body = field(w.name(listNames), width, all)
	case characters:
		body = join(" ", plain(w.name(textNames)+width), alphabet(all))
	case counted:
		n := w.name("k")
		body = join(", ", field(n, "", column(lines, 0, 1)), field(w.name(listNames), "["+n+"]", column(lines, 1, len(all))))
	case triangle:
		body = field(w.name(listNames), "[i]", all)
	case tagged:
		var choices []phrase
		for _, group := range byTag(lines) {
			choice := plain("'" + escape(group[0][0], `\'`) + "'")
			if len(group[0]) > 1 {
				choice = join(", ", choice, w.fields(group, 1, false))
			}
			choices = append(choices, choice)
		}
		// The samples may lack a kind of line, and the ? also keeps a draft of words alone from being used.
		body = join(" or ", choices...)
		body.blank += " or ?"
	case anyList:
		body = join("", plain(w.name(listNames)), lengths(lines, func(l line) int { return len(l) }), plain(" "), values(all))
	case sentence:
		var texts line
		for _, l := range lines {
			texts = append(texts, strings.Join(l, " "))
		}
		body = textField(w.name(textNames), texts)
	}
	return join("", plain(w.repetition(it.repetition, "lines")), body)
}

// fields words the columns of some lines, from one on.
func (w *writer) fields(lines []line, from int, header bool) phrase {
	var phrases []phrase
	for k := from; k < len(lines[0]); k++ {
		tokens, names := column(lines, k, k+1), fieldNames
		if slices.ContainsFunc(tokens, isText) {
			names = textNames
		} else if header {
			names = headerNames
		}
		name := w.name(names)
		if header {
			w.numbers = append(w.numbers, name)
		}
		phrases = append(phrases, field(name, "", tokens))
	}
	return join(", ", phrases...)
}

// column returns the tokens from..to-1 of each line.
func column(lines []line, from, to int) (tokens line) {
	for _, l := range lines {
		tokens = append(tokens, l[from:min(to, len(l))]...)
	}
	return tokens
}

// field words a single value, or a list with the given lengths.
func field(name, dimensions string, tokens line) phrase {
	if dimensions == "" && slices.ContainsFunc(tokens, isText) {
		return textField(name, tokens)
	}
	return join(" ", plain(name+dimensions), values(tokens))
}

// numberForm leaves out what must be text to be written back: leading zeros, and more than 64 bits.
var numberForm = lazy.Regexp(`^-?(0|[1-9]\d{0,17})$|^-?(0|[1-9]\d{0,8})\.\d{1,9}$`)

func isText(token string) bool { return !numberForm().MatchString(token) }

// values words the range of some numbers, or else lists words.
func values(tokens line) phrase {
	tokens = slices.Compact(slices.Sorted(slices.Values(tokens)))
	if len(tokens) == 0 {
		return phrase{"?..?", "0"}
	} else if slices.ContainsFunc(tokens, isText) {
		const most = 30
		var words []string
		for _, token := range tokens[:min(len(tokens), most)] {
			words = append(words, "'"+escape(token, `\'`)+"'")
		}
		return phrase{"?", strings.Join(words, "|")}
	}
	var lo, hi *big.Rat
	places := 0
	for _, token := range tokens {
		_, fraction, _ := strings.Cut(token, ".")
		x, _ := new(big.Rat).SetString(token)
		places = max(places, len(fraction))
		if lo == nil || x.Cmp(lo) < 0 {
			lo = x
		}
		if hi == nil || x.Cmp(hi) > 0 {
			hi = x
		}
	}
	return phrase{"?..?", span(lo.FloatString(places), hi.FloatString(places))}
}

func span(lo, hi string) string {
	if lo == hi {
		return lo
	}
	return lo + ".." + hi
}

func lengths[T any](all []T, length func(T) int) phrase {
	byLength := func(a, b T) int { return cmp.Compare(length(a), length(b)) }
	return phrase{"[?..?]", "[" + span(strconv.Itoa(length(slices.MinFunc(all, byLength))), strconv.Itoa(length(slices.MaxFunc(all, byLength)))) + "]"}
}

func textField(name string, texts line) phrase {
	return join("", plain(name), lengths(texts, utf8.RuneCountInString), plain(" "), alphabet(texts))
}

// alphabet words the characters of some texts, with a range for each run of letters or digits.
func alphabet(texts line) phrase {
	runes := slices.Compact(slices.Sorted(slices.Values([]rune(strings.Join(texts, "")))))
	var set string
	for len(runes) > 0 {
		n := 1
		for n < len(runes) && runes[n] == runes[0]+rune(n) && isAlphanumeric(runes[0]) && isAlphanumeric(runes[n]) {
			n++
		}
		if n > 3 {
			set += string([]rune{runes[0], '-', runes[n-1]})
		} else {
			set += escape(string(runes[:n]), `\"-`)
		}
		runes = runes[n:]
	}
	return phrase{"?", `"` + set + `"`}
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// escape puts a backslash before special characters, and keeps a terminal from obeying any.
func escape(text, special string) string {
	var out strings.Builder
	for _, r := range text {
		if strings.ContainsRune(special, r) {
			out.WriteByte('\\')
		} else if !unicode.IsPrint(r) {
			r = unicode.ReplacementChar
		}
		out.WriteRune(r)
	}
	return out.String()
}

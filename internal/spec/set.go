package spec

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

const (
	// firstWord is the value of a description's first word. The rest follow, far above
	// any number that shares a SET with them.
	firstWord = math.MaxInt64 - 2*maxTokens

	// maxPlaces keeps 10^places within 64 bits.
	maxPlaces = 18
)

// An interval is the whole numbers from lo to hi.
type interval struct{ lo, hi int }

// meet returns what two intervals share.
func (r interval) meet(other interval) interval {
	return interval{max(r.lo, other.lo), min(r.hi, other.hi)}
}

// A set is the values that a field may take, as intervals that do not overlap.
// Numbers are in rising order, and characters and words in the order written. A value's
// index in that order is unsigned, since a set may have every 64-bit number.
type set []interval

// setOf evaluates a field's SET at the current position, reusing buf.
func (v *env) setOf(f *field, buf set) set {
	if f.fixed != nil {
		return f.fixed
	}
	s := buf[:0]
	for _, r := range f.ranges {
		s = s.add(interval{v.eval(r.lo), v.eval(r.hi)})
	}
	if len(s) > 1 && f.kind == number && !f.hasWords {
		slices.SortFunc(s, func(a, b interval) int { return cmp.Compare(a.lo, b.lo) })
	}
	return s
}

// add appends the parts of r that s lacks.
func (s set) add(r interval) set {
	if r.lo > r.hi {
		return s
	}
	for _, have := range s {
		if have.lo <= r.hi && r.lo <= have.hi {
			if r.lo < have.lo {
				s = s.add(interval{r.lo, have.lo - 1})
			}
			if have.hi < r.hi {
				s = s.add(interval{have.hi + 1, r.hi})
			}
			return s
		}
	}
	return append(s, r)
}

func (s set) has(v int) bool {
	for _, r := range s {
		if r.lo <= v && v <= r.hi {
			return true
		}
	}
	return false
}

// last returns the highest index of a set that is not empty.
func (s set) last() uint {
	n := ^uint(0)
	for _, r := range s {
		n += uint(r.hi-r.lo) + 1
	}
	return n
}

// at returns the value with an index, or the last value if there are fewer.
func (s set) at(index uint) int {
	for _, r := range s {
		if index <= uint(r.hi-r.lo) {
			return r.lo + int(index)
		}
		index -= uint(r.hi-r.lo) + 1
	}
	return s[len(s)-1].hi
}

// index returns the index of a member.
func (s set) index(v int) (index uint) {
	for _, r := range s {
		if r.lo <= v && v <= r.hi {
			return index + uint(v-r.lo)
		}
		index += uint(r.hi-r.lo) + 1
	}
	return 0
}

// nearest returns the member that is nearest to v, the earlier of two.
func (s set) nearest(v int) int {
	best := min(max(v, s[0].lo), s[0].hi)
	for _, r := range s[1:] {
		if other := min(max(v, r.lo), r.hi); distance(other, v) < distance(best, v) {
			best = other
		}
	}
	return best
}

func distance(a, b int) uint { return uint(max(a, b) - min(a, b)) }

// within returns the members from lo to hi.
func (s set) within(lo, hi int) (part set) {
	for _, r := range s {
		part = part.add(r.meet(interval{lo, hi}))
	}
	return part
}

// without returns the members that are not from lo to hi.
func (s set) without(lo, hi int) set {
	rest := set{{lo, hi}}
	for _, r := range s {
		rest = rest.add(r)
	}
	return rest[1:]
}

// simplest returns what shrinking aims at: the number nearest 0 (the positive of
// two), or the first character or word.
func (f *field) simplest(s set) int {
	if f.kind == char || f.hasWords && s[0].lo >= firstWord {
		return s[0].lo
	}
	v := s.nearest(0)
	if v < 0 && s.has(-v) {
		return -v
	}
	return v
}

// appendValue writes one value as the judge would.
func (s *Spec) appendValue(text []byte, f *field, v int) []byte {
	switch {
	case f.kind == char:
		return append(text, string(rune(v))...)
	case f.hasWords && v >= firstWord && v-firstWord < len(s.words):
		return append(text, s.words[v-firstWord]...)
	case f.digits > 0:
		return fmt.Appendf(text, "%0*d", f.digits, v)
	case f.places == 0:
		return strconv.AppendInt(text, int64(v), 10)
	case v < 0:
		text = append(text, '-')
	}
	digits := strconv.FormatUint(uint64(distance(v, 0)), 10)
	digits = strings.Repeat("0", max(0, f.places+1-len(digits))) + digits
	return append(append(append(text, digits[:len(digits)-f.places]...), '.'), digits[len(digits)-f.places:]...)
}

// show writes one value for a message.
func (s *Spec) show(f *field, v int) string {
	text := printable(string(s.appendValue(nil, f, v)))
	if f.kind == char || f.hasWords && v >= firstWord {
		return "'" + text + "'"
	}
	return text
}

// showSet writes a set for a message, as a description would.
func (s *Spec) showSet(f *field, values set) string {
	var parts []string
	for _, r := range values {
		switch {
		case f.kind == char && r.lo == r.hi:
			parts = append(parts, string(rune(r.lo)))
		case f.kind == char:
			parts = append(parts, string([]rune{rune(r.lo), '-', rune(r.hi)}))
		case r.lo == r.hi:
			parts = append(parts, s.show(f, r.lo))
		default:
			parts = append(parts, s.show(f, r.lo)+".."+s.show(f, r.hi))
		}
	}
	if f.kind == char {
		return `"` + strings.Join(parts, "") + `"`
	}
	return strings.Join(parts, "|")
}

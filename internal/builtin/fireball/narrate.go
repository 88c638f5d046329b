package fireball

import (
	"strconv"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

const (
	// maxTerms is the longest sum that is written out: nobody checks a longer one.
	maxTerms = 8
	// linesPerMerge is how many strong lines tellMerge says.
	linesPerMerge = 2
)

// tellStart lists the input in its own order.
func (m *model) tellStart() {
	for _, f := range m.list {
		m.trace.SayAt(pointOf(f), story.Plain, text{En: "%s: %s", Ko: "%s: %s"}, pointOf(f), traits(f))
	}
}

func traits(f ball) i18n.Message {
	return text{En: "mass %d, speed %d, dir %d%s", Ko: "질량 %d, 속력 %d, 방향 %d%s"}.With(f.Mass, f.Speed, f.Dir, story.Arrow(f.Dir))
}

// tellLoneMoves tells of the fireballs that meet none. The others' moves stand with their merge.
func (m *model) tellLoneMoves() {
	var lone []ball
	for group := range m.groups {
		if len(group) == 1 {
			lone = append(lone, group[0])
		}
	}
	m.tellMoves(lone)
}

// tellMoves tells how fireballs came to their cells, in the order of where they came
// from. It returns them as they were there.
func (m *model) tellMoves(arrived []ball) state {
	before := make(state, len(arrived))
	for i, f := range arrived {
		before[i] = travel(m.n, f, -f.Speed)
	}
	before = before.Sorted()
	for _, f := range before {
		if to, beyond := pointOf(m.move(m.n, f)), unwrapped(f); to == beyond {
			m.trace.SayAt(to, story.Plain, text{En: "%s → %s: %s", Ko: "%s → %s: %s"}, pointOf(f), to, traits(f))
		} else {
			m.trace.SayAt(to, story.Plain, text{En: "%s → %s wraps to %s: %s", Ko: "%s → %s 경계 넘어 %s: %s"}, pointOf(f), beyond, to, traits(f))
		}
	}
	return before
}

// tellMerge tells how a group arrives, and how the first of its pieces is worked out.
func (m *model) tellMerge(group []ball, piece ball) {
	var masses, speeds []int
	for _, f := range m.tellMoves(group) {
		masses, speeds = append(masses, f.Mass), append(speeds, f.Speed)
	}
	outcome := text{En: "%d meet at %s and split into four:", Ko: "%[2]s에서 %[1]d개가 합쳐져 4개로 나뉨:"}
	if m.vanishes(piece.Mass) {
		outcome = text{En: "%d meet at %s; pieces of mass 0 vanish:", Ko: "%[2]s에서 %[1]d개가 합쳐지고, 질량이 0이라 소멸:"}
	}
	directions := text{En: "mixed → 1 3 5 7", Ko: "홀짝 섞임 → 1 3 5 7"}
	if piece.Dir == 0 {
		directions = [2]text{{En: "all even → 0 2 4 6", Ko: "모두 짝수 → 0 2 4 6"}, {En: "all odd → 0 2 4 6", Ko: "모두 홀수 → 0 2 4 6"}}[group[0].Dir%2]
	}
	t, at := m.trace, pointOf(piece)
	mass, speed := sums(group)
	t.Touch(at)
	t.SayAt(at, story.Strong, outcome, len(group), at)
	t.SayAt(at, story.Strong, text{En: "mass %s = %d, speed %s = %d, %s", Ko: "질량 %s = %d, 속력 %s = %d, %s"},
		quotient(masses, mass, 5), piece.Mass, quotient(speeds, speed, len(group)), piece.Speed, directions)
}

// quotient writes out the division of a sum.
func quotient(terms []int, sum, divisor int) string {
	over := "/" + strconv.Itoa(divisor)
	if len(terms) <= maxTerms {
		return "(" + sim.Join(terms, "+") + ")" + over
	}
	return "(" + sim.Join(terms[:2], "+") + "+…+" + strconv.Itoa(terms[len(terms)-1]) + ")" + over + " = " + strconv.Itoa(sum) + over
}

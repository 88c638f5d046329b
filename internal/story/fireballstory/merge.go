package fireballstory

import (
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
)

// maxTerms is the longest sum that is written out: nobody checks a longer one.
const maxTerms = 8

// merge tells what becomes of two or more fireballs on one cell.
func merge(at story.Point, group fireball.State) []story.Line {
	masses, mass := quotient(group, func(f fireball.Fireball) int { return f.Mass }, 5)
	speeds, _ := quotient(group, func(f fireball.Fireball) int { return f.Speed }, len(group))
	outcome := i18n.Text{En: "%d meet at %s and split into four:", Ko: "%[2]s에서 %[1]d개가 합쳐져 4개로 나뉨:"}
	if mass == 0 {
		outcome = i18n.Text{En: "%d meet at %s; pieces of mass 0 vanish:", Ko: "%[2]s에서 %[1]d개가 합쳐지고, 질량이 0이라 소멸:"}
	}
	return []story.Line{
		{Tone: story.Strong, Text: outcome.With(len(group), at)},
		{Tone: story.Strong, Text: i18n.Text{
			En: "mass %s, speed %s, %s",
			Ko: "질량 %s, 속력 %s, %s",
		}.With(masses, speeds, directions(group))},
	}
}

// quotient divides the sum of one field of a group, and writes out the working.
func quotient(group fireball.State, field func(fireball.Fireball) int, divisor int) (working string, result int) {
	terms, sum := make([]string, len(group)), 0
	for i, f := range group {
		terms[i], sum = strconv.Itoa(field(f)), sum+field(f)
	}
	over, subtotal := "/"+strconv.Itoa(divisor)+" = ", ""
	if len(terms) > maxTerms {
		terms, subtotal = []string{terms[0], terms[1], "…", terms[len(terms)-1]}, strconv.Itoa(sum)+over
	}
	return "(" + strings.Join(terms, "+") + ")" + over + subtotal + strconv.Itoa(sum/divisor), sum / divisor
}

func directions(group fireball.State) i18n.Text {
	odd := 0
	for _, f := range group {
		odd += f.Dir % 2
	}
	switch odd {
	case 0:
		return i18n.Text{En: "all even → 0 2 4 6", Ko: "모두 짝수 → 0 2 4 6"}
	case len(group):
		return i18n.Text{En: "all odd → 0 2 4 6", Ko: "모두 홀수 → 0 2 4 6"}
	}
	return i18n.Text{En: "mixed → 1 3 5 7", Ko: "홀짝 섞임 → 1 3 5 7"}
}

package tornado

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/sharkfuzz/sharkfuzz/internal/diagnose"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/problem/tornado"
)

// A singlePile is an input with sand on one cell, and how a program did on it.
type singlePile struct {
	n, amount int
	ahead     []step // the steps from the one that reaches the pile
	failed    bool
	printed   string
}

const (
	// On a 5×5 grid every heading has a cell on the rim and one inside it.
	pileGrid = 5
	// A third ring scatters again what lands on the second, which tells those cells apart.
	widestPile = 7
	// mostSlips bounds the search, and what one sentence can hold.
	mostSlips = 3
	// minFailedPiles is how many wrong answers a pattern must give exactly to be believed.
	minFailedPiles = 4
)

// firstGrains are the least amounts at which α alone moves, and then at which the 10%,
// 7%, 5%, 2% and 1% shares reach one grain. What moves on from such a pile is less, so
// that share is made in the first step only, and has that step's heading.
func firstGrains() []int {
	amounts := []int{1}
	for _, s := range shares {
		amounts = append(amounts, (100+s.percent-1)/s.percent)
	}
	return amounts
}

// everyCell returns a pile for each cell of a grid.
func everyCell(n, amount int) (piles []singlePile) {
	steps := spiral(n)
	for i := range steps {
		piles = append(piles, singlePile{n: n, amount: amount, ahead: steps[i:]})
	}
	return piles
}

// runPiles records how the program does on each pile. It returns none if any run was lost.
func runPiles(run diagnose.Runner[input], piles []singlePile) ([]singlePile, error) {
	var inputs []input
	for _, p := range piles {
		in := tornado.New(p.n)
		in.Sand[p.ahead[0].row][p.ahead[0].col] = p.amount
		inputs = append(inputs, in)
	}
	seen, err := run(inputs)
	if len(seen) < len(piles) || err != nil || slices.ContainsFunc(seen, func(o judge.Observation) bool { return o.Answer == "" }) {
		return nil, err
	}
	for i, o := range seen {
		piles[i].failed, piles[i].printed = o.Answer != o.Expected, o.Answer
	}
	return piles, nil
}

// traceShares runs a program on single piles, to tell which heading and which share
// goes astray: by a table that gives all its answers, or else by the least pile it fails.
func traceShares(run diagnose.Runner[input]) (fact *note.Note, exact bool, err error) {
	var piles []singlePile
	for _, amount := range firstGrains() {
		piles = append(piles, everyCell(pileGrid, amount)...)
	}
	// No share of 997 is exact, so a table of floating-point ratios agrees with integers.
	for n := tornado.MinN; n <= widestPile; n += 2 {
		piles = append(piles, everyCell(n, 997)...)
	}
	piles, err = runPiles(run, piles)
	failed := slices.DeleteFunc(slices.Clone(piles), func(p singlePile) bool { return !p.failed })
	if len(failed) == 0 {
		return nil, false, err
	}
	if p, ok := fitPattern(piles); ok && len(failed) >= minFailedPiles {
		return &note.Note{Code: note.ShareTable, Message: textAsIf.With(len(piles), p.describe(piles))}, true, nil
	}
	fact, err = leastFailingPile(run, failed)
	return fact, false, err
}

// gives reports whether a solution with this pattern prints what the program did.
func (p *pattern) gives(pile singlePile) bool { return strconv.Itoa(p.lost(pile)) == pile.printed }

// misses counts the piles whose answer the pattern does not give, up to a limit.
func (p *pattern) misses(piles []singlePile, limit int) (count int) {
	for i := 0; i < len(piles) && count < limit; i++ {
		if !p.gives(piles[i]) {
			count++
		}
	}
	return count
}

// fitPattern adds, one at a time, the slip that explains the most answers.
func fitPattern(piles []singlePile) (best pattern, ok bool) {
	// Thousands of slips are tried. One that gives none of this many of the unexplained
	// answers, evenly spread, is not worth playing on the rest.
	const screened = 12
	best = rightPattern()
	for range mostSlips {
		unexplained := slices.DeleteFunc(slices.Clone(piles), best.gives)
		var sample []singlePile
		for i := range min(screened, len(unexplained)) {
			sample = append(sample, unexplained[i*len(unexplained)/min(screened, len(unexplained))])
		}
		fewest := len(unexplained)
		for p := range best.slips() {
			if !slices.ContainsFunc(sample, p.gives) {
				continue
			}
			if count := p.misses(piles, fewest); count < fewest {
				best, fewest = p, count
			}
		}
		if fewest == 0 || fewest == len(unexplained) {
			return best, fewest == 0
		}
	}
	return best, false
}

var (
	textAsIf = i18n.Text{
		En: "On all %d inputs with a single pile of sand, it answers exactly as if, %s. Offsets are (row, column) from the cell that is emptied.",
		Ko: "모래가 한 칸에만 있는 입력 %d개 모두에서, 다음과 같이 동작하는 프로그램과 답이 똑같습니다. %s. 위치는 모래를 날리는 칸을 기준으로 한 (행, 열)입니다."}
	textFaces     = i18n.Text{En: "heading %s, it used the pattern for heading %s", Ko: "%s 방향으로 갈 때 %s 방향의 비율 그림을 씁니다"}
	textHeading   = i18n.Text{En: "heading %s, %s", Ko: "%s 방향으로 갈 때 %s"}
	textLikewise  = i18n.Text{En: "%s (likewise heading %s)", Ko: "%s(%s 방향도 마찬가지)"}
	textEveryWay  = i18n.Text{En: "%s (likewise in every heading)", Ko: "%s(다른 방향도 모두 마찬가지)"}
	textShareAt   = i18n.Text{En: "the %d%% share for %s", Ko: "%[2]s의 %[1]d%% 몫"}
	textAlphaAt   = i18n.Text{En: "α, which is for %s,", Ko: "%s의 α"}
	textLandsOn   = i18n.Text{En: "%s landed on %s", Ko: "%s의 위치가 %s입니다"}
	textAstray    = i18n.Text{En: "%s landed on a wrong cell or nowhere", Ko: "%s의 위치가 틀리거나 어디에도 더해지지 않습니다"}
	textIsPercent = i18n.Text{En: "%s were %d%%", Ko: "%s의 비율이 %d%%입니다"}
	textBothAre   = i18n.Text{En: "both %d%% shares were %d%%", Ko: "%d%% 몫 두 칸의 비율이 %d%%입니다"}
	textLeftOut   = i18n.Text{En: "%s were left out or went with α", Ko: "%s이 빠져 있거나 α 칸으로 갑니다"}
	textAnd       = i18n.Text{En: "%s; and %s", Ko: "%s. 그리고 %s"}
	textOr        = i18n.Text{En: "%s or %s", Ko: "%s, %s"}
	headingNames  = [4]i18n.Text{
		left: {En: "left", Ko: "왼쪽"}, down: {En: "down", Ko: "아래쪽"}, right: {En: "right", Ko: "오른쪽"}, up: {En: "up", Ko: "위쪽"},
	}
)

// describe says how a pattern differs from the right one, once for all the headings
// that have the same slip.
func (p pattern) describe(piles []singlePile) i18n.Message {
	var slips []i18n.Message
	truth := rightPattern()
	for h := range heading(4) {
		if p[h].facing != h {
			slips = append(slips, textFaces.With(headingNames[h], headingNames[p[h].facing]))
		}
		for i, got := range p[h].slots {
			alike := slices.DeleteFunc([]heading{left, down, right, up}, func(g heading) bool { return p[g].slots[i] != got })
			if got == truth[h].slots[i] || alike[0] != h {
				continue
			}
			what := p.describeSlot(alike, i, piles)
			if want := truth[h].slots[i]; p.bothSidesAre(got.percent, want, alike) {
				what = textBothAre.With(want.percent, got.percent)
				if want.side < 0 {
					continue // it was said of the other side
				}
			}
			slip := textHeading.With(headingNames[h], what)
			if len(alike) == len(p) {
				slip = textEveryWay.With(slip)
			} else if len(alike) > 1 {
				slip = textLikewise.With(slip, anyOf(alike[1:]))
			}
			slips = append(slips, slip)
		}
	}
	return join(textAnd, slips)
}

// bothSidesAre reports whether the two sides of a share are in place with one percentage.
func (p pattern) bothSidesAre(percent int, s share, headings []heading) bool {
	if s.side == 0 {
		return false
	}
	slots := rightPattern()[left].slots
	i := slices.Index(slots[:], slot{s.percent, s.ahead, max(s.side, -s.side)})
	want := [2]slot{{percent, s.ahead, slots[i].side}, {percent, s.ahead, slots[i+1].side}}
	return !slices.ContainsFunc([]heading{left, down, right, up}, func(h heading) bool {
		return slices.Contains(headings, h) != (p[h].slots[i] == want[0]) || slices.Contains(headings, h) != (p[h].slots[i+1] == want[1])
	})
}

// describeSlot words a slip as it is for the first of some headings.
func (p pattern) describeSlot(headings []heading, i int, piles []singlePile) i18n.Message {
	h := headings[0]
	want, got := rightPattern()[h].slots[i], p[h].slots[i]
	place := func(s slot) string {
		row, col := offset(s, p[h].facing)
		return fmt.Sprintf("(%d,%d)", row, col)
	}
	name := textShareAt.With(want.percent, place(want))
	if i == alphaSlot {
		name = textAlphaAt.With(place(want))
	}
	var slips []i18n.Message
	switch {
	case got.percent == want.percent:
	case got.percent == 0:
		return textLeftOut.With(name)
	default:
		slips = append(slips, textIsPercent.With(name, got.percent))
	}
	if place(got) == place(want) {
		return slips[0]
	}
	// The answers cannot tell apart the cells that the tornado never comes back to.
	for other := range slipPlaces {
		q := p
		for _, g := range headings {
			q[g].slots[i].ahead, q[g].slots[i].side = other.ahead, other.side
		}
		if q != p && q.misses(piles, 1) == 0 {
			return join(textAnd, append(slips, textAstray.With(name)))
		}
	}
	return join(textAnd, append(slips, textLandsOn.With(name, place(got))))
}

func join(pair i18n.Text, parts []i18n.Message) i18n.Message {
	if len(parts) == 1 {
		return parts[0]
	}
	return pair.With(parts[0], join(pair, parts[1:]))
}

func anyOf(headings []heading) i18n.Message {
	if len(headings) == len(headingNames) {
		return textAnyWay.With()
	}
	var names []i18n.Message
	for _, h := range headings {
		names = append(names, headingNames[h].With())
	}
	return join(textOr, names)
}

var (
	textOneGrain = i18n.Text{
		En: "It fails with a single grain of sand (on %d of the %d cells of a 5×5 grid, such as (%d,%d)). Every percentage of that is 0, so look at the tornado's path, at α, and at how sand that leaves is counted.",
		Ko: "모래가 딱 1만 있어도 틀립니다(5×5 격자의 %[2]d칸 중 %[1]d칸, 예: (%[3]d,%[4]d)). 이때 비율 칸의 모래는 모두 0이므로 토네이도의 경로, α, 밖으로 나간 모래를 세는 부분을 살펴보세요."}
	textAnyShare = i18n.Text{
		En: "It gets a single pile of 9 right, where only α moves, and fails one of 10 in every heading. So look at how the shares are worked out and placed, or at how the grid is read.",
		Ko: "모래가 한 칸에만 있을 때 α만 움직이는 9까지는 맞히고, 10부터는 모든 방향에서 틀립니다. 비율 칸의 양과 위치를 구하는 부분이나 격자를 읽는 부분을 살펴보세요."}
	textFirstGrain = i18n.Text{
		En: "It gets a single pile of %d right, and first fails at %d, when the tornado meets that pile heading %s. That is the least amount whose %d%% share is not 0, so follow that share: how much it is, where it lands, whether that cell counts as outside, and what is left for α.",
		Ko: "모래가 한 칸에만 있을 때 %d까지는 맞히고, %d부터 토네이도가 %s 방향으로 가다가 만나면 틀립니다. %d%% 몫이 처음으로 0이 아니게 되는 양입니다. 그 몫의 양과 위치, 격자 밖인지 판단하는 조건, α에 남는 양을 따라가 보세요."}
	textAnyWay = i18n.Text{En: "any way", Ko: "아무"}
)

// leastFailingPile names the share that has just reached one grain where failures begin.
// The failed piles are in order of amount.
func leastFailingPile(run diagnose.Runner[input], failed []singlePile) (*note.Note, error) {
	first := failed[0]
	failed = slices.DeleteFunc(failed, func(p singlePile) bool { return p.amount > first.amount })
	which := slices.Index(firstGrains(), first.amount)
	switch which {
	case -1:
		return nil, nil
	case 0:
		message := textOneGrain.With(len(failed), pileGrid*pileGrid-1, first.ahead[0].row+1, first.ahead[0].col+1)
		return &note.Note{Code: note.SinglePile, Message: message}, nil
	}
	// A mistake in rounding shows sooner, and belongs to no one share.
	less, err := runPiles(run, everyCell(pileGrid, first.amount-1))
	if len(less) == 0 || slices.ContainsFunc(less, func(p singlePile) bool { return p.failed }) {
		return nil, err
	}
	headings := slices.DeleteFunc([]heading{left, down, right, up}, func(h heading) bool {
		return !slices.ContainsFunc(failed, func(p singlePile) bool { return p.ahead[0].going == h })
	})
	if which == 1 && len(headings) == len(headingNames) { // the largest share shows any mistake in all of them
		return &note.Note{Code: note.SinglePile, Message: textAnyShare.With()}, nil
	}
	return &note.Note{Code: note.SinglePile, Message: textFirstGrain.With(first.amount-1, first.amount, anyOf(headings), shares[which-1].percent)}, nil
}

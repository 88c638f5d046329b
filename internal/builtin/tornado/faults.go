package tornado

import (
	"math"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/problem/tornado"
)

type fault = fuzz.Fault[input, tornado.State]

// newFault returns the fault named by id, NAME or NAME:VARIANT, whose model
// follows the right rules but for what override changes.
func newFault(id, cause, hint string, override func(*rules)) fault {
	r := rightRules
	override(&r)
	solve := func(in input) int {
		m := newModel(in, &r)
		for m.step() {
		}
		return m.Lost
	}
	steps := func(in input) func() (tornado.State, bool) {
		m := newModel(in, &r)
		return func() (tornado.State, bool) {
			ok := m.step()
			return m.State, ok
		}
	}
	return fuzz.NewFault(fuzz.Subject[input, tornado.State]{Name: id, Solve: solve, Steps: steps, ReadOnly: true}, cause, hint)
}

func faults() []fault {
	return []fault{
		newFault("alpha-55",
			"α gets 55% of the sand, rounded down, instead of what remains.",
			"α is the cell's sand minus the nine rounded shares.",
			func(r *rules) { r.alpha = func(sand, _, _ int) int { return sand * 55 / 100 } }),
		newFault("round-share",
			"Shares are rounded half up instead of down.",
			"Drop the fraction: sand * percent / 100, in integers.",
			func(r *rules) { r.share = func(sand, percent int) int { return (sand*percent + 50) / 100 } }),
		newFault("round-share:half-even",
			"Shares are rounded to the nearest, half to even as by Python's round, instead of down.",
			"Drop the fraction: sand * percent // 100, in integers.",
			func(r *rules) {
				r.share = func(sand, percent int) int {
					return int(math.RoundToEven(float64(sand) * (float64(percent) / 100)))
				}
			}),
		newFault("round-share:exact-half-even",
			"Shares are rounded to the nearest, as by Python's round(sand * percent / 100), instead of down.",
			"Drop the fraction: sand * percent // 100, in integers.",
			func(r *rules) {
				r.share = func(sand, percent int) int { return int(math.RoundToEven(float64(sand*percent) / 100)) }
			}),
		newFault("float32-ratio",
			"A float32 ratio is widened to float64 before the multiplication, so exact shares fall one short.",
			"Use integer percentages: sand * percent / 100.",
			func(r *rules) {
				r.share = func(sand, percent int) int {
					return int(float64(sand) * float64(float32(float64(percent)/100)))
				}
			}),
		newFault("overwrite",
			"Each share, even of 0, replaces the sand that was on the cell.",
			"Add to the cell (+=) instead of assigning to it.",
			func(r *rules) { r.land = func(_, amount int) int { return amount } }),
		newFault("last-leg",
			"The final leg, along the top row, is missing.",
			"After the last pair of legs, go left N-1 more cells, to (1,1).",
			func(r *rules) { r.steps = func(n int) int { return n*n - n } }),
		newFault("lost-not-subtracted",
			"Shares that leave the grid are not taken off α.",
			"Subtract every share from α, whether it lands inside the grid or outside.",
			func(r *rules) { r.alpha = func(sand, stayed, _ int) int { return sand - stayed } }),
		newFault("alpha-uncounted",
			"α is not counted when it leaves the grid.",
			"Give α the same bounds test as the shares, and add it to the answer when it is outside.",
			func(r *rules) { r.counted = func(int) int { return 0 } }),
		newFault("no-rotation",
			"The leftward pattern of shares is used for every heading.",
			"Turn the pattern with the tornado, so that α is always straight ahead.",
			func(r *rules) { r.facing = func(heading) heading { return left } }),
		newFault("clockwise",
			"The spiral turns up first instead of down.",
			"Go left, down, right, up; down means the row number rises.",
			func(r *rules) { r.heading = func(leg int) heading { return [4]heading{left, up, right, down}[leg%4] } }),
	}
}

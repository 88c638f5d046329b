package tornado

import (
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/problem/tornado"
)

const (
	evHeading   = 0 // and the three after it
	evAllShares = 4 // likewise
)

const (
	evNoSand = iota + 8
	evLeaveTop
	evLeaveBottom
	evLeaveLeft
	evLeaveRight
	evShareLeaves
	evAlphaLeaves
	evRounded
	evExact
	evOnSand
	evSandStays
	evLastLeg
	evLastStep
	evBigPile
	evLargeTotal
	evOverThree
	evLargeN
	evMaxN
)

func events() []fuzz.Event {
	return []fuzz.Event{
		evHeading + left:    {Name: "heading-left", About: "a step left moves sand"},
		evHeading + down:    {Name: "heading-down", About: "a step down moves sand"},
		evHeading + right:   {Name: "heading-right", About: "a step right moves sand"},
		evHeading + up:      {Name: "heading-up", About: "a step up moves sand"},
		evAllShares + left:  {Name: "all-shares-left", About: "a step left moves 100 or more"},
		evAllShares + down:  {Name: "all-shares-down", About: "a step down moves 100 or more"},
		evAllShares + right: {Name: "all-shares-right", About: "a step right moves 100 or more"},
		evAllShares + up:    {Name: "all-shares-up", About: "a step up moves 100 or more"},
		evNoSand:            {Name: "no-sand", About: "there is no sand"},
		evLeaveTop:          {Name: "leave-top", About: "sand leaves at the top"},
		evLeaveBottom:       {Name: "leave-bottom", About: "sand leaves at the bottom"},
		evLeaveLeft:         {Name: "leave-left", About: "sand leaves on the left"},
		evLeaveRight:        {Name: "leave-right", About: "sand leaves on the right"},
		evShareLeaves:       {Name: "share-leaves", About: "a share leaves the grid"},
		evAlphaLeaves:       {Name: "alpha-leaves", About: "α leaves the grid"},
		evRounded:           {Name: "rounded", About: "a share is rounded down"},
		evExact:             {Name: "exact", About: "a share is exactly whole"},
		evOnSand:            {Name: "on-sand", About: "sand lands on sand"},
		evSandStays:         {Name: "sand-stays", About: "sand stays on the grid"},
		evLastLeg:           {Name: "last-leg", About: "the final leg moves sand"},
		evLastStep:          {Name: "last-step", About: "the last step moves sand"},
		evBigPile:           {Name: "big-pile", About: "a step moves more than 1000"},
		evLargeTotal:        {Name: "large-total", About: "the answer is above 32767"},
		evOverThree:         {Name: "n-over-3", About: "N ≥ 5"},
		evLargeN:            {Name: "large-n", About: "N > 30"},
		evMaxN:              {Name: "max-n", About: "N = 499"},
	}
}

func observe(in input) (seen uint64) {
	note := func(event int, happened bool) {
		if happened {
			seen |= 1 << event
		}
	}
	n, m := in.N(), newModel(in, &rightRules)
	m.onDrop = func(d drop) {
		note(evRounded, d.sand*d.percent%100 != 0)
		if d.amount == 0 {
			return
		}
		inside := m.inside(d.row, d.col)
		note(evExact, d.percent != 0 && d.sand*d.percent%100 == 0)
		note(evOnSand, inside && m.Sand[d.row-1][d.col-1] > 0)
		note(evShareLeaves, !inside && d.percent != 0)
		note(evAlphaLeaves, !inside && d.percent == 0)
		note(evLeaveTop, d.row < 1)
		note(evLeaveBottom, d.row > n)
		note(evLeaveLeft, d.col < 1)
		note(evLeaveRight, d.col > n)
		if d.percent == 0 { // once a step, since α is never 0 when there is sand
			note(evHeading+int(d.heading), true)
			note(evAllShares+int(d.heading), d.sand >= 100)
			note(evLastLeg, m.left < n-1)
			note(evLastStep, m.left == 0)
			note(evBigPile, d.sand > tornado.MaxSand)
		}
	}
	for m.step() {
	}
	sand := size(in).Values[0]
	note(evNoSand, sand == 0)
	note(evSandStays, m.Lost < sand)
	note(evLargeTotal, m.Lost > 32767)
	note(evOverThree, n >= 5)
	note(evLargeN, n > 30)
	note(evMaxN, n == tornado.MaxN)
	return seen
}

// Package naive solves both problems the way their statements read, with no
// thought for speed.
//
// It shares no solving code with packages reference and optimized: their
// independence is what gives a disagreement its meaning. Every function needs a
// valid input, and leaves it unchanged.
package naive

// Package naive solves each problem the way its statement reads, with no
// thought for speed.
//
// It shares no solving code with packages reference and optimized: their
// independence is what gives a disagreement its meaning. Every function needs a
// valid input, and leaves it unchanged.
package naive

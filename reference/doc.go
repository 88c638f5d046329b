// Package reference solves each problem with plain arithmetic: sorted lists,
// counts, run lengths and formulas, where a statement moves things one at a time.
//
// It shares no solving code with packages naive and optimized: their
// independence is what gives a disagreement its meaning. Every function needs a
// valid input, and leaves it unchanged.
package reference

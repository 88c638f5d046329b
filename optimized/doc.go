// Package optimized solves each problem on flat arrays and words of bits, as fast
// as it can.
//
// It shares no solving code with packages naive and reference: their
// independence is what gives a disagreement its meaning. Every function needs a
// valid input, and leaves it unchanged.
package optimized

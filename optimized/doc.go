// Package optimized solves both problems on flat arrays, as fast as it can.
//
// It shares no solving code with packages naive and reference: their
// independence is what gives a disagreement its meaning. Every function needs a
// valid input, and leaves it unchanged.
package optimized

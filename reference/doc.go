// Package reference solves both problems with plain arithmetic: a sorted list
// for fireball, and one rotated table of percentages for tornado.
//
// It shares no solving code with packages naive and optimized: their
// independence is what gives a disagreement its meaning. Every function needs a
// valid input, and leaves it unchanged.
package reference

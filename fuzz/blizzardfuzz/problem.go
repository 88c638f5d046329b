// Package blizzardfuzz plugs the blizzard problem into package fuzz.
package blizzardfuzz

import (
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	builtin "github.com/sharkfuzz/sharkfuzz/internal/builtin/blizzard"
	"github.com/sharkfuzz/sharkfuzz/problem/blizzard"
)

// Problem returns the blizzard problem with its three solvers, families of
// inputs, shrinking moves and known faults. The caller may change the result.
func Problem() *fuzz.Problem[blizzard.Input, blizzard.State] { return builtin.New().Problem }

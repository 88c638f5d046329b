// Package rainfuzz plugs the rain problem into package fuzz.
package rainfuzz

import (
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	builtin "github.com/sharkfuzz/sharkfuzz/internal/builtin/rain"
	"github.com/sharkfuzz/sharkfuzz/problem/rain"
)

// Problem returns the rain problem with its three solvers, families of
// inputs, shrinking moves and known faults. The caller may change the result.
func Problem() *fuzz.Problem[rain.Input, rain.State] { return builtin.New().Problem }

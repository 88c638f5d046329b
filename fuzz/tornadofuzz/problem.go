// Package tornadofuzz plugs the tornado problem into package fuzz.
package tornadofuzz

import (
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	builtin "github.com/sharkfuzz/sharkfuzz/internal/builtin/tornado"
	"github.com/sharkfuzz/sharkfuzz/problem/tornado"
)

// Problem returns the tornado problem with its three solvers, families of
// inputs, shrinking moves and known faults. The caller may change the result.
func Problem() *fuzz.Problem[tornado.Input, tornado.State] { return builtin.New().Problem }

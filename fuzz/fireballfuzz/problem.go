// Package fireballfuzz plugs the fireball problem into package fuzz.
package fireballfuzz

import (
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	builtin "github.com/sharkfuzz/sharkfuzz/internal/builtin/fireball"
	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
)

// Problem returns the fireball problem with its three solvers, families of
// inputs, shrinking moves and known faults. The caller may change the result.
func Problem() *fuzz.Problem[fireball.Input, fireball.State] { return builtin.New().Problem }

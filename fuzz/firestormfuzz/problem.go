// Package firestormfuzz plugs the firestorm problem into package fuzz.
package firestormfuzz

import (
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	builtin "github.com/sharkfuzz/sharkfuzz/internal/builtin/firestorm"
	"github.com/sharkfuzz/sharkfuzz/problem/firestorm"
)

// Problem returns the firestorm problem with its three solvers, families of
// inputs, shrinking moves and known faults. The caller may change the result.
func Problem() *fuzz.Problem[firestorm.Input, firestorm.State] { return builtin.New().Problem }

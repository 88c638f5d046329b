// Package clonefuzz plugs the clone problem into package fuzz.
package clonefuzz

import (
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	builtin "github.com/sharkfuzz/sharkfuzz/internal/builtin/clone"
	"github.com/sharkfuzz/sharkfuzz/problem/clone"
)

// Problem returns the clone problem with its three solvers, families of
// inputs, shrinking moves and known faults. The caller may change the result.
func Problem() *fuzz.Problem[clone.Input, clone.State] { return builtin.New().Problem }

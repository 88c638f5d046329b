package ownsolver

import (
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz/fireballfuzz"
	"github.com/sharkfuzz/sharkfuzz/fuzz/fuzztest"
)

func FuzzSolve(f *testing.F) {
	fuzztest.Solver(f, fireballfuzz.Problem(), Solve)
}

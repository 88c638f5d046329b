package fuzz_test

import (
	"flag"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/fuzz/fireballfuzz"
	"github.com/sharkfuzz/sharkfuzz/fuzz/fuzztest"
	"github.com/sharkfuzz/sharkfuzz/fuzz/tornadofuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/blizzard"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/clone"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/firestorm"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/rain"
)

// go test -fuzz runs this package's ordinary tests first, and stops if one fails.
// They therefore use a toy problem and no real solver, so that a bug in a solver
// reaches the fuzzer, which shrinks and saves it.

var (
	fault     = flag.String("fault", "", "with -fuzz: add a solver with this known `fault`, and start from no seeds")
	scratch   = flag.Bool("scratch", false, "with -fuzz: start from no stored case and an empty cache")
	corpusDir = flag.String("corpus", "../corpus", "the `folder` that findings are saved in, relative to fuzz/")
)

func FuzzFireball(f *testing.F) { run(f, fireballfuzz.Problem()) }

func FuzzTornado(f *testing.F) { run(f, tornadofuzz.Problem()) }

func FuzzFirestorm(f *testing.F) { run(f, firestorm.New().Problem) }

func FuzzRain(f *testing.F) { run(f, rain.New().Problem) }

func FuzzBlizzard(f *testing.F) { run(f, blizzard.New().Problem) }

func FuzzClone(f *testing.F) { run(f, clone.New().Problem) }

func run[I fuzz.Input[I], S any](f *testing.F, p *fuzz.Problem[I, S]) {
	fuzztest.Run(f, p, fuzztest.Options[I, S]{Fault: *fault, Corpus: *corpusDir, FromScratch: *scratch})
}

func flagIsSet(name string) bool { return flag.Lookup(name).Value.String() != "" }

package corpus_test

import (
	"runtime/debug"
	"slices"
	"strconv"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/fuzz/fireballfuzz"
	"github.com/sharkfuzz/sharkfuzz/fuzz/tornadofuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/blizzard"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/clone"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/firestorm"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/rain"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

func TestReplay(t *testing.T) {
	t.Run("fireball", func(t *testing.T) { replay(t, fireballfuzz.Problem()) })
	t.Run("tornado", func(t *testing.T) { replay(t, tornadofuzz.Problem()) })
	t.Run("firestorm", func(t *testing.T) { replay(t, firestorm.New().Problem) })
	t.Run("rain", func(t *testing.T) { replay(t, rain.New().Problem) })
	t.Run("blizzard", func(t *testing.T) { replay(t, blizzard.New().Problem) })
	t.Run("clone", func(t *testing.T) { replay(t, clone.New().Problem) })
}

func replay[I fuzz.Input[I], S any](t *testing.T, p *fuzz.Problem[I, S]) {
	// The slowest solver takes seconds on some cases, and minutes under the race detector.
	solvers := p.Solvers
	if info, ok := debug.ReadBuildInfo(); ok && testenv.LongTests() && !slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		solvers = crosscheck.Everyone(p)
	}
	for _, c := range list(t, corpus.Embedded(), p.Name) {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			f, err := crosscheck.Replay(t.Context(), p, p.Compare(solvers...), c, nil)
			if err != nil {
				t.Fatal(err)
			}
			if f != nil {
				t.Errorf("%s: %s", c.Path, crosscheck.Describe(f, crosscheck.LineDiff))
			}
		})
	}
}

func TestCatchesEveryFaultByAnswer(t *testing.T) {
	catches(t, fireballfuzz.Problem())
	catches(t, tornadofuzz.Problem())
}

func catches[I fuzz.Input[I], S any](t *testing.T, p *fuzz.Problem[I, S]) {
	cases := list(t, corpus.Embedded(), p.Name)
	for _, f := range p.Faults {
		name := f.Name
		if f.Variant != "" {
			name += "-" + f.Variant
		}
		i := slices.IndexFunc(cases, func(c corpus.Case) bool { return c.Name == name })
		if i < 0 {
			t.Errorf("%s has no case named %s", p.Name, name)
			continue
		}
		in, answer, err := crosscheck.Read(p, cases[i], nil)
		if err != nil || strconv.Itoa(f.Model.Solve(in)) == answer {
			t.Errorf("%s does not expose its fault (%v)", cases[i].Path, err)
		}
	}
}

func TestPublishedCounterexamples(t *testing.T) {
	p := fireballfuzz.Problem()
	want := map[string]map[string]int{
		"published-25": {"odd-group": 25, "pair-stride": 26},
		"published-33": {"odd-group": 27, "pair-stride": 38},
	}
	for _, c := range list(t, corpus.Embedded(), p.Name) {
		for name, answer := range want[c.Name] {
			in, _, _ := crosscheck.Read(p, c, nil)
			if f, _ := p.Fault(name); f.Model.Solve(in) != answer {
				t.Errorf("%s prints %d on %s, want %d", name, f.Model.Solve(in), c.Name, answer)
			}
		}
		delete(want, c.Name)
	}
	if len(want) > 0 {
		t.Errorf("missing: %v", want)
	}
}

func list(t *testing.T, from corpus.Corpus, problem string) []corpus.Case {
	t.Helper()
	cases, err := from.List(problem)
	if err != nil {
		t.Fatal(err)
	}
	return cases
}

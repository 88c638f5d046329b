package test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/fuzz/fireballfuzz"
	"github.com/sharkfuzz/sharkfuzz/fuzz/tornadofuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/sim/simtest"
)

// outside returns a path in the folder of data that is not ours to ship: the
// official samples in samples/PROBLEM, the published solutions in samples/posts,
// and a case for each fault in cases/PROBLEM.
func outside(t *testing.T, parts ...string) string {
	t.Helper()
	dir := os.Getenv("SHARKFUZZ_OUTSIDE_DATA")
	if dir == "" {
		t.Skip("SHARKFUZZ_OUTSIDE_DATA is not set")
	}
	return filepath.Join(append([]string{dir}, parts...)...)
}

var (
	fireballs = fireballfuzz.Problem()
	tornadoes = tornadofuzz.Problem()
)

func TestOutsideAnswers(t *testing.T) {
	for _, p := range builtin.All() {
		for _, folder := range []string{"samples", "cases"} {
			cases, err := corpus.Dir(outside(t, folder)).List(p.Name())
			if err != nil || len(cases) == 0 && folder == "samples" {
				t.Fatalf("no %s of %s: %v", folder, p.Name(), err)
			}
			if r := p.Replay(t.Context(), cases); r.Verdict != result.Pass {
				t.Errorf("%s of %s: %+v", folder, p.Name(), r)
			}
		}
	}
}

func TestOutsideFaultModels(t *testing.T) {
	wrong := map[string]int{
		"odd-group": 1, "pair-stride": 3, "speed-mod": 4, "key-decode": 1, "stale-list": 2, "mass-each-turn": 2, "last-line": 2,
		"round-share": 4, "float32-ratio": 47, "lost-not-subtracted": 12, "clockwise": 10, // and 0 for the rest
	}
	models(t, fireballs, wrong)
	models(t, tornadoes, wrong)
}

func models[I fuzz.Input[I], S any](t *testing.T, p *fuzz.Problem[I, S], wrong map[string]int) {
	for _, f := range p.Faults {
		text, err := os.ReadFile(outside(t, "cases", p.Name, f.Name+".in"))
		if err != nil {
			t.Fatal(err)
		}
		if got := f.Model.Solve(simtest.Read(t, p, string(text))); f.Variant == "" && got != wrong[f.Name] {
			t.Errorf("%s prints %d, want %d", f.Name, got, wrong[f.Name])
		}
	}
}

func TestOutsideSamplesMissTheExample(t *testing.T) {
	cases, _ := corpus.Dir(outside(t, "samples")).List("fireball")
	for _, c := range cases {
		in, want, _ := crosscheck.Read(fireballs, c, nil)
		if got := output(t, in.String(), "go", "run", "../examples/odd-group"); got != want {
			t.Errorf("the example prints %s on %s, want %s", got, c.Path, want)
		}
	}
}

func TestOutsidePublishedSolutions(t *testing.T) {
	classes := t.TempDir()
	source, err := os.ReadFile(outside(t, "samples", "posts", "Fireball.java"))
	if err == nil {
		err = os.WriteFile(filepath.Join(classes, "Main.java"), source, 0o666)
	}
	if err != nil {
		t.Fatal(err)
	}
	output(t, "", "javac", "-encoding", "UTF-8", filepath.Join(classes, "Main.java"))
	published(t, fireballs, "java", "-cp", classes, "Main")
	published(t, fireballs, "python3", outside(t, "samples", "posts", "fireball.py"))
	published(t, tornadoes, "python3", outside(t, "samples", "posts", "tornado.py"))
}

func published[I fuzz.Input[I], S any](t *testing.T, p *fuzz.Problem[I, S], command ...string) {
	s := simtest.Stream(t, p, 3, "")
	for n := range 3 * len(p.Families) {
		in := s.Case(n).Input
		got := output(t, in.String(), command...)
		for _, solver := range p.Solvers {
			if want := strconv.Itoa(solver.Solve(in)); got != want {
				t.Errorf("case %d: %v prints %s, and %s %s", n, command, got, solver.Name, want)
			}
		}
	}
}

func output(t *testing.T, input string, command ...string) string {
	t.Helper()
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), t.Output()
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v", command, err)
	}
	return strings.TrimSpace(string(out))
}

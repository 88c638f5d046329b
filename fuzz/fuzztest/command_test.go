package fuzztest_test

import (
	"os"
	"os/exec"
	"regexp"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

// The commands fuzz and replay share their worker with go test -fuzz.
func TestCommandsOutliveASolver(t *testing.T) {
	testenv.Long(t)
	binary := buildWith(t, []plant{
		{name: "recursion", file: "reference/fireball.go", after: referenceFireball, code: "if ON && in.N == 17 && in.K >= 3 { return Fireball(in) }"},
	}, "build", "./cmd/sharkfuzz")
	dir := t.TempDir()
	for _, step := range []struct {
		args []string
		want string
	}{
		{[]string{"fuzz", "fireball", "--seed=1", "--cases=5000"}, `reference ` + overflows + `(?s:.*)N=17(?s:.*)saved as`},
		{[]string{"fuzz", "fireball", "--seed=2", "--cases=1"}, `reference ` + overflows + `(?s:.*)nothing saved`},
		{[]string{"replay", "counterexamples", "--json"}, `"verdict": ?"(runtime-error|time-limit)".*"solver": ?"reference"`},
	} {
		cmd := exec.Command(binary, step.args...)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "PLANTED=recursion", "LC_ALL=C")
		out, _ := cmd.CombinedOutput()
		if cmd.ProcessState.ExitCode() != 1 || !regexp.MustCompile(step.want).Match(out) || regexp.MustCompile(`goroutine \d`).Match(out) {
			t.Fatalf("%v: %v, want %s:\n%s", step.args, cmd.ProcessState, step.want, out)
		}
		t.Logf("%s", out)
	}
}

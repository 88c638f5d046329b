package fuzztest_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

// The commands fuzz and replay share their worker with go test -fuzz.
func TestCommandsOutliveASolver(t *testing.T) {
	testenv.Sweep(t)
	module := t.TempDir()
	testenv.CopyModule(t, module)
	clone{t, module}.plant("reference/fireball.go", "\tl := newList(in)\n", "\tif in.N == 17 && in.K >= 3 {\n\t\treturn Fireball(in)\n\t}\n\tl := newList(in)\n")
	binary := filepath.Join(module, "planted.exe")
	if out, err := exec.Command("go", "-C", module, "build", "-o", binary, "./cmd/sharkfuzz").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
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
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "LC_ALL=C")
		out, _ := cmd.CombinedOutput()
		if cmd.ProcessState.ExitCode() != 1 || !regexp.MustCompile(step.want).Match(out) || regexp.MustCompile(`goroutine \d`).Match(out) {
			t.Fatalf("%v: %v, want %s:\n%s", step.args, cmd.ProcessState, step.want, out)
		}
		t.Logf("%s", out)
	}
}

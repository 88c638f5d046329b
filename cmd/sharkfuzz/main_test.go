package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"sharkfuzz": main}) }

func TestScripts(t *testing.T) {
	root, cache := testenv.Root(t), t.TempDir()
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join("testdata", "script"),
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("ROOT", root)
			env.Setenv("SHARKFUZZ_CACHE", cache)
			for _, name := range []string{"HOME", "GOCACHE"} { // where toolchains keep their own files
				env.Setenv(name, os.Getenv(name))
			}
			return nil
		},
		Condition: func(cond string) (bool, error) {
			if cond == "long" {
				return testenv.LongTests(), nil
			}
			tool, ok := strings.CutPrefix(cond, "missing:")
			if !ok {
				return false, fmt.Errorf("unknown condition %q", cond)
			}
			_, err := exec.LookPath(tool)
			return err != nil && os.Getenv("SHARKFUZZ_REQUIRE_TOOLS") != "1", nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status, "field": field, "edit": edit, "write": write},
	})
}

// status N ARGS... runs sharkfuzz, which must exit with N.
func status(ts *testscript.TestScript, _ bool, args []string) {
	// The search for an edit takes seconds, so only the scripts that are about it ask for it.
	if len(args) > 2 && args[1] == "check" && ts.Getenv("FIND_FIX") == "" {
		args = slices.Insert(args, 2, "--no-fix")
	}
	got := 0
	if err := ts.Exec("sharkfuzz", args[1:]...); err != nil {
		exit, ok := err.(*exec.ExitError)
		if !ok {
			ts.Fatalf("%v", err)
		}
		got = exit.ExitCode()
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

// field PATH JSON checks a field of the last line of stdout. PATH is names joined by dots.
func field(ts *testscript.TestScript, _ bool, args []string) {
	lines := strings.Split(strings.TrimSpace(ts.ReadFile("stdout")), "\n")
	var value any
	ts.Check(json.Unmarshal([]byte(lines[len(lines)-1]), &value))
	for name := range strings.SplitSeq(args[0], ".") {
		var ok bool
		if value, ok = value.(map[string]any)[name]; !ok {
			ts.Fatalf("there is no field %s", args[0])
		}
	}
	if got, _ := json.Marshal(value); string(got) != args[1] {
		ts.Fatalf("%s is %s, want %s", args[0], got, args[1])
	}
}

// edit FROM TO OLD NEW copies a file, with one replacement.
func edit(ts *testscript.TestScript, _ bool, args []string) {
	text := ts.ReadFile(args[0])
	if !strings.Contains(text, args[2]) {
		ts.Fatalf("%s does not hold %q", args[0], args[2])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(strings.Replace(text, args[2], args[3], 1)), 0o666))
}

// write FILE TEXT writes text with Go's escapes.
func write(ts *testscript.TestScript, _ bool, args []string) {
	text, err := strconv.Unquote(`"` + args[1] + `"`)
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text), 0o666))
}

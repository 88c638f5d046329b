package fuzztest_test

import (
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

// A clone is a copy of the module, in which go test -fuzz is run as a user would.
type clone struct {
	*testing.T
	dir string
}

func files(dir string) map[string]bool {
	all := map[string]bool{}
	fs.WalkDir(os.DirFS(dir), ".", func(path string, _ fs.DirEntry, _ error) error {
		all[path] = true
		return nil
	})
	return all
}

// fuzz runs go test, which must fail with all the patterns, and returns the paths it added.
func (c clone) fuzz(args string, patterns ...string) (added []string) {
	c.Helper()
	before := files(c.dir)
	cmd := exec.Command("go", append([]string{"test", "-fuzztime=400000x"}, strings.Fields(args)...)...)
	cmd.Dir = c.dir
	out, err := cmd.CombinedOutput()
	for _, pattern := range patterns {
		if err == nil || !regexp.MustCompile(pattern).Match(out) {
			c.Fatalf("go test %s: %v, want a failure with %s:\n%s", args, err, pattern, out)
		}
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(files(c.dir))), func(path string) bool { return before[path] })
}

// plant changes a source file until the end of the test.
func (c clone) plant(file string, oldAndNew ...string) {
	from, to := filepath.Join(testenv.Root(c), file), filepath.Join(c.dir, file)
	testenv.Edit(c, from, to, oldAndNew...)
	c.Cleanup(func() { testenv.Edit(c, from, to) })
}

// wantOneCase checks that the paths are one case under a folder, and returns its input.
func (c clone) wantOneCase(added []string, folder string) string {
	c.Helper()
	added = slices.DeleteFunc(added, func(path string) bool { return strings.HasPrefix(folder+"/", path+"/") })
	if len(added) != 3 || filepath.Dir(added[0]) != filepath.FromSlash(folder) || filepath.Ext(added[0]) != ".in" {
		c.Fatalf("added %v, want one case in %s", added, folder)
	}
	text, _ := os.ReadFile(filepath.Join(c.dir, added[0]))
	return string(text)
}

// On a busy machine the stack fills slowly enough to be taken for a hang.
const overflows = "(panics: fatal error: stack overflow|hangs)"

func TestNativeFuzzing(t *testing.T) {
	testenv.Sweep(t)
	dir := filepath.Join(t.TempDir(), "sharkfuzz")
	testenv.CopyModule(t, dir)
	step := func(name string, run func(c clone)) { t.Run(name, func(t *testing.T) { run(clone{t, dir}) }) }

	step("a known fault is rediscovered, and the corpus has it already", func(c clone) {
		added := c.fuzz("./fuzz -fuzz=FuzzFireball -fault=odd-group",
			`starting with empty corpus`, `odd-group disagrees with naive, reference, optimized: it answers \d+, not 0`,
			`after turn 1 \(-naive \+odd-group\):\s*[\x{a0} ]*\[\]string`, `N=4, M=3, K=1`, `nothing saved: \S+ is no larger`)
		if len(added) > 0 {
			c.Errorf("left %v", added)
		}
	})
	step("in an empty corpus it is saved once", func(c clone) {
		const command = "./fuzz -fuzz=FuzzTornado -fault=round-share -corpus=found"
		if in := c.wantOneCase(c.fuzz(command, "saved as found"), "fuzz/found/tornado"); !strings.HasPrefix(in, "3\n") {
			c.Errorf("saved %q", in)
		}
		if added := c.fuzz(command, "nothing saved"); len(added) > 0 {
			c.Errorf("the second run left %v", added)
		}
	})
	step("a finding that could not be saved is taken up by the next run", func(c clone) {
		const command = "./fuzz -fuzz=FuzzTornado -fault=alpha-55 -corpus=blocked"
		obstacle := filepath.Join(c.dir, "fuzz", "blocked")
		if err := os.WriteFile(obstacle, nil, 0o666); err != nil {
			c.Fatal(err)
		}
		c.fuzz(command, `smallest found`, "not saved")
		os.Remove(obstacle)
		c.wantOneCase(c.fuzz(command, "saved as blocked"), "fuzz/blocked/tornado")
		if files(c.dir)["fuzz/testdata"] {
			c.Error("Go's file is still there")
		}
	})
	step("a run that finds nothing in its time passes", func(c clone) {
		for range 3 {
			cmd := exec.Command("go", "test", "./fuzz", "-run=^$", "-fuzz=FuzzTornado", "-scratch", "-fuzztime=300ms")
			cmd.Dir = c.dir
			if out, err := cmd.CombinedOutput(); err != nil {
				c.Fatalf("%v: %s", err, out)
			}
		}
	})
	step("the costliest stored case is tried", func(c clone) {
		c.plant("optimized/fireball.go", "\tvar f field\n", "\tvar f field\n\tif len(in.Fireballs) == 2500 && in.K == 1000 && in.Fireballs[0].Speed == 251 {\n\t\treturn -1\n\t}\n")
		c.fuzz("./fuzz -fuzz=FuzzFireball -corpus=costly", `the seed corpus/fireball/limit-everything\.in fails:\s+optimized disagrees`)
	})
	step("an unknown fault is refused", func(c clone) {
		c.fuzz("./fuzz -fuzz=FuzzTornado -fault=odd-group", `tornado has no fault "odd-group"`)
	})
	step("a planted bug is shrunk into the corpus, and then fails as a seed", func(c clone) {
		c.plant("reference/fireball.go", "\tsum := 0\n", "\tsum := 0\n\tif in.N == 6 && in.K >= 5 && len(l.items) > len(in.Fireballs) {\n\t\tsum++\n\t}\n")
		in := c.wantOneCase(c.fuzz("./fuzz -fuzz=FuzzFireball", "reference disagrees with naive, optimized"), "corpus/fireball")
		if !strings.HasPrefix(in, "6 2 5\n") {
			c.Errorf("saved %q", in)
		}
		if added := c.fuzz("./fuzz -fuzz=FuzzFireball", `the seed corpus/fireball/\w+\.in fails`, "nothing saved"); len(added) > 0 {
			c.Errorf("the second run left %v", added)
		}
	})
	step("endless recursion in a built-in solver is saved, and then fails as a seed", func(c clone) {
		c.plant("optimized/fireball.go", "\tvar f field\n", "\tvar f field\n\tif in.N == 5 && in.K == 6 {\n\t\treturn Fireball(in)\n\t}\n")
		const command, culprit = "./fuzz -fuzz=FuzzFireball -corpus=fatal", "optimized " + overflows
		c.wantOneCase(c.fuzz(command, culprit), "fuzz/fatal/fireball")
		c.fuzz(command, `the seed fatal/fireball/\w+\.in fails:\s+`+culprit, "nothing saved")
	})
	step("a planted hang is shrunk and saved", func(c clone) {
		c.plant("naive/tornado.go", "\td := newDesert(in)\n", "\tfor in.N() == 9 {\n\t}\n\td := newDesert(in)\n")
		if in := c.wantOneCase(c.fuzz("./fuzz -fuzz=FuzzTornado", "naive hangs", "sand cells=0"), "corpus/tornado"); !strings.HasPrefix(in, "9\n") {
			c.Errorf("saved %q", in)
		}
	})

	own := filepath.Join(filepath.Dir(dir), "mine")
	if err := os.CopyFS(own, os.DirFS(filepath.Join(dir, "examples", "ownsolver"))); err != nil {
		t.Fatal(err)
	}
	for _, args := range [][]string{{"mod", "init", "example.com/mine"}, {"work", "init", ".", "../sharkfuzz"}} {
		if out, err := exec.Command("go", append([]string{"-C", own}, args...)...).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
	}
	for _, bug := range []struct{ name, code, want string }{
		{"a panic", `panic("five")`, "your solver panics: five"},
		{"endless recursion", "return Solve(in)", "your solver " + overflows},
	} {
		t.Run("from another module, "+bug.name, func(t *testing.T) {
			c := clone{t, own}
			os.RemoveAll(filepath.Join(own, "testdata"))
			testenv.Edit(t, filepath.Join(dir, "examples", "ownsolver", "solver.go"), filepath.Join(own, "solver.go"),
				"\tfor range in.K {\n", "\tif in.N == 5 && in.K == 6 {\n\t\t"+bug.code+"\n\t}\n\tfor range in.K {\n")
			if in := c.wantOneCase(c.fuzz("-fuzz=FuzzSolve", bug.want), "testdata/corpus/fireball"); !strings.HasPrefix(in, "5 ") {
				t.Errorf("saved %q", in)
			}
		})
	}
	t.Run("from another module, state kept between calls", func(t *testing.T) {
		c := clone{t, own}
		os.RemoveAll(filepath.Join(own, "testdata"))
		testenv.Edit(t, filepath.Join(dir, "examples", "ownsolver", "solver.go"), filepath.Join(own, "solver.go"),
			"\tfor range in.K {\n", "\tif calls++; calls == 500 {\n\t\treturn -1\n\t}\n\tfor range in.K {\n", "// Solve", "var calls int\n\n// Solve")
		if added := c.fuzz("-fuzz=FuzzSolve", `may keep state between calls:\s+\d+ \d+ \d+`); len(added) > 0 {
			t.Errorf("left %v", added)
		}
	})
}

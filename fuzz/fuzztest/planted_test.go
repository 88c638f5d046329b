package fuzztest_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

// A plant is a bug in a real solver. Where ON stands in its code, it is true only in a
// process that asks for the bug, so one build serves them all.
type plant struct {
	name, file string
	after      string // the code goes after this text
	code       string
	smallest   string // a pattern for the shape that it must shrink to
}

const (
	referenceFireball = "func Fireball(in fireball.Input) int {\n"
	quietTurn         = "quiet < in.N; turn++ {\n"
	formationMember   = "\t\t\tleader = t\n\t\t}\n"
	tornadoLeg        = "for leg := range g.legs() {\n"
)

var plants = []plant{
	{"999-turns", "reference/fireball.go", referenceFireball, "if ON { in.K = min(in.K, 999) }", `M=2, K=1000`},
	{"leg-of-497", "optimized/tornado.go", tornadoLeg, "if ON { g.walk(leg, min(g.legLength(leg), 497)); continue }", `N=499, sand cells=1;`},
	{"40-quiet-turns", "optimized/fireball.go", quietTurn, "if ON && quiet >= 40 { break }", `M=2,`},
	{"speeds-modulo-16", "optimized/fireball.go", formationMember,
		"if ON && t.count() == 1 && t.speed()%16 == leader.speed()%16 && t.dir() == leader.dir() { continue }", `M=2, K=3`},
}

// The bugs of the table above are found by go test -fuzz on one worker, with an empty
// cache and no stored case. With -v, this prints the CPU time that each took.
func TestFindsPlantedBugs(t *testing.T) {
	testenv.Long(t)
	binary := buildWith(t, plants, "test", "-c", "-fuzz=Fuzz", "./fuzz")
	for _, p := range plants {
		t.Run(p.name, func(t *testing.T) {
			solver, problem := filepath.Dir(p.file), strings.TrimSuffix(filepath.Base(p.file), ".go")
			// A count of inputs, which a busy machine does not change: about a minute's worth.
			cmd := exec.Command(binary, "-test.run=^$", "-test.fuzz=(?i)Fuzz"+problem, "-test.fuzztime=400000x", "-test.parallel=1",
				"-test.fuzzcachedir=unused", "-scratch", "-corpus=found")
			cmd.Dir, cmd.Env = t.TempDir(), append(os.Environ(), "PLANTED="+p.name)
			out, _ := cmd.CombinedOutput()
			saved, _ := filepath.Glob(filepath.Join(cmd.Dir, "found", problem, "*.in"))
			shape := regexp.MustCompile(`counterexample \(.*\)`).Find(out)
			if !strings.Contains(string(out), solver+" disagrees") || len(saved) != 1 || !regexp.MustCompile(p.smallest).Match(shape) {
				t.Errorf("saved %v, want one case against %s with %s:\n%s", saved, solver, p.smallest, out)
			}
			progress := regexp.MustCompile(`elapsed: \w+, execs: \d+`).FindAll(out, -1)
			t.Logf("%.1f s of CPU to find, shrink and save; %s; %s",
				(cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), progress[max(0, len(progress)-1):], shape)
		})
	}
}

// buildWith runs a go command that builds a program, with bugs planted, and returns its path.
func buildWith(t *testing.T, plants []plant, verb string, args ...string) string {
	t.Helper()
	root, dir := testenv.Root(t), t.TempDir()
	replace := map[string]string{}
	for i, p := range plants {
		original := filepath.Join(root, p.file)
		edited := filepath.Join(dir, strings.ReplaceAll(p.file, "/", "-"))
		if replace[original] == "" {
			testenv.Edit(t, original, edited, "\nimport ", "\nimport \"os\"\nimport ")
			replace[original] = edited
		}
		on := fmt.Sprint("planted", i)
		testenv.Edit(t, edited, edited, p.after, p.after+strings.ReplaceAll(p.code, "ON", on)+"\n",
			"\nfunc ", fmt.Sprintf("\nvar %s = os.Getenv(\"PLANTED\") == %q\nfunc ", on, p.name))
	}
	overlay, binary := filepath.Join(dir, "overlay.json"), filepath.Join(dir, "planted.exe")
	text, _ := json.Marshal(map[string]any{"Replace": replace})
	if err := os.WriteFile(overlay, text, 0o666); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command("go", append([]string{"-C", root, verb, "-overlay", overlay, "-o", binary}, args...)...)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return binary
}

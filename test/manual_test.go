package test

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/builtin"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

var update = flag.Bool("update", false, "rewrite the reports in README.md")

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func pages() []string {
	docs, _ := filepath.Glob("../docs/*.md")
	return append([]string{"../README.md"}, docs...)
}

// blocks returns the fenced blocks of one kind.
func blocks(text, kind string) (found []string) {
	for _, m := range regexp.MustCompile("(?s)\n```"+kind+"\n(.*?)```\n").FindAllStringSubmatch(text, -1) {
		found = append(found, m[1])
	}
	return found
}

// A reader is someone with a fresh clone, the binary, and a few files of their own.
type reader struct {
	dir, bin string
}

func newReader(t *testing.T) reader {
	home := t.TempDir()
	r := reader{filepath.Join(home, "sharkfuzz"), filepath.Join(home, "bin")}
	testenv.CopyModule(t, r.dir)
	r.run(t, "go install ./cmd/sharkfuzz")
	return r
}

// run runs lines in one shell. Each must exit as its comment says, or else with 0.
func (r reader) run(t *testing.T, lines string) string {
	t.Helper()
	script := "set -o pipefail\n"
	for line := range strings.Lines(lines) {
		command, status, _ := strings.Cut(strings.TrimSpace(line), "# exits ")
		script += fmt.Sprintf("%s\n[ $? -eq %s ] || { echo %q; exit 1; }\n", command, "0"+status, "wrong exit status: "+command)
	}
	cmd := exec.Command("bash", "-c", script)
	cmd.Dir = r.dir
	cmd.Env = append(os.Environ(), "LC_ALL=C.UTF-8", "GOBIN="+r.bin, "SHARKFUZZ_CACHE="+filepath.Join(r.bin, "cache"),
		"PATH="+r.bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v:\n%s", err, out[max(0, len(out)-3000):])
	}
	return string(out)
}

// shortened bounds the commands that would take many minutes, or run this test again.
var shortened = strings.NewReplacer(
	"go test ./...\n", "go test ./... -run '^$'\n",
	"go run ./scripts/bench\n", "go run ./scripts/bench -python \"$(command -v python3)\" -seconds 0.2 -rounds 1 answer\n",
	// The search for a fix takes a budget, and changes no exit status.
	"sharkfuzz check ", "sharkfuzz check --no-fix ",
	// The reader has no solutions to this problem, and any that read its input will do.
	"mine.py --against accepted.cpp --problem 16236", "--cmd 'wc -l' --against lines.py --problem 16236 --cases 5",
)

func TestEveryCommandShownRuns(t *testing.T) {
	testenv.Long(t)
	testenv.Need(t, "bash", "javac", "g++", "python3", "node")
	r := newReader(t)
	own := func(from, to string, edits ...string) {
		if err := os.MkdirAll(filepath.Dir(filepath.Join(r.dir, to)), 0o777); err != nil {
			t.Fatal(err)
		}
		testenv.Edit(t, filepath.Join("..", from), filepath.Join(r.dir, to), edits...)
	}
	own("testdata/solutions/Main.java", "Main.java", "odd == 0 || odd == here.size()", "odd % 2 == 0")
	own("testdata/solutions/fireball.py", "main.py")
	own("corpus/fireball/parity-sum.in", "case.in")
	own("testdata/solutions/fireball.cpp", "main.cpp")
	own("testdata/solutions/fireball.py", "submissions/right.py")
	own("testdata/solutions/fireball.py", "submissions/wrong.py", "len(here) == 1", "len(here) == 0")
	for _, name := range []string{"mine.py", "accepted.cpp", "input.spec", "gen.py", "validator.py", "sample.in", "sample.out"} {
		own("examples/meetings/"+name, name)
	}
	own("examples/meetings/sample.in", "samples/1.in")
	own("examples/meetings/sample.out", "samples/1.out")
	r.run(t, `echo 'print(len(open(0).readlines()))' >lines.py`)
	own("examples/meetings/accepted.cpp", "testcase-ac/testcase/boj/1931/correct.cpp")
	own("examples/meetings/input.spec", "testcase-ac/testcase/boj/1931/input.spec")

	for _, page := range pages() {
		t.Run(filepath.Base(page), func(t *testing.T) {
			r.run(t, shortened.Replace(strings.Join(blocks(read(t, page), "sh"), "")))
		})
	}
	for _, command := range []string{"", "check", "fuzz", "replay", "solve", "explain", "gen", "faults", "spec", "problems"} {
		t.Run("help "+command, func(t *testing.T) {
			_, examples, _ := strings.Cut(r.run(t, "sharkfuzz help "+command), "Examples:\n")
			examples, _, _ = strings.Cut(examples, "\n\n")
			if examples == "" {
				t.Fatal("there are no examples")
			}
			r.run(t, "rm -rf tests\n"+strings.ReplaceAll(shortened.Replace(examples)+"\n", "\n", " || [ $? = 1 ]\n"))
		})
	}
}

func TestReadmeReportsAreTrue(t *testing.T) {
	testenv.Long(t)
	testenv.Need(t, "bash", "g++", "python3")
	readme, r := read(t, "../README.md"), newReader(t)
	seconds := regexp.MustCompile(`[\d.]+ s\)`)
	for i, command := range []string{
		"cd examples/meetings\nsharkfuzz check mine.py --against accepted.cpp --spec input.spec",
		"sharkfuzz check examples/odd-group/main.go",
	} {
		shown, got := blocks(readme, "report")[i], r.run(t, command+" --seed 1 2>/dev/null # exits 1")
		if *update {
			readme = strings.Replace(readme, shown, got, 1)
		} else if seconds.ReplaceAllString(got, "") != seconds.ReplaceAllString(shown, "") {
			t.Errorf("a report is now as follows; -update rewrites it:\n%s", got)
		}
	}
	if *update {
		if err := os.WriteFile("../README.md", []byte(readme), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func TestManualIsComplete(t *testing.T) {
	rules, formats := read(t, "../docs/rules.md"), read(t, "../docs/formats.md")
	mentions := func(page, name string) {
		if !strings.Contains(page, "`"+name+"`") {
			t.Errorf("the manual lacks %s", name)
		}
	}
	for _, p := range builtin.All() {
		for _, f := range p.Faults() {
			mentions(rules, f.ID())
		}
		for _, f := range p.Families() {
			mentions(rules, f.Name)
		}
	}
	for _, m := range regexp.MustCompile(`Code = "([a-z-]+)"`).FindAllStringSubmatch(read(t, "../internal/note/note.go"), -1) {
		mentions(formats, m[1])
	}
	for _, m := range regexp.MustCompile(`json:"(\w+)`).FindAllStringSubmatch(read(t, "../internal/report/json.go"), -1) {
		mentions(formats, m[1])
	}
	if example := blocks(read(t, "../docs/fuzzing.md"), "go")[0]; !strings.Contains(read(t, "../examples/ownsolver/solver_test.go"), example) {
		t.Error("the fuzz target in the manual is not the example's")
	}
	if blocks(read(t, "../README.md"), "text")[0] != read(t, "../examples/meetings/input.spec") {
		t.Error("the description in the README is not the example's")
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	for _, page := range pages() {
		for _, m := range regexp.MustCompile(`\]\(([^)#:]*)(?:#([^)]+))?\)`).FindAllStringSubmatch(read(t, page), -1) {
			target := filepath.Join(filepath.Dir(page), cmp.Or(m[1], filepath.Base(page)))
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if m[2] != "" && !strings.Contains(strings.ToLower(read(t, target)), "# "+strings.ReplaceAll(m[2], "-", " ")+"\n") {
				t.Errorf("%s: %s has no heading %s", page, m[1], m[2])
			}
		}
	}
}

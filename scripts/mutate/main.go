// Mutate measures the fuzzing harness by putting mistakes into the solvers.
//
//	go run ./scripts/mutate [-cases N] [-seed N] [-recheck] [PROBLEM...]
//	go run ./scripts/mutate -planted [-fuzztime 30s] [PROBLEM or BUG...]
//
// The first form makes every small change to naive/, reference/ and optimized/, and
// counts the mutants that the corpus alone kills, and those that generated cases alone
// do. It lists the survivors, but for those that equivalent/PROBLEM.txt explains. The
// second form times go test -fuzz on the bugs in planted.go, with one worker, an empty
// cache and no stored case. Both exit 1 if something is missed.
//
// Run it from the root of the module. It changes no file there: all mutants go into one
// program through go build -overlay, and are switched on as it runs.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const module = "github.com/sharkfuzz/sharkfuzz"

var solvers = []string{"naive", "reference", "optimized"}

var (
	cases   = flag.Int("cases", 2000, "how many generated cases a mutant must survive")
	seed    = flag.Int64("seed", 1, "the seed of those cases")
	recheck = flag.Bool("recheck", false, "also run the mutants that are listed as equivalent, and complain if one dies")
	planted = flag.Bool("planted", false, "time go test -fuzz on the planted bugs")
	limit   = flag.String("fuzztime", "30s", "with -planted: how long to fuzz for each bug; a count, such as 100000x, suits a busy machine")
)

// errMissed is the result of a measurement that was taken, and fell short.
var errMissed = errors.New("something was missed")

func main() {
	flag.Parse()
	switch err := run(flag.Args()); {
	case err == errMissed:
		os.Exit(1)
	case err != nil:
		fmt.Fprintln(os.Stderr, "mutate:", err)
		os.Exit(2)
	}
}

func run(names []string) error {
	if _, err := os.Stat(solvers[0]); err != nil {
		return errors.New("run this from the root of the module")
	}
	scratch, err := os.MkdirTemp("", "sharkfuzz-mutate-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if *planted {
		return timePlanted(scratch, names)
	}
	if len(names) == 0 {
		folders, _ := filepath.Glob(filepath.Join("problem", "*"))
		for _, folder := range folders {
			names = append(names, filepath.Base(folder))
		}
	}
	var missed error
	for _, problem := range names {
		if err := score(scratch, problem); err == errMissed {
			missed = err
		} else if err != nil {
			return err
		}
	}
	return missed
}

// surveyMain is the program that runs one problem's mutants. Only generated code can
// name the problem's types, and what the overlay adds to the solvers.
const surveyMain = `package main

import (
	problem "MODULE/internal/builtin/PROBLEM"
	"MODULE/naive"
	"MODULE/optimized"
	"MODULE/reference"
	"MODULE/scripts/mutate/survey"
)

func main() {
	survey.Main(problem.New().Problem, survey.Options{Cases: %d, Seed: %d, Recheck: %t}, map[string]survey.Solver{
		"naive":     {naive.Mutants, naive.Mutate, &naive.Fuel},
		"reference": {reference.Mutants, reference.Mutate, &reference.Fuel},
		"optimized": {optimized.Mutants, optimized.Mutate, &optimized.Fuel},
	})
}
`

// score prints the mutation score of one problem.
func score(scratch, problem string) error {
	if _, err := os.Stat(filepath.Join("internal", "builtin", problem, "problem.go")); err != nil {
		return fmt.Errorf("%q is not the name of a built-in problem", problem)
	}
	const program = "./scripts/mutate/generated"
	text := strings.NewReplacer("MODULE", module, "PROBLEM", problem).Replace(surveyMain)
	files := overlay{program + "/main.go": fmt.Sprintf(text, *cases, *seed, *recheck)}
	for _, solver := range solvers {
		p, err := load(solver)
		if err != nil {
			return err
		}
		if _, err := p.weave(files, p.mutants(problem), true); err != nil {
			return err
		}
	}
	binary, err := files.build(scratch, "build", program)
	if err != nil {
		return err
	}
	cmd := exec.Command(binary)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	if err = cmd.Run(); cmd.ProcessState.ExitCode() == 1 {
		return errMissed
	}
	return err
}

// An overlay has the texts that stand in for files of the module, or are added to it.
type overlay map[string]string

// build runs a go command that makes a program, and returns the program's path.
func (o overlay) build(scratch, verb string, args ...string) (string, error) {
	replace := map[string]string{}
	for path, text := range o {
		replace[path] = filepath.Join(scratch, fmt.Sprint(len(replace), ".go"))
		if err := os.WriteFile(replace[path], []byte(text), 0o666); err != nil {
			return "", err
		}
	}
	list, binary := filepath.Join(scratch, "overlay.json"), filepath.Join(scratch, "mutants.exe")
	text, _ := json.Marshal(map[string]any{"Replace": replace})
	if err := os.WriteFile(list, text, 0o666); err != nil {
		return "", err
	}
	out, err := exec.Command("go", append([]string{verb, "-overlay", list, "-o", binary}, args...)...).CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("go %s: %v\n%s", verb, err, out)
	}
	return binary, nil
}

// Bench measures each speed goal as a ratio, with both sides in one run, and
// prints a Markdown table. Run it from the root of the checkout, on a quiet machine:
//
//	go run ./scripts/bench [-python PATH] [-seconds N] [-rounds N] [warm] [answer] [edit] [any] [solvers] [series] [fuzzing]
//
// It needs g++, a JDK, node and Python.
package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"
)

// A bench is a scratch folder with sharkfuzz built in it.
type bench struct {
	dir       string
	sharkfuzz string
	python    string
	span      time.Duration // of one measurement of a rate
	rounds    int           // of the longest measurements; shorter ones get more
}

func main() {
	log.SetFlags(0)
	b := new(bench)
	flag.StringVar(&b.python, "python", "/usr/bin/python3", "the interpreter for both sides")
	seconds := flag.Float64("seconds", 10, "the length of one measurement of a rate")
	flag.IntVar(&b.rounds, "rounds", 3, "how many measurements of each rate to take the median of")
	flag.Parse()
	b.span = time.Duration(*seconds * float64(time.Second))

	b.dir = must(os.MkdirTemp("", "sharkfuzz-bench"))
	defer os.RemoveAll(b.dir)
	b.sharkfuzz = b.path("sharkfuzz")
	run("go", "build", "-o", b.sharkfuzz, "./cmd/sharkfuzz")
	check(os.Symlink(b.python, b.path("python3")))
	os.Setenv("PATH", b.dir+string(os.PathListSeparator)+os.Getenv("PATH"))
	os.Setenv("SHARKFUZZ_CACHE", b.path("cache"))
	// Each of these slows the bare loop, which would flatter the ratios.
	os.Unsetenv("NODE_EXTRA_CA_CERTS")
	os.Unsetenv("PYTHONUNBUFFERED")

	fmt.Println("| Measure | sharkfuzz | Baseline | Ratio | Goal | Met |\n|---|---|---|---|---|---|")
	for _, part := range []struct {
		name string
		run  func()
	}{{"warm", b.warm}, {"answer", b.timeToAnswer}, {"edit", b.afterAnEdit}, {"any", b.anyProblem}, {"solvers", b.solvers}, {"series", b.series}, {"fuzzing", b.fuzzing}} {
		if flag.NArg() == 0 || slices.Contains(flag.Args(), part.name) {
			part.run()
		}
	}
}

func (b *bench) path(name string) string { return filepath.Join(b.dir, name) }

func solution(name string) string { return filepath.Join("testdata", "solutions", name) }

// A goal is a bound on a ratio. The zero value is no goal.
type goal struct{ atLeast, atMost float64 }

func row(measure, ours, baseline string, ratio float64, g goal) {
	bound, met := "", ""
	if g != (goal{}) {
		bound, met = fmt.Sprintf("≥ %g×", g.atLeast), "yes"
		if g.atMost > 0 {
			bound = fmt.Sprintf("≤ %g×", g.atMost)
		}
		if ratio < g.atLeast || g.atMost > 0 && ratio > g.atMost {
			met = "**no**"
		}
	}
	shown := fmt.Sprintf("%.3g", ratio)
	if ratio >= 100 {
		shown = fmt.Sprintf("%.0f", ratio)
	}
	fmt.Printf("| %s | %s | %s | %s× | %s | %s |\n", measure, ours, baseline, shown, bound, met)
}

func perSecond(rate float64) string { return fmt.Sprintf("%.0f/s", rate) }

func millis(seconds float64) string { return fmt.Sprintf("%.4g ms", seconds*1000) }

// sideBySide takes turns among the measurements, so that a change in the
// machine's load touches all alike, and returns the median of each.
func sideBySide(rounds int, measures ...func() float64) []float64 {
	samples := make([][]float64, len(measures))
	for range rounds {
		for i, measure := range measures {
			samples[i] = append(samples[i], measure())
		}
	}
	medians := make([]float64, len(measures))
	for i, s := range samples {
		slices.Sort(s)
		medians[i] = s[len(s)/2]
	}
	return medians
}

func seconds(work func()) float64 {
	start := time.Now()
	work()
	return time.Since(start).Seconds()
}

// start runs a program on an input file, and does nothing else.
func start(input string, command ...string) {
	f := must(os.Open(input))
	defer f.Close()
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin = f
	check(cmd.Run())
}

func run(command ...string) []byte {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stderr = os.Stderr
	return must(cmd.Output())
}

// A report is a line of --json.
type report struct {
	Verdict   string
	Cases     int
	Diagnosis struct{ Faults []string }
}

// search runs check or fuzz on an empty corpus, and returns its report and the
// time of the whole process.
func (b *bench) search(args ...string) (r report, took float64) {
	corpus := b.path("corpus")
	defer os.RemoveAll(corpus)
	var out []byte
	took = seconds(func() { out, _ = exec.Command(b.sharkfuzz, append(args, "--json", "--corpus", corpus)...).Output() })
	check(json.NewDecoder(bytes.NewReader(out)).Decode(&r))
	return r, took
}

// tinyRate returns a measurement of the cases a second of a search that passes.
func (b *bench) tinyRate(jobs string, args ...string) func() float64 {
	return func() float64 {
		r, took := b.search(append(args, "--family", "tiny", "--jobs", jobs, "--budget", b.span.String())...)
		if r.Verdict != "pass" {
			log.Panicf("%v: %s", args, r.Verdict)
		}
		return float64(r.Cases) / took
	}
}

func check(err error) {
	if err != nil {
		log.Panic(err) // not Fatal, so that the scratch folder is removed
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

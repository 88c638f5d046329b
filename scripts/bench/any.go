package main

import (
	"log"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// These solve the problem in examples/meetings.
const (
	meetingsJava = `import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int[][] meetings = new int[Integer.parseInt(in.readLine())][];
        for (int i = 0; i < meetings.length; i++) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            meetings[i] = new int[] {Integer.parseInt(line.nextToken()), Integer.parseInt(line.nextToken())};
        }
        Arrays.sort(meetings, (a, b) -> a[1] != b[1] ? a[1] - b[1] : a[0] - b[0]);
        int held = 0, freeFrom = 0;
        for (int[] m : meetings) {
            if (m[0] >= freeFrom) {
                held++;
                freeFrom = m[1];
            }
        }
        System.out.println(held);
    }
}
`
	meetingsJavaScript = `const lines = require("fs").readFileSync(0, "utf8").trim().split("\n").slice(1);
const meetings = lines.map((line) => line.split(" ").map(Number)).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
let held = 0, freeFrom = 0;
for (const [start, end] of meetings) {
  if (start >= freeFrom) [held, freeFrom] = [held + 1, end];
}
console.log(held);
`
	// likeGenerator describes the inputs that the example's gen.py prints.
	likeGenerator = "N 1..30\nN lines: start 0..20, end start..start+5\n"

	// stressLoop takes a number of cases, a folder, a generator, the accepted program and the user's command.
	stressLoop = `cases=$1 dir=$2 generator=$3 accepted=$4; shift 4
for ((i = 1; i <= cases; i++)); do
	python3 "$generator" $i > "$dir/in"
	"$accepted" < "$dir/in" > "$dir/want"
	"$@" < "$dir/in" > "$dir/got"
	diff -w "$dir/want" "$dir/got" || exit 1
done`
)

// anyProblem compares check --against, on one job, with the usual stress-testing loop.
func (b *bench) anyProblem() {
	example := func(name string) string { return filepath.Join("examples", "meetings", name) }
	write := func(name, text string) string {
		check(os.WriteFile(b.path(name), []byte(text), 0o666))
		return b.path(name)
	}
	accepted, small := example("accepted.cpp"), write("small.spec", likeGenerator)
	binary := b.compileCpp(accepted, b.path("accepted"))
	java, js := write("Main.java", meetingsJava), write("mine.js", meetingsJavaScript)
	python := write("mine.py", strings.Replace(string(must(os.ReadFile(example("mine.py")))), "meeting[1]", "meeting[::-1]", 1))

	for _, p := range []struct {
		language, file string
		command        []string
		goal           float64
	}{
		{"Java", java, b.buildJava(java), 30},
		{"JavaScript", js, []string{"node", js}, 30},
		{"Python", python, []string{b.python, python}, 6},
		{"C++", accepted, []string{binary}, 10},
	} {
		loop := func() float64 {
			cases := 1 + int(5*b.span.Seconds())
			args := []string{"bash", "-c", stressLoop, "loop", strconv.Itoa(cases), b.dir, example("gen.py"), binary}
			return float64(cases) / seconds(func() { run(append(args, p.command...)...) })
		}
		rate := func(description string) func() float64 {
			return func() float64 {
				r, took := b.search("check", p.file, "--against", accepted, "--spec", description, "--jobs", "1", "--budget", b.span.String())
				if r.Verdict != "pass" {
					log.Panicf("%s: %s", p.file, r.Verdict)
				}
				return float64(r.Cases) / took
			}
		}
		b.search("check", p.file, "--against", accepted, "--spec", small, "--cases", "1") // fills the cache
		rates := sideBySide(b.rounds, loop, rate(small), rate(example("input.spec")))
		row(p.language+": `check --against`, against a shell loop", perSecond(rates[1]), perSecond(rates[0]), rates[1]/rates[0], goal{atLeast: p.goal})
		row(p.language+": the same, with cases up to N = 100,000", perSecond(rates[2]), perSecond(rates[0]), rates[2]/rates[0], goal{})
	}
}

package main

import (
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/sharkfuzz/sharkfuzz/optimized"
	"github.com/sharkfuzz/sharkfuzz/problem/blizzard"
	"github.com/sharkfuzz/sharkfuzz/problem/clone"
	"github.com/sharkfuzz/sharkfuzz/problem/firestorm"
	"github.com/sharkfuzz/sharkfuzz/problem/rain"
)

// series compares optimized with plain C++ on the largest inputs, reading apart.
func (b *bench) series() {
	solving(b, "firestorm", "random", firestorm.Read, optimized.Firestorm)
	solving(b, "firestorm", "one-group", firestorm.Read, optimized.Firestorm)
	solving(b, "rain", "random", rain.Read, optimized.Rain)
	solving(b, "rain", "dry", rain.Read, optimized.Rain)
	solving(b, "blizzard", "full-grid", blizzard.Read, optimized.Blizzard)
	solving(b, "blizzard", "chain", blizzard.Read, optimized.Blizzard)
	solving(b, "clone", "million", clone.Read, optimized.Clone)
	solving(b, "clone", "long-run", clone.Read, optimized.Clone)
}

// repeats is how often each side solves an input. The fastest time counts, since it
// is the one that nothing interrupted.
const repeats = 20

// timer wraps a solution whose main has a "// solve" line after its reading. It takes
// the input's path and the repeats, and prints the fastest time after the answers.
const timer = `
#undef main
int main(int, char** args) {
    double fastest = 1e9;
    for (int i = atoi(args[2]); i > 0 && freopen(args[1], "r", stdin); i--) {
        solution();
        fastest = std::min(fastest, std::chrono::duration<double>(solved - began).count());
    }
    printf("%.9f\n", fastest);
}
`

func solving[I, A any](b *bench, problem, family string, read func(io.Reader, func(int, string)) (I, error), solve func(I) A) {
	source := strings.NewReplacer(
		"// solve", "began = std::chrono::steady_clock::now();",
		"    printf(", "    solved = std::chrono::steady_clock::now();\n    return printf(",
	).Replace(string(must(os.ReadFile(solution(problem + ".cpp")))))
	const header = "#include <algorithm>\n#include <chrono>\n#include <cstdlib>\nstd::chrono::steady_clock::time_point began, solved;\n#define main solution\n"
	check(os.WriteFile(b.path("timed.cpp"), []byte(header+source+timer), 0o666))
	run("g++", "-O2", "-std=gnu++17", "-o", b.path("timed"), b.path("timed.cpp"))

	path := b.generate(problem, "--family", family, "--case", extreme)
	in := must(read(strings.NewReader(string(must(os.ReadFile(path)))), nil))
	times := sideBySide(b.rounds, func() float64 {
		fastest := time.Hour.Seconds()
		for range repeats {
			fastest = min(fastest, seconds(func() { solve(in) }))
		}
		return fastest
	}, func() float64 {
		printed := strings.Fields(string(run(b.path("timed"), path, strconv.Itoa(repeats))))
		return must(strconv.ParseFloat(printed[len(printed)-1], 64))
	})
	row(problem+", "+family+": speed of `optimized`, against C++ without its reading", millis(times[0]), millis(times[1]), times[1]/times[0], goal{atLeast: 1})
}

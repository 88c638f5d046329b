package check_test

import (
	"slices"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// The faults are planted in solutions that share nothing with the models.
const (
	pyMove     = "r, c = (r + DR[d] * s) % n, (c + DC[d] * s) % n"
	pyStraight = "straight = len({b[2] % 2 for b in here}) == 1"
	pyPiece    = "after.append((r, c, mass, speed, d))"
	pyLone     = "after.append((r, c, *here[0]))"
	cppPart    = "int part = whole * PERCENT[i] / 100;"
	cppAlpha   = "drop(r + DR[d], c + DC[d], rest);"

	// jsSorted makes the JavaScript solution keep one list in order of cell, which two faults need.
	jsGroups = "for (const here of cells.values()) {"
	jsSorted = "const pieces = [];\n  const groups = [...cells].sort((a, b) => a[0] - b[0]).map((e) => e[1]);\n  for (const [i, here] of groups.entries()) {"
	jsPiece  = "      balls.push({ r: here[0].r"
	jsEnd    = "    }\n  }\n}\nconsole"
)

func sortedJS(oldAndNew ...string) []string {
	return append([]string{jsGroups, jsSorted, jsPiece, "      pieces.push({ r: here[0].r", jsEnd, "    }\n  }\n  balls.push(...pieces);\n}\nconsole"}, oldAndNew...)
}

var planted = []struct {
	fault, file string
	edits       []string
}{
	{"odd-group", "fireball.js", sortedJS("    let m = 0,", "    if (here.length % 2) balls.push(here.at(-1));\n    let m = 0,")},
	{"pair-stride", "fireball.js", sortedJS(
		"    if (here.length === 1) {\n      balls.push(here[0]);", "    if (here.length === 0) continue;\n    if (here.length === 1) {\n      balls.push(here[0], ...(groups[i + 1] ?? []).splice(0, 1));")},
	{"parity-sum", "Main.java", []string{"odd == 0 || odd == here.size()", "odd % 2 == 0"}},
	{"zero-mass-kept", "fireball.py", []string{"if mass > 0:", "if mass >= 0:"}},
	{"speed-mod", "fireball.cpp", []string{"b.r--, b.c--;", "b.r--, b.c--, b.s %= n;"}},
	{"key-decode", "fireball.py", []string{pyPiece, "after.append((((r + 1) * n + c + 1) // n - 1, (c + 1) % n - 1, mass, speed, d))"}},
	{"split-swapped", "fireball.py", []string{"if straight else", "if not straight else"}},
	{"split-moves", "fireball.py", []string{pyPiece, "after.append((r + DR[d] * speed, c + DC[d] * speed, mass, speed, d))"}},
	{"split-adjacent", "fireball.py", []string{pyPiece, "after.append((r + DR[d], c + DC[d], mass, speed, d))"}},
	{"edge-stop", "fireball.py", []string{pyMove, "r, c = max(0, min(n - 1, r + DR[d] * s)), max(0, min(n - 1, c + DC[d] * s))"}},
	{"lone-split", "fireball.py", []string{"if len(here) == 1:", "if len(here) == 0:"}},
	{"lone-dropped", "fireball.py", []string{pyLone, "pass"}},
	{"stale-list", "fireball.py", []string{"balls = after", "balls = after or balls"}},
	{"mass-each-turn", "fireball.py", []string{"answer = sum", "answer += sum"}},
	{"last-line", "fireball.py", []string{"if len(here) == 1:", "if len(here) == 1 or n - 1 in (r, c):", pyLone, "after += [(r, c, *b) for b in here]"}},

	{"alpha-55", "tornado.cpp", []string{cppAlpha, "drop(r + DR[d], c + DC[d], whole * 55 / 100);"}},
	{"round-share", "tornado.cpp", []string{cppPart, "int part = whole * PERCENT[i] / 100.0 + 0.5;"}},
	{"round-share", "tornado.cpp", []string{"#include <cstdio>", "#include <cmath>\n#include <cstdio>", cppPart, "int part = std::nearbyint(whole * (PERCENT[i] / 100.0));"}},
	{"round-share", "tornado.cpp", []string{"#include <cstdio>", "#include <cmath>\n#include <cstdio>", cppPart, "int part = std::nearbyint(whole * PERCENT[i] / 100.0);"}},
	{"float32-ratio", "tornado.cpp", []string{cppPart, "float ratio = PERCENT[i] / 100.0; int part = (double)whole * ratio;"}},
	{"overwrite", "tornado.cpp", []string{"sand[r][c] += amount", "sand[r][c] = amount"}},
	{"last-leg", "tornado.cpp", []string{"leg = 0; r != 0 || c != 0;", "leg = 0; leg < 2 * n - 2;"}},
	{"lost-not-subtracted", "tornado.cpp", []string{cppPart, cppPart + " int was = lost;", "rest -= part;", "if (lost == was) rest -= part;"}},
	{"alpha-uncounted", "tornado.cpp", []string{cppAlpha, "int was = lost; " + cppAlpha + " lost = was;"}},
	{"no-rotation", "tornado.cpp", []string{"int whole =", "int d = 0, e = 1; int whole ="}},
	{"clockwise", "tornado.cpp", []string{"DR[4] = {0, 1, 0, -1}", "DR[4] = {0, -1, 0, 1}", "r != 0 || c != 0;", "r != n - 1 || c != 0;", "(r != 0 || c != 0)", "(r != n - 1 || c != 0)"}},
}

func TestEveryKnownFaultIsNamed(t *testing.T) {
	for i, c := range planted {
		if testing.Short() && i%8 != 0 {
			continue
		}
		t.Run(c.fault, func(t *testing.T) {
			t.Parallel()
			r := run(t, result.WrongAnswer, options(t, solution(t, c.file, c.edits...)))
			if !slices.Equal(named(r), []string{c.fault}) {
				t.Fatalf("named %v: %+v", named(r), r.Diagnosis)
			}
			if fit := r.Diagnosis.Fits[0]; r.Diagnosis.Probes < 60 || fit.Telling < 20 || (fit.Departure == nil) != (c.fault == "mass-each-turn") {
				t.Errorf("on %d probes: %+v", r.Diagnosis.Probes, fit)
			}
		})
	}
}

func TestNoNameButClues(t *testing.T) {
	for _, c := range []struct {
		reason, file string
		edits        []string
		clue         string // one of the clues; empty if any will do
	}{
		{"parity-sum, for groups of three only", "fireball.js",
			[]string{"odd % here.length === 0", "(here.length === 3 ? odd % 2 : odd % here.length) === 0"}, "three-meet"},
		{"speed-mod, by twice N", "fireball.js", []string{"c: c - 1, m, s, d", "c: c - 1, m, s: s % (2 * n), d"}, "speed-two-laps"},
		{"last-line, for the row only", "fireball.js",
			[]string{"if (here.length === 1) {\n      balls.push(here[0]);", "if (here.length === 1 || here[0].r === n - 1) {\n      balls.push(...here);"}, "merge-last-row"},
		{"split-swapped and zero-mass-kept together", "fireball.js", []string{"? 0 : 1; m >= 5 &&", "? 1 : 0;"}, ""},
		{"parity-sum and stale-list together", "fireball.py", []string{pyStraight, "straight = sum(b[2] for b in here) % 2 == 0", "balls = after", "balls = after or balls"}, ""},
		{"one wrong direction", "fireball.js", []string{"dc = [0, 1, 1, 1, 0, -1, -1, -1]", "dc = [0, 1, 1, 1, 0, 1, -1, -1]"}, "direction-5"},
		{"last-leg, one step short only", "tornado.cpp", []string{"int whole =", "if (r + c == 0) break; int whole ="}, ""},
		{"round-share and alpha-uncounted together", "tornado.cpp",
			[]string{cppPart, "int part = (whole * PERCENT[i] + 50) / 100;", cppAlpha, "int was = lost; " + cppAlpha + " lost = was;"}, ""},
		{"one wrong share for one heading", "tornado.cpp", []string{cppPart, "int part = whole * (PERCENT[i] + (d == 3 && i == 7)) / 100;"}, "heading-up"},
	} {
		t.Run(c.reason, func(t *testing.T) {
			t.Parallel()
			r := run(t, result.WrongAnswer, options(t, solution(t, c.file, c.edits...)))
			if len(named(r)) > 0 || r.Diagnosis.Undecided {
				t.Errorf("named %v: %+v", named(r), r.Diagnosis)
			}
			if c.clue != "" && !slices.ContainsFunc(r.Clues, func(clue result.Clue) bool { return clue.Name == c.clue }) {
				t.Errorf("the clues lack %s: %+v", c.clue, r.Clues)
			}
		})
	}
}

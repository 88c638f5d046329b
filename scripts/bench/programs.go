package main

import (
	"fmt"
	"log"
	"os"
	"slices"
	"strings"
	"time"
)

func (b *bench) buildCpp(name string) string {
	return b.compileCpp(solution(name+".cpp"), b.path(name))
}

// compileCpp builds as the judge did.
func (b *bench) compileCpp(source, binary string) string {
	run("g++", "-O2", "-std=gnu++17", "-DONLINE_JUDGE", "-DBOJ", "-static", "-o", binary, source)
	return binary
}

func (b *bench) buildJava(source string) []string {
	run("javac", "-d", b.path("classes"), source)
	return []string{"java", "-Xss512m", "-XX:+UseSerialGC", "-DONLINE_JUDGE=1", "-DBOJ=1", "-cp", b.path("classes"), "Main"}
}

// generate returns a file with an input that gen prints.
func (b *bench) generate(args ...string) string {
	path := b.path(strings.Join(args, "") + ".in")
	check(os.WriteFile(path, run(append([]string{b.sharkfuzz, "gen", "--seed", "1"}, args...)...), 0o666))
	return path
}

// warm compares check with a bare loop that only starts the same program.
func (b *bench) warm() {
	input := b.generate("fireball", "--family", "tiny")
	for _, p := range []struct {
		language, file string
		command        []string
		goal           float64
	}{
		{"Java", "Main.java", b.buildJava(solution("Main.java")), 40},
		{"JavaScript", "fireball.js", []string{"node", solution("fireball.js")}, 40},
		{"Python", "fireball.py", []string{b.python, solution("fireball.py")}, 8},
		{"C++", "fireball.cpp", []string{b.buildCpp("fireball")}, 2.5},
	} {
		bare := func() float64 {
			runs, began := 0, time.Now()
			for ; time.Since(began) < b.span/4; runs++ {
				start(input, p.command...)
			}
			return float64(runs) / time.Since(began).Seconds()
		}
		b.search("check", solution(p.file), "--family", "tiny", "--cases", "1") // fills the cache
		rates := sideBySide(b.rounds, bare, b.tinyRate("1", "check", solution(p.file)), b.tinyRate("2", "check", solution(p.file)))
		row(p.language+": `check`, against a bare loop", perSecond(rates[1]), perSecond(rates[0]), rates[1]/rates[0], goal{atLeast: p.goal})
		row(p.language+": two jobs, against one", perSecond(rates[2]), perSecond(rates[1]), rates[2]/rates[1], goal{atLeast: 1.6})
	}
}

// timeToAnswer compares a whole check of a wrong Java program with one cold run of it.
func (b *bench) timeToAnswer() {
	right := string(must(os.ReadFile(solution("Main.java"))))
	source := b.path("Main.java")
	check(os.WriteFile(source, []byte(strings.Replace(right, "odd == 0 || odd == here.size()", "odd % 2 == 0", 1)), 0o666))
	command, input := b.buildJava(source), b.generate("fireball", "--family", "tiny")

	whole := func() float64 {
		r, took := b.search("check", source, "--no-fix")
		if !slices.Equal(r.Diagnosis.Faults, []string{"parity-sum"}) {
			log.Panicf("the diagnosis is %v", r.Diagnosis.Faults)
		}
		return took
	}
	whole() // fills the cache
	times := sideBySide(3*b.rounds, whole, func() float64 { return seconds(func() { start(input, command...) }) })
	row("Java: a whole `check` with a diagnosis, against one cold run", millis(times[0]), millis(times[1]), times[0]/times[1], goal{atMost: 50})
}

// afterAnEdit compares a check of one case, on a file with bits/stdc++.h that has just changed, with a plain build of it.
func (b *bench) afterAnEdit() {
	source, edits := b.path("edited.cpp"), 0
	editAndCheck := func() float64 {
		edits++
		text := fmt.Sprintf("#include <bits/stdc++.h>\n%s// edit %d\n", must(os.ReadFile(solution("fireball.cpp"))), edits)
		check(os.WriteFile(source, []byte(text), 0o666))
		_, took := b.search("check", source, "--problem", "fireball", "--family", "tiny", "--cases", "1")
		return took
	}
	editAndCheck() // precompiles the header
	plain := func() float64 { return seconds(func() { run("g++", "-O2", "-o", b.path("edited"), source) }) }
	times := sideBySide(b.rounds, editAndCheck, plain)
	row("C++: a `check` after an edit, against `g++ -O2`", millis(times[0]), millis(times[1]), times[0]/times[1], goal{atMost: 0.6})
}

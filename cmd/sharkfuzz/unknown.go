package main

import (
	"errors"
	"runtime"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// adviseOnProblem gives the commands that check a program whose problem is unknown.
func (c *checker) adviseOnProblem(file string, r *result.Result) {
	command := func(flags ...string) string {
		return commandLine(runtime.GOOS, slices.Concat(c.checkArguments(file), flags))
	}
	r.Err = errors.Join(r.Err, i18n.Text{
		En: "If it solves a built-in problem (%s), name it:\n  %s\nFor any other, give an accepted solution and describe the input:\n  %s",
		Ko: "내장된 문제(%s)의 풀이라면 그 이름을 지정하세요:\n  %s\n다른 문제라면 정답 코드와 입력 형식을 주세요:\n  %s",
	}.Errorf(problemNames(), command("--problem", "NAME"), command("--against", "accepted.cpp", "--spec", "input.spec")))
	if c.search.json {
		r.AddNote("problem-unknown", i18n.Text{En: "Add --problem, or --against.", Ko: "--problem이나 --against를 지정하세요."}.With())
	}
}

// checkArguments starts a command that checks the same program again.
func (c *checker) checkArguments(file string) []string {
	if file == "" {
		return []string{"check", "--cmd", c.opts.Command}
	}
	return []string{"check", notAFlag(file)}
}

package main

import (
	"runtime"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/report"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// adviseOnProblem gives the commands that check a program whose problem is unknown.
func (c *checker) adviseOnProblem(file string, r *result.Result) report.Commands {
	command := func(flags ...string) string {
		return commandLine(runtime.GOOS, slices.Concat(c.checkArguments(file), flags))
	}
	if c.search.json {
		r.AddNote(note.ProblemUnknown, i18n.Text{En: "Add --problem, or --against.", Ko: "--problem이나 --against를 지정하세요."}.With())
	}
	return report.Commands{
		Problems: problemNames(), WithProblem: command("--problem", "NAME"),
		WithAccepted: command("--against", "accepted.cpp", "--spec", "input.spec"),
	}
}

// checkArguments starts a command that checks the same program again.
func (c *checker) checkArguments(file string) []string {
	if file == "" {
		return []string{"check", "--cmd", c.opts.Command}
	}
	return []string{"check", notAFlag(file)}
}

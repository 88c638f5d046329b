package crosscheck

import (
	"fmt"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
)

// A Differ describes how two lists of lines differ.
type Differ func(want, got []string) string

// LineDiff is the Differ of the commands. Tests use go-cmp, but its start-up
// would be a sixth of the time of sharkfuzz solve.
func LineDiff(want, got []string) string {
	const most = 20
	var b strings.Builder
	only := func(sign string, lines, others []string) {
		shared, count := map[string]int{}, 0
		for _, line := range others {
			shared[line]++
		}
		for _, line := range lines {
			shared[line]--
			if shared[line] < 0 {
				count++
				if count <= most {
					fmt.Fprintln(&b, sign, line)
				}
			}
		}
		if count > most {
			fmt.Fprintf(&b, "%s … and %d more\n", sign, count-most)
		}
	}
	only("-", want, got)
	only("+", got, want)
	return b.String()
}

// Report is the whole account of a finding.
func (o Settled[I]) Report(diff Differ) string {
	var b strings.Builder
	b.WriteString(Describe(o.Finding, diff))
	how := fmt.Sprintf("smallest found in %d runs", o.Runs)
	switch {
	case o.Runs == 0 && o.CutShort:
		how = "not shrunk"
	case o.CutShort:
		how += ", shrinking cut short"
	}
	fmt.Fprintf(&b, "counterexample (%s; %s):\n%s", o.Summary, how, Excerpt(o.Finding.Input.String(), o.Path))
	switch {
	case o.SaveErr != nil:
		fmt.Fprintf(&b, "not saved: %v\n", o.SaveErr)
	case o.Known:
		fmt.Fprintf(&b, "nothing saved: %s is no larger, and already exposes %s\n", o.Path, o.Finding.Subject)
	default:
		fmt.Fprintf(&b, "saved as %s\n", o.Path)
	}
	return b.String()
}

// Describe says who disagrees, on which turn, and how.
func Describe[I any](f *fuzz.Finding[I], diff Differ) string {
	if f.Kind == fuzz.WrongAnswer && f.Subject != "" && f.Detail != "" {
		return f.String() + "\n" + f.Detail
	}
	if f.Turn == 0 {
		return f.String() + "\n"
	}
	s := f.States()
	return fmt.Sprintf("%v\nthe states first differ after turn %d (-%s +%s):\n%s", f, f.Turn, s.WantFrom, s.GotFrom, diff(s.Want, s.Got))
}

// Excerpt returns an input whole, or its start if it is long and kept in a file.
func Excerpt(input, path string) string {
	const mostLines, mostBytes = 30, 2000
	if path == "" || len(input) <= mostBytes && strings.Count(input, "\n") <= mostLines {
		return input
	}
	header, _, _ := strings.Cut(input, "\n")
	return fmt.Sprintf("%s\n… (%d lines in all; see %s)\n", header, strings.Count(input, "\n"), path)
}

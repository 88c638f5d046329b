package main

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"unicode"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/report"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/term"
	"github.com/spf13/cobra"
)

// nextCommands returns the commands that reproduce and explain a counterexample.
func (c *checker) nextCommands(file string, r result.Result) report.Commands {
	if r.Counterexample == nil || r.Counterexample.Path == "" {
		return report.Commands{}
	}
	input := notAFlag(r.Counterexample.Path)
	programs := c.checkArguments(file)
	if r.Verdict == result.Disputed { // a vote takes all its voters
		programs = []string{"check"}
		for _, path := range c.cmd.Flags().Args() {
			programs = append(programs, notAFlag(path))
		}
	}
	reproduce := slices.Concat(programs, c.problem.arguments(), []string{"--input", input})
	for _, name := range []string{"corpus", "cold", "sanitize", "pypy", "time-limit", "memory-limit"} {
		switch f := c.cmd.Flags().Lookup(name); {
		case !f.Changed || f.Value.String() == f.DefValue:
		case f.Value.Type() == "bool":
			reproduce = append(reproduce, "--"+name)
		default:
			reproduce = append(reproduce, "--"+name, f.Value.String())
		}
	}

	if r.Counterexample.Sanitized {
		reproduce = append(reproduce, "--sanitize")
	}

	explain := []string{"explain", r.Problem, input}
	if d := r.Diagnosis; d != nil && len(d.Fits) > 0 {
		explain = append(explain, "--fault", d.Fits[0].ID())
	}
	return report.Commands{Reproduce: commandAgain(c.cmd, reproduce), Explain: commandAgain(c.cmd, explain)}
}

// commandAgain returns a command that answers in the language that this one was asked for.
func commandAgain(cmd *cobra.Command, args []string) string {
	if cmd.Flag("lang").Changed {
		args = append(args, "--lang", map[i18n.Lang]string{i18n.English: "en", i18n.Korean: "ko"}[language])
	}
	return commandLine(runtime.GOOS, args)
}

func notAFlag(path string) string {
	if strings.HasPrefix(path, "-") {
		return "./" + path
	}
	return path
}

// commandLine quotes arguments so that, pasted into the system's shell, they stay
// text. On Windows that shell is PowerShell.
func commandLine(goos string, args []string) string {
	line := "sharkfuzz"
	for _, arg := range args {
		plain := arg != "" && !strings.ContainsFunc(arg, func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_./:", r) && (r != '\\' || goos != "windows")
		})
		switch {
		case plain:
		case goos == "windows":
			arg = quotePowerShell(arg)
		case term.Safe(arg) != arg || strings.ContainsAny(arg, "\n\t"):
			arg = quoteBytes(arg)
		default:
			arg = "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
		}
		line += " " + arg
	}
	return line
}

// quotePowerShell doubles every kind of single quote, since PowerShell takes the
// curly ones for quotes too.
func quotePowerShell(arg string) string {
	return "'" + strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’", "‚", "‚‚", "‛", "‛‛").Replace(term.Safe(arg)) + "'"
}

// quoteBytes is for text that must not reach a terminal as it is.
func quoteBytes(arg string) string {
	quoted := "$'"
	for _, b := range []byte(arg) {
		if b < ' ' || b > '~' || b == '\'' || b == '\\' {
			quoted += fmt.Sprintf(`\%03o`, b)
		} else {
			quoted += string(b)
		}
	}
	return quoted + "'"
}

// Package crash reads what a program left on standard error when it crashed, and
// finds what kind of crash it was and where in the user's own file it happened.
package crash

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/lazy"
)

// A Crash is how and where a run ended.
type Crash struct {
	// Kind is an exception's class, a sanitizer's name for an error, a signal such as
	// "SIGSEGV", or else the exit status.
	Kind string
	// Line is that of the innermost frame in the user's file, or 0 if no report has one.
	Line int
}

// Read reads one crashed run. File is the path of the user's source, and may be empty.
// Exit is such as "exit status 1" or "signal SIGSEGV".
func Read(file, exit string, stderr []byte) Crash {
	text := strings.ReplaceAll(string(stderr), "\r\n", "\n")
	f, at := lastReport(text)
	if at == nil {
		return Crash{Kind: strings.TrimPrefix(exit, "signal ")}
	}
	c := Crash{Kind: f.kind(string(f.heading().ExpandString(nil, "$kind", text, at)))}
	// A library may have a file of the same name, so the whole path is tried first.
	lines := linesIn(text[at[0]:], file, beforePath)
	if len(lines) == 0 {
		lines = linesIn(text[at[0]:], file[strings.LastIndexAny(file, `/\`)+1:], beforePath+`/\`)
	}
	if f.outermostFirst {
		slices.Reverse(lines)
	}
	if len(lines) > 0 {
		c.Line = lines[0]
	}
	return c
}

// Split parts the standard error of a crashed run into what the program printed itself
// and the report of its runtime, which comes last. Either may be empty.
func Split(stderr string) (prints, report string) {
	text := strings.ReplaceAll(stderr, "\r\n", "\n")
	f, at := lastReport(text)
	if at == nil {
		return text, ""
	}
	start := at[0]
	if f.preamble != nil {
		if before := f.preamble().FindStringIndex(text[:start]); before != nil {
			start = before[0]
		}
	}
	return text[:start], text[start:]
}

// lastReport returns a report's format and the match of its heading, or nil for that. A
// program may log exceptions that it catches, so the last report is the fatal one.
func lastReport(text string) (format, []int) {
	for _, f := range formats {
		if all := f.heading().FindAllStringSubmatchIndex(text, -1); all != nil {
			return f, all[len(all)-1]
		}
	}
	return format{}, nil
}

// Origin is the same for two crashes that are likely to be one bug, so that shrinking
// can stay on it.
func (c Crash) Origin() string {
	if c.Line == 0 || slices.Contains(exhaustion, c.Kind) {
		return c.Kind
	}
	return c.Kind + ":" + strconv.Itoa(c.Line)
}

// exhaustion lists the kinds that strike whichever line asks for the last of the stack
// or the heap, so that their line changes with the input.
var exhaustion = []string{"RecursionError", "StackOverflowError", stackOverflow, "MemoryError", "OutOfMemoryError", "std::bad_alloc"}

// beforePath holds what may stand before a file's path in a report.
const beforePath = " \t\n\"'("

// linesIn returns the lines of a file that a report mentions, in its order. The name
// counts only after one of some characters, since a.py is not data.py.
func linesIn(report, name, after string) (lines []int) {
	if name == "" {
		return nil
	}
	for from := 0; ; {
		i := strings.Index(report[from:], name)
		if i < 0 {
			return lines
		}
		start := from + i
		from = start + len(name)
		if start > 0 && !strings.ContainsRune(after, rune(report[start-1])) {
			continue
		}
		if m := lineNumber().FindStringSubmatch(report[from:]); m != nil {
			line, _ := strconv.Atoi(m[1])
			lines = append(lines, line)
		}
	}
}

// lineNumber follows a file's name: as most runtimes write it, or as Python and the
// assert of macOS and Windows do.
var lineNumber = lazy.Regexp(`^(?::|"?, line )(\d+)`)

// threadReport is how Python and Java begin to tell of an exception that ended a thread.
var threadReport = lazy.Regexp(`(?m)^Exception in thread .*\r?\n(?:Traceback \(most|\tat )`)

// InThread reports whether a thread has died, which leaves the exit status at 0.
func InThread(stderr []byte) bool { return threadReport().Match(stderr) }

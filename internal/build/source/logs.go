package source

import (
	"regexp"
	"strings"
)

// A stream says how code sends a standard stream to a file: by freopen, which names
// the stream last, or by one of the calls and assignments that name it first.
type stream struct{ name, redirection string }

var (
	stdout = stream{"stdout", `\b[sS]tdout\s*(,\s*\w+\s*)?=[^=]|\bsetOut\s*\(|\bredirect_stdout\(|\bcout\.rdbuf\(`}
	stderr = stream{"stderr", `\b[sS]tderr\s*(,\s*\w+\s*)?=[^=]|\bsetErr\s*\(|\bredirect_stderr\(|\bc(err|log)\.rdbuf\(|\blogging\.(basicConfig|\w*FileHandler)\(`}
)

// isLog reports a file that is never the program's output: the one behind stderr,
// or one named as a log by a program that also prints.
func (f *File) isLog(l literal) bool {
	// Beside the name, a call that opens a file has a mode and an encoding.
	if !matches(`\pL`, l.value) || matches(`(?i)\A([rwax][bt+]*|utf-?8)\z`, l.value) {
		return false
	}
	return f.behind(stderr, l.before, l.after) ||
		matches(`(?i)(^|[^a-z])(logs?|debug|trace|err(or)?s?)([^a-z][^/\\]*)?$`, l.value) && matches(extension, l.value) &&
			matches(`(^|[^.\w])(print(f|ln)?|puts|cout)\b|System\.out|console\.log|stdout\.write|fmt\.Print`, f.code)
}

// behind reports whether the expression between before and after is where a stream is
// sent, directly or through variables.
func (f *File) behind(s stream, before, after string) bool {
	const hops = 2 // a name, then the file opened by that name
	places := [][2]string{{before, after}}
	for range hops + 1 {
		var next [][2]string
		for _, p := range places {
			if s.isSentTo(p[0], p[1]) {
				return true
			}
			next = append(next, f.usesOfVariable(p[0], p[1])...)
		}
		places = next[:min(len(next), mostLiterals)]
	}
	return false
}

func (s stream) isSentTo(before, after string) bool {
	if matches(`\bfreopen`, before) {
		return pattern(`\bstd(in|out|err)\b`).FindString(after) == s.name
	}
	// The space stands for the expression itself, which may be all that follows an "=".
	return matches(s.redirection, before+" ")
}

// usesOfVariable returns the code around each use of the variable, if any, to which a
// statement gives the expression between before and after.
func (f *File) usesOfVariable(before, after string) (places [][2]string) {
	const (
		assigned = `([\pL\w]+)(?:\[\d*\]|\s*,\s*(?:_|err))?\s*:?=(?:[^=]|\z)`
		declared = `#\s*define\s+(\w+)|fstream\s+([\pL\w]+)\s*[({]|([\pL\w]+)\.open\([^(]*\z`
	)
	m := pattern(`\A[^(]*\bwith\b.*\x00.*?\bas\s+([\pL\w]+)`).FindStringSubmatch(before + "\x00" + after)
	if m == nil {
		m = pattern(assigned + `|` + declared).FindStringSubmatch(before)
	}
	if m == nil {
		return nil
	}
	use := pattern(`[^\pL\w.](` + regexp.QuoteMeta(strings.Join(m[1:], "")) + `)[^\pL\w]`)
	for _, at := range use.FindAllStringSubmatchIndex(f.code+"\n", mostUses) {
		before, after := f.statementAround(at[2], at[3])
		places = append(places, [2]string{before, after})
	}
	return places
}

// mostUses bounds the search from a variable, which is sent to a stream soon after it is made.
const mostUses = 8

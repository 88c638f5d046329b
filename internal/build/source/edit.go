package source

import (
	"cmp"
	"slices"
	"strings"
)

// An edit replaces Text[from:to].
type edit struct {
	from, to int
	with     string
}

// Copy returns the text to build on a system, named as in GOOS. It compiles under any
// file name, has no absolute path to a file of the user's, and takes itself to be on the judge.
func (f *File) Copy(system string) string {
	return f.apply(slices.Concat(f.declarationEdits(), f.behaviourEdits(system)))
}

// behaviourEdits are those that could change what the program does.
func (f *File) behaviourEdits(system string) (edits []edit) {
	if system != "linux" {
		edits = f.platformEdits()
	}
	for _, l := range f.literals {
		if l.moved.with != "" && l.moved.with != f.Text[l.moved.from:l.moved.to] {
			edits = append(edits, l.moved)
		}
	}
	return edits
}

// EditedLines returns the lines on which the copy could behave otherwise than the file.
func (f *File) EditedLines(system string) (lines []int) {
	for _, e := range f.behaviourEdits(system) {
		lines = append(lines, 1+strings.Count(f.Text[:e.from], "\n"))
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

// platformQuestions are how programs tell the judge, which is Linux, from their author's
// machine, with the answers that they got there.
var platformQuestions = map[Language][][2]string{
	JavaScript: {
		{`process\.platform\b|(os|require\(["'](node:)?os["']\))\.platform\(\)`, `"linux"`},
		{`(os|require\(["'](node:)?os["']\))\.EOL\b`, `"\n"`},
	},
	Python: {{`sys\.platform\b`, `"linux"`}, {`platform\.system\(\)`, `"Linux"`}, {`os\.name\b`, `"posix"`}},
	Java:   {{`System\.getProperty\("os\.name"\)`, `"Linux"`}},
	Kotlin: {{`System\.getProperty\("os\.name"\)`, `"Linux"`}},
}

func (f *File) platformEdits() (edits []edit) {
	// Such a program asks in order to use what only Linux has, so it needs the true answer.
	if slices.ContainsFunc(f.PythonImports(), func(name string) bool { return matches(`\A(resource|signal|fcntl|select)\z`, name) }) {
		return nil
	}
	for _, q := range platformQuestions[f.Language] {
		for _, m := range pattern(`(?:^|[^.\w$])(`+q[0]+`)`).FindAllStringSubmatchIndex(f.Text, -1) {
			if inCode := f.code[m[2]] != ' '; inCode {
				edits = append(edits, edit{m[2], m[3], q[1]})
			}
		}
	}
	return edits
}

func (f *File) apply(edits []edit) string {
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Compare(a.from, b.from) })
	var out strings.Builder
	done := 0
	for _, e := range edits {
		if e.from >= done {
			out.WriteString(f.Text[done:e.from])
			out.WriteString(e.with)
			done = e.to
		}
	}
	return out.String() + f.Text[done:]
}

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

// Plain returns the text to build, which compiles under any file name.
func (f *File) Plain() string { return f.apply(f.declarationEdits()) }

// Redirected is Plain with every path that the program opens passed through
// the language's redirect helper. It reports false if there is no such path.
func (f *File) Redirected() (string, bool) {
	edits := f.redirectEdits()
	return f.apply(append(edits, f.declarationEdits()...)), len(edits) > 0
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

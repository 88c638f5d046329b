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

// Copy returns the text to build. It compiles under any file name, and has no
// absolute path to a file of the user's.
func (f *File) Copy() string {
	edits := f.declarationEdits()
	for _, l := range f.literals() {
		if l.moved.with != "" {
			edits = append(edits, l.moved)
		}
	}
	return f.apply(edits)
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

package source

import "strings"

// Package returns the name in a Java, Kotlin or Go package line, or "".
func (f *File) Package() string {
	from, to := f.packageName()
	return f.Text[from:to]
}

func (f *File) packageName() (from, to int) {
	if f.Language != Java && f.Language != Kotlin && f.Language != Go {
		return 0, 0
	}
	if m := pattern(`^\s*package\s+([^;\n]*[^\s;])`).FindStringSubmatchIndex(f.code); m != nil {
		return m[2], m[3]
	}
	return 0, 0
}

// PublicTypes lists the public top-level types of Java source.
func (f *File) PublicTypes() []string {
	var names []string
	for _, m := range f.publicTypes() {
		names = append(names, f.code[m[2]:m[3]])
	}
	return names
}

func (f *File) publicTypes() [][]int {
	var found [][]int
	depth, seen := 0, 0
	declaration := pattern(`\bpublic\s+(?:(?:final|abstract|strictfp|sealed)\s+)*(?:class|interface|enum|record)\s+([\pL\pN\pM_$]+)`)
	for _, m := range declaration.FindAllStringSubmatchIndex(f.code, -1) {
		depth += strings.Count(f.code[seen:m[0]], "{") - strings.Count(f.code[seen:m[0]], "}")
		seen = m[0]
		if depth == 0 {
			found = append(found, m)
		}
	}
	return found
}

// declarationEdits frees the text from its file's name, folder and encoding.
func (f *File) declarationEdits() []edit {
	var edits []edit
	from, to := f.packageName()
	switch f.Language {
	case Java:
		// Only a public type must be in a file of its own name.
		for _, m := range f.publicTypes() {
			edits = append(edits, edit{m[0], m[0] + len("public"), "      "})
		}
		// Editors name packages after folders, even where Java allows no such name.
		if matches(`^java\b|(^|\.)\d|[^\pL\pN\pM_$.]`, f.Package()) {
			edits = append(edits, edit{from, to, "renamed"})
		}
	case Go:
		if to > from {
			edits = append(edits, edit{from, to, "main"})
		}
	case Python:
		if m := pattern(`\A(?:.*\n)??[ \t]*#.*?coding[:=][ \t]*([-\w.]+)`).FindStringSubmatchIndex(f.Text); m != nil {
			edits = append(edits, edit{m[2], m[3], "utf-8"})
		}
	}
	return edits
}

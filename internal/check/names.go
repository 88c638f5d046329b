package check

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/sharkfuzz/sharkfuzz/internal/judge"
)

// namedProblem returns the problem that the program's path names, or else the path of
// the input, or nil. The nearest name counts: the file's, and then two folders'.
func namedProblem(opts *Options) *judge.Problem {
	paths := []string{opts.File}
	if opts.Command != "" {
		paths = strings.Fields(opts.Command)
	}
	if opts.Input != nil {
		paths = append(paths, opts.Input.path)
	}
	for _, path := range paths {
		if p := problemInPath(path, opts.Problems); p != nil {
			return p
		}
	}
	return nil
}

func problemInPath(path string, problems []*judge.Problem) *judge.Problem {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	parent := filepath.Dir(path)
	for _, name := range []string{strings.TrimSuffix(path, filepath.Ext(path)), parent, filepath.Dir(parent)} {
		name = strings.ToLower(norm.NFC.String(filepath.Base(name))) // macOS stores Korean names decomposed
		named := slices.DeleteFunc(slices.Clone(problems), func(p *judge.Problem) bool { return !names(name, p) })
		if len(named) == 1 {
			return named[0]
		}
		// The number of some other problem outranks the folders above it.
		if len(named) > 1 || slices.ContainsFunc(numbersIn(name), func(n string) bool { return len(n) == 4 || len(n) == 5 }) {
			break
		}
	}
	return nil
}

// names reports whether the name of a file or a folder, in lower case, means a problem.
func names(name string, p *judge.Problem) bool {
	// A short English name is an everyday word, as in "training" and "trapping_rain_water",
	// so it must be all the letters there are.
	const shortName = 5
	letters := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return r
		}
		return -1
	}, name)
	return slices.Contains(numbersIn(name), p.Number) || slices.ContainsFunc(append([]string{p.Name}, p.Keywords...), func(word string) bool {
		return letters == word || len(word) > shortName && strings.Contains(name, word)
	})
}

// numbersIn returns the runs of digits in a text.
func numbersIn(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}

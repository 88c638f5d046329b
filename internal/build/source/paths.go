package source

import (
	"os"
	"path"
	"slices"
	"strings"
)

// What the private copy has in front of an absolute path, or in place of its
// "C:", to make it a relative one. The real file is then out of its reach.
const (
	RootMark  = "_root_"
	DriveMark = "_drive_" // and the drive's letter
)

// A literal is a string in the source, seen as a possible path.
type literal struct {
	from, to      int    // of its inside, in Text
	value         string // as the private copy has it, with doubled backslashes halved
	before, after string // the rest of its statement, as written
	moved         edit   // what the private copy changes; with is "" for nothing
}

const (
	extension = `[^./\\]\.[A-Za-z]\w{0,4}$|^\.[A-Za-z]\w{0,4}$`
	// fileWords is in any program that opens a file. Without one, its strings are not tried as names.
	fileWords = `open|fstream|filebuf|File|Path|Resource|\bfs\b|fileinput|pathlib|loadtxt|genfromtxt`
	// codeLookup starts a statement whose path names code, which must stay where it is.
	codeLookup = `#\s*include|^\s*import\b|\bfrom\s*.$|\brequire\s*\(.$|\bsys\.path\b|\binclude\w*!`
)

// literals lists the strings that could be paths or parts of one.
func (f *File) literals() []literal {
	const most = 500 // bounds the work on a source that is mostly a table of strings
	var found []literal
	pathLike, code := pattern(`\A[^\n"*<>|?]{1,200}\z`), pattern(codeLookup)
	for _, span := range f.strings {
		l := literal{from: span.from, to: span.to, value: strings.ReplaceAll(f.Text[span.from:span.to], `\\`, `\`)}
		if len(found) == most || !pathLike.MatchString(l.value) {
			continue
		}
		start := strings.LastIndexAny(f.code[:l.from], ";\n") + 1
		end := l.to + strings.IndexAny(f.code[l.to:]+";", ";\n")
		if l.before, l.after = f.Text[start:l.from], f.Text[l.to:end]; !code.MatchString(l.before) {
			l.move(f.Text[l.from:l.to])
			found = append(found, l)
		}
	}
	return found
}

// move applies the one rule for absolute paths, to a literal as it is written.
func (l *literal) move(written string) {
	// "/" and "C:" alone are paths only where they start a list of parts.
	startsParts := func() bool {
		return matches(`(path\.join|Paths\.get|Path\.of|Path|File)\(\s*.$`, l.before) && matches(`\A.\s*,`, l.after)
	}
	switch {
	case strings.TrimLeft(written, "./") == "dev/stdin":
		l.moved, l.value = edit{l.from, l.to, StdinPath()}, ""
	case len(written) >= 2 && written[1] == ':':
		// In "N:\n" the backslash starts an escape.
		raw := matches(`\A.:\\`, written) && (matches(extension, written) || matches(`[rR]#*.\w*\(?$|`+"`$", l.before))
		if matches(`\A[A-Za-z]`, written) && (matches(`\A.:(/|\\\\)`, written) || raw || len(written) == 2 && startsParts()) {
			l.moved = edit{l.from, l.from + 2, DriveMark + written[:1]}
			l.value = l.moved.with + l.value[2:]
		}
	case written[0] != '/', matches(`(\+=?|<<)\s*\w?.$`, l.before): // after those, it ends a path that starts elsewhere
	case isAbsolute(written), written == "/" && startsParts():
		l.moved, l.value = edit{l.from, l.from, RootMark}, RootMark+l.value
	}
}

// isAbsolute tells a path from other text that starts with a slash, such as "/n"
// or a drawing. The system's own folders are left alone: they hold nothing of the
// user's, and a program may need them.
func isAbsolute(text string) bool {
	top, rest, _ := strings.Cut(text[1:], "/")
	if !matches(`\A[\pL_][\pL\pN_. -]*\z`, top) || matches(`\A(dev|proc|sys|usr|s?bin|etc|lib)\z`, top) {
		return false
	}
	_, err := os.Lstat("/" + top)
	return err == nil || top == "Users" || top == "home" || len(top) > 1 && rest != "" || matches(extension, text)
}

// StdinPath is what the private copy has for "/dev/stdin" and "./dev/stdin", both of
// which worked on the judge. Windows has no such device, so there it is a plain file.
func StdinPath() string {
	if os.PathSeparator == '\\' {
		return "dev/stdin"
	}
	return "/dev/stdin"
}

// Paths is what a program's text says of its files; see run.Paths for the fields.
type Paths struct {
	Inputs, Guesses, Folders, Bases, Logs []string
	Stdin                                 string
}

// Paths reads the file names off the program's strings. They are candidates only:
// runs show which of them the program needs.
func (f *File) Paths() Paths {
	var p Paths
	var names, words []string // with an extension, and without
	for _, l := range f.literals() {
		switch {
		case l.value == "":
			if l.moved.with != "/dev/stdin" {
				p.Stdin = l.moved.with
			}
			continue
		case f.isLog(l):
			p.Logs = append(p.Logs, l.value[strings.LastIndexAny(l.value, `/\`)+1:])
		case matches(`\A.\s*,\s*["'][wax][bt+]*["']`, l.after): // opened for writing
		case matches(extension, l.value):
			names = append(names, l.value)
		case matches(`\A[\pL\pN_./\\-]*[\pL\pN][\pL\pN_./\\-]+\z`, l.value) && l.value[0] != '\\', l.moved.with != "":
			words = append(words, l.value)
		}
		if matches(`(?i)(chdir|set_current_dir)\(\s*\w?.$`, l.before) {
			p.Bases = append(p.Bases, l.value)
		}
		p.Folders = append(p.Folders, l.folder()...)
	}
	if f.Package() != "" && f.Language != Go { // where getResource looks
		p.Bases = append(p.Bases, strings.ReplaceAll(f.Package(), ".", "/"))
	}
	if matches(fileWords, f.code) || f.Language == JavaScript && strings.Contains(f.Text, "fs") {
		for _, name := range slices.Concat(names, words) {
			p.Inputs = append(p.Inputs, strings.TrimPrefix(name, "/"))
		}
		p.Guesses = f.guesses(names, words)
	}
	if len(p.Inputs) > 0 {
		p.Folders = append(p.Folders, p.Bases...)
	}
	p.Inputs, p.Folders = distinct(p.Inputs), distinct(p.Folders)
	return p
}

// folder returns the folder, if any, that must exist for the literal to open.
func (l literal) folder() []string {
	isFile := matches(extension, l.value) || matches(`(?i)(open|stream|reader|writer)[\w\s]*[({]\s*\w?.$`, l.before) && matches(`\A.\s*[,)}]`, l.after)
	switch end := strings.LastIndexAny(l.value, `/\`); {
	case isFile && end > 0:
		return []string{l.value[:end]}
	case !isFile && (l.moved.with != "" || matches(`\pL/$`, l.value)):
		return []string{l.value}
	}
	return nil
}

// isLog reports a file that is never the program's output: the one behind stderr,
// or one named as a log by a program that also prints.
func (f *File) isLog(l literal) bool {
	statement := l.before + l.after
	switch {
	case !matches(`\pL`, l.value) || strings.Contains(l.value, " ") && !matches(extension, l.value):
		return false
	case matches(`(?i)\bstderr\s*[,=)]|setErr\b|\blogging\.`, statement):
		return true
	}
	return matches(`(?i)(^|[^a-z])(logs?|debug|trace|err(or)?s?)([^a-z][^/\\]*)?$`, l.value) && matches(extension, l.value) &&
		!matches(`(?i)stdout|setOut`, statement) &&
		matches(`(^|[^.\w])(print(f|ln)?|puts|cout)\b|System\.out|console\.log|stdout\.write|fmt\.Print`, f.code)
}

// guesses builds the names that a program may put together from its strings and
// numbers, as in name + ".in", dir + "/input.txt" or "input%d.txt". They matter
// where a failed open says nothing, as in C, C++ and Rust.
func (f *File) guesses(names, words []string) []string {
	const most = 400 // each is a file to write
	numbers := distinct(pattern(`\b\d{1,6}\b`).FindAllString(f.code, -1))
	stems := slices.Concat(distinct(words), []string{CopyStem})
	var guesses []string
	for _, word := range distinct(words) {
		for _, number := range numbers {
			if strings.HasSuffix(word, "/") {
				guesses = append(guesses, word+number)
			}
			if matches(`(?i)in|test|data|/$`, word) {
				stems = append(stems, word+number)
			}
		}
	}
	blank := pattern(`%\d*[a-z]|\$?\{[^}]*\}|\$\w+`)
	for _, stem := range slices.Concat(stems, numbers) {
		for _, name := range distinct(names) {
			switch {
			case blank.MatchString(name):
				guesses = append(guesses, blank.ReplaceAllLiteralString(name, stem))
			case strings.ContainsAny(name[:1], `._-/\`):
				guesses = append(guesses, stem+name)
			case slices.Contains(words, stem):
				guesses = append(guesses, path.Join(stem, name))
			}
		}
	}
	guesses = distinct(guesses)
	return guesses[:min(len(guesses), most)]
}

// Depth is how many folders above its own a program may reach, by ".." or by
// taking the parent of its own file.
func (f *File) Depth() int {
	const most = 8
	depth := 0
	for _, l := range f.literals() {
		if matches(`\A\.\.\z|(^|[/\\])\.\.[/\\]`, l.value) {
			depth += strings.Count(l.value, "..")
		}
	}
	if strings.Contains(f.code, "__file__") {
		depth += strings.Count(f.code, "dirname") + strings.Count(f.code, ".parent") + most*strings.Count(f.code, ".parents")
	}
	return min(depth, most)
}

// AsksForHome reports whether the program may build a path from the user's home folder.
func (f *File) AsksForHome() bool {
	return matches(`expanduser|\.home\b|[hH]ome_?[dD]ir|\bHOME\b|USERPROFILE`, f.Text)
}

func distinct(list []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(list), func(s string) bool {
		defer func() { seen[s] = true }()
		return seen[s]
	})
}

package source

import (
	"slices"
	"strings"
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
	// fileWords is in any program that opens, makes or removes a file.
	fileWords = `(?i:open|file|path|dir|creat)|fstream|Resource|\bfs\b|loadtxt|genfromtxt|savetxt|shutil|logging|remove|unlink|rename|` +
		`\b(PrintStream|PrintWriter|Formatter)\b`
	// readWords is in any that reads one. Without one, its strings are not tried as its input.
	readWords = `(?i:open)|fstream|filebuf|File|Path|Resource|\bfs\b|fileinput|pathlib|loadtxt|genfromtxt`
	// blank is a part of a name that is filled in when the program runs.
	blank = `%\d*[a-z]|\$?\{[^}]*\}|\$\w+`
	// codeLookup starts a statement whose path names code, which must stay where it is.
	codeLookup = `#\s*include|^\s*import\b|\bfrom\s*.$|\brequire\s*\(.$|\bsys\.path\b|\binclude\w*!`
)

// mostLiterals bounds the work on a source that is mostly a table of strings.
const mostLiterals = 500

// findLiterals lists the strings that could be paths or parts of one. A program that
// has no word for a file has none, so its strings stay as they are.
func (f *File) findLiterals(spans []span) (found []literal) {
	if !matches(fileWords, f.code) && (f.Language != JavaScript || !strings.Contains(f.Text, "fs")) {
		return nil
	}
	pathLike, code := pattern(`\A[^\n"*<>|?]{1,200}\z`), pattern(codeLookup)
	for _, span := range spans {
		written := f.Text[span.from:span.to]
		candidate := len(found) < mostLiterals && pathLike.MatchString(written)
		if !candidate && !matches(`\A([/\\]|.:)`, written) {
			continue
		}
		l := literal{from: span.from, to: span.to, value: strings.ReplaceAll(written, `\\`, `\`)}
		l.before, l.after = f.statementAround(l.from, l.to)
		if code.MatchString(l.before) {
			continue
		}
		if f.reachesFileCall(l) {
			f.move(&l)
		}
		if candidate || l.moved.with != "" {
			found = append(found, l)
		}
	}
	return found
}

// fileCall matches the start of a call that opens, makes or removes a file, up to one of its arguments.
const fileCall = `(?:\b(?:(?:f|fre)?open(?:_s)?|Open|OpenFile|Create|ReadFile|WriteFile|creat|chdir|mkdirs?|makedirs|unlink|rmtree|rename|` +
	`File(?:InputStream|OutputStream|Reader|Writer|Handler)?|RandomAccessFile|Print(?:Stream|Writer)|Formatter|Path|Paths\.get|Path\.of|` +
	`os\.(?:remove|path\.\w+)|path\.(?:join|resolve)|filepath\.\w+|shutil\.\w+|fs(?:\.|::)\w+|(?:File|Path|PathBuf)::\w+|\w+Sync|` +
	`create(?:Read|Write)Stream|basicConfig|loadtxt|genfromtxt|savetxt|set_current_dir|getResource\w*|set(?:In|Out|Err)|fileinput\.input|[io]?fstream(?:\s+(?:.*,\s*)?[\pL\w]+)?)|` +
	`(?:^|[^.\w])remove)\s*[({](?:[^()]|\([^()]*\)|\()*\z`

// reachesFileCall reports whether a literal goes to such a call, directly or through one
// variable. Any other string is the program's data, whatever it looks like.
func (f *File) reachesFileCall(l literal) bool {
	if strings.HasSuffix(l.value, "dev/stdin") || matches(fileCall, l.before) {
		return true
	}
	return slices.ContainsFunc(f.usesOfVariable(l.before, l.after), func(use [2]string) bool {
		return matches(fileCall, use[0]) || matches(`\A\s*\.(open|read_text|write_text|readText|writeText)\(`, use[1])
	})
}

// UsesFiles reports whether the code has a call that opens or changes a file.
func (f *File) UsesFiles() bool {
	return slices.ContainsFunc(f.literals, func(l literal) bool { return l.value != "" && f.reachesFileCall(l) })
}

// statementAround returns the text on either side of Text[from:to], within its statement and line.
func (f *File) statementAround(from, to int) (before, after string) {
	const most = 300 // a table may be one line of megabytes
	start, end := max(from-most, 0), min(to+most, len(f.code))
	start += strings.LastIndexAny(f.code[start:from], ";\n") + 1
	end = to + strings.IndexAny(f.code[to:end]+";", ";\n")
	return f.Text[start:from], f.Text[to:end]
}

// Paths is what a program's text says of its files; see run.Paths for the fields.
type Paths struct {
	Inputs, Folders, Bases, Logs []string
	Stdin                        string
	Moved                        bool
}

// Paths reads the file names off the program's strings. They are candidates only:
// runs show which of them the program needs.
func (f *File) Paths() Paths {
	var p Paths
	var names, words []string // with an extension, and without
	var outputs []string      // patterns, as Logs has
	for _, l := range f.literals[:min(len(f.literals), 2*mostLiterals)] {
		p.Moved = p.Moved || l.moved.with != "" && l.value != ""
		switch {
		case l.value == "":
			if l.moved.with != "/dev/stdin" {
				p.Stdin = l.moved.with
			}
			continue
		case l.isFile() && f.behind(stdout, l.before, l.after):
			outputs = append(outputs, l.namePattern())
		case f.isLog(l):
			p.Logs = append(p.Logs, l.namePattern())
		}
		switch {
		case matches(`\A.\s*,\s*["'][wax][bt+]*["']`, l.after): // opened for writing
		case l.isFile():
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
	if matches(readWords, f.code) || f.Language == JavaScript && strings.Contains(f.Text, "fs") {
		for _, name := range slices.Concat(names, words, joinedNames(names, words)) {
			p.Inputs = append(p.Inputs, strings.TrimPrefix(name, "/"))
		}
	}
	if len(p.Inputs) > 0 {
		p.Folders = append(p.Folders, p.Bases...)
	}
	p.Inputs, p.Folders = distinct(p.Inputs), distinct(p.Folders)
	// One file may take both streams.
	p.Logs = slices.DeleteFunc(p.Logs, func(name string) bool { return slices.Contains(outputs, name) })
	return p
}

// namePattern matches, as filepath.Match does, the base names that the literal may end up as.
func (l literal) namePattern() string {
	name := pattern(blank+`|[\[\]]`).ReplaceAllLiteralString(l.value[strings.LastIndexAny(l.value, `/\`)+1:], "*")
	if matches(joined, l.before) || strings.HasPrefix(name, ".") {
		return "*" + name
	}
	return name
}

// isFile reports a literal with an extension, or one that is handed as it is to a call that opens files.
func (l literal) isFile() bool {
	return matches(extension, l.value) || matches(`(?i)(open|stream|reader|writer)[\w\s]*[({]\s*\w?.$`, l.before) && matches(`\A.\s*[,)}]`, l.after)
}

// folder returns the folder, if any, that must exist for the literal to open.
func (l literal) folder() []string {
	switch isFile, end := l.isFile(), strings.LastIndexAny(l.value, `/\`); {
	case isFile && end > 0:
		return []string{l.value[:end]}
	case !isFile && (l.moved.with != "" || matches(`\pL/$`, l.value)):
		return []string{l.value}
	}
	return nil
}

// joinedNames covers name + ".in" and folder + "/input.txt", which contest templates use.
// In C and C++ a failed open does not say what it looked for.
func joinedNames(names, words []string) (joined []string) {
	for _, name := range distinct(names) {
		if !matches(`\A(\.\w+\z|[/\\])`, name) {
			continue
		}
		for _, word := range distinct(words) {
			joined = append(joined, word+name)
		}
	}
	return joined[:min(len(joined), mostLiterals)]
}

// Depth is how many folders above its own a program may reach, by ".." or by
// taking the parent of its own file.
func (f *File) Depth() int {
	const most = 8
	depth := 0
	for _, l := range f.literals {
		if matches(`\A\.\.\z|(^|[/\\])\.\.[/\\]`, l.value) {
			depth += strings.Count(l.value, "..")
		}
	}
	if strings.Contains(f.code, "__file__") {
		depth += strings.Count(f.code, "dirname") + strings.Count(f.code, ".parent") + most*strings.Count(f.code, ".parents")
	}
	return min(depth, most)
}

func distinct[T comparable](list []T) []T {
	seen := map[T]bool{}
	return slices.DeleteFunc(slices.Clone(list), func(s T) bool {
		defer func() { seen[s] = true }()
		return seen[s]
	})
}

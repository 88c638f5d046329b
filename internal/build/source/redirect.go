package source

import (
	"regexp"
	"slices"
	"strings"
)

// A use is what a call does with its first argument.
type use int

const (
	noPath use = iota
	reads
	writes
	scans // reads, unless the argument is a string: then it is the data itself
)

// A call is one place where an opener's pattern matched.
type call struct {
	file        *File
	head        string // the matched code, up to and with the opening bracket
	first, rest string // the text of the first argument, and of the others
	after       string // the code that follows the closing bracket
}

// An opener is a family of calls that open a file. Paths are redirected where
// they are used and not where they are spelled, so that computed paths work,
// and code that a guard skips has no effect.
type opener struct {
	head string // a pattern that ends with the opening bracket
	use  func(call) use
	// whole wraps the call's result in place of its first argument.
	whole bool
}

// redirection gives a language's openers, and the helper for each use.
func redirection(lang Language) ([]opener, map[use]string) {
	always := func(u use) func(call) use { return func(call) use { return u } }
	jvm := []opener{
		{head: `\b(FileInputStream|FileReader|Files\s*\.\s*(read\w+|lines|newBufferedReader|newInputStream))\s*\(`, use: always(reads)},
		{head: `\b(FileOutputStream|FileWriter|Files\s*\.\s*(write\w*|newBufferedWriter|newOutputStream))\s*\(`, use: always(writes)},
		{head: `\bRandomAccessFile\s*\(`, use: byMode},
		{head: `\b(PrintStream|PrintWriter|Scanner)\s*\(`, use: byStreamOrFile},
	}
	jvmHelpers := map[use]string{reads: "sharkfuzz.Redirect.input", writes: "sharkfuzz.Redirect.output", scans: "sharkfuzz.Redirect.scanned"}
	switch lang {
	case C, CPP:
		return []opener{
			{head: `\b(fopen|freopen)(64)?\s*\(`, use: byMode},
			{head: `\b[io]?fstream\b\s*[\pL\w]*\s*[({]`, use: byStreamType},
			{head: `([\pL\w]+\s*(\.|->)\s*|\b)open\s*\(`, use: byReceiver},
		}, map[use]string{reads: "sharkfuzz_input", writes: "sharkfuzz_output"}
	case Java:
		return jvm, jvmHelpers
	case Kotlin:
		return append(jvm, opener{head: `\b(java\.io\.)?File\s*\(`, use: byMethod, whole: true}), jvmHelpers
	case Go:
		return []opener{
			{head: `\b(os\.Open|(os|ioutil)\.ReadFile)\(`, use: always(reads)},
			{head: `\b(os\.Create|(os|ioutil)\.WriteFile)\(`, use: always(writes)},
			{head: `\bos\.OpenFile\(`, use: byFlags},
		}, map[use]string{reads: "sharkfuzzInput", writes: "sharkfuzzOutput"}
	case Rust:
		return []opener{
			{head: `(\bFile::open|\bfs::read|\bfs::read_to_string|[\s(=]read_to_string)\s*\(`, use: always(reads)},
			{head: `\b(File::create|fs::write)\s*\(`, use: always(writes)},
			{head: `\b(OpenOptions::new|File::options)\(\)[^;]*?\.open\s*\(`, use: byOptions},
		}, map[use]string{reads: "crate::sharkfuzz_redirect::input", writes: "crate::sharkfuzz_redirect::output"}
	}
	return nil, nil
}

// maxCalls bounds the work on text that is no real program.
const maxCalls = 200

func (f *File) redirectEdits() []edit {
	openers, helpers := redirection(f.Language)
	var edits, wrapped []edit
	for _, o := range openers {
		for _, m := range pattern(o.head).FindAllStringIndex(f.code, maxCalls) {
			comma, end, ok := arguments(f.code, m[1])
			if !ok || !isExpression(f.code[m[1]:comma]) {
				continue
			}
			span := edit{from: m[1], to: comma}
			if o.whole {
				span = edit{from: m[0], to: end + 1}
				if slices.ContainsFunc(wrapped, func(w edit) bool { return w.from <= span.from && span.to <= w.to }) {
					continue
				}
			}
			c := call{f, f.code[m[0]:m[1]], f.Text[m[1]:comma], f.Text[comma:end], f.code[end+1:]}
			if u := o.use(c); u != noPath {
				wrapped = append(wrapped, span)
				edits = append(edits, edit{span.from, span.from, helpers[u] + "("}, edit{span.to, span.to, ")"})
			}
		}
	}
	if f.Language == Java || f.Language == Kotlin {
		edits = append(edits, f.resourceEdits()...)
	}
	return edits
}

// resourceEdits handles a file kept beside the classes. No path leads from the
// class path to the input, so the lookup itself is replaced, receiver and all.
func (f *File) resourceEdits() (edits []edit) {
	const lookup = `([\pL\w$]+(\(\)|\s*\{\s*\})?\s*(\.|::)\s*)+get(System)?Resource(AsStream)?\s*\(`
	for _, m := range pattern(`(\bnew\s+)?`+lookup).FindAllStringIndex(f.code, maxCalls) {
		lineBreaks := strings.Repeat("\n", strings.Count(f.code[m[0]:m[1]], "\n"))
		helper := "sharkfuzz.Redirect.resource("
		if strings.Contains(f.code[m[0]:m[1]], "ResourceAsStream") {
			helper = "sharkfuzz.Redirect.resourceStream("
		}
		edits = append(edits, edit{m[0], m[1], helper + lineBreaks})
	}
	return edits
}

// isExpression tells an argument from none, and from the parameter of a
// declaration, such as a constructor of the program's own class Scanner.
func isExpression(code string) bool {
	return !matches(`\A\s*((\w+\s+)*[\w:.<>\[\]]+[\s&*]+\w+\s*)?\z`, code)
}

// arguments finds the ends of the first argument and of all of them.
func arguments(code string, start int) (first, all int, ok bool) {
	depth := 0
	for i := start; i < len(code); i++ {
		closes := strings.IndexByte(")]}", code[i]) >= 0
		if depth == 0 && first == 0 && (closes || code[i] == ',') {
			first = i
		}
		switch {
		case closes && depth == 0:
			return first, i, true
		case closes:
			depth--
		case strings.IndexByte("([{", code[i]) >= 0:
			depth++
		}
	}
	return 0, 0, false
}

func writesIf(condition bool) use {
	if condition {
		return writes
	}
	return reads
}

func byMode(c call) use { return writesIf(matches(`"(r?w|a)|\bstd(out|err)\b`, c.rest)) }

// byName looks for whole words, since "without" and "transposed" may name an input.
func byName(c call) use {
	const words = `(?i:output|answer|result|out\.)|(^|[^a-zA-Z])(?i:out|ans|log)([^a-z]|file|path)|[a-z](Out|Ans|Log)([^a-z]|$)`
	return writesIf(matches(`(`+words+`)[^/\\]*$`, c.first+" "))
}

func byOptions(c call) use { return writesIf(matches(`\.(write|append)\(`, c.head)) }

func byFlags(c call) use {
	switch {
	case matches(`O_(WRONLY|CREAT|TRUNC|APPEND)|::(app|trunc)\b`, c.rest):
		return writes
	case matches(`O_RDONLY|::in\b`, c.rest):
		return reads
	case matches(`::out\b`, c.rest):
		return writes
	}
	return byName(c)
}

func byStreamType(c call) use {
	if strings.HasPrefix(c.head, "fstream") {
		return byFlags(c)
	}
	return writesIf(c.head[0] == 'o')
}

// byReceiver tells a stream's open and the system's from a program's own.
func byReceiver(c call) use {
	receiver := pattern(`^([\pL\w]+)\s*(\.|->)`).FindStringSubmatch(c.head)
	if receiver == nil {
		if strings.Contains(c.rest, "O_") {
			return byFlags(c)
		}
		return noPath
	}
	c.head = pattern(`\b([io]?fstream|filebuf)\b[^;()]*[^\pL\w;()]` + regexp.QuoteMeta(receiver[1]) + `[^\pL\w]`).FindString(c.file.code)
	switch {
	case c.head == "":
		return noPath
	case strings.HasPrefix(c.head, "filebuf"):
		return byFlags(c)
	}
	return byStreamType(c)
}

// byStreamOrFile is for constructors that take either. The helper lets a stream
// pass, so this only spares the usual programs an edit that they do not need.
func byStreamOrFile(c call) use {
	switch {
	case matches(`^\s*(new\s+)?(System\s*\.\s*.?(in|out|err)\b|[\w.]*(Stream|Reader|Writer)\s*\()`, c.first):
		return noPath
	case !strings.HasPrefix(c.head, "Scanner"):
		return writes
	case matches(`\b(File|Paths?)\b`, c.file.code):
		return scans
	}
	return noPath
}

func byMethod(c call) use {
	method := pattern(`\A\s*\.\s*\w+`).FindString(c.after)
	switch {
	case matches(`exists|isFile|canRead`, method):
		return noPath
	case matches(`(?i)write|append|output`, method):
		return writes
	case method != "":
		return reads
	}
	return byName(c)
}

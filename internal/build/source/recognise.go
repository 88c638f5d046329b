package source

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A profile says how a language's files are named and what their code looks
// like. Each mark is a pattern that is rare in the other languages.
type profile struct {
	language   Language
	extensions string
	marks      []string
}

// C++ is scored as C and told from it afterwards.
var profiles = []profile{
	{C, ".c .cpp .cc .cxx .c++ .cp", []string{
		`^\s*#\s*(include|import)\s*[<"]`, `\b(int|signed|int32_t)\s+main\s*\(`, `\busing\s+namespace\b|\bscanf\s*\(`}},
	{Java, ".java .jav", []string{
		`\bvoid\s+main\s*\(\s*(final\s+)?String\b`, `^\s*import\s+java\.[\w.*]+;`, `\bnew\s+(Scanner|BufferedReader)\b`,
		`\bSystem\.out\.print.*;`, `\bpublic\s+class\b`}},
	{Kotlin, ".kt", []string{`\bfun\s+main\s*\(`, `^\s*val\s`, `\breadln\(|\breadLine\(\)!!|\.toInt\(\)`}},
	{Go, ".go", []string{`\bfunc\s+main\s*\(`, `^package\s+main\s*$`, `\bfmt\.\w+\(`}},
	{Rust, ".rs", []string{`\bfn\s+main\s*\(`, `^\s*use\s+std::`, `\bprintln!|\blet\s+mut\b`}},
	{JavaScript, ".js .cjs .mjs", []string{
		`\brequire\s*\(`, `\bconsole\.log\b`, `\bprocess\.(std|platform)|\breadFileSync\b`, `^\s*(const|let)\s+[\w\[{][^:]*=.*\.split\(`}},
	{Python, ".py .py3 .pyw .pypy", []string{
		`^\s*def\s+\S+\(.*:\s*$`, `^(import\s+\w+(\s*,\s*\w+)*\s*$|from\s+\w+\s+import\b)`, `\binput\(\)[^;{]*$|\bsys\.stdin\b|\bopen\(0\)`,
		`^\s*for\s.*\sin\s.*:\s*$`, `^\s*print\s*\(.*\)\s*$`}},
}

// Source in these languages can resemble one of ours, and must not be tried as it.
const foreignExtensions = ".rb .cs .swift .ts .php .pl .lua .scala .dart .d .hs .ml .fs .vb .r .jl .nim .zig .sh .kts .groovy .ipynb .md .html"

const cppMarks = `\busing\s+namespace\b|\bstd::|\btemplate\s*<|^\s*#\s*include\s*<(\w+|bits/stdc\+\+\.h)>`

// HasExtension reports whether a file is named as source in one of the languages.
func HasExtension(name string) bool { return profileOf(extensionOf(name)) >= 0 }

func extensionOf(name string) string { return strings.ToLower(filepath.Ext(strings.TrimSpace(name))) }

func profileOf(extension string) int {
	return slices.IndexFunc(profiles, func(p profile) bool { return slices.Contains(strings.Fields(p.extensions), extension) })
}

// recognise trusts the extension unless the text has little of that language
// and clearly is another. It gives "" for a language that is none of ours.
func recognise(name, text string) (lang Language, guessed bool) {
	extension := extensionOf(name)
	if slices.Contains(strings.Fields(foreignExtensions), extension) {
		return "", false
	}
	named := profileOf(extension)
	needed := 1 // the score that another language must reach
	if named >= 0 {
		lang, needed = profiles[named].language, profiles[named].score(text)+2
	}
	if needed <= 3 {
		if best, score := likeliest(text); score >= needed {
			lang, guessed = best, true
		}
	}
	switch {
	case lang == "":
		return "", false
	case lang == C && !guessed && extension != ".c":
		return CPP, false
	case lang == C:
		if code, _ := mask(C, text); matches(cppMarks, code) {
			return CPP, true
		}
	}
	return lang, guessed
}

// likeliest gives a score of 0 on a tie.
func likeliest(text string) (best Language, top int) {
	tied := false
	for _, p := range profiles {
		if score := p.score(text); score >= top {
			best, top, tied = p.language, score, score == top
		}
	}
	if tied {
		return "", 0
	}
	return best, top
}

func (p profile) score(text string) int {
	code, _ := mask(p.language, text)
	score := 0
	for _, mark := range p.marks {
		if matches(mark, code) {
			score++
		}
	}
	return score
}

var patterns sync.Map

// pattern compiles on first use: commands that build nothing must not pay for it at start-up.
func pattern(expr string) *regexp.Regexp {
	compiled, ok := patterns.Load(expr)
	if !ok {
		compiled = regexp.MustCompile("(?m)" + expr)
		patterns.Store(expr, compiled)
	}
	return compiled.(*regexp.Regexp)
}

func matches(expr, text string) bool { return pattern(expr).MatchString(text) }

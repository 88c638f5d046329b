package source

import (
	"cmp"
	"slices"
	"strings"
)

// IsModule reports whether JavaScript source is an ES module.
func (f *File) IsModule() bool {
	if matches(`^\s*(import\s*[\w{*"']|export\s)|\bimport\.meta\b`, f.code) {
		return true
	}
	return strings.HasSuffix(f.Name, ".mjs") && !matches(`\brequire\s*\(`, f.code)
}

// PythonImports lists the top-level packages that Python source imports.
func (f *File) PythonImports() []string {
	var names []string
	for _, m := range pattern(`(?:^|;)\s*(?:from\s+(\w+)|import\s+([^;\n]+))`).FindAllStringSubmatch(f.code, -1) {
		for item := range strings.SplitSeq(m[1]+m[2], ",") {
			if words := strings.FieldsFunc(item, func(r rune) bool { return r == '.' || r <= ' ' }); len(words) > 0 {
				names = append(names, words[0])
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// What the JavaScript runner reproduces faithfully.
const (
	warmModules = "fs fs/promises readline readline/promises path os util assert process console perf_hooks"
	warmProcess = "stdin stdout stderr exit exitCode argv env platform arch version versions cwd " +
		"hrtime memoryUsage nextTick on once openStdin"
	warmEvents = "exit SIGINT SIGTERM"
)

// JavaScriptColdFeature names something in the source that the warm runner
// cannot reproduce or undo. It is "" if there is nothing.
func (f *File) JavaScriptColdFeature() string {
	checks := []struct{ expr, allowed, prefix string }{
		{`\brequire\s*\(\s*["'` + "`" + `]?(?:node:)?([^"'` + "`" + `)]*)`, warmModules, ""},
		{`\bprocess\s*\.\s*(\w+)`, warmProcess, "process."},
		{`\bprocess\s*\.\s*(?:on|once)\s*\(\s*["']?(\w*)`, warmEvents, "process.on "},
		{`\b(import)\s*\(`, "", ""},
		{`\b(openSync|closeSync|Object\.(?:setPrototypeOf|freeze|seal|preventExtensions)\s*\(\s*(?:global|\w+\.prototype))`, "", ""},
		{`\b(process\.env)\b[\w.\[\]"']*\s*=[^=]`, "", ""},
	}
	for _, check := range checks {
		for _, m := range pattern(check.expr).FindAllStringSubmatchIndex(f.Text, -1) {
			name, inCode := f.Text[m[2]:m[3]], f.code[m[0]] != ' '
			if inCode && !slices.Contains(strings.Fields(check.allowed), name) {
				return check.prefix + cmp.Or(pattern(`\A[\w./]{0,40}`).FindString(name), "require")
			}
		}
	}
	return ""
}

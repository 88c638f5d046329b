package source

import (
	"regexp"
	"strings"
)

// This file looks for functions by name. Their types are left to each language's own driver.

// Mentions reports whether the code, apart from comments and strings, has a name.
func (f *File) Mentions(name string) bool {
	return regexp.MustCompile(`(?:^|[^\pL\w$])` + regexp.QuoteMeta(name) + `(?:$|[^\pL\w$])`).MatchString(f.code)
}

// Defines reports whether the code defines a class or a struct.
func (f *File) Defines(class string) bool {
	return regexp.MustCompile(`\b(?:class|struct|object)\s+` + class + `\b\s*[^\s*;]`).MatchString(f.code)
}

// DesignClass returns the class that LeetCode's closing comment says will be instantiated, or "".
func (f *File) DesignClass() string {
	m := regexp.MustCompile(`Your (\w+) object will be instantiated`).FindStringSubmatch(f.Text)
	if m == nil {
		return ""
	}
	return m[1]
}

// OnlyFunction returns a call such as "solution(people, limit)", if the source defines a
// function as Programmers or LeetCode asks and reads no input. Otherwise it returns "".
func (f *File) OnlyFunction() string {
	signs := `\b(?:input|raw_input|stdin|open|fileinput|require|import\s+.*from|os\.read)\b`
	if f.Language != Python && f.Language != JavaScript {
		signs = `\bmain\b`
	}
	if regexp.MustCompile(signs).MatchString(f.code) {
		return ""
	}
	for _, definition := range []string{
		`\b(solution)\s*(?:=\s*(?:function\s*)?)?\(([^)]+)\)`,
		`(?s)\bclass\s+Solution\b.*?[\s*&](\pL\w*)\s*\(([^)]*\w[^)]*)\)\s*(?:[{:]|->)`,
		`(?m)^(?:var|const|let)\s+(\w+)\s*=\s*function\s*\(([^)]+)\)`,
	} {
		if m := regexp.MustCompile(definition).FindStringSubmatch(f.code); m != nil {
			return m[1] + "(" + strings.Join(parameterNames(m[2]), ", ") + ")"
		}
	}
	return ""
}

// parameterNames is for advice alone: a name is the last word before any colon or default.
func parameterNames(parameters string) (names []string) {
	brackets := regexp.MustCompile(`<[^<>]*>|\[[^\[\]]*\]`)
	for brackets.MatchString(parameters) {
		parameters = brackets.ReplaceAllString(parameters, " ")
	}
	name := regexp.MustCompile(`^[^:=]*?([\pL\w]+)\s*(?:$|:[^:]|=)`)
	for parameter := range strings.SplitSeq(strings.ReplaceAll(parameters, "::", " "), ",") {
		if m := name.FindStringSubmatch(parameter); m != nil && m[1] != "self" {
			names = append(names, m[1])
		}
	}
	return names
}

// Code returns the text with its comments and the insides of its strings blanked out.
func (f *File) Code() string { return f.code }

// Package fix lists the small edits that might mend a program, and puts many of them into
// one source, so that they can be tried without a build for each. It runs nothing.
package fix

import (
	"slices"
	"strings"
	"text/scanner"
	"unicode"
	"unicode/utf8"

	"github.com/sharkfuzz/sharkfuzz/internal/build/source"
)

// A token is a name, a number or an operator. Comments and the insides of strings are none.
type token struct {
	text     string
	from, to int // in the source
	line     int // from 1
}

func (t token) isNumber() bool { return t.text != "" && '0' <= t.text[0] && t.text[0] <= '9' }

func (t token) isName() bool {
	first, _ := utf8.DecodeRuneInString(t.text)
	return (unicode.IsLetter(first) || first == '_') && !slices.Contains(keywords, t.text)
}

var keywords = strings.Fields(`and as assert auto bool boolean break case catch char class const continue def default del do double
	elif else except extends False false final finally float for from function global if import in inline int is lambda let long new None
	nonlocal not null nullptr of or pass private public raise return short signed sizeof static struct switch template this throw throws
	True true try typedef unsigned using var void while with yield self`)

// longOperators are those that the scanner gives one character at a time.
var longOperators = strings.Fields("<= >= == != === !== && || ++ -- += -= *= /= %= // //= ** << >> <<= >>= >>> -> => :: &= |= ^= :=")

// tokensOf reads code whose comments and strings are blanked out.
func tokensOf(code string) (tokens []token) {
	var s scanner.Scanner
	s.Init(strings.NewReader(code))
	s.Mode = scanner.ScanIdents | scanner.ScanFloats
	s.Error = func(*scanner.Scanner, string) {} // it knows Go's numbers, and others will do as they are
	for s.Scan() != scanner.EOF {
		t := token{s.TokenText(), s.Offset, s.Offset + len(s.TokenText()), s.Line}
		if n := len(tokens) - 1; n >= 0 && tokens[n].to == t.from && joins(tokens[n], t) {
			tokens[n].text, tokens[n].to = tokens[n].text+t.text, t.to
			continue
		}
		tokens = append(tokens, t)
	}
	return tokens
}

// joins reports whether two tokens that touch are one, as "<=" and "1LL" are.
func joins(first, second token) bool {
	return slices.Contains(longOperators, first.text+second.text) || first.isNumber() && second.isName()
}

// A Program is a source file, ready to be edited.
type Program struct {
	file   *source.File
	tokens []token
}

// Read returns nil for a language that has no edits.
func Read(file *source.File) *Program {
	if !slices.Contains([]source.Language{source.Python, source.JavaScript, source.Java, source.C, source.CPP}, file.Language) {
		return nil
	}
	lines := strings.Split(file.Code(), "\n")
	isDirective := func(t token) bool {
		first, _, _ := strings.Cut(strings.TrimSpace(lines[t.line-1]), " ")
		return slices.Contains([]string{"import", "from", "package", "using"}, first) || strings.HasPrefix(first, "#") && first != "#define"
	}
	return &Program{file, slices.DeleteFunc(tokensOf(file.Code()), isDirective)}
}

// at returns the text of a token, or "" beyond the ends.
func (p *Program) at(i int) string {
	if i < 0 || i >= len(p.tokens) {
		return ""
	}
	return p.tokens[i].text
}

func (p *Program) is(i int, texts ...string) bool { return slices.Contains(texts, p.at(i)) }

// closing returns the bracket that closes the one at i, or the last token.
func (p *Program) closing(i int) int {
	for depth := 0; i < len(p.tokens)-1; i++ {
		if p.is(i, "(", "[", "{") {
			depth++
		} else if p.is(i, ")", "]", "}") {
			depth--
		}
		if depth == 0 {
			break
		}
	}
	return i
}

func (p *Program) isScript() bool {
	return p.file.Language == source.Python || p.file.Language == source.JavaScript
}

package fix

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/build/source"
)

// An Edit replaces a part of one line.
type Edit struct {
	Line     int // from 1
	from, to int // in the source
	with     string
	kind     kind
}

// A kind of edit. Of those that pass, the earliest kind is the one that a person would make.
type kind int

const (
	strayOne kind = iota // a "+ 1" or "- 1" that is dropped
	operator
	constant
	offByOne
	offByOneAfterBracket
	widerType
	deletion
	variable
	blunt
)

// IsBlunt reports an edit that nobody would make, which can only point to its line.
func (e Edit) IsBlunt() bool { return e.kind == blunt }

// replacements is the one table for all languages: a token, and what may have been meant.
// It leaves out edits such as / to %, which pass only by switching a condition off.
var replacements = map[string]string{
	"<": "<= > !=", "<=": "< >= ==", ">": ">= < !=", ">=": "> <= ==", "==": "!= >= <=", "!=": "== > <", "===": "!== >= <=", "!==": "===",
	"+": "- *", "-": "+", "*": "+", "/": "//", "//": "/", "+=": "-= =", "-=": "+=", "=": "+=", "++": "--", "--": "++",
	"&&": "||", "||": "&&", "and": "or", "or": "and", "&": "|", "|": "&",
	"min": "max", "max": "min", "any": "all", "all": "any", "floor": "ceil", "ceil": "floor",
	"bisect_left": "bisect_right", "bisect_right": "bisect_left", "bisect": "bisect_left", "lower_bound": "upper_bound", "upper_bound": "lower_bound",
	"True": "False", "False": "True", "true": "false", "false": "true",
	"break": "continue", "continue": "break", "elif": "if", "sort": "stable_sort", "pop": "popleft shift", "popleft": "pop",
}

// widerTypes are by language, since scripts have none.
var widerTypes = map[source.Language]map[string]string{
	source.C:    {"int": "long long", "float": "double"},
	source.CPP:  {"int": "long long", "float": "double"},
	source.Java: {"int": "long", "float": "double"},
}

// Edits returns every edit, the likeliest kinds first.
func (p *Program) Edits() (edits []Edit) {
	variables := p.variables()
	for i, t := range p.tokens {
		replace := func(k kind, texts ...string) {
			for _, text := range texts {
				edits = append(edits, Edit{t.line, t.from, t.to, text, k})
			}
		}
		replace(operator, p.replacementsAt(i)...)
		if t.text == "if" { // last, since it also passes wherever the body ends the loop at once
			replace(variable, "while")
		}
		switch {
		case t.isNumber():
			replace(constant, otherNumbers(t.text, p.isScript())...)
			if p.isInTable(i) && t.text != "0" && len(t.text) == 1 { // such as one of directions
				replace(constant, "-"+t.text)
			}
		case slices.Contains(variables, t.text) && !p.is(i-1, ".", "->") && !p.is(i+1, "("):
			replace(variable, p.variablesNear(i, variables)...)
		}
		if p.endsTerm(i, variables) {
			k := offByOne
			if !t.isName() { // as in int(input()) + 1, where a person would sooner change the bound that uses it
				k = offByOneAfterBracket
			}
			replace(k, t.text+p.spaced(i, "+")+"1", t.text+p.spaced(i, "-")+"1")
		}
		if p.is(i, "-") && p.is(i-1, "{", "[", "(", ",") { // and not +, which nobody would write there
			replace(operator, "")
		}
		if p.is(i, "+", "-") && p.is(i+1, "1") && !p.is(i+2, "*", "/", "//", "%", "<<") && p.endsOperand(i-1) && p.tokens[i-1].line == p.tokens[i+1].line {
			edits = append(edits, Edit{t.line, p.tokens[i-1].to, p.tokens[i+1].to, "", strayOne})
		}
	}
	edits = slices.Concat(edits, p.widenings(), p.deletions(), p.forcedConditions())
	slices.SortStableFunc(edits, func(a, b Edit) int { return int(a.kind - b.kind) })
	return edits
}

func (p *Program) replacementsAt(i int) []string {
	return slices.DeleteFunc(strings.Fields(replacements[p.at(i)]), func(with string) bool {
		switch with {
		case "//": // which in other languages begins a comment
			return p.file.Language != source.Python
		case "*": // nobody multiplies by 1
			return !p.endsOperand(i-1) || p.is(i+1, "1")
		case "+":
			return !p.endsOperand(i - 1)
		}
		return false
	})
}

// isInTable reports whether a token is a whole item of a list or a tuple, and not an argument or a subscript.
func (p *Program) isInTable(i int) bool {
	if !p.is(i-1, "{", "[", "(", ",") || !p.is(i+1, "}", "]", ")", ",") {
		return false
	}
	opening := i - 1
	for opening >= 0 && !(p.is(opening, "{", "[", "(") && p.closing(opening) > i) {
		opening--
	}
	return p.is(opening, "{") || !p.endsOperand(opening-1)
}

// otherNumbers returns a number's neighbours. A large one may be an array's size or an
// "infinity" that is too small.
func otherNumbers(text string, unbounded bool) (others []string) {
	digits := strings.TrimRight(text, "lLuUn")
	suffix := text[len(digits):]
	x, err := strconv.ParseFloat(strings.ReplaceAll(digits, "_", ""), 64)
	if err != nil || x != math.Trunc(x) {
		return nil
	}
	if mantissa, exponent, found := strings.Cut(digits, "e"); found {
		power, _ := strconv.Atoi(exponent)
		return []string{mantissa + "e" + strconv.Itoa(power+1), "1e18"}
	}
	n, err := strconv.Atoi(strings.ReplaceAll(digits, "_", ""))
	if err != nil {
		return nil
	}
	numbers := []int{n + 1, n - 1}
	if n >= 9 && n < 1e17 {
		numbers = append(numbers, 10*n, 2*n)
	}
	if n >= 99 && n < 1e9 {
		numbers = append(numbers, 1e9+1)
	}
	if n >= 99 && n < 1e18 && (unbounded || suffix != "") {
		numbers = append(numbers, 1e18)
	}
	for _, number := range numbers {
		others = append(others, strconv.Itoa(number)+suffix)
	}
	return others
}

// variables returns the names that are given a value somewhere, or are declared.
func (p *Program) variables() (names []string) {
	for i, t := range p.tokens {
		isSet := p.is(i+1, "=", "+=", "in", "of", ",", ")", ";", "[") || p.is(i-1, ">>")
		if t.isName() && isSet && !p.is(i-1, ".", "->", "::", "new") && !slices.Contains(names, t.text) && p.isDeclared(t.text) {
			names = append(names, t.text)
		}
	}
	return names
}

// isDeclared tells a variable from a library's name, such as endl, which is only ever used.
func (p *Program) isDeclared(name string) bool {
	for i, t := range p.tokens {
		if t.text != name {
			continue
		}
		afterType := i > 0 && (p.tokens[i-1].isName() || p.is(i-1, "int", "long", "double", "char", "bool", "boolean", "auto", "let", "var", "const", "for", ">", "&", "]"))
		inList := p.is(i-1, ",", "(") && p.is(i+1, ",", ")", ";", "in", ":") || p.is(i+1, ",") && (i == 0 || p.tokens[i-1].line < t.line)
		if p.is(i+1, "=") || afterType || inList {
			return true
		}
	}
	return false
}

// variablesNear returns the others that are used in the same way nearby: with a subscript, or without.
func (p *Program) variablesNear(i int, variables []string) (near []string) {
	const lines, most = 12, 8
	t := p.tokens[i]
	for distance := 1; distance < len(p.tokens) && len(near) < most; distance++ {
		for _, k := range []int{i - distance, i + distance} {
			name := p.at(k)
			alike := p.is(k+1, "[") == p.is(i+1, "[") && !p.is(k+1, "(")
			if !slices.Contains(variables, name) || !alike || name == t.text || slices.Contains(near, name) {
				continue
			}
			// Nobody writes x == x, or x = x.
			idle := p.at(i-2) == name && p.is(i-1, "=", "==", "!=", "<", ">", "<=", ">=", "-") || p.at(i+2) == name && p.is(i+1, "=", "==", "!=", "<", ">", "<=", ">=", "-")
			if max(p.tokens[k].line-t.line, t.line-p.tokens[k].line) <= lines && !idle {
				near = append(near, name)
			}
		}
	}
	return near
}

func (p *Program) endsOperand(i int) bool {
	return i >= 0 && (p.tokens[i].isName() || p.tokens[i].isNumber() || p.is(i, ")", "]"))
}

// endsTerm reports whether "+ 1" could follow a token, as the last of a bound, an index or a value.
func (p *Program) endsTerm(i int, variables []string) bool {
	endsLine := i+1 == len(p.tokens) || p.tokens[i+1].line > p.tokens[i].line
	isValue := slices.Contains(variables, p.at(i)) || p.is(i, ")", "]", "length")
	return isValue && (p.is(i+1, ")", "]", ",", ";", ":", "<", "<=", ">", ">=", "==", "<<", "and", "or", "&&", "||") || endsLine && p.file.Language == source.Python)
}

// spaced writes an operator as the line does.
func (p *Program) spaced(i int, operator string) string {
	line := p.lineText(p.tokens[i].line)
	if strings.ContainsAny(line, "+-=<>") && !strings.Contains(line, "= ") && !strings.Contains(line, " + ") && !strings.Contains(line, " - ") && !strings.Contains(line, "< ") {
		return operator
	}
	return " " + operator + " "
}

// widenings changes every use of one type on a line at once, as "int[] a = new int[n]" needs.
func (p *Program) widenings() (edits []Edit) {
	for i, t := range p.tokens {
		wider, ok := widerTypes[p.file.Language][t.text]
		if !ok || p.is(i-1, "long") || p.is(i+1, "main") || p.is(i-2, "for") {
			continue
		}
		e := Edit{t.line, t.from, t.to, wider, widerType}
		for k := i + 1; k < len(p.tokens) && !p.is(k, ";") && p.tokens[k].line == t.line; k++ {
			if p.is(k, t.text) && p.is(k-1, "new") {
				e.with += p.file.Text[e.to:p.tokens[k].from] + wider
				e.to = p.tokens[k].to
			}
		}
		edits = append(edits, e)
	}
	return edits
}

// deletions remove each simple statement that has its line to itself.
func (p *Program) deletions() (edits []Edit) {
	for i := 0; i < len(p.tokens); i++ {
		first, last := i, i
		for last+1 < len(p.tokens) && p.tokens[last+1].line == p.tokens[first].line {
			last++
		}
		i = last
		isSimple := p.tokens[first].isName() || p.is(first, "break", "continue", "return", "self")
		isWhole := p.is(last, ";") || p.isScript() && (p.endsOperand(last) || p.is(last, "break", "continue", "return", "True", "False"))
		// Without braces, the next statement would become the body of an if.
		isBody := p.file.Language != source.Python && p.is(first-1, ")", "else")
		if isSimple && isWhole && !isBody {
			edits = append(edits, Edit{p.tokens[first].line, p.tokens[first].from, p.tokens[last].to, "", deletion})
		}
	}
	return edits
}

// forcedConditions make each if on one line always true, or never.
func (p *Program) forcedConditions() (edits []Edit) {
	constants := []string{"false", "true"}
	switch p.file.Language {
	case source.Python:
		constants = []string{"False", "True"}
	case source.C:
		constants = []string{"0", "1"}
	}
	for i, t := range p.tokens {
		if !p.is(i, "if", "elif") {
			continue
		}
		first, last := i+2, p.closing(i+1)-1
		if p.file.Language == source.Python {
			first, last = i+1, p.find(i+1, ":")-1
		}
		if first > last || p.tokens[last].line != t.line {
			continue
		}
		for _, constant := range constants {
			edits = append(edits, Edit{t.line, p.tokens[first].from, p.tokens[last].to, constant, blunt})
		}
	}
	return edits
}

func (p *Program) lineText(line int) string { return strings.Split(p.file.Text, "\n")[line-1] }

// Apply returns the whole source with an edit.
func (p *Program) Apply(e Edit) string { return p.file.Text[:e.from] + e.with + p.file.Text[e.to:] }

// Show returns an edit's line, before and after. A deleted line is empty.
func (p *Program) Show(e Edit) (before, after string) {
	if e.kind == deletion {
		return p.lineText(e.Line), ""
	}
	return p.lineText(e.Line), strings.Split(p.Apply(e), "\n")[e.Line-1]
}

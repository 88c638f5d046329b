package fix

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/build/source"
)

// ChoiceFile is where a combined program reads the number of the edit that it is to act as.
// With a number that is no edit's, it acts as the original.
const ChoiceFile = "sharkfuzz-edit"

// A Combined is one source that holds many edits.
type Combined struct {
	Text string
	// Edits are those that it holds, by number.
	Edits []Edit
	// editAt has the edit that each line of Text was written for.
	editAt map[int]Edit
}

// Combine puts edits into one source, and returns those that need a build of their own.
// function is the name of the one that is called, if any.
func (p *Program) Combine(edits []Edit, function string) (c Combined, apart []Edit) {
	if p.isScript() {
		return p.combineScript(edits, function), nil
	}
	return p.combineCompiled(edits)
}

// Without returns the edits that a compiler's errors are not about. If none is blamed, it is
// a deletion that left a variable unset, which Java reports where that is used.
func (c Combined) Without(errors string) []Edit {
	blamed := map[Edit]bool{}
	for _, m := range regexp.MustCompile(`(?m)^\S.*?:(\d+):(?:\d+:)? +(?:error|required from here)`).FindAllStringSubmatch(errors, -1) {
		line, _ := strconv.Atoi(m[1])
		if e, ok := c.editAt[line]; ok {
			blamed[e] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(c.Edits), func(e Edit) bool {
		return blamed[e] || len(blamed) == 0 && (e.kind == deletion || e.kind == variable)
	})
}

// combineScript makes a script that edits the source and evaluates it.
func (p *Program) combineScript(edits []Edit, function string) (c Combined) {
	// The private copy has its paths redirected. The lines on which it differs are left alone.
	own, lines := strings.Split(p.file.Text, "\n"), strings.Split(p.file.Copy(runtime.GOOS), "\n")
	changes := map[string][]any{}
	for _, e := range edits {
		if e.Line <= len(lines) && own[e.Line-1] == lines[e.Line-1] {
			_, after := p.Show(e)
			changes[strconv.Itoa(len(c.Edits))] = []any{e.Line - 1, after}
			c.Edits = append(c.Edits, e)
		}
	}
	text, _ := json.Marshal(lines)
	table, _ := json.Marshal(changes)
	if p.file.Language == source.Python {
		if function != "" {
			text = bytes.ReplaceAll(text, []byte("__main__"), []byte("__left__"))
		}
		c.Text = fmt.Sprintf(pythonScript, strings.Join(append(p.file.PythonImports(), "sys"), ", "), cmp.Or(function, "_"), text, table, ChoiceFile)
	} else {
		c.Text = fmt.Sprintf(javaScriptScript, cmp.Or(function, "sharkfuzzNothing"), text, table, ChoiceFile)
	}
	return c
}

const pythonScript = `
if False:
    import %s
    %s
def _edited(lines, changes, choice):
    for line, after in changes.get(choice, [0, lines[0]]),:
        return "\n".join(lines[:line] + [after] + lines[line + 1:])
exec(compile(_edited(%s, %s, open(%q).read()), "edited", "exec"))
`

const javaScriptScript = `
var %[1]s = eval(((lines, changes, choice) => {
  const [line, after] = changes[choice] ?? [0, lines[0]];
  lines[line] = after;
  return lines.join('\n') + "\n;typeof %[1]s === 'function' ? %[1]s : undefined";
})(%s, %s, require('fs').readFileSync(%q, 'utf8')));
`

// A site is a stretch of tokens that can be chosen among at run time.
type site struct {
	first, last int
	isStatement bool // or else an expression
	isLoop      bool // the condition of one
	edits       []Edit
}

// sites finds the conditions, the simple statements and the initial values within functions.
func (p *Program) sites() (sites []*site) {
	depth, outermost := 0, 1
	if p.file.Language == source.Java {
		outermost = 2 // within a class
	}
	for i := 0; i < len(p.tokens); i++ {
		startsStatement := p.is(i-1, ";", "{", "}", ")", "else", "do")
		switch {
		case p.is(i, "=") && p.is(i+1, "{") && depth < outermost:
			sites = append(sites, p.tableEntries(i+1)...)
			i = p.closing(i + 1)
		case p.is(i, "{"):
			depth++
		case p.is(i, "}"):
			depth--
		case depth < outermost || !startsStatement || p.is(i, "else", "do", "try", ";"):
		case p.is(i, "if", "while", "for", "switch", "catch") && p.is(i+1, "("):
			sites = append(sites, p.sitesInHead(i)...)
			i = p.closing(i + 1)
		default:
			if end := p.find(i, ";", "{"); p.is(end, ";") && end > i {
				sites = append(sites, p.sitesInStatement(i, end)...)
				i = end
			}
		}
	}
	return sites
}

// find returns the first of some tokens from i on, outside any brackets that open there.
func (p *Program) find(i int, texts ...string) int {
	for ; i < len(p.tokens) && !p.is(i, texts...) && !p.is(i, ")", "]", "}"); i++ {
		if p.is(i, "(", "[", "{") {
			i = p.closing(i)
		}
	}
	return i
}

func (p *Program) sitesInHead(keyword int) []*site {
	first, last := keyword+2, p.closing(keyword+1)-1
	var sites []*site
	if p.is(keyword, "for") {
		start := p.find(first, ";")
		if !p.is(start, ";") {
			return nil // over a range
		}
		sites = p.initialValues(first, start)
		first, last = start+1, p.find(start+1, ";")-1
	}
	// Java takes while (true) for endless, and would miss a return after it.
	if first <= last && p.is(keyword, "if", "while", "for") && !(first == last && p.is(first, "true", "1")) {
		sites = append(sites, &site{first: first, last: last, isLoop: !p.is(keyword, "if")})
	}
	return sites
}

func (p *Program) sitesInStatement(first, end int) []*site {
	isCall := p.tokens[first].isName() && p.is(first+1, "=", "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^=", "++", "--", "(", ".", "->", "<<", ">>")
	isElement := p.tokens[first].isName() && p.is(first+1, "[") && !p.is(first+2, "]")
	inLibrary := p.is(first+1, "::") && p.is(first+3, "(", "<<", ">>")
	if isCall || isElement || inLibrary || p.is(first, "return", "break", "continue", "++", "--", "this") {
		return []*site{{first: first, last: end, isStatement: true}}
	}
	if p.is(first, "const", "constexpr", "static", "final") { // which may be the size of an array
		return nil
	}
	return p.initialValues(first, end)
}

// initialValues returns what follows each = in a declaration.
func (p *Program) initialValues(first, end int) (sites []*site) {
	for i := p.find(first, "=", ";"); i < end && p.is(i, "="); {
		after := p.find(i+1, ",", ";")
		if p.is(i+1, "{") {
			sites = append(sites, p.tableEntries(i+1)...)
		} else if !p.is(i+1, "[") && after > i+1 && !slices.ContainsFunc(p.tokens[i:after], func(t token) bool { return t.text == "<" }) {
			sites = append(sites, &site{first: i + 1, last: after - 1})
		}
		i = p.find(after, "=", ";")
	}
	return sites
}

// tableEntries returns the numbers of a short table, such as one of directions. C wants a
// table outside a function to be constant, so there each edit needs a build of its own.
func (p *Program) tableEntries(opening int) (sites []*site) {
	const longest = 400 // tokens
	end := p.closing(opening)
	for i := opening + 1; i < end && end-opening <= longest && p.file.Language != source.C; i++ {
		first := i
		if p.is(i-1, "-") {
			first--
		}
		if p.tokens[i].isNumber() && p.is(first-1, "{", ",") && p.is(i+1, "}", ",") {
			sites = append(sites, &site{first: first, last: i})
		}
	}
	return sites
}

// mostCompiled keeps a Java method within its 64 KB, and a build within a second or two.
const mostCompiled = 600

// combineCompiled writes each site as a choice among its edits, one to a line.
func (p *Program) combineCompiled(edits []Edit) (c Combined, apart []Edit) {
	sites := p.sites()
	numbers := map[Edit]int{}
	for _, e := range edits {
		at := slices.IndexFunc(sites, func(s *site) bool { return p.tokens[s.first].from <= e.from && e.to <= p.tokens[s.last].to })
		switch {
		case at >= 0 && e.kind != widerType && len(c.Edits) < mostCompiled:
			sites[at].edits, numbers[e] = append(sites[at].edits, e), len(c.Edits)
			c.Edits = append(c.Edits, e)
		case at < 0 && e.kind == constant, e.kind == widerType:
			apart = append(apart, e)
		}
	}

	text, choice := p.file.Text, "sharkfuzz_edit"
	var b strings.Builder
	done, line := 0, 1
	write := func(s string) {
		b.WriteString(s)
		line += strings.Count(s, "\n")
	}
	if p.file.Language == source.Java {
		choice = "SharkfuzzEdit.CHOICE"
	} else if len(p.tokens) > 0 { // after the first includes, so that a precompiled header still serves
		done = strings.LastIndexByte(text[:p.tokens[0].from], '\n') + 1
		write(text[:done] + "extern signed sharkfuzz_edit;\n")
	}
	c.editAt = map[int]Edit{}
	for _, s := range sites {
		from, to := p.tokens[s.first].from, p.tokens[s.last].to
		opening, each, closing := "(", "\n%s == %d ? (%s) :", "\n(%s))"
		if s.isStatement {
			opening, each, closing = "{", "\nif (%s == %d) { %s } else", "\n{ %s } }"
		} else if s.isLoop && p.file.Language == source.Java {
			opening, closing = "SharkfuzzEdit.inTime() && (", "\n(%s))"
		}
		if len(s.edits) == 0 && !s.isLoop {
			continue
		}
		write(text[done:from] + opening)
		for _, e := range s.edits {
			first := line + 1
			write(fmt.Sprintf(each, choice, numbers[e], text[from:e.from]+e.with+text[e.to:to]))
			for ; first <= line; first++ {
				c.editAt[first] = e
			}
		}
		write(fmt.Sprintf(closing, text[from:to]))
		done = to
	}
	ending := cChoice
	if p.file.Language == source.Java {
		ending = javaChoice
	}
	c.Text = b.String() + text[done:] + fmt.Sprintf(ending, ChoiceFile)
	return c, apart
}

const cChoice = `
#undef int
#include <stdio.h>
signed sharkfuzz_edit = -1;
__attribute__((constructor(102))) static void sharkfuzz_choose(void) {
    FILE *choice = fopen(%q, "r");
    if (choice && fscanf(choice, "%%d", &sharkfuzz_edit) == 1) fclose(choice);
}
`

// javaChoice also ends an endless loop, since stopping one from outside costs a new JVM.
const javaChoice = `
class SharkfuzzEdit {
    static final int CHOICE = read();
    static final long START = System.nanoTime();
    static int turns;
    static int read() {
        try (java.io.BufferedReader in = new java.io.BufferedReader(new java.io.FileReader(%q))) {
            return Integer.parseInt(in.readLine());
        } catch (java.io.IOException e) {
            return -1;
        }
    }
    static boolean inTime() {
        if (++turns %% 4096 == 0 && CHOICE >= 0 && System.nanoTime() - START > 100_000_000) throw new Error("endless");
        return true;
    }
}
`

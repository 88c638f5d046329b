package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/types"
	"maps"
	"slices"
	"strings"
)

// switchboard is the file that is added to a solver's package.
const switchboard = `package %s

import "os"

// Mutants are the names of the mutants. At most one is on.
var Mutants = %#v

var mutantOn = -1

// Fuel falls with every call and every pass of a loop, so that a hang is a quick panic.
var Fuel int64 = 1 << 62

func burnFuel() {
	if Fuel--; Fuel < 0 {
		panic("out of fuel")
	}
}

// Mutate switches a mutant on, or all off if n is -1.
func Mutate(n int) {
	mutantOn = n
%s}

func init() {
	for n, name := range Mutants {
		if name == os.Getenv("SHARKFUZZ_MUTANT") {
			Mutate(n)
		}
	}
}
`

// weave adds to an overlay this package with all the mutants that compile, and returns
// those. Each has a copy of its function, to which the original hands over while the
// mutant is on. So a mutant runs at nearly full speed, and costs only its few lines to build.
func (s *source) weave(files overlay, mutants []mutant, fuel bool) ([]mutant, error) {
	for {
		w := weaver{source: s, fuel: fuel, copies: map[string]string{}, edits: map[string][]edit{}}
		texts := w.weave(mutants)
		broken := map[string]bool{}
		_, err := s.check(texts, nil, func(err error) { broken[s.at(err.(types.Error).Pos).Filename] = true })
		if err == nil {
			maps.Copy(files, texts)
			return mutants, nil
		}
		var kept []mutant
		for n, m := range mutants {
			if !broken[s.dir+"/"+copyName(n)] {
				kept = append(kept, m)
			}
		}
		if len(kept) == len(mutants) {
			return nil, err
		}
		mutants = kept
	}
}

// copyName is the file that a mutant's code claims to be from, so that an error names it.
func copyName(n int) string { return fmt.Sprintf("mutant%d.go", n) }

type weaver struct {
	*source
	fuel   bool
	edits  map[string][]edit // to each file's own text
	copies map[string]string // what follows that text
}

func (w *weaver) weave(mutants []mutant) map[string]string {
	var names []string
	numbers := map[*unit][]int{}
	for n, m := range mutants {
		names, numbers[m.unit] = append(names, m.name), append(numbers[m.unit], n)
	}
	resets := ""
	for i, u := range w.units {
		if f, ok := u.node.(*ast.FuncDecl); ok {
			w.function(u, f, mutants, numbers[u])
		} else if len(numbers[u]) > 0 {
			resets += w.variable(u, fmt.Sprint("resetVariable", i), mutants, numbers[u])
		}
	}
	texts := map[string]string{w.dir + "/mutants.go": fmt.Sprintf(switchboard, w.dir, names, resets)}
	for path, text := range w.texts {
		texts[path] = w.apply(text, 0, w.edits[path]) + w.copies[path]
	}
	return texts
}

func (w *weaver) function(u *unit, f *ast.FuncDecl, mutants []mutant, numbers []int) {
	if len(numbers) == 0 {
		return
	}
	call := f.Name.Name + "Mutant%d"
	if f.Recv != nil {
		call = fieldNames(f.Recv) + "." + call
	}
	if f.Type.TypeParams != nil {
		call += "[" + fieldNames(f.Type.TypeParams) + "]"
	}
	call += "(" + fieldNames(f.Type.Params) + ")"
	if f.Type.Results != nil {
		call = "return " + call
	} else {
		call += "; return"
	}
	handOver := "switch mutantOn {"
	for _, n := range numbers {
		handOver += fmt.Sprintf("case %d: "+call+";", n, n)
		rename := edit{f.Name.End(), f.Name.End(), fmt.Sprint("Mutant", n)}
		w.copies[u.path] += fmt.Sprintf("\n//line %s:1\n%s\n", copyName(n), w.render(f, mutants[n].edit, rename))
	}
	w.edits[u.path] = append(append(w.edits[u.path], w.burners(f)...), edit{f.Body.Lbrace + 1, f.Body.Lbrace + 1, handOver + "};"})
}

// fieldNames returns parameters as arguments.
func fieldNames(list *ast.FieldList) string {
	var names []string
	dots := ""
	for _, field := range list.List {
		for _, name := range field.Names {
			names = append(names, name.Name)
		}
		if _, variadic := field.Type.(*ast.Ellipsis); variadic {
			dots = "..."
		}
	}
	return strings.Join(names, ", ") + dots
}

// variable adds a function that gives a variable its value anew, and returns a call of it.
func (w *weaver) variable(u *unit, reset string, mutants []mutant, numbers []int) string {
	var names []string
	for _, v := range u.defines {
		names = append(names, v.Name())
	}
	assign := strings.Join(names, ", ") + " = "
	text := fmt.Sprintf("\nfunc %s() {\nswitch mutantOn {\ndefault: %s\n", reset, assign+w.render(u.node))
	for _, n := range numbers {
		text += fmt.Sprintf("//line %s:1\ncase %d: %s\n", copyName(n), n, assign+w.render(u.node, mutants[n].edit))
	}
	w.copies[u.path] += text + "}\n}\n"
	return reset + "()\n"
}

// burners returns the edits that make every loop and function in a node burn fuel.
func (w *weaver) burners(root ast.Node) (edits []edit) {
	for node := range ast.Preorder(root) {
		var body *ast.BlockStmt
		switch n := node.(type) {
		case *ast.ForStmt:
			body = n.Body
		case *ast.RangeStmt:
			body = n.Body
		case *ast.FuncLit:
			body = n.Body
		case *ast.FuncDecl:
			body = n.Body
		}
		if body != nil && w.fuel {
			edits = append(edits, edit{body.Lbrace + 1, body.Lbrace + 1, "burnFuel();"})
		}
	}
	return edits
}

func (w *weaver) render(node ast.Node, edits ...edit) string {
	return w.apply(w.text(node.Pos(), node.End()), w.at(node.Pos()).Offset, append(w.burners(node), edits...))
}

// apply edits a text that starts at some offset in its file. An edit inside another is dropped.
func (w *weaver) apply(text string, offset int, edits []edit) string {
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Compare(a.from, b.from) })
	var b strings.Builder
	done := 0
	for _, e := range edits {
		if from := w.at(e.from).Offset - offset; from >= done {
			b.WriteString(text[done:from] + e.text)
			done = w.at(e.to).Offset - offset
		}
	}
	return b.String() + text[done:]
}

package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// An edit replaces a stretch of source text.
type edit struct {
	from, to token.Pos
	text     string
}

// A mutant is a unit with one edit.
type mutant struct {
	unit *unit
	edit
	name string
}

// swaps has what each operator and word may be mistaken for.
var swaps = map[string][]string{
	"+": {"-"}, "-": {"+"}, "*": {"/"}, "/": {"*"}, "%": {"/"},
	"&": {"|"}, "|": {"&"}, "^": {"|"}, "&^": {"&"}, "<<": {">>"}, ">>": {"<<"},
	"<": {"<=", ">="}, "<=": {"<", ">"}, ">": {">=", "<="}, ">=": {">", "<"}, "==": {"!="}, "!=": {"=="},
	"&&": {"||"}, "||": {"&&"}, "++": {"--"}, "--": {"++"},
	"+=": {"-=", "="}, "-=": {"+=", "="}, "*=": {"="}, "/=": {"*="}, "%=": {"/="},
	"|=": {"&=", "="}, "&=": {"|=", "="}, "&^=": {"&="}, "^=": {"|="}, "<<=": {">>="}, ">>=": {"<<="},
	"true": {"false"}, "false": {"true"}, "min": {"max"}, "max": {"min"}, "break": {"continue"}, "continue": {"break"},
}

// mutants returns every small change to a problem's solver. Some will not compile.
func (s *source) mutants(problem string) (all []mutant) {
	for _, u := range s.unitsOf(problem) {
		capacities := map[ast.Node]bool{} // which change the speed alone
		ast.Inspect(u.node, func(node ast.Node) bool {
			if call, ok := node.(*ast.CallExpr); ok && len(call.Args) == 3 && types.ExprString(call.Fun) == "make" {
				capacities[call.Args[2]] = true
			}
			if expr, ok := node.(ast.Expr); capacities[node] || ok && s.info.Types[expr].IsType() {
				return false
			}
			for _, e := range s.edits(node) {
				all = append(all, mutant{u, e, s.describe(e)})
			}
			return true
		})
	}
	slices.SortStableFunc(all, func(a, b mutant) int { return cmp.Compare(a.from, b.from) })
	return all
}

// edits returns the changes to one node, leaving its children aside.
func (s *source) edits(node ast.Node) (edits []edit) {
	swap := func(at token.Pos, old string) {
		for _, text := range swaps[old] {
			edits = append(edits, edit{at, at + token.Pos(len(old)), text})
		}
	}
	replace := func(old ast.Node, texts ...string) {
		for _, text := range texts {
			edits = append(edits, edit{old.Pos(), old.End(), strings.ReplaceAll(text, "$", s.text(old.Pos(), old.End()))})
		}
	}
	nudge := func(e ast.Expr) {
		if value := s.info.Types[e].Value; value != nil && value.Kind() == constant.Int {
			replace(e, "($+1)", "($-1)")
		} else if value != nil && value.Kind() == constant.Float {
			replace(e, "($*1.01)", "($*0.99)")
		}
	}
	switch n := node.(type) {
	case *ast.BasicLit:
		nudge(n)
	case *ast.SelectorExpr:
		nudge(n)
	case *ast.Ident:
		swap(n.Pos(), n.Name)
		nudge(n)
	case *ast.UnaryExpr:
		if n.Op != token.AND {
			edits = append(edits, edit{n.OpPos, n.X.Pos(), ""})
		}
	case *ast.BinaryExpr:
		swap(n.OpPos, n.Op.String())
		if n.Op == token.LAND || n.Op == token.LOR { // forget one of the conditions
			replace(n.X, fmt.Sprint(n.Op == token.LAND))
			replace(n.Y, fmt.Sprint(n.Op == token.LAND))
		}
	case *ast.IfStmt:
		replace(n.Cond, "true", "false")
	case *ast.RangeStmt:
		if t, ok := s.info.TypeOf(n.X).Underlying().(*types.Basic); ok && t.Info()&types.IsInteger != 0 && s.info.Types[n.X].Value == nil {
			replace(n.X, "($)+1", "($)-1")
		}
	case *ast.AssignStmt:
		swap(n.TokPos, n.Tok.String())
		if n.Tok != token.DEFINE {
			replace(n, "")
		}
	case *ast.IncDecStmt:
		swap(n.TokPos, n.Tok.String())
		replace(n, "")
	case *ast.BranchStmt:
		swap(n.TokPos, n.Tok.String())
		replace(n, "")
	case *ast.ExprStmt:
		replace(n, "")
	}
	return edits
}

// describe returns "FILE:LINE: " and the line, with the edit marked in it.
func (s *source) describe(e edit) string {
	from, to := s.at(e.from), s.at(e.to)
	text := s.texts[from.Filename]
	after, _, _ := strings.Cut(text[to.Offset:], "\n")
	after, _, _ = strings.Cut(after, "//")
	line := fmt.Sprintf("%s«%s → %s»%s", text[from.Offset-from.Column+1:from.Offset], s.text(e.from, e.to), e.text, after)
	return fmt.Sprintf("%s:%d: %s", from.Filename, from.Line, strings.Join(strings.Fields(line), " "))
}

package test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/sharkfuzz/sharkfuzz/internal/builtin"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

const module = "github.com/sharkfuzz/sharkfuzz/"

// sources returns the module's files, without tests, by package.
func sources(t *testing.T) map[string][]*ast.File {
	t.Helper()
	packages := map[string][]*ast.File{}
	err := filepath.WalkDir("..", func(path string, d fs.DirEntry, err error) error {
		if err == nil && d.IsDir() && (d.Name() == "testdata" || d.Name() == "runners" || d.Name() == ".git") {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
		name := filepath.ToSlash(filepath.Dir(path))[len("../"):]
		packages[name] = append(packages[name], file)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return packages
}

// layers go from the bottom up. A package imports only from layers below its own. A name
// that ends in a slash stands for the packages under it. Package check is near the top, so
// that whatever supplies a problem knows only package judge.
var layers = [][]string{
	{"internal/lazy", "internal/shrink", "internal/text", "internal/i18n", "internal/term", "internal/testenv"},
	{"internal/note", "internal/userfile", "internal/run/", "internal/build/"},
	{"internal/scan", "internal/run", "internal/crash", "fuzz"},
	{"internal/build", "internal/spec", "internal/draft", "corpus", "internal/story"},
	{"problem/", "internal/result", "internal/page", "internal/call", "internal/fix"},
	{"naive", "reference", "optimized", "internal/report", "internal/judge"},
	{"internal/crosscheck", "internal/judge/", "internal/tool", "internal/inputs/"},
	{"internal/diagnose", "internal/inputs"},
	{"internal/sim", "internal/oracle"},
	{"internal/builtin/", "internal/sim/simtest", "internal/custom"},
	{"internal/builtin", "internal/check", "fuzz/"},
	{"internal/jobs"},
	{"cmd/", "examples/", "scripts/", "test"},
}

func layerOf(pkg string) int {
	return slices.IndexFunc(layers, func(layer []string) bool {
		return slices.ContainsFunc(layer, func(p string) bool { return p == pkg || strings.HasSuffix(p, "/") && strings.HasPrefix(pkg, p) })
	})
}

func TestImports(t *testing.T) {
	var names []string
	for _, p := range builtin.All() {
		names = append(names, p.Name())
	}
	problemName := regexp.MustCompile(strings.Join(names, "|"))
	for pkg, files := range sources(t) {
		if layerOf(pkg) < 0 {
			t.Errorf("%s is in no layer", pkg)
		}
		solver := pkg == "naive" || pkg == "reference" || pkg == "optimized"
		mayKnowProblems := solver || problemName.MatchString(pkg) || pkg == "internal/builtin" || layerOf(pkg) == len(layers)-1 && pkg != "cmd/sharkfuzz"
		for _, file := range files {
			for _, spec := range file.Imports {
				switch imported, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), module); {
				case !ours:
				case solver && !strings.HasPrefix(imported, "problem/"):
					t.Errorf("%s imports %s, but the solvers must share no code", pkg, imported)
				case problemName.MatchString(pkg) && problemName.MatchString(imported) && problemName.FindString(pkg) != problemName.FindString(imported):
					t.Errorf("%s imports %s, which is another problem's", pkg, imported)
				case layerOf(imported) >= layerOf(pkg):
					t.Errorf("%s imports %s, which is not below it", pkg, imported)
				case problemName.MatchString(imported) && !mayKnowProblems:
					t.Errorf("%s imports %s, but must know no problem", pkg, imported)
				}
			}
		}
		if !slices.ContainsFunc(files, func(f *ast.File) bool { return f.Doc != nil }) {
			t.Errorf("%s has no doc comment", pkg)
		}
	}
}

var verb = regexp.MustCompile(`%(?:\[(\d+)\])?[-+# 0-9.]*([a-zA-Z%])`)

// arguments returns the verbs of a format with their arguments' numbers, sorted.
func arguments(format string) (used []string) {
	next := 1
	for _, m := range verb.FindAllStringSubmatch(format, -1) {
		if m[1] != "" {
			next, _ = strconv.Atoi(m[1])
		}
		if m[2] != "%" {
			used, next = append(used, strconv.Itoa(next)+m[2]), next+1
		}
	}
	slices.Sort(used)
	return slices.Compact(used)
}

// untranslated says what is wrong with a text's Korean.
func untranslated(text i18n.Text) string {
	hangul := strings.ContainsFunc(text.Ko, func(r rune) bool { return unicode.Is(unicode.Hangul, r) })
	hasWords := regexp.MustCompile(`[a-zA-Z]{2}`).MatchString(verb.ReplaceAllString(text.Ko, ""))
	if text.Ko == "" || hasWords && !hangul {
		return "has no Korean"
	}
	return ""
}

func TestEverySentenceIsTranslated(t *testing.T) {
	count := 0
	for pkg, files := range sources(t) {
		for _, file := range files {
			ast.Inspect(file, func(n ast.Node) bool {
				if text, ok := textLiteral(n); ok {
					count++
					if problem := untranslated(text); problem != "" {
						t.Errorf("%s: %q %s", pkg, text.En, problem)
					} else if !slices.Equal(arguments(text.En), arguments(text.Ko)) {
						t.Errorf("%s: %q and %q take different arguments", pkg, text.En, text.Ko)
					}
				}
				return true
			})
		}
	}
	if count < 100 {
		t.Errorf("only %d sentences were found", count)
	}
	for _, p := range builtin.All() {
		for _, f := range p.Faults() {
			if problem := untranslated(f.Cause) + untranslated(f.Hint); problem != "" {
				t.Errorf("%s %s", f.ID(), problem)
			}
		}
	}
	if untranslated(i18n.Text{En: "saved %d", Ko: "saved %d"}) == "" || untranslated(i18n.Text{En: "%d"}) == "" {
		t.Error("a missing translation goes unnoticed")
	}
}

// textLiteral recognises a composite literal with a constant for En.
func textLiteral(n ast.Node) (text i18n.Text, ok bool) {
	literal, isLiteral := n.(*ast.CompositeLit)
	if !isLiteral {
		return text, false
	}
	for _, element := range literal.Elts {
		if pair, isPair := element.(*ast.KeyValueExpr); isPair {
			key, _ := pair.Key.(*ast.Ident)
			value, isConstant := constant(pair.Value)
			if key != nil && key.Name == "En" {
				text.En, ok = value, isConstant
			} else if key != nil && key.Name == "Ko" {
				text.Ko = value
			}
		}
	}
	return text, ok
}

func constant(e ast.Expr) (string, bool) {
	switch e := e.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(e.Value)
		return text, err == nil
	case *ast.BinaryExpr:
		left, ok := constant(e.X)
		right, alsoOK := constant(e.Y)
		return left + right, ok && alsoOK
	}
	return "", false
}

// An if may declare names in its head, or set the usual err or ok. Any other statement hides there.
func TestNoStatementHidesInAnIf(t *testing.T) {
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.Contains(path, "testdata") {
			return err
		}
		files := token.NewFileSet()
		file, err := parser.ParseFile(files, path, nil, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if head, ok := node.(*ast.IfStmt); ok && head.Init != nil && !isUsualInAnIf(head.Init) {
				t.Errorf("%s: put this statement on a line of its own", files.Position(head.Pos()))
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func isUsualInAnIf(statement ast.Stmt) bool {
	assignment, ok := statement.(*ast.AssignStmt)
	if !ok {
		return false
	}
	last, ok := assignment.Lhs[len(assignment.Lhs)-1].(*ast.Ident)
	return assignment.Tok == token.DEFINE || ok && (last.Name == "err" || last.Name == "ok")
}

// What a package compiles as it starts is paid for by every command.
func TestNoExpressionIsCompiledAtStartUp(t *testing.T) {
	for pkg, files := range sources(t) {
		for _, file := range files {
			ast.Inspect(file, func(node ast.Node) bool {
				switch node := node.(type) {
				case *ast.FuncDecl, *ast.FuncLit:
					return false
				case *ast.SelectorExpr:
					if node.Sel.Name == "MustCompile" && !strings.HasPrefix(pkg, "scripts/") {
						t.Errorf("%s compiles a regular expression as it starts: use lazy.Regexp", pkg)
					}
				}
				return true
			})
		}
	}
}

package main

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A source is the package of one solver, with its types.
type source struct {
	dir     string
	texts   map[string]string // by path
	fset    *token.FileSet
	imports types.Importer
	info    types.Info
	units   []*unit
}

// A unit is what a mutant has its own copy of: a function, or the value of a variable.
type unit struct {
	node    ast.Node // a *ast.FuncDecl, or the variable's expression
	defines []types.Object
	path    string
}

func load(dir string) (*source, error) {
	list, err := exec.Command("go", "list", "-export", "-deps", "-f", "{{.ImportPath}}={{.Export}}", "./"+dir).Output()
	if err != nil {
		return nil, fmt.Errorf("%s does not build: %v", dir, err)
	}
	s := &source{dir: dir, texts: map[string]string{}, fset: token.NewFileSet()}
	s.imports = importer.ForCompiler(s.fset, "gc", func(path string) (io.ReadCloser, error) {
		_, rest, _ := strings.Cut("\n"+string(list), "\n"+path+"=")
		compiled, _, _ := strings.Cut(rest, "\n")
		return os.Open(compiled)
	})
	paths, _ := filepath.Glob(filepath.Join(dir, "*.go"))
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		s.texts[filepath.ToSlash(path)] = string(text)
	}
	s.info = types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}}
	files, err := s.check(s.texts, &s.info, nil)
	if err != nil {
		return nil, err
	}

	for _, init := range s.info.InitOrder {
		u := &unit{node: init.Rhs, path: s.at(init.Rhs.Pos()).Filename}
		for _, v := range init.Lhs {
			u.defines = append(u.defines, v)
		}
		s.units = append(s.units, u)
	}
	for _, file := range files {
		for _, decl := range file.Decls {
			if f, ok := decl.(*ast.FuncDecl); ok {
				s.units = append(s.units, &unit{f, []types.Object{s.info.Defs[f.Name]}, s.at(f.Pos()).Filename})
			}
		}
	}
	return s, nil
}

// check type-checks files as this package. It tells each, if that is not nil, of every error.
func (s *source) check(texts map[string]string, info *types.Info, each func(error)) (files []*ast.File, err error) {
	for _, path := range slices.Sorted(maps.Keys(texts)) {
		file, err := parser.ParseFile(s.fset, path, texts[path], parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	_, err = (&types.Config{Importer: s.imports, Error: each}).Check(s.dir, s.fset, files, info)
	return files, err
}

func (s *source) at(pos token.Pos) token.Position { return s.fset.Position(pos) }

func (s *source) text(from, to token.Pos) string {
	return s.texts[s.at(from).Filename][s.at(from).Offset:s.at(to).Offset]
}

// unitsOf returns the units in a problem's file, and all that they use from other files.
func (s *source) unitsOf(problem string) (found []*unit) {
	var visit func(u *unit)
	visit = func(u *unit) {
		if slices.Contains(found, u) {
			return
		}
		found = append(found, u)
		for node := range ast.Preorder(u.node) {
			name, _ := node.(*ast.Ident)
			used := s.info.Uses[name]
			if f, ok := used.(*types.Func); ok {
				used = f.Origin()
			}
			if i := slices.IndexFunc(s.units, func(u *unit) bool { return slices.Contains(u.defines, used) }); i >= 0 {
				visit(s.units[i])
			}
		}
	}
	for _, u := range s.units {
		if u.path == s.dir+"/"+problem+".go" {
			visit(u)
		}
	}
	return found
}

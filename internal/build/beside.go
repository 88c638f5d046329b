package build

import (
	"errors"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/lazy"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
	"github.com/sharkfuzz/sharkfuzz/internal/run/store"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// This file brings along the files beside a source that it names: modules, classes and
// tables. A program works on copies, so the user's own are never changed.

// mostBeside bounds the bytes of those files.
const mostBeside = 32 << 20

// readBeside returns a file in or below the source's folder, unless it is missing or too large.
func (b *builder) readBeside(name string) ([]byte, bool) {
	path := filepath.Join(b.folder, name)
	info, err := os.Stat(path)
	if err != nil || !filepath.IsLocal(name) || !info.Mode().IsRegular() || info.Size() > mostBeside || name == b.file.Name {
		return nil, false
	}
	data, err := os.ReadFile(path)
	return data, err == nil
}

// inputName matches the names that people give to a saved input or output, which is stale here.
var inputName = lazy.Regexp(`(?i)(^|[^a-z])(in|out|ans|(std|my)?(in|out)put\w*|sample\w*|test\w*|example\w*|stdin)([^a-z]|$)|입력|예제`)

// tables returns the data files that the source names.
func (b *builder) tables(names []string) map[string][]byte {
	tables := map[string][]byte{}
	for _, name := range names {
		if data, ok := b.readBeside(name); ok && !inputName().MatchString(name) {
			tables[path.Clean(name)] = data
		}
	}
	return tables
}

// An importRule says how a language names its modules.
type importRule struct {
	statement *regexp.Regexp
	// files returns the paths that a match may stand for, given the folder of the file that has it.
	files func(match []string, from string) []string
}

// standardModules are those that a solution in the same folder may well be named after.
const standardModules = preloadable + " sys os math random queue string re time heapq bisect json copy"

func pythonImports() importRule {
	statement := regexp.MustCompile(`(?m)(?:^|[;:])[ \t]*(?:from[ \t]+(\S+)[ \t]+)?import[ \t]+\(?([^#;\n]+)`)
	return importRule{statement, func(m []string, from string) (files []string) {
		for item := range strings.SplitSeq(m[2], ",") {
			name, _, _ := strings.Cut(strings.TrimSpace(item), " ")
			parts := strings.FieldsFunc(m[1]+"."+name, func(r rune) bool { return r == '.' })
			if len(parts) == 0 || slices.Contains(strings.Fields(standardModules), parts[0]) {
				continue
			}
			module := ""
			if strings.HasPrefix(m[1], ".") {
				module = from
			}
			for _, part := range parts {
				module = path.Join(module, part)
				files = append(files, module+".py", module+"/__init__.py")
			}
		}
		return files
	}}
}

func javaScriptImports() importRule {
	statement := regexp.MustCompile(`(?:require\s*\(|from|import)\s*["'](\.\.?/[^"']+)["']`)
	return importRule{statement, func(m []string, from string) []string {
		module := path.Join(from, m[1])
		return []string{module, module + ".js", module + ".json", module + "/index.js"}
	}}
}

// modules returns the modules that the source imports, directly or through others.
func (b *builder) modules(rule importRule) map[string][]byte {
	found := map[string][]byte{}
	var follow func(text, from string)
	follow = func(text, from string) {
		for _, m := range rule.statement.FindAllStringSubmatch(text, -1) {
			for _, name := range rule.files(m, from) {
				if data, ok := b.readBeside(name); ok && found[name] == nil {
					found[name] = append(data, '\n')
					follow(string(data), path.Dir(name))
				}
			}
		}
	}
	follow(b.file.Text, ".")
	return found
}

// bringFiles gives every run the modules, and offers the tables.
func (b *builder) bringFiles(l *run.Launch, modules map[string][]byte) {
	files := map[string][]byte{}
	maps.Copy(files, modules)
	l.Tables = b.tables(l.Paths.Inputs)
	maps.DeleteFunc(l.Tables, func(name string, _ []byte) bool { return files[name] != nil })
	if b.opts.Tool { // which is never given its input in a file of its own naming
		maps.Copy(files, l.Tables)
		l.Tables = nil
	}
	if len(files) == 0 {
		return
	}
	workDir := l.WorkDir
	l.Populate = func(dir string) (err error) {
		for name, data := range files {
			err = errors.Join(err, store.WriteFile(filepath.Join(dir, workDir, name), data, 0o600))
		}
		return err
	}
}

// javaNeighbours returns the Java files beside the source whose classes it may use, directly or through others.
func (b *builder) javaNeighbours() map[string]string {
	found := map[string]string{}
	className := regexp.MustCompile(`\b\p{Lu}[\pL\w]*`)
	tried := map[string]bool{"Main": true}
	for queue := []string{b.file.Text}; len(queue) > 0; queue = queue[1:] {
		for _, class := range className.FindAllString(queue[0], -1) {
			if tried[class] {
				continue
			}
			tried[class] = true
			if data, ok := b.readBeside(class + ".java"); ok && !b.file.Defines(class) {
				found[class+".java"] = text.Decode(data)
				queue = append(queue, found[class+".java"])
			}
		}
	}
	return found
}

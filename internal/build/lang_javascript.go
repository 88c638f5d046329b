package build

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/run"
)

func (b *builder) buildJavaScript() (run.Launch, error) {
	node, err := b.find(nodeTool)
	if err != nil {
		return run.Launch{}, err
	}
	file, err := b.checkJavaScript(node)
	if err != nil {
		return run.Launch{}, err
	}
	b.imported = b.modules(javaScriptImports())
	stack := b.nodeStack()
	args := []string{node, fmt.Sprintf("--max-old-space-size=%d", max(b.managed(0)>>20, 16))}
	if stack > 0 {
		args = append(args, fmt.Sprintf("--stack-size=%d", stack>>10))
	}
	l := run.Launch{Cold: slices.Concat(args, []string{file}), Script: b.text, Env: environment(), Memory: b.managed(64)}
	if stack < min(b.opts.MemoryLimit, maxStack)/4 {
		l.SmallStack = max(stack, 1)
	}
	coldReason := b.file.JavaScriptColdFeature()
	if len(b.imported) > 0 { // a module would keep its state from one case to the next
		coldReason = "require"
	}
	if file == moduleFile {
		coldReason = "ESM"
	}
	if b.allowWarm(coldReason) {
		l.Warm = slices.Concat(args, []string{b.path("runner.cjs"), file})
		err = b.installRunner("runner.cjs")
	}
	return l, err
}

const (
	scriptFile = "submitted.js"
	moduleFile = "submitted.mjs"
)

func (b *builder) checkJavaScript(node string) (file string, err error) {
	file = scriptFile
	if b.file.IsModule() {
		file = moduleFile
	}
	// This settles what .js means, whatever package.json is further up.
	if err := os.WriteFile(filepath.Join(b.scratch.Dir, "package.json"), []byte(`{"type": "commonjs"}`), 0o600); err != nil {
		return "", err
	}
	err = b.checkScript(file, node, "--check")
	if file == scriptFile && isCompileError(err) && strings.Contains(err.Error(), "await") {
		// Only a module can await at its top level.
		if b.checkScript(moduleFile, node, "--check") == nil {
			return moduleFile, nil
		}
	}
	if rejected, ok := errors.AsType[*CompileError](err); ok {
		rejected.Output, _, _ = strings.Cut(rejected.Output, "\n    at ") // node's own frames
	}
	return file, err
}

// nodeStack is a quarter of the memory limit, since the heap needs the rest, or as
// near as the system allows. V8 must find its stack full before the system does, to
// throw and not crash, so an eighth of the system's is left over. On Windows node.exe
// fixes the size itself, and this is 0.
func (b *builder) nodeStack() int64 {
	return min(min(b.opts.MemoryLimit, maxStack)/4, b.stack/8*7)
}

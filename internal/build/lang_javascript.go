package build

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/run"
)

func (b *builder) buildJavaScript() (run.Launch, error) {
	node, err := b.find(nodeTool)
	if err != nil {
		return run.Launch{}, err
	}
	file, err := b.installJavaScript(node)
	if err != nil {
		return run.Launch{}, err
	}
	args := append([]string{node}, b.nodeFlags()...)
	l := run.Launch{Env: environment(), Memory: b.managed(64), OpensFiles: b.file.MayOpenFiles() && !b.opts.Tool}
	if l.OpensFiles {
		args = append(args, "--require", b.path("redirect.cjs"))
		err = b.installRunner("redirect.cjs", "redirect.cjs")
	}
	l.Cold = slices.Concat(args, []string{b.path(file)})
	coldReason := b.file.JavaScriptColdFeature()
	if file == moduleFile {
		coldReason = "ESM"
	}
	if b.allowWarm(coldReason) {
		l.Warm = slices.Concat(args, []string{b.path("runner.cjs"), b.path(file)})
		err = errors.Join(err, b.installRunner("runner.cjs", "runner.cjs"))
	}
	return l, err
}

// The extension settles the kind of module, whatever package.json is above.
const (
	scriptFile = "submitted.cjs"
	moduleFile = "submitted.mjs"
)

func (b *builder) installJavaScript(node string) (file string, err error) {
	file = scriptFile
	if b.file.IsModule() {
		file = moduleFile
	}
	b.copy = file
	err = b.installScript(file, node, "--check")
	if file == scriptFile && isCompileError(err) && strings.Contains(err.Error(), "await") {
		b.copy = moduleFile // only a module can await at its top level
		if b.installScript(moduleFile, node, "--check") == nil {
			return moduleFile, nil
		}
	}
	if rejected, ok := errors.AsType[*CompileError](err); ok {
		rejected.Output, _, _ = strings.Cut(rejected.Output, "\n    at ") // node's own frames
	}
	return file, err
}

func (b *builder) nodeFlags() []string {
	flags := []string{fmt.Sprintf("--max-old-space-size=%d", max(b.managed(0)>>20, 16))}
	if b.stack > 0 {
		// V8 must find its stack full before the system does, to throw and not crash.
		flags = append(flags, fmt.Sprintf("--stack-size=%d", b.stack/4>>10))
	}
	return flags
}

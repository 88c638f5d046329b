package build

import (
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/run"
)

// preloadable are the modules that the warm runner imports once for all cases:
// importing them prints nothing, reads no input and starts no thread.
const preloadable = "array bisect collections copy dataclasses decimal enum fractions functools heapq io itertools " +
	"math numpy operator pathlib pprint queue random re string threading time typing"

// checkSyntax compiles the file named by its argument. The limit keeps its own
// frame out of the message.
const checkSyntax = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')"

func (b *builder) buildPython() (run.Launch, error) {
	const file = "submitted.py"
	t := pythonTool
	if b.opts.PyPy {
		t = pypyTool
	}
	python, err := b.find(t)
	if err != nil {
		return run.Launch{}, err
	}
	if err := b.checkScript(file, python, "-c", checkSyntax); err != nil {
		return run.Launch{}, err
	}
	extraMiB := int64(32)
	if b.opts.PyPy || strings.Contains(identity(python), "pypy") { // python3 may be a link to it
		extraMiB = 128
	}
	b.imported = b.modules(pythonImports())
	env, err := b.pythonEnvironment()
	if err != nil {
		return run.Launch{}, err
	}
	l := run.Launch{Cold: []string{python, file}, Script: b.text, Env: env, Memory: b.managed(extraMiB), SmallStack: b.smallStack(b.stack)}
	if b.allowWarm("") {
		modules := slices.DeleteFunc(b.file.PythonImports(), func(name string) bool {
			return !slices.Contains(strings.Fields(preloadable), name)
		})
		l.Warm = append([]string{python, b.path("runner.py"), file}, modules...)
		err = b.installRunner("runner.py")
	}
	return l, err
}

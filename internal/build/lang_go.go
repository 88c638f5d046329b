package build

import (
	"path/filepath"
	"runtime"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/run"
)

func (b *builder) buildGo() (run.Launch, error) {
	const file = "submitted.go"
	compiler, err := b.find(goTool)
	if err != nil {
		return run.Launch{}, err
	}
	b.copy = file
	flags := []string{"build", "-trimpath", "-ldflags=-s -w"}
	_, err = b.cached(b.dir, append(flags, identity(compiler), b.text), func() (manifest, error) {
		return manifest{}, b.compileGo(job{
			args:  slices.Concat([]string{compiler}, flags, []string{"-o", b.path(executableName), file}),
			files: map[string]string{file: b.text},
			// Whatever the user has set up for their own projects does not apply.
			env: []string{"GOENV=off", "GOFLAGS=", "GOWORK=off", "GOTOOLCHAIN=local", "GOPROXY=off", "GO111MODULE=on",
				"CGO_ENABLED=0", "GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH},
		})
	})
	l := b.native()
	l.Memory, l.SmallStack = b.opts.MemoryLimit+512<<20, 0 // BOJ's allowance; Go grows its own stacks
	return l, err
}

// compileGo tries again with a scratch cache if the user's is what failed: go
// does not build without one.
func (b *builder) compileGo(j job) error {
	err := b.compile(j)
	if err != nil && !isCompileError(err) && b.ctx.Err() == nil {
		scratch := b.scratch.Dir
		j.env = append(j.env, "GOCACHE="+filepath.Join(scratch, "gocache"), "GOPATH="+filepath.Join(scratch, "gopath"))
		err = b.compile(j)
	}
	return err
}

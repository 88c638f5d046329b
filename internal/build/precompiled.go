package build

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/sharkfuzz/sharkfuzz/internal/build/source"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
	"github.com/sharkfuzz/sharkfuzz/internal/run/store"
)

// Reading bits/stdc++.h takes four fifths of a build. GCC can read it precompiled, which takes
// seconds and 100 MB to make, so that is done only for the usual flags, beside the first build.

const everything = "bits/stdc++.h"

// compileUsual is compileC, with that header if the source starts with it.
func (b *builder) compileUsual(c cBuild) (manifest, error) {
	usual := b.file.Language == source.CPP && !b.opts.Sanitize && !b.opts.Tool && runtime.GOOS != "darwin" &&
		!strings.Contains(identity(c.compiler), "clang")
	if !usual || b.opts.CacheDir == "" || !strings.Contains(b.prelude+b.text, everything) {
		return b.compileC(c)
	}
	// The flags for the linker vary with the memory limit, and are nothing to a header.
	flags := slices.DeleteFunc(b.cFlags(c), func(flag string) bool { return flag == "-static" || strings.HasPrefix(flag, "-Wl,") })
	dir := filepath.Join(b.opts.CacheDir, "headers", store.Key(append(flags, identity(c.compiler))...))
	header := filepath.Join(dir, everything+".gch")
	if _, err := os.Stat(header); err == nil {
		c.precompiled = dir
		return b.compileC(c)
	}
	var making sync.WaitGroup
	defer making.Wait()
	making.Go(func() { b.precompile(c.compiler, flags, header) })
	return b.compileC(c)
}

// precompile makes the header, and gives up quietly, since builds work without it.
func (b *builder) precompile(compiler string, flags []string, header string) {
	if os.MkdirAll(filepath.Dir(header), 0o700) != nil {
		return
	}
	drafts, err := os.MkdirTemp(filepath.Dir(header), "draft")
	if err != nil {
		return
	}
	defer os.RemoveAll(drafts)
	wrapper, draft := filepath.Join(drafts, "wrapper.h"), filepath.Join(drafts, "wrapper.h.gch")
	if os.WriteFile(wrapper, []byte("#include <"+everything+">\n"), 0o600) != nil {
		return
	}
	command := slices.Concat([]string{compiler}, flags, []string{"-x", "c++-header", wrapper, "-o", draft})
	r, err := run.Once(b.ctx, run.Launch{Scratch: b.scratch, Cold: command, Env: environment(), Memory: compilerMemory}, drafts, compilerLimits)
	if err == nil && r.Status == run.Exited {
		_ = os.Rename(draft, header) // another build may have got there first
	}
}

package build

import (
	"context"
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
// seconds and 100 MB to make, so that is done only for the usual flags, after the first build.

const everything = "bits/stdc++.h"

// A Background does work that only later builds gain from, so that this one need not wait for it.
type Background struct {
	ctx     context.Context
	giveUp  context.CancelFunc
	begun   sync.Map // by name
	working sync.WaitGroup
}

// NewBackground returns one that the caller must Finish.
func NewBackground() *Background {
	b := new(Background)
	b.ctx, b.giveUp = context.WithCancel(context.Background())
	return b
}

// Finish waits for the work, and gives it up if ctx ends.
func (b *Background) Finish(ctx context.Context) {
	defer context.AfterFunc(ctx, b.giveUp)()
	b.working.Wait()
}

func (b *Background) once(name string, work func(context.Context)) {
	if _, begun := b.begun.LoadOrStore(name, true); !begun {
		b.working.Go(func() { work(b.ctx) })
	}
}

// headerFolder returns where that header is kept, and the flags that it is made with. The
// folder is "" for a build that has no use for it.
func (b *builder) headerFolder(c cBuild) (dir string, flags []string) {
	usual := b.file.Language == source.CPP && !b.opts.Sanitize && !b.opts.Tool && runtime.GOOS != "darwin" &&
		!strings.Contains(identity(c.compiler), "clang")
	if !usual || b.opts.CacheDir == "" || !strings.Contains(b.prelude+b.text, everything) {
		return "", nil
	}
	// The flags for the linker vary with the memory limit, and are nothing to a header.
	flags = slices.DeleteFunc(b.cFlags(c), func(flag string) bool { return flag == "-static" || strings.HasPrefix(flag, "-Wl,") })
	return filepath.Join(b.opts.CacheDir, "headers", store.Key(append(flags, identity(c.compiler))...)), flags
}

// precompiled returns the folder of the header if it is made. Otherwise it returns "", and a
// function that starts making it, to be called once the build no longer needs the processor.
func (b *builder) precompiled(c cBuild) (dir string, start func()) {
	dir, flags := b.headerFolder(c)
	header := filepath.Join(dir, everything+".gch")
	if _, err := os.Stat(header); dir == "" || err == nil {
		return dir, func() {}
	}
	return "", func() {
		if b.opts.Background != nil {
			b.opts.Background.once(header, func(ctx context.Context) { precompile(ctx, c.compiler, flags, header) })
		}
	}
}

// precompile makes the header, and gives up quietly, since builds work without it.
func precompile(ctx context.Context, compiler string, flags []string, header string) {
	if os.MkdirAll(filepath.Dir(header), 0o700) != nil {
		return
	}
	scratch, err := store.NewScratch(filepath.Dir(header))
	if err != nil {
		return
	}
	defer scratch.Remove()
	drafts := scratch.Dir
	wrapper, draft := filepath.Join(drafts, "wrapper.h"), filepath.Join(drafts, "wrapper.h.gch")
	if os.WriteFile(wrapper, []byte("#include <"+everything+">\n"), 0o600) != nil {
		return
	}
	command := slices.Concat([]string{compiler}, flags, []string{"-x", "c++-header", wrapper, "-o", draft})
	r, err := run.Once(ctx, run.Launch{Scratch: scratch, Cold: command, Env: environment(), Memory: compilerMemory}, drafts, compilerLimits)
	if err == nil && r.Status == run.Exited {
		_ = os.Rename(draft, header) // another build may have got there first
	}
}

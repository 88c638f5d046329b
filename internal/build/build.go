// Package build turns someone's source file, as its author keeps it, or their
// command line into a [run.Program]. It finds the language's tools, builds as the
// judge did, and caches the result.
package build

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/build/source"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
	"github.com/sharkfuzz/sharkfuzz/internal/run/proc"
	"github.com/sharkfuzz/sharkfuzz/internal/run/store"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

const (
	// cacheFormat is part of every key. Change it when a build of the same
	// source, flags and tools would leave something different.
	cacheFormat = "3"
	cacheBound  = 256 << 20

	manifestName = "manifest.json"

	maxStack = 2 << 30 // every thread reserves this much, so more can fail to start
)

// A builder turns one source file into a launch.
type builder struct {
	folder   string            // that the source is in
	prelude  string            // C++ that goes before the source
	imported map[string][]byte // the modules beside it that a script imports
	ctx      context.Context
	opts     Options
	file     *source.File
	text     string // that of the private copy
	copy     string // the name of the file's private copy
	notes    []note.Note
	scratch  *store.Scratch
	cache    store.Cache
	dir      string // where the products go
	stack    int64  // the size of the native stack that runs will get
}

// A manifest is what a build found out, kept with its products.
type manifest struct {
	Standard    string   // the C++ standard that served, if not the one asked for
	Classes     []string // the user's, one of which has the function that is called
	Unchecked   bool     // --sanitize was asked of a compiler that has no ASan
	UsesThreads bool
	MainClass   string
	ColdReason  string // a feature that rules out warm runs
	Tool        string // the real tool behind a launcher
}

// Source builds the source file at path, or takes its build from the cache. The
// file is only read. The caller must Close the Program.
//
// The error is a [*CompileError] if the source is at fault, and a
// [*ToolchainError] if a tool is missing.
func Source(ctx context.Context, path string, opts Options) (*run.Program, error) {
	file, err := source.Read(ctx, path)
	if err == nil && opts.Text != "" {
		file = file.WithText(opts.Text)
	}
	if err != nil {
		return nil, err
	}
	b, err := newBuilder(ctx, opts)
	if err != nil {
		return nil, err
	}
	b.file, b.text = file, file.Copy(runtime.GOOS)
	b.folder, _ = filepath.Abs(filepath.Dir(path)) // if that fails, nothing is found beside it
	b.noteSource()
	language := languages[file.Language]
	if err := b.addDriver(language); err != nil {
		return b.finish(run.Launch{}, err)
	}
	l, err := language.build(b)
	l.Traits, l.Function = language.Traits, opts.Call != nil
	l.Name, l.Text, l.Copy = file.Name, file.Text, b.copy
	l.Paths, l.WorkDir = run.Paths(file.Paths()), strings.Repeat("in/", file.Depth())
	l.Env = override(l.Env, file.Environment())
	l.UsesFiles = file.UsesFiles()
	b.bringFiles(&l, b.imported)
	return b.finish(l, err)
}

// Ahead builds a source into the cache, for a Source that will soon follow and report any error.
func Ahead(ctx context.Context, path string, opts Options) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return // a pipe can be read only once
	}
	opts.Background = nil // which would take a core from the builds beside this one
	if program, err := Source(ctx, path, opts); err == nil {
		_ = program.Close() // a scratch folder that is left is removed by a later run
	}
}

// IsSource reports whether path has the extension of a language that Source builds.
func IsSource(path string) bool { return source.HasExtension(path) }

func newBuilder(ctx context.Context, opts Options) (*builder, error) {
	opts = opts.withDefaults()
	parents := []string{os.TempDir(), opts.CacheDir}
	if runtime.GOOS == "linux" {
		parents = append(parents, "/dev/shm")
	}
	scratch, err := store.NewScratch(parents...)
	if err != nil {
		return nil, err
	}
	return &builder{
		ctx: ctx, opts: opts, file: &source.File{}, scratch: scratch,
		cache: store.Cache{Dir: opts.CacheDir, Bound: cacheBound},
		dir:   filepath.Join(scratch.Dir, run.BuildDir),
		stack: proc.GrowStack(opts.stack()),
	}, nil
}

// finish hands the scratch folder to a new Program, or removes it if the build failed.
func (b *builder) finish(l run.Launch, err error) (*run.Program, error) {
	if err != nil {
		_ = b.scratch.Remove() // err is the news
		return nil, err
	}
	l.Scratch, l.Notes, l.Stack = b.scratch, b.notes, b.stack
	l.Traits = cmp.Or(l.Traits, commandTraits)
	return run.New(l), nil
}

func (b *builder) noteSource() {
	f := b.file
	if f.Guessed {
		b.note(noteLanguageGuessed, string(f.Language))
	}
	if f.Converted {
		b.note(noteSourceEncoding, f.Name)
	}
	if lines := f.EditedLines(runtime.GOOS); len(lines) > 0 {
		b.note(noteEdited, text.Head(strings.ReplaceAll(strings.Trim(fmt.Sprint(lines), "[]"), " ", ", "), 40))
	}
	if name := f.Package(); name != "" && (f.Language != source.Go || name != "main") {
		b.note(notePackageLine, name)
	}
	if b.opts.Sanitize && f.Language != source.C && f.Language != source.CPP {
		b.note(noteSanitizeIgnored, string(f.Language))
	}
}

func (b *builder) path(name string) string { return filepath.Join(b.dir, name) }

// cached fills dir from the cache, or else by produce. The key must hold all
// that the products depend on.
func (b *builder) cached(dir string, key []string, produce func() (manifest, error)) (manifest, error) {
	name := store.Key(append([]string{cacheFormat, runtime.GOOS, runtime.GOARCH, strconv.FormatBool(b.opts.Call != nil)}, key...)...)
	path := filepath.Join(dir, manifestName)
	var m manifest
	if b.cache.Load(name, dir) {
		if data, err := os.ReadFile(path); err == nil && json.Unmarshal(data, &m) == nil {
			return m, nil
		}
	}
	if err := errors.Join(store.RemoveAll(dir), os.Mkdir(dir, 0o700)); err != nil {
		return m, err
	}
	m, err := produce()
	if err != nil {
		return m, err
	}
	data, err := json.Marshal(m)
	if err != nil || os.WriteFile(path, data, 0o600) != nil || b.cache.Save(b.ctx, name, dir) != nil {
		b.note(noteCacheUnwritable, b.cache.Dir)
	}
	return m, b.ctx.Err()
}

// allowWarm reports whether the program may run warm, and notes why if not.
func (b *builder) allowWarm(coldReason string) bool {
	switch {
	case b.opts.Cold, b.opts.Tool:
	case runtime.GOOS == "windows" && b.file.Language == source.Python: // whose runner forks
		b.note(noteColdPlatform, "Windows")
	case coldReason != "":
		b.note(noteColdFeature, coldReason)
	default:
		return true
	}
	return false
}

// smallStack returns the size of a stack if it is less than the judge's, which is
// as large as the memory limit, and otherwise 0.
func (b *builder) smallStack(size int64) int64 {
	if size >= b.opts.stack() {
		return 0
	}
	return max(size, 1)
}

// managed gives the memory that a judge allows a garbage-collected runtime:
// twice the limit, and a fixed amount for the runtime itself.
func (b *builder) managed(extraMiB int64) int64 { return 2*b.opts.MemoryLimit + extraMiB<<20 }

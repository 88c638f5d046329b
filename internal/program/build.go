package program

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/program/internal/proc"
	"github.com/sharkfuzz/sharkfuzz/internal/program/internal/source"
	"github.com/sharkfuzz/sharkfuzz/internal/program/internal/store"
)

const (
	// cacheFormat is part of every key. Change it when a build of the same
	// source, flags and tools would leave something different.
	cacheFormat = "2"
	cacheBound  = 256 << 20

	buildName    = "build" // the directory, in the scratch folder, of what was built
	manifestName = "manifest.json"

	maxStack = 2 << 30 // every thread reserves this much, so more can fail to start
)

// A builder turns one source file into a launch.
type builder struct {
	ctx     context.Context
	opts    Options
	file    *source.File
	program *Program
	cache   store.Cache
	dir     string // where the products go
	stack   int64  // the size of the native stack that runs will get
}

// A manifest is what a build found out, kept with its products.
type manifest struct {
	Notes       []Note
	OpensFiles  bool
	UsesThreads bool
	MainClass   string
	ColdReason  string // a feature that rules out warm runs
	Tool        string // the real tool behind a launcher
}

// Build builds the source file at path, or takes its build from the cache. The
// file is only read. The caller must Close the Program.
//
// The error is a [*CompileError] if the source is at fault, and a
// [*ToolchainError] if a tool is missing.
func Build(ctx context.Context, path string, opts Options) (*Program, error) {
	file, err := source.Read(ctx, path)
	if err != nil {
		return nil, err
	}
	b, err := newBuilder(ctx, opts)
	if err != nil {
		return nil, err
	}
	b.file = file
	p := b.program
	p.language = string(file.Language)
	b.noteSource()
	if p.launch, err = b.build(); err != nil {
		_ = p.Close() // err is the news
		return nil, err
	}
	return p, nil
}

func newBuilder(ctx context.Context, opts Options) (*builder, error) {
	opts = opts.withDefaults()
	p, err := newProgram(opts)
	if err != nil {
		return nil, err
	}
	return &builder{
		ctx: ctx, opts: opts, program: p,
		cache: store.Cache{Dir: opts.CacheDir, Bound: cacheBound},
		dir:   filepath.Join(p.scratch.Dir, buildName),
		stack: proc.GrowStack(min(opts.MemoryLimit, maxStack)),
	}, nil
}

func (b *builder) build() (launch, error) {
	switch b.file.Language {
	case source.C, source.CPP:
		return b.buildC()
	case source.Go:
		return b.buildGo()
	case source.Rust:
		return b.buildRust()
	case source.Java:
		return b.buildJava()
	case source.Kotlin:
		return b.buildKotlin()
	case source.Python:
		return b.buildPython()
	case source.JavaScript:
		return b.buildJavaScript()
	}
	return launch{}, errors.ErrUnsupported
}

func (b *builder) noteSource() {
	f, notes := b.file, &b.program.notes
	if f.Guessed {
		notes.add(note(NoteLanguageGuessed, string(f.Language)))
	}
	if f.Encoding != "" {
		notes.add(note(NoteSourceEncoding, f.Encoding))
	}
	if name := f.Package(); name != "" && (f.Language != source.Go || name != "main") {
		notes.add(note(NotePackageLine, name))
	}
	if b.opts.Sanitize && f.Language != source.C && f.Language != source.CPP {
		notes.add(note(NoteSanitizeIgnored, string(f.Language)))
	}
}

func (b *builder) path(name string) string { return filepath.Join(b.dir, name) }

// useName declares the name of the private copy, so that messages can show the
// user's in its place.
func (b *builder) useName(private string) {
	user := b.file.Name
	b.program.names = strings.NewReplacer(b.path(private), user, "./"+private, user, `.\`+private, user, private, user)
}

// cached fills dir from the cache, or else by produce. The key must hold all
// that the products depend on.
func (b *builder) cached(dir string, key []string, produce func() (manifest, error)) (manifest, error) {
	name := store.Key(append([]string{cacheFormat, runtime.GOOS, runtime.GOARCH}, key...)...)
	path := filepath.Join(dir, manifestName)
	var m manifest
	if b.cache.Load(name, dir) {
		if data, err := os.ReadFile(path); err == nil && json.Unmarshal(data, &m) == nil {
			b.program.notes.add(m.Notes...)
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
	b.program.notes.add(m.Notes...)
	data, err := json.Marshal(m)
	if err != nil || os.WriteFile(path, data, 0o600) != nil || b.cache.Save(b.ctx, name, dir) != nil {
		b.program.notes.add(note(NoteCacheUnwritable, b.cache.Dir))
	}
	return m, b.ctx.Err()
}

// allowWarm reports whether the program may run warm, and notes why if not.
func (b *builder) allowWarm(coldReason string) bool {
	switch {
	case runtime.GOOS == "windows":
		b.program.GoCold(note(NoteColdPlatform, "Windows"))
	case coldReason != "":
		b.program.GoCold(note(NoteColdFeature, coldReason))
	}
	return !b.program.cold.Load()
}

// managed gives the memory that a judge allows a garbage-collected runtime:
// twice the limit, and a fixed amount for the runtime itself.
func (b *builder) managed(extraMiB int64) int64 { return 2*b.opts.MemoryLimit + extraMiB<<20 }

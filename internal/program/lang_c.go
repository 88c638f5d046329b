package program

import (
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/program/internal/source"
)

// executableName has the extension that Windows needs and the others ignore.
const executableName = "program.exe"

// A cBuild is one way to compile C or C++.
type cBuild struct {
	compiler, file, standard string
	static                   bool
}

func (b *builder) buildC() (launch, error) {
	t, c := gxxTool, cBuild{file: "submitted.cpp", standard: "gnu++17"}
	if b.file.Language == source.C {
		t, c = gccTool, cBuild{file: "submitted.c", standard: "gnu11"}
	}
	var err error
	if c.compiler, err = b.find(t); err != nil {
		return launch{}, err
	}
	c.static = runtime.GOOS != "darwin" && !b.opts.Sanitize
	b.useName(c.file)
	key := append(b.cFlags(c), identity(c.compiler), c.file, b.file.Text, runnerSource("redirect.c"), runnerSource("redirect.h"))
	m, err := b.cached(b.dir, key, func() (manifest, error) { return b.compileAnyStandard(c) })
	l := b.native(m)
	if b.opts.Sanitize {
		l.native = false
		// Shadow memory, red zones and the quarantine are not the program's.
		l.memory = 3*b.opts.MemoryLimit + 256<<20
		l.env = environment("ASAN_OPTIONS=detect_leaks=0:color=never:quarantine_size_mb=64:malloc_context_size=5",
			"UBSAN_OPTIONS=color=never")
	}
	return l, err
}

// native is the launch of an executable that needs no runtime.
func (b *builder) native(m manifest) launch {
	return launch{cold: []string{b.path(executableName)}, env: environment(), memory: b.opts.MemoryLimit, native: true, opensFiles: m.OpensFiles}
}

func (b *builder) cFlags(c cBuild) []string {
	flags := []string{"-O2", "-std=" + c.standard, "-DONLINE_JUDGE", "-DBOJ", "-w"}
	if b.opts.Sanitize {
		flags[0] = "-O1" // -O2 removes more of the accesses that are to be checked
		flags = append(flags, "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS")
	}
	if b.file.Language == source.C {
		flags = append(flags, "-fpermissive") // GCC 14 rejects old habits that the judge's only warned of
	}
	if c.static {
		flags = append(flags, "-static")
	}
	switch runtime.GOOS {
	case "darwin": // 512 MiB is the most that its linker takes
		flags = append(flags, fmt.Sprintf("-Wl,-stack_size,%#x", min(b.opts.MemoryLimit, 512<<20)&^0xffff))
	case "windows":
		flags = append(flags, fmt.Sprintf("-Wl,--stack,%d", min(b.opts.MemoryLimit, 1<<30)))
	}
	return flags
}

// compileAnyStandard falls back on the other C++ standards that the judge
// offered, when the errors point to one. It reports the errors of the first try.
func (b *builder) compileAnyStandard(c cBuild) (manifest, error) {
	m, err := b.compileC(c)
	rejected, ok := errors.AsType[*CompileError](err)
	if !ok || b.file.Language != source.CPP {
		return m, err
	}
	var year string
	switch {
	case containsAny(rejected.Output, "c++2", "C++20", "ranges", "contains", "<=>", "erase_if", "ssize", "popcount", "starts_with"):
		year = "20"
	case containsAny(rejected.Output, "is ambiguous", "gets", "ISO C++17"): // C++17 took the names size, data and byte
		year = "14"
	default:
		return m, err
	}
	c.standard = "gnu++" + year
	if m, retryErr := b.compileC(c); retryErr == nil {
		m.Notes = append(m.Notes, note(NoteOtherStandard, "C++"+year))
		return m, nil
	}
	return m, err
}

func (b *builder) compileC(c cBuild) (manifest, error) {
	return b.compileRedirected(func(text string, redirected bool) error {
		err := b.compile(b.cJob(c, text, redirected))
		// Some distributions ship the static libraries apart.
		if err != nil && c.static && containsAny(err.Error(), "cannot find -l", "unable to find library") {
			c.static = false
			err = b.compile(b.cJob(c, text, redirected))
		}
		return err
	})
}

func (b *builder) cJob(c cBuild, text string, redirected bool) job {
	files := map[string]string{c.file: text, "fallback/bits/stdc++.h": runnerSource("everything.h")}
	// A cached build must not remember where it was made: ASan would print that.
	dir := filepath.Join(b.program.scratch.Dir, "source")
	inputs := []string{"-fdebug-prefix-map=" + dir + "=.", "-idirafter", "fallback", c.file}
	if redirected {
		helper := "redirect" + filepath.Ext(c.file)
		files[helper], files["redirect.h"] = runnerSource("redirect.c"), runnerSource("redirect.h")
		inputs = append(inputs, "-include", "redirect.h", helper)
	}
	return job{args: slices.Concat([]string{c.compiler}, b.cFlags(c), inputs, []string{"-lm", "-o", b.path(executableName)}), files: files, dir: dir}
}

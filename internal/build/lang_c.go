package build

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/build/source"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
)

// executableName has the extension that Windows needs and the others ignore.
const executableName = "program.exe"

// A cBuild is one way to compile C or C++.
type cBuild struct {
	compiler, file, standard string
	static                   bool
}

func (b *builder) buildC() (run.Launch, error) {
	t, c := gxxTool, cBuild{file: "submitted.cpp", standard: cmp.Or(b.opts.Standard, "gnu++17")}
	if b.file.Language == source.C {
		t, c = gccTool, cBuild{file: "submitted.c", standard: "gnu11"}
	}
	var err error
	if c.compiler, err = b.find(t); err != nil {
		return run.Launch{}, err
	}
	c.static = runtime.GOOS != "darwin" && !b.opts.Sanitize
	b.copy = c.file
	key := slices.Concat(b.cFlags(c), b.headers(), []string{identity(c.compiler), c.file, b.file.Text, runnerSource("redirect.c"), runnerSource("redirect.h")})
	m, err := b.cached(b.dir, key, func() (manifest, error) { return b.compileAnyStandard(c) })
	if m.Standard != "" && b.opts.Standard == "" {
		b.note(noteOtherStandard, m.Standard)
	}
	l := b.native(m)
	if b.opts.Sanitize {
		l.Native = false
		// Shadow memory, red zones and the quarantine are not the program's.
		l.Memory = 3*b.opts.MemoryLimit + 256<<20
		// Every report gets a stack trace, a failed assertion's too, since its own
		// line is often the library's.
		l.Env = environment("ASAN_OPTIONS=detect_leaks=0:color=never:quarantine_size_mb=64:malloc_context_size=5:handle_abort=1",
			"UBSAN_OPTIONS=color=never:print_stacktrace=1")
	}
	return l, err
}

// headers returns the name and text of each header that the source includes from
// Options.Include, directly or through another, for the cache's key.
func (b *builder) headers() (found []string) {
	directive := regexp.MustCompile(`(?m)^\s*#\s*include\s*[<"](.+?)[>"]`)
	seen := map[string]bool{}
	var follow func(text string, dirs []string)
	follow = func(text string, dirs []string) {
		for _, m := range directive.FindAllStringSubmatch(text, -1) {
			for _, dir := range dirs {
				path := filepath.Join(dir, m[1])
				if data, err := os.ReadFile(path); err == nil && !seen[path] {
					seen[path], found = true, append(found, m[1], string(data))
					follow(string(data), append([]string{filepath.Dir(path)}, b.opts.Include...))
				}
			}
		}
	}
	follow(b.file.Text, b.opts.Include)
	return found
}

// native is the launch of an executable that needs no runtime.
func (b *builder) native(m manifest) run.Launch {
	return run.Launch{Cold: []string{b.path(executableName)}, Env: environment(), Memory: b.opts.MemoryLimit, Native: true, OpensFiles: m.OpensFiles}
}

func (b *builder) cFlags(c cBuild) []string {
	flags := []string{"-O2", "-std=" + c.standard, "-DONLINE_JUDGE", "-DBOJ", "-w"}
	if b.opts.Tool {
		flags[0] = "-O0"
	}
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
		m.Standard = "C++" + year
		return m, nil
	}
	return m, err
}

func (b *builder) compileC(c cBuild) (manifest, error) {
	return b.compileRedirected(func(text string, redirected bool) error {
		err := b.compile(b.cJob(c, text, redirected))
		for err != nil && strings.Contains(err.Error(), "-std="+c.standard) && olderStandard(c.standard) != "" {
			c.standard = olderStandard(c.standard)
			err = b.compile(b.cJob(c, text, redirected))
		}
		// Some distributions ship the static libraries apart.
		if err != nil && c.static && containsAny(err.Error(), "cannot find -l", "unable to find library") {
			c.static = false
			err = b.compile(b.cJob(c, text, redirected))
		}
		return err
	})
}

// olderStandard gives the next name to try on a compiler that does not know a
// standard: the one that its draft had, then the standard before it.
func olderStandard(standard string) string {
	years := []string{"26", "2c", "23", "2b", "20", "2a", "17"}
	dialect, year, _ := strings.Cut(standard, "++")
	if i := slices.Index(years, year); i >= 0 && i+1 < len(years) {
		return dialect + "++" + years[i+1]
	}
	return ""
}

func (b *builder) cJob(c cBuild, text string, redirected bool) job {
	files := map[string]string{c.file: text, "fallback/bits/stdc++.h": runnerSource("everything.h")}
	// A cached build must not remember where it was made: ASan would print that.
	inputs := []string{"-fdebug-prefix-map=" + b.sourceDir() + "=.", "-idirafter", "fallback", c.file}
	for _, dir := range b.opts.Include {
		dir, _ = filepath.Abs(dir) // if that fails, the compiler names the header that it lacks
		inputs = append(inputs, "-I", dir)
	}
	if redirected {
		helper := "redirect" + filepath.Ext(c.file)
		files[helper], files["redirect.h"] = runnerSource("redirect.c"), runnerSource("redirect.h")
		inputs = append(inputs, "-include", "redirect.h", helper)
	}
	return job{args: slices.Concat([]string{c.compiler}, b.cFlags(c), inputs, []string{"-lm", "-o", b.path(executableName)}), files: files}
}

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
	precompiled              string // a folder with a precompiled bits/stdc++.h, or ""
	noASan                   bool   // the compiler has no libraries for its sanitizers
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
	key := slices.Concat(b.cFlags(c), b.headers(), []string{identity(c.compiler), c.file, b.text, b.prelude, b.forkServer()})
	var startPrecompiling func()
	c.precompiled, startPrecompiling = b.precompiled(c)
	m, err := b.cached(b.dir, key, func() (manifest, error) { return b.compileAnyStandard(c) })
	startPrecompiling()
	if m.Standard != "" && b.opts.Standard == "" {
		b.note(noteOtherStandard, m.Standard)
	}
	if m.Unchecked {
		b.note(noteSanitizePartial, filepath.Base(c.compiler))
	}
	l := b.native()
	l.Standard = strings.Replace(m.Standard, "C++", "gnu++", 1)
	if b.forkServer() != "" && !b.opts.Cold {
		l.Warm, l.Forks = l.Cold, true
	}
	if b.opts.Sanitize {
		l.Native = false
		// Shadow memory, red zones and the quarantine are not the program's.
		l.Memory = 3*b.opts.MemoryLimit + 256<<20
		// Every report gets a stack trace, a failed assertion's too, since its own
		// line is often the library's.
		asan := "ASAN_OPTIONS=detect_leaks=0:color=never:quarantine_size_mb=64:malloc_context_size=5:handle_abort=1"
		if b.opts.KeepGoing {
			asan += ":halt_on_error=0:print_legend=0"
		}
		l.Env = environment(asan, "UBSAN_OPTIONS=color=never:print_stacktrace=1")
	}
	return l, err
}

// headers returns the name and text of each header that the source includes from its own
// folder or Options.Include, directly or through another, for the cache's key.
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
	follow(b.file.Text, append([]string{b.folder}, b.opts.Include...))
	return found
}

// forkServer returns the source that is linked in to make runs warm, or "" if there is none.
func (b *builder) forkServer() string {
	if runtime.GOOS == "windows" || b.opts.Tool {
		return ""
	}
	if runtime.GOOS == "linux" {
		return runnerSource("denied.h") + runnerSource("forkserver.h")
	}
	return runnerSource("forkserver.h")
}

// native is the launch of an executable that needs no runtime.
func (b *builder) native() run.Launch {
	return run.Launch{
		Cold: []string{b.path(executableName)}, Env: environment(), Native: true,
		Memory: b.opts.MemoryLimit, SmallStack: b.smallStack(b.nativeStack()),
	}
}

// nativeStack is the size of an executable's stack. On macOS and Windows the linker
// sets it, up to these sizes and in whole pages.
func (b *builder) nativeStack() int64 {
	if most, ok := map[string]int64{"darwin": 512 << 20, "windows": 1 << 30}[runtime.GOOS]; ok {
		return min(b.opts.stack()+0xffff, most) &^ 0xffff
	}
	return b.stack
}

func (b *builder) stackFlags() []string {
	switch runtime.GOOS {
	case "darwin":
		return []string{fmt.Sprintf("-Wl,-stack_size,%#x", b.nativeStack())}
	case "windows":
		return []string{fmt.Sprintf("-Wl,--stack,%d", b.nativeStack())}
	}
	return nil
}

// The judge's GCC only warned of these habits. Clang, which is macOS's g++, and
// GCC 14 reject them unless told not to. Each ignores the other's flags.
const (
	lenientC = "-fpermissive -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion " +
		"-Wno-incompatible-function-pointer-types -Wno-return-type"
	lenientCPP = "-Wno-c++11-narrowing -Wno-register -Wno-reserved-user-defined-literal -Wno-return-type"
)

func (b *builder) cFlags(c cBuild) []string {
	// The last two make an ARM processor compute as the judge's did.
	flags := []string{"-O2", "-std=" + c.standard, "-DONLINE_JUDGE", "-DBOJ", "-w", "-fsigned-char", "-ffp-contract=off"}
	if b.opts.Tool {
		flags[0] = "-O0"
		flags = append(flags, "-DFOR_LINUX") // or testlib on Windows would want CRLF
	}
	if b.opts.Sanitize {
		flags[0] = "-O1" // -O2 removes more of the accesses that are to be checked
		flags = append(flags, "-g", "-D_GLIBCXX_ASSERTIONS")
		if c.noASan {
			flags = append(flags, "-fsanitize=undefined", "-fsanitize-undefined-trap-on-error")
		} else {
			flags = append(flags, "-fsanitize=address,undefined", "-fno-sanitize-recover=all")
		}
		if b.opts.KeepGoing && !c.noASan {
			flags = append(flags, "-fsanitize-recover=address,undefined")
		}
	}
	if b.file.Language == source.C {
		flags = append(flags, strings.Fields(lenientC)...)
	} else {
		flags = append(flags, strings.Fields(lenientCPP)...)
	}
	if c.static {
		flags = append(flags, "-static")
	}
	return append(flags, b.stackFlags()...)
}

// compileAnyStandard falls back on the other C++ standards that judges offer. If none will do,
// it reports the try with the fewest errors, which are likeliest to be the author's own.
func (b *builder) compileAnyStandard(c cBuild) (manifest, error) {
	m, err := b.compileC(c)
	rejected, ok := errors.AsType[*CompileError](err)
	if !ok || b.file.Language != source.CPP || b.opts.Text != "" {
		return m, withoutOurFlags(err)
	}
	years := []string{"20", "23"}
	// C++17 took the names size, data and byte, and dropped random_shuffle. C++14 dropped gets.
	if containsAny(rejected.Output, "gets'", "gets’") {
		years = slices.Insert(years, 0, "11")
	}
	if containsAny(rejected.Output, "is ambiguous", "ISO C++17", "random_shuffle") {
		years = slices.Insert(years, 0, "14")
	}
	for _, year := range years {
		c.standard, c.precompiled = "gnu++"+year, ""
		m, retryErr := b.compileC(c)
		if retryErr == nil {
			m.Standard = "C++" + year
			return m, nil
		}
		other, ok := errors.AsType[*CompileError](retryErr)
		if ok && strings.Count(other.Output, "error") < strings.Count(rejected.Output, "error") {
			rejected = other
		}
	}
	return m, withoutOurFlags(rejected)
}

// withoutOurFlags drops a compiler's remarks on the flags that are meant for another compiler.
func withoutOurFlags(err error) error {
	if rejected, ok := errors.AsType[*CompileError](err); ok {
		remark := regexp.MustCompile(`(?m)^(At (global scope|top level):\n)?\S+: (note|warning): .*(command.line option|unknown warning option).*\n?`)
		rejected.Output = remark.ReplaceAllString(rejected.Output, "")
	}
	return err
}

// compileC does without whatever this compiler turns out to lack.
func (b *builder) compileC(c cBuild) (manifest, error) {
	for {
		err := b.compile(b.cJob(c))
		switch said := fmt.Sprint(err); {
		case strings.Contains(said, "-std="+c.standard) && olderStandard(c.standard) != "" && !isCompileError(err):
			c.standard = olderStandard(c.standard)
		case b.opts.Sanitize && !c.noASan && containsAny(said, "-lasan", "libasan", "libsanitizer", "clang_rt.asan", "-fsanitize="): // MinGW
			c.noASan = true
		case c.static && containsAny(said, "cannot find -l", "unable to find library"): // some distributions ship those apart
			c.static = false
		default:
			return manifest{Unchecked: c.noASan}, err
		}
	}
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

func (b *builder) cJob(c cBuild) job {
	files := map[string]string{c.file: b.text, "fallback/bits/stdc++.h": runnerSource("everything.h")}
	// A cached build must not remember where it was made: ASan would print that.
	inputs := []string{"-fdebug-prefix-map=" + b.sourceDir() + "=.", "-idirafter", "fallback", "-iquote", b.folder, c.file}
	files["fallback/bits/gcd.h"] = runnerSource("gcd.h")
	if b.file.Language == source.CPP && strings.Contains(b.text, "__gcd") && !strings.Contains(b.prelude+b.text, everything) {
		inputs = slices.Insert(inputs, 0, "-include", "fallback/bits/gcd.h")
	}
	if b.prelude != "" { // in a file of its own, so that errors quote the right lines
		files["whole.cpp"] = b.prelude + "#include \"" + c.file + "\"\n"
		inputs[len(inputs)-1] = "whole.cpp"
	}
	if server := b.forkServer(); server != "" {
		files["forkserver.c"] = server
		inputs = append(inputs, "forkserver.c")
		if runtime.GOOS == "linux" {
			inputs = append(inputs, "-Wl,--wrap=fopen,--wrap=fopen64,--wrap=freopen") // see denied.h
		}
	}
	if b.opts.Text != "" && runtime.GOOS == "darwin" {
		inputs = append(inputs, "-ferror-limit=0") // clang stops at 20
	}
	if c.precompiled != "" {
		inputs = append(inputs, "-I", c.precompiled)
	}
	for _, dir := range b.opts.Include {
		dir, _ = filepath.Abs(dir) // if that fails, the compiler names the header that it lacks
		inputs = append(inputs, "-I", dir)
	}
	return job{args: slices.Concat([]string{c.compiler}, b.cFlags(c), inputs, []string{"-lm", "-o", b.path(executableName)}), files: files}
}

package build

import (
	"cmp"
	"os"
	"path/filepath"
)

const defaultMemoryLimit = 512 << 20

// Options say how to build and run a program. The zero value builds as the
// judge did.
type Options struct {
	// Sanitize builds C and C++ with ASan, UBSan and the C++ library's own
	// assertions, without the leak check. A report makes the run Crashed.
	Sanitize bool
	// KeepGoing, with Sanitize, reports each fault and lets the program run on.
	KeepGoing bool
	// PyPy runs Python with PyPy.
	PyPy bool
	// Cold starts a fresh process for every run.
	Cold bool
	// MemoryLimit is in bytes; zero means 512 MiB. Managed runtimes get the
	// allowance on top of it that a judge gives them.
	MemoryLimit int64
	// Include lists folders in which C and C++ look for headers.
	Include []string
	// Standard is a C++ standard such as "gnu++23". A compiler that lacks it uses
	// the newest that it has. Empty means the judge's usual one, gnu++17.
	Standard string
	// Call, if not nil, is the function that the source defines. A driver makes a program of it.
	Call *Call
	// Text, if not empty, is built in place of the file's own. No other C++ standard is
	// tried for it, and its compile errors are not cut short.
	Text string
	// Tool marks a generator, a validator or a checker. It runs only by RunTool,
	// and is built quickly rather than to run fast: testlib.h takes long to optimize.
	Tool bool
	// Background, if not nil, precompiles a header for later builds.
	Background *Background
	// CacheDir keeps builds. Empty means $SHARKFUZZ_CACHE, or else sharkfuzz
	// in the user's cache folder.
	CacheDir string
}

func (o Options) withDefaults() Options {
	if o.MemoryLimit <= 0 {
		o.MemoryLimit = defaultMemoryLimit
	}
	o.CacheDir = cmp.Or(o.CacheDir, os.Getenv("SHARKFUZZ_CACHE"))
	if o.CacheDir == "" {
		if dir, err := os.UserCacheDir(); err == nil {
			o.CacheDir = filepath.Join(dir, "sharkfuzz")
		}
	}
	return o
}

// stack is nearly the whole memory limit, as on a judge. It is a little less, so that
// endless recursion ends as a stack overflow, which names the mistake, and not at that limit.
func (o Options) stack() int64 { return min(o.MemoryLimit-o.MemoryLimit/16, maxStack) }

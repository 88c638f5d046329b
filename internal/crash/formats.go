package crash

import (
	"regexp"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/lazy"
)

// A format is how one runtime reports a crash.
type format struct {
	// heading matches from the start of the report. Its group "kind" is given to kind.
	heading func() *regexp.Regexp
	kind    func(string) string
	// preamble, if any, matches the part of the report that stands just before its heading.
	preamble func() *regexp.Regexp
	// outermostFirst is for a trace that ends with the innermost frame.
	outermostFirst bool
}

const stackOverflow = "stack-overflow"

// formats are tried in order. A failed assertion or an uncaught C++ exception ends in
// abort, which a sanitizer then reports too, so they come before the sanitizers.
var formats = []format{
	// Python. The first line of a long traceback may have been cut, so frames suffice.
	{heading: heading(`(?:^  File ".*", line \d+.*\n(?: .*\n)*)+(?P<kind>[\pL_][\pL\w.]*)`), kind: unqualified, outermostFirst: true,
		preamble: preamble(`(?:Traceback .*\n(?: .*\n)*.*\n\n(?:During handling|The above exception).*\n\n)*Traceback \(most recent call last\):\n`)},
	// Java and Kotlin. The last cause is the first thing that went wrong.
	{heading: heading(`(?:Exception in thread ".*?" |^Caused by: )(?P<kind>[\pL\w.$]+)`), kind: unqualified,
		preamble: preamble(`Exception in thread ".*\n(?:\t.*\n|Caused by: .*\n)*`)},
	// Only endless recursion gives the JVM so long a trace that its heading is cut.
	{heading: heading(`(?:^\tat .*\n){32,}`), kind: always("StackOverflowError")},
	// JavaScript.
	{heading: heading(`^RangeError: Maximum call stack size exceeded`), kind: always(stackOverflow), preamble: sourceExcerpt},
	{heading: heading(`^(?P<kind>\w*Error)\b.*\n(?:.*\n)*?    at `), kind: unqualified, preamble: sourceExcerpt},
	// Go and Rust.
	{heading: heading(`^fatal error: stack overflow|^thread .* has overflowed its stack`), kind: always(stackOverflow), preamble: preamble(`(?:^runtime: .*\n)+`)},
	{heading: heading(`(?:panic|fatal error): (?P<kind>.*)\n(?:.*\n)*?goroutine \d+ `), kind: byPhrase("panic")},
	{heading: heading(`^thread '.*panicked at (?P<kind>.*\n?.*)`), kind: byPhrase("panic")},
	// C and C++.
	{heading: heading(`(?:terminate called after throwing an instance of '|libc\+\+abi.* uncaught exception of type )(?P<kind>\w+(?:::\w+)*)`), kind: asItIs},
	{heading: heading(`^.*(?:: [Aa]ssertion (?P<kind>.*) failed|Assertion failed: .*, line \d+)`), kind: byPhrase("assertion-failed")},
	{heading: heading(`^.*:\d+: runtime error: (?P<kind>.*)`), kind: byPhrase("undefined-behavior")},
	{heading: heading(`ERROR: AddressSanitizer: (?:attempting )?(?P<kind>[\w-]+)`), kind: sanitizerKind,
		preamble: preamble(`(?:AddressSanitizer:DEADLYSIGNAL\n)?(?:=+\n)?==\d+==`)},
}

func heading(pattern string) func() *regexp.Regexp { return lazy.Regexp("(?m)" + pattern) }

func preamble(pattern string) func() *regexp.Regexp { return heading(pattern + `\z`) }

// sourceExcerpt is how node begins: the place, its line of source, and a mark under that.
var sourceExcerpt = preamble(`^.*:\d+\n.*\n[ \t]*\^*\n+`)

func asItIs(kind string) string { return kind }

func always(kind string) func(string) string { return func(string) string { return kind } }

// unqualified drops the package or module from a class's name.
func unqualified(class string) string { return class[strings.LastIndex(class, ".")+1:] }

// sanitizerKind gives a signal its usual name, where AddressSanitizer says only "SEGV".
func sanitizerKind(kind string) string {
	if kind == strings.ToUpper(kind) {
		return "SIG" + kind
	}
	return kind
}

// phrases name the crashes that come with a message and no class. The message itself
// will not do, since it holds values that change with the input. The first match wins.
var phrases = []struct{ phrase, kind string }{
	{"out of bounds", "index-out-of-bounds"},
	{"index out of range", "index-out-of-bounds"},
	{"bounds out of range", "index-out-of-bounds"},
	{"out of range for slice", "index-out-of-bounds"},
	{"< this->size()", "index-out-of-bounds"}, // libstdc++'s check in operator[]
	{"<= size()", "index-out-of-bounds"},
	{"insufficient space", "index-out-of-bounds"},
	{"empty()", "empty-container"},
	{"by zero", "division-by-zero"},
	{"divisor of zero", "division-by-zero"},
	{"integer overflow", "integer-overflow"},
	{"with overflow", "integer-overflow"},
	{"null pointer", "null-pointer"},
	{"nil pointer", "null-pointer"},
	{"without returning a value", "missing-return"},
	{"shift", "invalid-shift"},
}

func byPhrase(otherwise string) func(string) string {
	return func(message string) string {
		for _, p := range phrases {
			if strings.Contains(message, p.phrase) {
				return p.kind
			}
		}
		return otherwise
	}
}

package crash

import (
	"strings"
	"testing"
)

// Each report has the form that its runtime writes, with most frames left out.
var reports = []struct{ reason, file, report, origin string }{
	{"Python's innermost frame is its last, and a library's does not count", "d/a.py", `Traceback (most recent call last):
  File "d/a.py", line 4, in <module>
    f()
  File "d/a.py", line 3, in f
    json.loads('x')
  File "/usr/lib/python3/json/data.py", line 346, in loads
json.decoder.JSONDecodeError: Expecting value
`, "JSONDecodeError:3"},
	{"nor does a library's file of the same name", "queue.py", `Traceback (most recent call last):
  File "queue.py", line 2, in <module>
  File "/usr/lib/python3/queue.py", line 168, in get
_queue.Empty
`, "Empty:2"},
	{"an exception in a handler", "a.py", `Traceback (most recent call last):
  File "a.py", line 2, in <module>
KeyError: 1

During handling of the above exception, another exception occurred:

Traceback (most recent call last):
  File "a.py", line 4, in <module>
IndexError: list index out of range
`, "IndexError:4"},
	{"the line of a recursion changes with the input", "a.py", `Traceback (most recent call last):
  File "a.py", line 2, in f
  [Previous line repeated 996 more times]
RecursionError: maximum recursion depth exceeded
`, "RecursionError"},
	{"Java names no folder, and its last cause came first", `C:\풀이\Main.java`, `Exception in thread "main" java.lang.ExceptionInInitializerError
	at Main.main(Main.java:9)
Caused by: java.lang.IndexOutOfBoundsException: Index 0
	at java.base/java.util.ArrayList.get(ArrayList.java:427)
	at Table.<clinit>(Main.java:4)
`, "IndexOutOfBoundsException:4"},
	{"node", "a.js", `a.js:2
  return a.b.c;
             ^

TypeError: Cannot read properties of undefined (reading 'c')
    at f (a.js:2:14)
    at Object.<anonymous> (a.js:4:1)
`, "TypeError:2"},
	{"Go", "a.go", `panic: runtime error: index out of range [1] with length 0

goroutine 1 [running]:
main.main()
	/tmp/x/a.go:5 +0x15
`, "index-out-of-bounds:5"},
	{"Go's stack", "a.go", "runtime: goroutine stack exceeds 1000000000-byte limit\nfatal error: stack overflow\n", "stack-overflow"},
	{"Rust", "a.rs", "thread 'main' panicked at a.rs:7:5:\nattempt to divide by zero\n", "division-by-zero:7"},
	{"a check in a library header is traced to its caller", "a.cpp", `/usr/include/c++/12/bits/stl_vector.h:1123: reference std::vector<int>::operator[](size_type): Assertion '__n < this->size()' failed.
==7==ERROR: AddressSanitizer: ABRT on unknown address
    #3 0x1 in std::vector<int>::operator[](unsigned long) /usr/include/c++/12/bits/stl_vector.h:1123
    #4 0x2 in main a.cpp:3
`, "index-out-of-bounds:3"},
	{"the access, and not the allocation", "a.c", `=================================================================
==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x1
    #0 0x1 in main a.c:8
allocated by thread T0 here:
    #1 0x2 in main a.c:5
`, "heap-buffer-overflow:8"},
	{"undefined behaviour", "a.c", "a.c:6:11: runtime error: signed integer overflow: 2147483647 + 1\n", "integer-overflow:6"},
	{"an exception on macOS", "a.cpp", "libc++abi: terminating due to uncaught exception of type std::out_of_range: vector\n", "std::out_of_range"},
	{"an assertion on macOS", "a.c", "Assertion failed: (n > 0), function main, file a.c, line 4.\n", "assertion-failed:4"},
	{"a bare signal", "a.c", "", "SIGSEGV"},
}

func TestReadAndSplit(t *testing.T) {
	for _, c := range reports {
		for _, prints := range []string{"", "turn 1: " + c.file + ":99\n  [1, 2]\n"} {
			for _, lineEnd := range []string{"\n", "\r\n"} {
				stderr := strings.ReplaceAll(prints+c.report, "\n", lineEnd)
				if got := Read(c.file, "signal SIGSEGV", []byte(stderr)).Origin(); got != c.origin {
					t.Errorf("%s: got %s, want %s", c.reason, got, c.origin)
				}
				if own, report := Split(stderr); own != prints || report != c.report {
					t.Errorf("%s: split into %q and %q", c.reason, own, report)
				}
			}
		}
	}
}

func TestACaughtExceptionIsThePrograms(t *testing.T) {
	const caught = "Traceback (most recent call last):\n  File \"a.py\", line 1, in f\nKeyError: 1\ngoing on\n"
	stderr := caught + "Traceback (most recent call last):\n  File \"a.py\", line 2, in f\nValueError\n"
	if own, _ := Split(stderr); own != caught || Read("a.py", "exit status 1", []byte(stderr)) != (Crash{"ValueError", 2}) {
		t.Errorf("its own prints are %q", own)
	}
}

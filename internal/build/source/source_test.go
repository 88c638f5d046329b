package source

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func mustParse(t *testing.T, name, text string) *File {
	t.Helper()
	f, err := parse(name, []byte(text))
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return f
}

var samples = map[Language]string{
	C:          "#include <stdio.h>\n// def f(): print(1)\nint main() { int n; scanf(\"%d\", &n); }",
	CPP:        "#include<iostream>\nint main() { std::cout << \"fun main(\"; }",
	Go:         "package main\nimport \"fmt\"\nfunc main() {\n\tfmt.Println(1)\n}",
	Java:       "import java.util.*;\npublic class A {\n\tpublic static void main(String args[]) {\n\t\tprint(map);\n\t}\n}",
	JavaScript: "const lines = require('fs').readFileSync(0).toString().split('\\n')\nprint(lines)\nconsole.log(1)",
	Kotlin:     "import java.util.*\nfun main() {\n\tval n = readln().toInt()\n\tprint(n)\n}",
	Python:     "# include <the> fireballs\nn, m = map(int, input().split())\nfor i in range(m):\n\tprint(i // 5)",
	Rust:       "use std::io;\nfn main() { let mut s = String::new(); println!(\"{}\", s); }",
}

func TestLanguageIsToldFromTheText(t *testing.T) {
	for want, text := range samples {
		wrong := "a.py"
		if want == Python {
			wrong = "a.java"
		}
		for _, name := range []string{"20056", "20056. 마법사 상어", "a.txt", wrong} {
			if f := mustParse(t, name, text); f.Language != want || !f.Guessed {
				t.Errorf("%s as %q: got %s, guessed %v", want, name, f.Language, f.Guessed)
			}
		}
	}
}

func TestExtensionIsTrusted(t *testing.T) {
	for _, tc := range []struct {
		name, text string
		want       Language
	}{
		{"a.CPP", samples[C], CPP},
		{"a.c", samples[C], C},
		{"a.java", "print(1)", Java}, // too little to overrule it
		{"a.py", "broken (", Python},
	} {
		if f := mustParse(t, tc.name, tc.text); f.Language != tc.want || f.Guessed {
			t.Errorf("%s: got %s, guessed %v", tc.name, f.Language, f.Guessed)
		}
	}
}

func TestDecode(t *testing.T) {
	for _, tc := range []struct{ reason, data, text, encoding string }{
		{"BOM and CRLF", "\ufeffa\r\nb\r", "a\nb\n", ""},
		{"CP949 beyond EUC-KR", "# \xbb\xf3\xbe\xee\x8c\x63\n", "# 상어똠\n", "CP949"},
		{"big-endian UTF-16", "\xfe\xff\x00a\xc0\xc1", "a상", "UTF-16"},
	} {
		if f := mustParse(t, "a.py", tc.data); f.Text != tc.text || f.Converted != (tc.encoding != "") {
			t.Errorf("%s: got %q, converted %v", tc.reason, f.Text, f.Converted)
		}
	}
}

func TestOnlyAbsolutePathsAreMoved(t *testing.T) {
	real := filepath.ToSlash(t.TempDir())
	table := "t = [" + strings.Repeat("'ab', ", 3*mostLiterals) + "]\n"
	for _, tc := range []struct{ name, text, want string }{
		{"a.c", `fopen("/Users/me/in.txt", "r"); fopen("D:\\a"); f("d:/a");`, `fopen("_root_/Users/me/in.txt", "r"); fopen("_drive_D\\a"); f("d:/a");`},
		{"a.cpp", `fopen(R"x(C:\boj)x");`, `fopen(R"x(_drive_C\boj)x");`},
		{"a.cpp", `ofstream f; name << "` + real + `/out" << n;`, `ofstream f; name << "` + real + `/out" << n;`},
		{"a.kt", `File("""C:\boj\in.txt""")`, `File("""_drive_C\boj\in.txt""")`},
		{"a.py", `os.path.join("/", "boj"); open(f'/home/{me}')`, `os.path.join("_root_/", "boj"); open(f'_root_/home/{me}')`},
		{"a.py", `open("/" + "boj"); open(f"/home/{a > b}")`, `open("_root_/" + "boj"); open(f"_root_/home/{a > b}")`},
		{"a.py", `open(os.sep + a + os.sep + b); os.path.join(os.sep, a)`, ""},
		{"a.py", table + `open("/home/a")`, table + `open("_root_/home/a")`},
		{"a.c", `// fopen("/home/a.txt", "r")` + "\n" + `FILE *f; printf("N:\n"); puts("A: 1"); puts("/n"); puts("/\\_/\\"); puts("/__/ |"); op == "/"; f("/a/b");`, ""},
		{"a.c", "#include \"/home/me/debug.h\"\n" + `fopen("/dev/null", "w"); system("/bin/sh");`, ""},
		{"a.py", `sys.path.append("/home/me/lib"); open(here + "/input.txt"); "/".join(a); ops.get("/", 1); a + "/" + b`, ""},
		{"a.py", `print(input() == "/home/shark")`, ""},
		{"a.js", `require('/home/me/lib.js'); fs; parts.join('/', 1); process.platform`, ""},
	} {
		if got := mustParse(t, tc.name, tc.text).Copy("linux"); got != cmp.Or(tc.want, tc.text) {
			t.Errorf("%.200s: got %s", tc.text, got[max(len(got)-200, 0):])
		}
	}
}

func TestElsewhereAProgramTakesItselfToBeOnTheJudge(t *testing.T) {
	for _, tc := range []struct{ name, text, want string }{
		{"a.js", `f(process.platform, a.process.platform, 'process.platform', require('os').EOL)`, `f("linux", a.process.platform, 'process.platform', "\n")`},
		{"a.py", `if sys.platform == "darwin" or os.name == "nt": pass # sys.platform`, `if "linux" == "darwin" or "posix" == "nt": pass # sys.platform`},
		{"a.py", "if os.name == 'posix':\n  import resource", ""},
		{"a.java", `boolean local = System.getProperty("os.name").contains("Mac");`, `boolean local = "Linux".contains("Mac");`},
	} {
		if got := mustParse(t, tc.name, tc.text).Copy("darwin"); got != cmp.Or(tc.want, tc.text) {
			t.Errorf("%s: got %s", tc.text, got)
		}
	}
}

func TestTheFileBehindStderrIsALog(t *testing.T) {
	for _, tc := range []struct{ name, text, want string }{
		{"a.c", `freopen("i.txt", "r", stdin), freopen("a.txt", "w", stdout), freopen("b.txt", "w", stderr); fprintf(stderr, "t");`, "b.txt"},
		{"a.c", "#define SIDE \"b.txt\"\nfreopen(SIDE, \"w\", stderr);", "b.txt"},
		{"a.c", `sprintf(name, "x"); char side[] = "b%d.txt"; freopen(side, "w", stderr);`, "b*.txt"},
		{"a.c", `freopen("a.txt", "w", stdout); freopen("a.txt", "a", stderr);`, ""},
		{"a.c", `freopen("debug.txt", "w", stdout); puts("1");`, ""},
		{"a.cpp", `ofstream side("b.txt"), other; cerr.rdbuf(side.rdbuf()); freopen((name + ".e").c_str(), "w", stderr);`, "b.txt *.e"},
		{"a.py", "name = 'b.txt'\nside = open(name, 'w')\nsys.stderr = side\nprint('a.txt', file=sys.stderr)", "b.txt"},
		{"a.py", "with open('b.txt', 'w') as side, redirect_stderr(side): pass", "b.txt"},
		{"a.java", `PrintStream side = new PrintStream("b.txt"); System.setErr(side); System.setOut(new PrintStream("a.txt"));`, "b.txt"},
		{"a.go", `os.Stderr, _ = os.Create("b.txt")`, "b.txt"},
	} {
		if got := strings.Join(mustParse(t, tc.name, tc.text).Paths().Logs, " "); got != tc.want {
			t.Errorf("%s: got %q, want %q", tc.text, got, tc.want)
		}
	}
}

func TestAProgramThatOpensNothingHasNoCandidates(t *testing.T) {
	if p := mustParse(t, "a.py", `print("YES" if a else "in.txt")`).Paths(); len(p.Inputs)+len(p.Folders) > 0 {
		t.Errorf("got %+v", p)
	}
}

func TestPublicTypesAreTopLevel(t *testing.T) {
	f := mustParse(t, "a.java", "/* public class A { */ class B { char c = '}'; public class C {} }\npublic\nabstract class 디 {}")
	if got := f.PublicTypes(); !slices.Equal(got, []string{"디"}) {
		t.Errorf("got %q", got)
	}
}

func TestPythonImports(t *testing.T) {
	f := mustParse(t, "a.py", "import sys, os.path as p; from collections import deque\n# import no\ndef f():\n  import math\nqueue = 'import no'")
	if got := f.PythonImports(); !slices.Equal(got, []string{"collections", "math", "os", "sys"}) {
		t.Errorf("got %q", got)
	}
}

func TestJavaScriptColdFeature(t *testing.T) {
	for text, want := range map[string]string{
		"require('node:fs'); process.stdin.on('data', f); // require('vm')": "",
		"if (process.env.USER === 'a') process.exit()":                      "",
		"process.env.SEEN = 1":      "process.env",
		"process.chdir('..')":       "process.chdir",
		"require(`worker_threads`)": "worker_threads",
	} {
		if got := mustParse(t, "a.js", text).JavaScriptColdFeature(); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

// Whatever the bytes, nothing panics, and the copy keeps the author's lines.
func FuzzParse(f *testing.F) {
	extensions := []string{"", ".c", ".cpp", ".go", ".java", ".js", ".kt", ".py", ".rs"}
	for i := range extensions {
		for _, text := range []string{samples[Java], "R\"(", "'\\", `File(fopen("a"),'`, "# coding: x\npackage a", `open("/home/%d.in", R"()", "C:", "")`} {
			f.Add(uint8(i), []byte(text))
		}
	}
	f.Fuzz(func(t *testing.T, extension uint8, data []byte) {
		file, err := parse("a"+extensions[int(extension)%len(extensions)], data)
		if err != nil {
			return
		}
		file.JavaScriptColdFeature()
		file.PythonImports()
		file.Paths()
		file.Environment()
		text := file.Copy("windows")
		if !utf8.ValidString(text) || strings.Count(text, "\n") != strings.Count(file.Text, "\n") {
			t.Errorf("%q became %q", file.Text, text)
		}
	})
}

package source

import (
	"cmp"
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
		if f := mustParse(t, "a.py", tc.data); f.Text != tc.text || f.Encoding != tc.encoding {
			t.Errorf("%s: got %q as %q", tc.reason, f.Text, f.Encoding)
		}
	}
}

func TestOnlyAbsolutePathsAreMoved(t *testing.T) {
	for _, tc := range []struct{ name, text, want string }{
		{"a.c", `fopen("/Users/me/in.txt", "r"); f("D:\\a"); f("d:/a");`, `fopen("_root_/Users/me/in.txt", "r"); f("_drive_D\\a"); f("_drive_d/a");`},
		{"a.cpp", `f(R"x(C:\boj)x");`, `f(R"x(_drive_C\boj)x");`},
		{"a.kt", `File("""C:\boj\in.txt""")`, `File("""_drive_C\boj\in.txt""")`},
		{"a.py", `os.path.join("/", "boj"); open(f'/home/{me}')`, `os.path.join("_root_/", "boj"); open(f'_root_/home/{me}')`},
		{"a.js", `f(process.platform, a.process.platform, 'process.platform')`, `f("linux", a.process.platform, 'process.platform')`},
		{"a.c", `// fopen("/home/a.txt", "r")` + "\n" + `printf("N:\n"); puts("A: 1"); puts("/n"); puts("/\\_/\\"); op == "/"; f("/a/b");`, ""},
		{"a.c", "#include \"/home/me/debug.h\"\n" + `fopen("/dev/null", "w"); system("/bin/sh");`, ""},
		{"a.py", `sys.path.append("/home/me/lib"); open(here + "/input.txt"); "/".join(a); ops.get("/", 1)`, ""},
		{"a.js", `require('/home/me/lib.js'); parts.join('/', 1)`, ""},
	} {
		if got := mustParse(t, tc.name, tc.text).Copy(); got != cmp.Or(tc.want, tc.text) {
			t.Errorf("%s: got %s", tc.text, got)
		}
	}
}

func TestAProgramThatOpensNothingHasNoCandidates(t *testing.T) {
	if p := mustParse(t, "a.py", `print("YES" if a else "in.txt")`).Paths(); len(p.Inputs)+len(p.Guesses)+len(p.Folders) > 0 {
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
		text := file.Copy()
		if !utf8.ValidString(text) || strings.Count(text, "\n") != strings.Count(file.Text, "\n") {
			t.Errorf("%q became %q", file.Text, text)
		}
	})
}

package build

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
)

// Programs that add two numbers.
const (
	sumC      = "#include <stdio.h>\nint main(void) { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", a + b); }\n"
	sumPython = "a, b = map(int, input().split())\nprint(a + b)\n"
	sumJS     = "const [a, b] = require('fs').readFileSync('/dev/stdin', 'utf8').split(' ').map(Number);\nconsole.log(a + b);\n"
	sumMain   = "public static void main(String[] args) { java.util.Scanner s = new java.util.Scanner(System.in); System.out.println(s.nextInt() + s.nextInt()); }"
)

func TestFilesAsPeopleKeepThem(t *testing.T) {
	cp949 := func(text string) string { s, _ := korean.EUCKR.NewEncoder().String(text); return s }
	utf16 := func(text string) string {
		s, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		return s
	}
	crlf := func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }
	for _, tc := range []struct {
		reason, name, text string
		opts               Options
		notes              []wantedNote
	}{
		{reason: "odd characters in the name", name: "-[골드 4]\u2005파이어볼 (1).c", text: "\ufeff" + crlf(sumC)},
		{reason: "the judge's macros", name: "a.cpp",
			text: "#include <cstdio>\n#if defined ONLINE_JUDGE && defined BOJ && __cplusplus == 201703 && __OPTIMIZE__\n" + sumC + "#endif\n"},
		{reason: "C++ in a .c file", name: "a.c", text: "#include <cstdio>\nusing namespace std;\n" + sumC,
			notes: []wantedNote{{"language-guessed", "C++"}}},
		{reason: "a name that C++17 took", name: "a.cpp",
			text:  "#include <cstddef>\nusing namespace std;\nint byte; int f() { return byte; }\n" + sumC,
			notes: []wantedNote{{"other-standard", "C++14"}}},
		{reason: "C++20", name: "a.cpp", text: "#include <bit>\nint n = std::popcount(1u);\n" + sumC,
			notes: []wantedNote{{"other-standard", "C++20"}}},
		{reason: "gets, which C++14 dropped", name: "a.cpp", text: "#include <cstdio>\nvoid f(char *s) { gets(s); }\n" + sumC,
			notes: []wantedNote{{"other-standard", "C++11"}}},
		{reason: "narrowing, which only clang rejects", name: "a.cpp", text: "struct A { int n; }; A f(unsigned long n) { register int r; return {n}; }\n" + sumC},
		{reason: "a missing header, which GCC 14 and clang reject", name: "a.c", text: "f(char *s) { memset(s, 0, abs(1)); return; }\n" + sumC},
		{reason: "Korean class, package and CP949, helper first", name: "BOJ 20056.java",
			text:  cp949(crlf("package 백준.삼성;\n// public class 주석\nclass 공 {}\npublic final class 마법사_상어 {" + sumMain + "}\n")),
			notes: []wantedNote{{"class-not-main", "마법사_상어"}, {"package-line", "백준.삼성"}, {"source-encoding", "UTF-8"}}},
		{reason: "no extension, and a helper with a main", name: "20056. 파이어볼",
			text:  "public class A { public static void main(String[] a) {} }\nclass Main {" + sumMain + "}",
			notes: []wantedNote{{"language-guessed", "Java"}, {"public-class", "A"}}},
		{reason: "a package that the JVM reserves", name: "Main.java", text: "package java.boj;\npublic class Main {" + sumMain + "}",
			notes: []wantedNote{{"package-line", "java.boj"}}},
		{reason: "a package named after a folder", name: "Main.java", text: "package 삼성 기출.2020;\npublic class Main {" + sumMain + "}",
			notes: []wantedNote{{"package-line", "삼성 기출.2020"}}},
		{reason: "a coding line", name: "풀이.py", text: cp949("# -*- coding: cp949 -*-\n합 = '똠'\nassert len(합) == 1\n" + sumPython),
			notes: []wantedNote{{"source-encoding", "UTF-8"}}},
		{reason: "named like a module that it imports", name: "collections.py", text: utf16("from collections import deque\n" + sumPython),
			notes: []wantedNote{{"source-encoding", "UTF-8"}}},
		{reason: "the wrong extension", name: "a.js", text: sumPython, notes: []wantedNote{{"language-guessed", "Python"}}},
		{reason: "PyPy, and a file in a comment", name: "a.py", text: "import __pypy__\n# sys.stdin = open('input.txt')\n" + sumPython, opts: Options{PyPy: true}},
		{reason: "nothing to sanitize", name: "a.js", text: "#!/usr/bin/env node\n" + sumJS, opts: Options{Sanitize: true},
			notes: []wantedNote{{"sanitize-ignored", "JavaScript"}}},
		{reason: "an ES module", name: "a.js", notes: []wantedNote{{"cold-feature", "ESM"}},
			text: "import { readFileSync } from 'fs';\nconst [a, b] = readFileSync(0, 'utf8').split(' ');\nconsole.log(+a + +b);"},
		{reason: "a package other than main", name: "a_test.go", notes: []wantedNote{{"package-line", "boj"}},
			text: "package boj\nimport \"fmt\"\nfunc main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(a + b) }"},
	} {
		t.Run(tc.reason, func(t *testing.T) {
			t.Parallel()
			longFor(t, tc.name, ".java")
			p := build(t, tc.name, tc.text, tc.opts)
			wantSums(t, p)
			wantNotes(t, p, tc.notes...)
		})
	}
}

func TestCompileErrorsNameTheUsersFileAndLine(t *testing.T) {
	for _, tc := range []struct{ name, text, want string }{
		{"내 풀이.c", "#include <stdio.h>\nint main() {\n  fopen(\"in.txt\", \"r\") oops;\n}", "내 풀이.c:3"},
		{"내 풀이.java", "public class 풀이 {\n  public static void main(String[] a) {\n    oops();\n  }\n}", "내 풀이.java:3"},
		{"내 풀이.py", "print(1)\n\nif True print(2)\n", `"내 풀이.py", line 3`},
		{"내 풀이.js", "console.log(1);\n\nlet = = 2;\n", "내 풀이.js:3"},
		{"내 풀이.go", "package main\nfunc main() {\n  oops()\n}", "내 풀이.go:3"},
		{"내 풀이.rs", "fn main() {\n\n  oops();\n}", "내 풀이.rs:3"},
		{"no main.c", "#include <stdio.h>\nint f(void) { return 1; }", "main"},
		{"no main.java", "public class Solution { int solve() { return 1; } }", "no class has a main method"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			t.Parallel()
			longFor(t, tc.name, ".java")
			_, err := tryBuild(t, tc.name, tc.text, Options{})
			if !isCompileError(err) || !strings.Contains(err.Error(), tc.want) || strings.Contains(err.Error(), "sharkfuzz") {
				t.Fatalf("want a compile error with %q and no word of ours, got: %v", tc.want, err)
			}
			wantNoPaths(t, err.Error())
		})
	}
}

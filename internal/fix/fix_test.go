package fix_test

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/build"
	"github.com/sharkfuzz/sharkfuzz/internal/build/source"
	"github.com/sharkfuzz/sharkfuzz/internal/fix"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

// Each program prints how many of 1..n are below 3, where it should count 3 too.
var programs = map[string]string{
	"a.py":   "n = int(input())\ncount = 0\nfor i in range(1, n + 1):\n    if i < 3:\n        count += 1\nprint(count)\n",
	"a.js":   "const n = +require('fs').readFileSync(0, 'utf8');\nlet count = 0;\nfor (let i = 1; i <= n; i++)\n  if (i < 3) count++;\nconsole.log(count);\n",
	"a.c":    "#include <stdio.h>\nint main() { int n, count = 0; scanf(\"%d\", &n);\n  for (int i = 1; i <= n; i++)\n    if (i < 3) count++;\n  printf(\"%d\\n\", count); }\n",
	"a.cpp":  "#include <iostream>\nint main() { int n, count = 0; std::cin >> n;\n  for (int i = 1; i <= n; i++)\n    if (i < 3) count++; else continue;\n  std::cout << count << '\\n'; }\n",
	"A.java": "public class A { public static void main(String[] a) {\n  int n = new java.util.Scanner(System.in).nextInt(), count = 0;\n  for (int i = 1; i <= n; i++)\n    if (i < 3) count++;\n  System.out.println(count); } }\n",
}

func TestACombinedProgramActsAsEachEdit(t *testing.T) {
	t.Setenv("SHARKFUZZ_CACHE", t.TempDir())
	for name, text := range programs {
		t.Run(name, func(t *testing.T) {
			testenv.Need(t, map[string]string{".py": "python3", ".js": "node", ".c": "gcc", ".cpp": "g++", ".java": "javac"}[filepath.Ext(name)])
			if name != "a.py" && name != "a.c" {
				testenv.Long(t)
			}
			path := filepath.Join(t.TempDir(), name)
			if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
				t.Fatal(err)
			}
			file, _ := source.Read(t.Context(), path)
			p := fix.Read(file)
			combined, _ := p.Combine(p.Edits(), "")
			program, err := build.Source(t.Context(), path, build.Options{Text: combined.Text})
			for round := 0; err != nil && round < 3; round++ {
				combined, _ = p.Combine(combined.Without(err.Error()), "")
				program, err = build.Source(t.Context(), path, build.Options{Text: combined.Text})
			}
			if err != nil {
				t.Fatal(err)
			}
			defer program.Close()
			wanted := slices.IndexFunc(combined.Edits, func(e fix.Edit) bool {
				_, after := p.Show(e)
				return e.Line == 4 && strings.Contains(after, "i <= 3")
			})
			for choice, want := range map[int]string{-1: "2\n", wanted: "3\n"} {
				files := map[string][]byte{fix.ChoiceFile: []byte(strconv.Itoa(choice))}
				r, err := program.RunWithFiles(t.Context(), []byte("5\n"), files, run.Limits{Time: time.Minute})
				if err != nil || wanted < 0 || string(r.Stdout) != want {
					t.Errorf("edit %d printed %q, want %q: %v %s", choice, r.Stdout, want, err, r.Stderr)
				}
			}
		})
	}
}

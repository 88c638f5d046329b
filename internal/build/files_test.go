package build

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/run"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

// A route is one way in which a program that adds two numbers gets at a file.
type route struct {
	code          string
	reads, writes string // the names in the notes
}

// quickRoutes is how many of each language's routes are not long tests.
const quickRoutes = 3

// Each frame holds all the routes of a language, so that it is compiled once, and
// $ROUTE chooses among them. REAL is the folder of the user's own files.
var fileUsers = []struct {
	name, frame, branch string
	routes              []route
}{
	{"a.c", `#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#define FILEIO(name) freopen(name ".txt", "r", stdin)
#define READ scanf("%d %d", &a, &b)
int main(void) {
	int a = 0, b = 0, route = atoi(getenv("ROUTE")); char text[999] = "";
ROUTES	printf("%d\n", a + b);
}`, "if (route == %d) { %s }\n", []route{
		{`FILEIO("joined"); READ;`, "joined.txt", ""},
		{`fscanf(fopen("C:\\Users\\상어\\in.txt", "rt"), "%d %d", &a, &b);`, `C:\Users\상어\in.txt`, ""},
		{`read(open("REAL/input.txt", O_RDONLY), text, 98); sscanf(text, "%d %d", &a, &b);`, "REAL/input.txt", ""},
		{`READ; freopen("REAL/output.txt", "w", stdout);`, "", "REAL/output.txt"},
		{`fscanf(fopen("paused.txt", "r") ?: tmpfile(), "%d %d", &a, &b); getchar();`, "paused.txt", ""},
		{`freopen("my input", "r", stdin); freopen("o", "w", stdout); READ;`, "my input", "o"},
		{`freopen("error_case.txt", "r", stdin); READ;`, "error_case.txt", ""},
		{`getcwd(text, 900); freopen(strcat(text, "/beside.txt"), "r", stdin); READ;`, "beside.txt", ""},
		{`freopen("in.txt", "r", stdin); freopen("sand.txt", "w", stdout); freopen("notes.txt", "w", stderr); READ; fputs("7", stderr);`, "in.txt", "sand.txt"},
	}},
	{"a.cpp", `#include <cstdlib>
#include <fstream>
#include <iostream>
using namespace std;
int main() {
	int a = 0, b = 0, route = atoi(getenv("ROUTE"));
ROUTES	cout << a + b;
}`, "if (route == %d) { %s }\n", []route{
		{`ifstream in("input.txt"); in >> a >> b;`, "input.txt", ""},
		{`string dir = "REAL"; std::ifstream file; file.open(dir + "/input.txt"); file >> a >> b;`, "REAL/input.txt", ""},
		{`fstream both{"data", ios::in}; both >> a >> b;`, "data", ""},
		{`ifstream 입력(R"(D:\boj\입력.txt)"); 입력 >> a >> b;`, `D:\boj\입력.txt`, ""},
		{`string name = "shark"; ifstream(name + ".in") >> a >> b; ofstream(name + ".out") << a + b; return 0;`, "shark.in", "shark.out"},
		{`fstream in("REAL/sample.in", ios::in), out("REAL/mine.txt", ios::out); in >> a >> b; out << a + b; return 0;`, "REAL/sample.in", "REAL/mine.txt"},
		{`ifstream("first.txt") >> a >> b; ofstream("second.txt", ios::app) << a + b; return 0;`, "first.txt", "second.txt"},
	}},
	{"a.py", `import os, sys, pathlib
route = int(os.environ["ROUTE"])
ROUTES
print(sum(map(int, line.split())))`, "if route == %d: %s\n", []route{
		{`sys.stdin = open("input.txt"); line = input()`, "input.txt", ""},
		{`line = open(os.path.join(os.path.dirname(__file__), f"{20000 + 57}_input.txt"), encoding="utf8").read()`, "20057_input.txt", ""},
		{`line = pathlib.Path("REAL/input.txt").read_text()`, "REAL/input.txt", ""},
		{`line = open(r"C:\Users\상어\in.txt", "rb").read()`, `C:\Users\상어\in.txt`, ""},
		{`os.chdir("REAL"); line = os.read(os.open("input.txt", os.O_RDONLY), 99)`, "input.txt", ""},
		{`pathlib.Path("note").write_text(open("x").read()); line = open("note").read()`, "file x,", ""},
		{`assert os.path.isfile("there.txt"); line = open("there.txt").read()`, "there.txt", ""},
		{`line = (pathlib.Path(__file__).resolve().parent.parent.parent / "up.txt").read_text()`, "../../up.txt", ""},
		{`line = open(os.path.expanduser("~/boj/in.txt")).read()`, "boj/in.txt", ""},
		{`read = sys.stdin.readline; sys.stdin = open("unused.txt"); line = read()`, "unused.txt", ""},
		{`line = input(); sys.stdout = open("REAL/output.txt", "w")`, "", "REAL/output.txt"},
		{`sys.stderr = open("side.txt", "w"); line = open("in%d.txt" % (3 * 7)).read()`, "in21.txt", ""},
		{`line = input(); sys.stdout = open(os.environ["OUTPUT_PATH"], "w")`, "", "output.txt"},
		{`line = input(); sys.stdout = open("results/" + "sum", "w")`, "", "results/sum"},
	}},
	{"a.js", `const fs = require('fs'), route = Number(process.env.ROUTE);
const sum = (text) => String(text).trim().split(' ').reduce((s, n) => s + Number(n), 0);
ROUTES`, "if (route === %d) { %s }\n", []route{
		{`console.log(sum(fs.readFileSync('input.txt')));`, "input.txt", ""},
		{`console.log(sum(fs.readFileSync(__dirname + '/../예제.txt')));`, "../예제.txt", ""},
		{`require('readline').createInterface({ input: fs.createReadStream('REAL/input.txt') }).on('line', (l) => console.log(sum(l)));`, "REAL/input.txt", ""},
		{`console.log(sum(fs.readFileSync('./input.js')));`, "input.js", ""},
		{`console.log(sum(fs.readFileSync(__filename.replace('.js', '.txt'))));`, ".txt", ""},
		{`fs.writeFileSync('REAL/output.txt', String(sum(fs.readFileSync(0))));`, "", "REAL/output.txt"},
	}},
	{"Main.java", `import java.io.*; import java.nio.file.*; import java.util.*;
public class Main {
	static class Out extends PrintStream { Out(String f) throws IOException { super(f); } }
	public static void main(String[] args) throws Exception {
	Scanner s = new Scanner(System.in);
	int route = Integer.parseInt(System.getenv("ROUTE"));
ROUTES	System.out.println(s.nextInt() + s.nextInt());
}}`, "if (route == %d) { %s }\n", []route{
		{`System.setIn(new FileInputStream("input.txt")); s = new Scanner(System.in);`, "input.txt", ""},
		{`s = new Scanner(Main.class.getResourceAsStream("input.txt"));`, "input.txt", ""},
		{`System.setOut(new Out("REAL/output.txt"));`, "", "REAL/output.txt"},
		{`s = new Scanner(new FileReader(System.getProperty("user.dir") + "\\src\\res\\input.txt"));`, "input.txt", ""},
		{`File file = new File("REAL/input.txt"); s = new Scanner(file);`, "REAL/input.txt", ""},
		{`s = new Scanner(Files.readAllLines(Paths.get("src", "in")).get(0));`, "src/in", ""},
		{`File f = new File("../input.txt"); byte[] b = new byte[(int) f.length()]; new FileInputStream(f).read(b); s = new Scanner(new String(b));`, "../input.txt", ""},
		{`s = new Scanner(new FileInputStream(Main.class.getResource("input.txt").getPath()));`, "input.txt", ""},
		{`s = new Scanner(Main.class.getResourceAsStream("/top.txt"));`, "/top.txt", ""},
	}},
	{"a.kt", `import java.io.*
fun main() {
	var line = ""
	val route = System.getenv("ROUTE").toInt()
ROUTES	println(line.trim().split(" ").sumOf { it.toInt() })
	kotlin.system.exitProcess(0)
}`, "if (route == %d) { %s }\n", []route{
		{`System.setIn(FileInputStream("input.txt")); line = readLine()!!`, "input.txt", ""},
		{`line = File("REAL", "input.txt").readLines()[0]`, "REAL/input.txt", ""},
		{`line = object {}.javaClass.getResource("/input.txt")!!.readText()`, "/input.txt", ""},
		{`line = readln(); System.setOut(PrintStream(File("REAL/output.txt")))`, "", "REAL/output.txt"},
	}},
	{"a.go", `package main
import ("fmt"; "os"; "strconv")
func main() {
	var a, b int
	route, _ := strconv.Atoi(os.Getenv("ROUTE"))
ROUTES	fmt.Println(a + b)
}`, "if route == %d { %s }\n", []route{
		{`os.Stdin, _ = os.Open("input.txt"); fmt.Scan(&a, &b)`, "input.txt", ""},
		{"text, _ := os.ReadFile(`REAL/input.txt`); fmt.Sscan(string(text), &a, &b)", "REAL/input.txt", ""},
		{`fmt.Scan(&a, &b); os.Stdout, _ = os.Create("REAL/output.txt")`, "", "REAL/output.txt"},
	}},
	{"a.rs", `use std::{fs::{self, File}, io::{read_to_string, stdin, Read}};
fn sum<'a>(text: &'a str) -> i32 { text.split_whitespace().map(|n| n.parse::<i32>().unwrap()).sum() }
fn main() {
	let (mut text, route) = (String::new(), sum(&std::env::var("ROUTE").unwrap()));
ROUTES	println!("{}", sum(&text))
}`, "if route == %d { %s }\n", []route{
		{`File::open("input.txt").unwrap().read_to_string(&mut text).unwrap();`, "input.txt", ""},
		{`return fs::write("REAL/output.txt", sum(&read_to_string(stdin()).unwrap()).to_string()).unwrap();`, "", "REAL/output.txt"},
	}},
}

// realFolder returns a folder of the user's, which no run may read or change.
func realFolder(t *testing.T) string {
	real := tempDir(t)
	writeFile(t, filepath.Join(real, "input.txt"), "40 50\n")
	writeFile(t, filepath.Join(real, "output.txt"), "the user's")
	keepUnchanged(t, real)
	return filepath.ToSlash(real)
}

func TestProgramsThatNeedTheirFiles(t *testing.T) {
	real := strings.NewReplacer("REAL", realFolder(t))
	t.Setenv("OUTPUT_PATH", real.Replace("REAL/output.txt"))
	for _, tc := range fileUsers {
		var branches strings.Builder
		for i, r := range tc.routes {
			fmt.Fprintf(&branches, tc.branch, i, r.code)
		}
		text := real.Replace(strings.Replace(tc.frame, "ROUTES", branches.String(), 1))
		for i, r := range tc.routes {
			t.Run(fmt.Sprint(tc.name, "/", i), func(t *testing.T) {
				if i >= quickRoutes {
					testenv.Long(t)
				}
				longFor(t, tc.name, ".java")
				t.Setenv("ROUTE", fmt.Sprint(i))
				p := build(t, tc.name, text, Options{})
				wantOutput(t, runCase(t, p, "0 0\n", ample), "0") // which tells little: a failed open often prints it too
				wantSums(t, p)
				var notes []wantedNote
				if r.reads != "" {
					notes = append(notes, wantedNote{"reads-file", real.Replace(r.reads)})
				}
				if r.writes != "" {
					notes = append(notes, wantedNote{"writes-file", real.Replace(r.writes)})
				}
				if strings.HasPrefix(r.writes, "REAL") {
					notes = append(notes, wantedNote{"moved-path", real.Replace(r.writes)})
				}
				wantNotes(t, p, notes...)
			})
		}
	}
}

// These work on a judge, and do more, or something else, where they find a file.
func TestTheJudgesViewComesFirst(t *testing.T) {
	for name, text := range map[string]string{
		"macro.c": strings.Replace(sumC, "int a, b;", "int a, b;\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\n", 1),
		"probe.c": `#include <stdio.h>
int main(void) {
	int a = 0, b = 0; FILE *local = fopen("input.txt", "r");
	if (local) freopen("input.txt", "r", stdin);
	scanf("%d %d", &a, &b); printf("%d\n", a + b);
	if (local) puts("finished");
}`,
		"exists.py": "import os, sys\nif os.path.exists('input.txt'): sys.stdin = open('input.txt'); input()\n" + sumPython,
		"except.py": "import sys, traceback\ntry: sys.stdin = open('input.txt'); print('local')\nexcept OSError: traceback.print_exc()\n" + sumPython,
		"folder.py": "import os\nif os.path.isdir('" + realFolder(t) + "/'): print('local')\n" + sumPython,
		"crlf.js":   "if (process.platform !== 'linux' || require('os').EOL !== '\\n') console.log('local');\n" + sumJS,
		"exists.js": "if (require('fs').existsSync('input.txt')) console.log('local');\n" + sumJS,
		"system.js": strings.Replace(sumJS, "'/dev/stdin'", "process.platform === 'linux' ? '/dev/stdin' : './input.txt'", 1),
		"device.js": strings.Replace(sumJS, "/dev/stdin", "./dev/stdin", 1), // which worked on the judge
		"Main.java": "public class Main { static { try { System.setIn(new java.io.FileInputStream(\"input.txt\")); System.out.println(\"local\"); } " +
			"catch (Exception e) { e.printStackTrace(); } }" + sumMain + "}",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			longFor(t, name, ".java")
			p := build(t, name, text, Options{})
			wantOutput(t, runCase(t, p, "0 0\n", ample), "0")
			wantSums(t, p)
			wantNotes(t, p)
		})
	}
}

func TestACrashOnTheJudgeIsNotBlamedOnAMissingFile(t *testing.T) {
	t.Parallel()
	p := build(t, "a.py", "import traceback\ntry: open('input.txt'); print('local')\nexcept OSError: traceback.print_exc()\nprint(10 // int(input()))", Options{})
	if r := runCase(t, p, "0\n", ample); r.Status != run.Crashed || len(r.Stdout) > 0 {
		t.Errorf("want the judge's crash, got %s", describe(r))
	}
	wantOutput(t, runCase(t, p, "5\n", ample), "2")
	wantNotes(t, p)
}

func TestTheOutputIsChosenOnce(t *testing.T) {
	real := realFolder(t)
	const printsUnlessZero = "\nif n != '0': print(n)"
	for _, tc := range []struct {
		reason, text string
		steps        []string // inputs and outputs in turn
		notes        []wantedNote
	}{
		{"a log never stands in", "n = input(); open('debug.log', 'w').write(n)" + printsUnlessZero, []string{"0", "", "5", "5"}, nil},
		{"nor does any file, once it has printed", "n = input(); open('out.txt', 'w').write(n)" + printsUnlessZero, []string{"5", "5", "0", ""}, nil},
		{"a copy is found out", "n = input(); open('copy.txt', 'w').write(n)" + printsUnlessZero, []string{"0", "0", "5", "5", "0", ""}, nil},
		{"stderr's file is not output", "import sys; sys.stderr = open('result.txt', 'w'); print(input(), file=sys.stderr)", []string{"5", ""}, nil},
		{"the file stays the output", "n = input(); open('a.txt' if n == '5' else 'b.txt', 'w').write(n)", []string{"5", "5", "6", ""},
			[]wantedNote{{"writes-file", "a.txt"}}},
		{"words before the answer", "print('start'); print(input(), file=open('output.txt', 'w'))", []string{"7", "start\n7"},
			[]wantedNote{{"writes-file", "output.txt"}}},
		{"an answer in words", "print('YES'); print(input(), file=open('steps.txt', 'w'))", []string{"7", "YES"}, nil},
		{"text that only looks like a path", "print('/home/shark/' + open(0).read())", []string{"7", "/home/shark/7"}, nil},
		{"a library opens an absolute path", "import logging; logging.basicConfig(filename='" + real + "/output.txt', filemode='w'); logging.error(1); print(input())",
			[]string{"7", "7"}, []wantedNote{{"moved-path", real + "/output.txt"}}},
	} {
		t.Run(tc.reason, func(t *testing.T) {
			t.Parallel()
			p := build(t, "a.py", tc.text, Options{})
			for i := 0; i < len(tc.steps); i += 2 {
				wantOutput(t, runCase(t, p, tc.steps[i]+"\n", ample), tc.steps[i+1])
			}
			wantNotes(t, p, tc.notes...)
		})
	}
}

func TestAFileThatCannotBeGivenGetsANote(t *testing.T) {
	t.Parallel()
	p := build(t, "a.py", "import os\nopen(chr(47).join(['', 'no such folder', 'in.txt']))", Options{})
	if r := runCase(t, p, "1 2\n", ample); r.Status != run.Crashed {
		t.Errorf("want a crash, got %s", describe(r))
	}
	wantNotes(t, p, wantedNote{"outside-path", "no such folder"})

	p = build(t, "a.py", "try: print(open('sub.txt'[::-1]).read())\nexcept OSError: print(0)", Options{})
	wantOutput(t, runCase(t, p, "1 2\n", ample), "0")
	wantNotes(t, p, wantedNote{"unread-input", ""})
}

func TestATracebackShowsTheUsersOwnLine(t *testing.T) {
	t.Parallel()
	line := "n, m = open('" + realFolder(t) + "/input.txt').read().split()"
	p := build(t, "내 풀이.py", "import sys\n"+line, Options{})
	for _, r := range []run.Result{runCase(t, p, "1\n", ample), runCold(t, p, "1\n", ample)} {
		if stderr := string(r.Stderr); !strings.Contains(stderr, `"내 풀이.py", line 2`) || !strings.Contains(stderr, line) || !strings.Contains(stderr, "ValueError") {
			t.Errorf("got %s", describe(r))
		}
	}
	if name, text := p.Source(); name != "내 풀이.py" || text != "import sys\n"+line {
		t.Errorf("the source is %s: %s", name, text)
	}
}

func TestFilesDoNotLeakIntoTheNextRun(t *testing.T) {
	t.Parallel()
	p := build(t, "a.py", `import os, tempfile
mode = input()
print(len([n for n in os.listdir(".") + os.listdir(os.pardir) if n.startswith("left")]))
os.makedirs("left/b"); os.chmod("left", 0o500); os.mkdir(os.pardir + "/left"); tempfile.mkdtemp(prefix="left")
if mode == "vandal":
    os.chmod("left", 0o700); os.removedirs("left/b"); os.remove(__file__); os.rmdir(os.getcwd())
`, Options{})
	for _, input := range []string{"x\n", "x\n", "vandal\n", "x\n"} {
		wantOutput(t, runCase(t, p, input, ample), "0")
	}
}

func TestTools(t *testing.T) {
	t.Parallel()
	tool := func(p *run.Program, c run.Call) run.Result {
		t.Helper()
		r, err := p.RunTool(t.Context(), c, ample)
		if err != nil {
			t.Fatal(err)
		}
		return r
	}
	checker := build(t, "checker.c", `#include <stdio.h>
int main(int argc, char **argv) { int a = 0, b = 0; fscanf(fopen(argv[1], "r"), "%d", &a); fscanf(fopen(argv[2], "r"), "%d", &b); return a - b; }`, Options{Tool: true})
	for answer, want := range map[string]int{"7": 0, "4": 3} {
		c := run.Call{Args: []string{"out", "dir/ans"}, Files: map[string][]byte{"out": []byte("7"), "dir/ans": []byte(answer)}}
		if r := tool(checker, c); r.Code != want || len(r.Stdout) > 0 {
			t.Errorf("want status %d, got %s", want, describe(r))
		}
	}
	if _, err := checker.RunTool(t.Context(), run.Call{Files: map[string][]byte{"../../x": nil}}, ample); err == nil {
		t.Error("a file was put outside the scratch folder")
	}
	generator := build(t, "gen.py", "import sys\nprint(*sys.argv[1:], file=open('tests/input.txt', 'w'))", Options{Tool: true})
	for _, seed := range []string{"1", "two words"} {
		wantOutput(t, tool(generator, run.Call{Args: []string{seed}}), seed)
	}
}

func TestHeadersAndStandard(t *testing.T) {
	t.Parallel()
	dir := tempDir(t)
	writeFile(t, filepath.Join(dir, "outer.h"), `#include "deep/inner.h"`)
	opts := Options{Include: []string{dir}, Standard: "gnu++26", Tool: true}
	for _, value := range []string{"1", "2"} { // the second must not come from the cache
		writeFile(t, filepath.Join(dir, "deep", "inner.h"), "#define VALUE "+value)
		p := build(t, "a.cpp", "#include <stdio.h>\n#include <outer.h>\nstatic_assert(__cplusplus > 202002);\nint main() { printf(\"%d\", VALUE); }", opts)
		wantOutput(t, runCase(t, p, "", ample), value)
		wantNotes(t, p)
	}
}

// .ci/runtimes runs this with libc++, which has no such function.
func TestGCCsOwnGCD(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	p := build(t, "a.cpp", "#include <algorithm>\n#include <cstdio>\nint main() { printf(\"%d\", std::__gcd(12, 18)); }", Options{})
	wantOutput(t, runCase(t, p, "", ample), "6")
}

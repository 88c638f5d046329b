package build

import (
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// Each program reads two numbers and prints their sum, by the route that the
// first number selects, from 0 to routes-1. The last route also writes a file.
// REAL is the directory of the user's own input.txt and output.txt.
var fileUsers = []struct {
	name   string
	routes int
	text   string
}{
	{"a.c", 5, `#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>
#define FILEIO(name) freopen(name ".txt", "r", stdin)
int main(void) {
	int a, b; char text[99] = "";
	scanf("%d", &a);
	if (a == 0) { FILEIO("input"); scanf("%d %d", &a, &b); }
	if (a == 1) fscanf(fopen("C:\\Users\\상어\\in.txt", "rt"), "%d %d", &a, &b);
	if (a == 2) { sprintf(text, "../%d_input.txt", 20057); fscanf(fopen(text, "r"), "%d %d", &a, &b); }
	if (a == 3) { read(open("REAL/input.txt", O_RDONLY), text, 98); sscanf(text, "%d %d", &a, &b); }
	if (a == 4) { scanf("%d", &b); freopen("REAL/output.txt", "w", stdout); }
	printf("%d\n", a + b);
}`},
	{"a.cpp", 7, `#include <fstream>
#include <iostream>
using namespace std;
struct Door { void open(int) {} } door;
int main() {
	int a, b; cin >> a; door.open(1);
	if (a == 0) { ifstream in("input.txt"); in >> a >> b; }
	if (a == 1) { string dir = "REAL"; std::ifstream file; file.open(dir + "/input.txt"); file >> a >> b; }
	if (a == 2) { fstream both{"data", ios::in}; both >> a >> b; }
	if (a == 3) { ifstream 입력("input.txt"); 입력 >> a >> b; }
	if (a == 4) { ifstream 파일; 파일.open("input.txt"); 파일 >> a >> b; }
	if (a == 5) { fstream file("without_blanks.txt"); file >> a >> b; }
	if (a == 6) { cin >> b; ofstream("REAL/output.txt") << a + b; } else cout << a + b;
}`},
	{"a.py", 8, `import os, sys, pathlib
from io import open as io_open
line = input()
route = int(line.split()[0])
if route == 0: sys.stdin = open("input.txt"); line = input()
if route == 1: line = open(os.path.join(os.path.dirname(__file__), f"{20057}_input.txt"), encoding="utf8").read()
if route == 2: line = pathlib.Path("REAL/input.txt").read_text()
if route == 3: line = io_open(r"C:\Users\상어\in.txt", "rb").read()
if route == 4: os.chdir("REAL"); line = os.read(os.open("input.txt", os.O_RDONLY), 99)
if route == 5: open("note", "w").write(open("x").read()); line = open("note").read()
if route == 6: line = type("Files", (), {"read": open})().read("input.txt").read()
if route == 7: sys.stdout = open("REAL/output.txt", "w")
print(sum(map(int, line.split())))`},
	{"a.js", 6, `const fs = require('fs');
const sum = (text) => String(text).trim().split(' ').reduce((s, n) => s + Number(n), 0);
const text = fs.readFileSync(0, 'utf8'), route = parseInt(text);
if (route === 0) console.log(sum(fs.readFileSync('input.txt')));
if (route === 1) console.log(sum(fs.readFileSync(__dirname + '/../예제.txt')));
if (route === 2) require('readline').createInterface({ input: fs.createReadStream('REAL/input.txt') }).on('line', (l) => console.log(sum(l)));
if (route === 3) console.log(sum(fs.readFileSync('./input.js')));
if (route === 4) console.log(sum(fs.readFileSync(__filename.replace('.js', '.txt'))));
if (route === 5) fs.writeFileSync('REAL/output.txt', String(sum(text)));`},
	{"Main.java", 9, `import java.io.*; import java.nio.file.*; import java.util.*;
public class Main { public static void main(String[] args) throws Exception {
	Scanner s = new Scanner(new Scanner(System.in).nextLine());
	int a = s.nextInt();
	if (a == 0) { System.setIn(new FileInputStream("input.txt")); s = new Scanner(System.in); }
	if (a == 1) s = new Scanner(new FileReader(System.getProperty("user.dir") + "\\src\\res\\input.txt"));
	if (a == 2) { File file = new File("REAL/input.txt"); s = new Scanner(file); }
	if (a == 3) s = new Scanner(Files.readAllLines(Paths.get("src", "in")).get(0));
	if (a == 4) s = new Scanner(new BufferedReader(new InputStreamReader(new FileInputStream(new File("../input.txt")))));
	if (a == 5) s = new Scanner(Main.class.getResourceAsStream("input.txt"));
	if (a == 6) s = new Scanner(new Main().getClass().getClassLoader().getResourceAsStream("res/" + 20056));
	if (a == 7) s = new Scanner(new FileInputStream(Main.class.getResource("input.txt").getPath()));
	if (a == 8) System.setOut(new PrintStream("REAL/output.txt")); else s.nextInt();
	System.out.println(a + s.nextInt());
}}`},
	{"a.kt", 6, `import java.io.*
import kotlin.system.exitProcess
var calls = 0
fun main() {
	var line = readln()
	val route = line[0] - '0' + calls++
	if (route == 0) { System.setIn(FileInputStream("input.txt")); line = readLine()!! }
	if (route == 1) line = File("REAL", "input.txt").readLines()[0]
	if (route == 2) line = BufferedReader(FileReader(File("src/in"))).readLine()
	if (route == 3) line = object {}.javaClass.getResourceAsStream("/input.txt")!!.bufferedReader().readLine()
	if (route == 4) line = object {}.javaClass.getResource("/input.txt")!!.readText().trim()
	val sum = line.split(" ").sumOf { it.toInt() }
	if (route == 5) File("REAL/output.txt").writeText("$sum") else println("$sum")
	exitProcess(0)
}`},
	{"a.go", 3, `package main
import ("fmt"; "os")
func main() {
	var a, b int
	fmt.Scan(&a)
	switch a {
	case 0: os.Stdin, _ = os.Open("input.txt"); fmt.Scan(&a, &b)
	case 1: text, _ := os.ReadFile("REAL/input.txt"); fmt.Sscan(string(text), &a, &b)
	case 2: fmt.Scan(&b); os.Stdout, _ = os.Create("REAL/output.txt")
	}
	fmt.Println(a + b)
}`},
	{"a.rs", 3, `use std::{fs::{self, File}, io::{self, Read}};
fn first<'a>(text: &'a str) -> char { text.chars().next().unwrap_or('"') }
fn main() {
	let mut text = io::read_to_string(io::stdin()).unwrap();
	let route = first(&text);
	if route == '0' { text.clear(); File::open("input.txt").unwrap().read_to_string(&mut text).unwrap(); }
	if route == '1' { text = fs::read_to_string("REAL/input.txt").unwrap(); }
	let sum: i32 = text.split_whitespace().map(|n| n.parse::<i32>().unwrap()).sum();
	if route == '2' { fs::write("REAL/output.txt", sum.to_string()).unwrap() } else { println!("{}", sum) }
}`},
}

func TestFilesAreRedirected(t *testing.T) {
	for _, tc := range fileUsers {
		t.Run(tc.name, func(t *testing.T) {
			t.Parallel()
			real := t.TempDir()
			writeFile(t, filepath.Join(real, "input.txt"), "40 50\n")
			writeFile(t, filepath.Join(real, "output.txt"), "the user's")
			keepUnchanged(t, real)
			p := build(t, tc.name, strings.ReplaceAll(tc.text, "REAL", filepath.ToSlash(real)), Options{})
			wantNotes(t, p)
			for route := range tc.routes {
				first := strconv.Itoa(route)
				wantOutput(t, runCase(t, p, first+" 1000\n", ample), strconv.Itoa(route+1000))
				wantOutput(t, runCold(t, p, first+" 1\n", ample), strconv.Itoa(route+1))
			}
			wantNotes(t, p, note{"reads-file", "input.txt"}, note{"writes-file", "output.txt"})
		})
	}
}

func TestOutputFileBesideOtherOutput(t *testing.T) {
	p := build(t, "a.py", "print(input())\nprint(7, file=open('output.txt', 'w'))", Options{})
	wantOutput(t, runCase(t, p, "25\n", ample), "25")
	wantNotes(t, p)
	wantOutput(t, runCase(t, p, "start\n", ample), "start\n7")
	wantNotes(t, p, note{"writes-file", "output.txt"})
}

func TestGuardedFilesGetNoNote(t *testing.T) {
	for name, text := range map[string]string{
		"a.c":  strings.Replace(sumC, "int a, b;", "int a, b;\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\n", 1),
		"a.py": "import os, sys\nif os.path.exists('input.txt'): sys.stdin = open('input.txt')\n" + sumPython,
		"a.js": strings.Replace(sumJS, "'/dev/stdin'", "process.env.ONLINE_JUDGE ? '/dev/stdin' : './input.txt'", 1),
		"b.js": strings.Replace(sumJS, "/dev/stdin", "./dev/stdin", 1), // which worked on the judge
		"Main.java": "public class Main { static { try { if (System.getProperty(\"ONLINE_JUDGE\") == null) " +
			"System.setIn(new java.io.FileInputStream(\"input.txt\")); } catch (Exception e) {} }" + sumMain + "}",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := build(t, name, text, Options{})
			wantSums(t, p)
			wantNotes(t, p)
		})
	}
}

func TestFilesDoNotLeakIntoTheNextRun(t *testing.T) {
	p := build(t, "a.py", `import os, tempfile
print(len(os.listdir(".")) + len([n for n in os.listdir("..") if n.startswith("left")]))
os.makedirs("a/b"); os.chmod("a", 0o500); os.mkdir("../left"); tempfile.mkdtemp(prefix="left")
if input() == "vandal":
    os.chmod("a", 0o700); os.removedirs("a/b"); os.rmdir(os.getcwd())
`, Options{})
	for _, input := range []string{"x\n", "x\n", "vandal\n", "x\n"} {
		wantOutput(t, runCase(t, p, input, ample), "0")
	}
}

//go:build unix

package build

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/run"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

func command(t *testing.T, line string) *run.Program {
	t.Helper()
	p, err := Command(line, Options{})
	if err != nil {
		t.Fatal(err)
	}
	closeAtEnd(t, p)
	return p
}

// userFolder makes the current directory one with a user's files in it.
func userFolder(t *testing.T) string {
	const sum = "#!/bin/sh\nread a b; echo $((a + b)); echo x > litter; echo x > output.txt\n"
	root := t.TempDir()
	for name, text := range map[string]string{
		"here/sum":               sum,
		"here/my file.sh":        sum,
		"here/bin/sum":           sum,
		"here/wrapper":           "#!/bin/sh\ncd \"$(dirname \"$0\")\" && exec ./bin/sum\n",
		"here/files.sh":          "read a b < 'input.txt'; echo $((a + b)) > output.txt",
		"here/sol.py":            "import helper\nhelper.go()\n",
		"here/helper.py":         "def go(): print(sum(map(int, input().split())))\n",
		"here/result":            "the user's",
		"here/input.txt":         "40 50\n",
		"here/output.txt":        "the user's",
		"here/large/deep/sum.sh": sum,
		"beside/sum.sh":          sum,
	} {
		writeFile(t, filepath.Join(root, name), text)
	}
	for i := range mirrorEntries {
		writeFile(t, filepath.Join(root, "here/large", fmt.Sprint("filler", i)), "")
	}
	t.Chdir(filepath.Join(root, "here"))
	return root
}

func TestCommands(t *testing.T) {
	root := userFolder(t)
	keepUnchanged(t, root)
	for line, notes := range map[string][]wantedNote{
		"./sum":                                    nil,
		"bin/sum":                                  nil,
		"./wrapper":                                nil,
		"sh 'my file.sh'":                          nil,
		`sh my\ file.sh`:                           nil,
		"sh ../beside/sum.sh":                      nil,
		"sh " + root + "/beside/sum.sh":            nil,
		"sh -c './sum'":                            nil,
		"cat | ./sum 2>/dev/null | tail -1":        nil,
		"cd bin && A=1 ./sum":                      nil,
		"cd large/deep && sh sum.sh":               nil,
		"./sum > result; cat result":               nil,
		"python3 sol.py":                           nil,
		"python3 -m sol":                           nil,
		"sh " + root + "/here/files.sh":            {wantedNote{"reads-file", "input.txt"}, wantedNote{"writes-file", "output.txt"}},
		"./sum < input.txt":                        {wantedNote{"reads-file", "input.txt"}},
		"./sum 2>errors >answer":                   {{"writes-file", "answer"}},
		"./sum | tee " + t.TempDir() + "/mine.txt": {{"unprotected-path", "mine.txt"}},
		"sh files.sh":                              {wantedNote{"reads-file", "input.txt"}, wantedNote{"writes-file", "output.txt"}},
	} {
		t.Run(line, func(t *testing.T) {
			if strings.HasPrefix(line, "python3") {
				testenv.Need(t, "python3")
			}
			p := command(t, line)
			wantSums(t, p)
			wantNotes(t, p, notes...)
		})
	}
}

func TestCommandThatOnlyMentionsAnInputFileGetsNoNote(t *testing.T) {
	userFolder(t)
	writeFile(t, "a.sh", "# exec < input.txt\nread a b; echo $((a + b))")
	p := command(t, "sh a.sh")
	wantSums(t, p)
	wantNotes(t, p)
}

func TestCommandsForBuiltPrograms(t *testing.T) {
	testenv.Long(t)
	testenv.Need(t, "javac")
	testenv.Need(t, "cc")
	root := userFolder(t)
	writeFile(t, "Main.java", "class Helper {} public class Main { static Object o = new Helper() {};"+sumMain+"}")
	writeFile(t, "a.c", sumC)
	if output, err := exec.Command("sh", "-c", "javac Main.java && mkdir out && cp *.class out && cc a.c").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	keepUnchanged(t, root)
	for _, line := range []string{"./a.out", "./a.out | cat", "cc a.c -o a.out && ./a.out", "java Main", "java -cp out Main"} {
		t.Run(line, func(t *testing.T) { wantSums(t, command(t, line)) })
	}
}

func TestCommandThatCannotRunIsAnError(t *testing.T) {
	userFolder(t)
	for _, line := range []string{"", "no-such-command", "./missing", "sum2 | cat", "sh missing.sh", "sh 'open", "cat | (", "true && no-such-command", "cat | no-such-command | cat", "./bin"} {
		p, err := Command(line, Options{})
		if err == nil {
			closeAtEnd(t, p)
			_, err = p.Run(t.Context(), nil, ample)
		}
		if err == nil {
			t.Errorf("%q: no error", line)
		}
	}
	if r := runCase(t, command(t, "exit 127"), "", ample); r.Status != run.Crashed || r.Exit != "exit status 127" {
		t.Errorf("a program's own status: got %s", describe(r))
	}
}

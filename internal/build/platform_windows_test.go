package build

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/run"
)

// kotlinc.bat takes its arguments as this file does, which splits those without quotes at "=".
func TestWindowsABatchFileGetsItsArgumentsWhole(t *testing.T) {
	b, err := newBuilder(t.Context(), Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer b.scratch.Remove()
	batch := writeFile(t, filepath.Join(tempDir(t), "my tools", "tool.bat"), "@echo off\r\necho [%~1] [%~2] [%~3]\r\n")
	if got, err := b.invoke(job{args: []string{batch, "-Xlambdas=class", "two words", "plain"}}); err != nil || strings.TrimSpace(got) != "[-Xlambdas=class] [two words] [plain]" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestWindowsACommandThatCmdCannotFindIsAnError(t *testing.T) {
	p, err := Command("echo 1 && no-such-command", Options{})
	if err != nil {
		t.Fatal(err)
	}
	closeAtEnd(t, p)
	if r, err := p.Run(t.Context(), nil, ample); err == nil || !strings.Contains(err.Error(), "no-such-command") {
		t.Errorf("got %v and %s", err, describe(r))
	}
}

// .NET's StreamReader opens a file so, and fails if anyone has it open for writing.
func TestWindowsAnInputFileOpensWithoutSharingWrites(t *testing.T) {
	p := build(t, "a.py", `import _winapi, msvcrt
handle = _winapi.CreateFile("input.txt", _winapi.GENERIC_READ, 1, 0, _winapi.OPEN_EXISTING, 0, 0)
print(sum(map(int, open(msvcrt.open_osfhandle(handle, 0)).read().split())))`, Options{})
	wantSums(t, p)
	wantNotes(t, p, wantedNote{"reads-file", "input.txt"})
}

func TestWindowsAPathWithoutItsDriveIsMoved(t *testing.T) {
	real := realFolder(t)
	path := filepath.FromSlash(real[len(filepath.VolumeName(real)):] + "/output.txt")
	p := build(t, "a.py", "open(r'"+path+"', 'w').write(input())", Options{})
	wantOutput(t, runCase(t, p, "7\n", ample), "7")
}

func TestWindowsNodesOwnStackGetsANote(t *testing.T) {
	p := build(t, "a.js", "const depth = (n) => (n ? 1 + depth(n - 1) : 0);\nconsole.log(depth(250000));", Options{})
	if r := runCase(t, p, "", ample); r.Status != run.Crashed {
		t.Errorf("got %s", describe(r))
	}
	wantNotes(t, p, wantedNote{"small-stack", "1 MiB"})
}

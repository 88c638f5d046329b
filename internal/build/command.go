package build

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/google/shlex"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
)

// shellWords are the shell's own, so there is no file of their name to look for.
const shellWords = "cd exec ulimit export set unset read if for while until case . source eval command exit trap time umask ! : {"

var (
	textUnparsable = i18n.Text{En: "cannot parse the command %q: %s", Ko: "%q 명령을 해석할 수 없습니다: %s"}
	textUnrunnable = i18n.Text{En: "cannot run the command %q: %s", Ko: "%q 명령을 실행할 수 없습니다: %s"}
)

// Command prepares to run a command line that a user wrote for their shell and
// their current directory. The caller must Close the Program.
//
// Each worker gets copies of the files that the command refers to, so the
// user's directory is neither changed nor read for input.
func Command(command string, opts Options) (*run.Program, error) {
	b, err := newBuilder(context.Background(), opts)
	if err != nil {
		return nil, err
	}
	if opts.Sanitize {
		b.note(noteSanitizeIgnored, "--cmd")
	}
	return b.finish(b.commandLaunch(strings.TrimSpace(command)))
}

func (b *builder) commandLaunch(command string) (run.Launch, error) {
	words, err := splitWords(command)
	if err != nil {
		return run.Launch{}, textUnparsable.Errorf(command, err)
	}
	if len(words) == 0 {
		return run.Launch{}, i18n.Text{En: "the command is empty", Ko: "명령이 비어 있습니다"}.Errorf()
	}
	cwd, err := os.Getwd()
	if err != nil {
		return run.Launch{}, err
	}
	l := run.Launch{Env: environment(), Memory: b.commandMemory(command), Command: true}
	if needsShell(command, words[0]) {
		l.Cold, err = shellArgs(command, words[0])
	} else {
		l.Cold, err = b.directArgs(words)
	}
	if err != nil {
		return run.Launch{}, err
	}
	m := planMirror(cwd, command)
	l.Populate, l.WorkDir = m.lay, m.workDir
	l.Paths = run.Paths{Inputs: m.inputs, Logs: m.logs}
	if m.absolute != "" {
		b.note(noteUnprotectedPath, m.absolute)
	}
	l.NotFound = notOnPath(command)
	return l, nil
}

// notOnPath lists the commands that a line starts and that cannot be found now. That is
// no error yet: one may be the shell's own, or be built by the command before it.
func notOnPath(command string) (names []string) {
	for _, stage := range regexp.MustCompile(`("[^"]*"|'[^']*'|[^|&;(])+`).FindAllString(command, -1) {
		if words, _ := splitWords(stage); len(words) > 0 && !isShellWord(words[0]) {
			if _, err := findCommand(words[0]); err != nil {
				names = append(names, words[0])
			}
		}
	}
	return names
}

func splitWords(command string) ([]string, error) {
	if runtime.GOOS == "windows" {
		command = strings.ReplaceAll(command, `\`, `\\`)
	}
	return shlex.Split(command)
}

// needsShell spares plain commands the start of a shell on every run.
func needsShell(command, first string) bool {
	special := "|&;<>()$`*?[~#\n"
	if runtime.GOOS == "windows" {
		special = "|&<>%"
	}
	return strings.ContainsAny(command, special) || isShellWord(first)
}

func isShellWord(word string) bool {
	return strings.Contains(word, "=") || slices.Contains(strings.Fields(shellWords), word)
}

func shellArgs(command, first string) ([]string, error) {
	if runtime.GOOS == "windows" {
		shell, err := exec.LookPath("cmd.exe")
		return []string{shell, "/c", command}, err
	}
	// In a pipeline, the shell's exit status would not show a missing command.
	if !isShellWord(first) && !strings.ContainsAny(first, "|&;<>()$`*?[~") {
		if _, err := findCommand(first); err != nil {
			return nil, err
		}
	}
	if output, err := exec.Command("/bin/sh", "-n", "-c", command).CombinedOutput(); err != nil {
		return nil, textUnparsable.Errorf(command, bytes.TrimSpace(output))
	}
	return []string{"/bin/sh", "-c", command}, nil
}

func (b *builder) directArgs(words []string) ([]string, error) {
	path, err := findCommand(words[0])
	if err != nil {
		return nil, err
	}
	if err := checkScriptExists(words[1:]); err != nil {
		return nil, err
	}
	var flags []string
	switch name := strings.TrimSuffix(filepath.Base(path), ".exe"); {
	case hasAnyPrefix(name, "python", "pypy"):
		path, err = b.behindLauncher(path, pythonWhoami)
	case name == "node":
		path, err = b.behindLauncher(path, nodeTool.whoami)
	case name == "java": // left alone, it lets garbage fill a quarter of the machine
		flags = []string{b.jvmHeapFlag(), "-XX:-UsePerfData"}
	case bytes.HasPrefix(readStart(path, 2), []byte("#!")) && filepath.IsLocal(words[0]) && strings.Contains(words[0], "/"):
		path = words[0] // the copy, since scripts often change to their own directory
	}
	if rejected, ok := errors.AsType[*CompileError](err); ok {
		err = textUnrunnable.Errorf(words[0], rejected.Output)
	}
	return slices.Concat([]string{path}, flags, words[1:]), err
}

func findCommand(name string) (string, error) {
	path, err := exec.LookPath(name)
	if err == nil || errors.Is(err, exec.ErrDot) {
		return filepath.Abs(path)
	}
	if _, statErr := os.Stat(name); statErr == nil && filepath.Base(name) == name {
		return "", i18n.Text{
			En: "command %q is not on PATH; for the file in this folder, write ./%s",
			Ko: "%q 명령이 PATH에 없습니다. 이 폴더의 파일이라면 ./%s 형태로 쓰세요"}.Errorf(name, name)
	}
	return "", textUnrunnable.Errorf(name, cmp.Or(errors.Unwrap(err), err))
}

// checkScriptExists catches "python3 typo.py", which would look like a crash.
func checkScriptExists(args []string) error {
	const extensions = ".py .js .mjs .cjs .ts .rb .pl .php .lua .sh .jar .java .go .swift .dart .jl .r .hs .kts .dll .exe"
	for _, arg := range args {
		if slices.Contains(strings.Fields(extensions), strings.ToLower(filepath.Ext(arg))) && !strings.ContainsAny(arg, ":;=(") {
			_, err := os.Stat(arg)
			return err
		}
	}
	return nil
}

// commandMemory gives the largest allowance of a managed runtime, if the command names one.
func (b *builder) commandMemory(command string) int64 {
	const runtimes = "java kotlin scala python pypy node deno bun ruby dotnet mono go php julia"
	for _, word := range strings.FieldsFunc(command, isSeparator) {
		if slices.Contains(strings.Fields(runtimes), strings.TrimRight(strings.TrimSuffix(word, ".exe"), "0123456789.")) {
			return b.managed(128)
		}
	}
	return b.opts.MemoryLimit
}

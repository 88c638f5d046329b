package build

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/run/store"
)

// A tool is a program that a language needs.
type tool struct {
	names string // to look for on PATH, best first
	// whoami holds the arguments that make it print its own path. It is set for
	// tools that start on every run, where a launcher's delay would add up.
	whoami                 []string
	linux, darwin, windows string // how to install it
}

var (
	gccTool = tool{names: "gcc cc clang",
		linux: "sudo apt install gcc", darwin: "xcode-select --install", windows: "https://www.msys2.org"}
	gxxTool = tool{names: "g++ c++ clang++",
		linux: "sudo apt install g++", darwin: "xcode-select --install", windows: "https://www.msys2.org"}
	goTool = tool{names: "go",
		linux: "https://go.dev/dl", darwin: "brew install go", windows: "winget install GoLang.Go"}
	rustTool = tool{names: "rustc",
		linux: "https://rustup.rs", darwin: "https://rustup.rs", windows: "https://rustup.rs"}
	javacTool = tool{names: "javac",
		linux: "sudo apt install default-jdk", darwin: "brew install --cask temurin", windows: "https://adoptium.net"}
	javaTool = tool{names: "java",
		linux: "sudo apt install default-jdk", darwin: "brew install --cask temurin", windows: "https://adoptium.net"}
	kotlinTool = tool{names: "kotlinc kotlinc-jvm",
		linux: "https://kotlinlang.org/docs/command-line.html", darwin: "brew install kotlin", windows: "https://kotlinlang.org/docs/command-line.html"}
	pythonTool = tool{names: "python3 python py", whoami: pythonWhoami,
		linux: "sudo apt install python3", darwin: "brew install python", windows: "https://www.python.org/downloads"}
	pypyTool = tool{names: "pypy3 pypy", whoami: pythonWhoami,
		linux: "sudo apt install pypy3", darwin: "brew install pypy3", windows: "https://pypy.org/download.html"}
	nodeTool = tool{names: "node nodejs", whoami: []string{"-p", "process.execPath"},
		linux: "sudo apt install nodejs", darwin: "brew install node", windows: "https://nodejs.org"}

	pythonWhoami = []string{"-c", "import sys; print(sys.executable)"}
)

// find returns the absolute path of a tool, or a *ToolchainError.
func (b *builder) find(t tool) (string, error) {
	names := strings.Fields(t.names)
	for _, name := range names {
		path, err := exec.LookPath(name)
		if err == nil && t.whoami != nil {
			path, err = b.behindLauncher(path, t.whoami)
		}
		if err == nil {
			return filepath.Abs(path)
		}
		if !errors.Is(err, exec.ErrNotFound) && !errors.Is(err, exec.ErrDot) && !isCompileError(err) {
			return "", err
		}
	}
	install := map[string]string{"darwin": t.darwin, "windows": t.windows}[runtime.GOOS]
	return "", &ToolchainError{Language: string(b.file.Language), Tool: names[0], Install: cmp.Or(install, t.linux)}
}

// identity changes when the tool at path does, and costs no process to learn.
func identity(path string) string {
	real, err := filepath.EvalSymlinks(path)
	info, statErr := os.Stat(real)
	if err != nil || statErr != nil {
		return path
	}
	id := fmt.Sprint(real, " ", info.Size(), " ", info.ModTime().UnixNano())
	if isLauncher(real) {
		id += launcherSettings(path)
	}
	return id
}

// isLauncher recognises what stands in for a tool and picks a version of it:
// the shims of pyenv, asdf, mise, Volta and rustup, and the stubs that macOS and
// Windows have for tools that may not be installed.
func isLauncher(path string) bool {
	if containsAny(strings.ToLower(filepath.ToSlash(path)), "/shims/", "/.volta/", "/.cargo/bin/", "/windowsapps/", "/py.exe") ||
		(runtime.GOOS == "darwin" && filepath.Dir(path) == "/usr/bin") {
		return true
	}
	return bytes.Equal(readStart(path, 2), []byte("#!"))
}

// launcherSettings gathers what launchers choose a version by.
func launcherSettings(path string) string {
	var settings []string
	for _, entry := range os.Environ() {
		if name := variableName(entry); name == "PATH" || name == "JAVA_HOME" || containsAny(name, "_VERSION", "_TOOLCHAIN") {
			settings = append(settings, entry)
		}
	}
	home, _ := os.UserHomeDir()
	files := []string{filepath.Join(path, "..", "..", "version"), filepath.Join(home, ".tool-versions"), filepath.Join(home, ".rustup", "settings.toml")}
	for dir, _ := os.Getwd(); dir != filepath.Dir(dir) && dir != ""; dir = filepath.Dir(dir) {
		for _, name := range []string{".python-version", ".node-version", ".java-version", ".tool-versions", "mise.toml"} {
			files = append(files, filepath.Join(dir, name))
		}
	}
	for _, file := range files {
		if data := readStart(file, 4096); len(data) > 0 {
			settings = append(settings, string(data))
		}
	}
	return store.Key(settings...)
}

// behindLauncher returns the real tool that path starts. The answer is cached,
// because asking a launcher can take longer than a hundred warm runs.
func (b *builder) behindLauncher(path string, whoami []string) (string, error) {
	if !isLauncher(path) {
		return path, nil
	}
	dir := filepath.Join(b.scratch.Dir, "launcher")
	defer store.RemoveAll(dir)
	ask := func() (manifest, error) {
		cwd, _ := os.Getwd() // where the user's choice of version applies
		output, err := b.invoke(job{args: append([]string{path}, whoami...), dir: cwd})
		return manifest{Tool: strings.TrimSpace(output)}, err
	}
	m, err := b.cached(dir, []string{"launcher", path, identity(path)}, ask)
	if _, missing := os.Stat(m.Tool); err == nil && missing != nil {
		m, err = ask()
	}
	if _, missing := os.Stat(m.Tool); err == nil && missing != nil {
		return path, nil
	}
	return m.Tool, err
}

// readStart returns at most the first limit bytes of a file, or nothing.
func readStart(path string, limit int64) []byte {
	f, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer f.Close()
	data, _ := io.ReadAll(io.LimitReader(f, limit))
	return data
}

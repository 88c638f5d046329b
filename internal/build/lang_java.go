package build

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/run"
)

// String concatenation is compiled inline because linking it at run time, as
// each warm case would do afresh, takes longer than a small case.
var javacFlags = []string{"-Xmaxerrs", "1000", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-J-Dfile.encoding=UTF-8",
	"-encoding", "UTF-8", "-nowarn", "-proc:none", "-XDstringConcat=inline", "-cp", "."}

func (b *builder) buildJava() (run.Launch, error) {
	const file = "Main.java"
	javac, err := b.find(javacTool)
	if err != nil {
		return run.Launch{}, err
	}
	java, err := b.javaBeside(javac)
	if err != nil {
		return run.Launch{}, err
	}
	b.copy = file
	neighbours := b.javaNeighbours()
	key := slices.Concat(javacFlags, []string{identity(javac), b.file.Name, b.file.Text, b.text, fmt.Sprint(neighbours)})
	m, err := b.cached(b.dir, key, func() (manifest, error) {
		if err := os.Mkdir(b.path(classesName), 0o700); err != nil {
			return manifest{}, err
		}
		var m manifest
		command := slices.Concat([]string{javac}, javacFlags, []string{"-d", b.path(classesName)})
		err := b.compile(job{args: append(command, file), files: map[string]string{file: b.text}})
		// A neighbour may be another solution that only shares a name with a library's class, so it is a last resort.
		if isCompileError(err) && len(neighbours) > 0 {
			neighbours[file] = b.text
			if b.compile(job{args: append(command, "-sourcepath", ".", file), files: neighbours}) == nil {
				err = nil
			}
		}
		if err == nil {
			err = b.prepareClasses(&m)
		}
		return m, err
	})
	if err != nil {
		return run.Launch{}, err
	}
	if b.opts.Call == nil {
		b.noteClassNames(m.MainClass)
	}
	return b.jvmLaunch(java, m)
}

// javaBeside returns the java of javac's own JDK: the one on PATH may be older.
func (b *builder) javaBeside(javac string) (string, error) {
	if real, err := filepath.EvalSymlinks(javac); err == nil {
		java := filepath.Join(filepath.Dir(real), "java"+filepath.Ext(real))
		if _, err := os.Stat(java); err == nil {
			return java, nil
		}
	}
	return b.find(javaTool)
}

func (b *builder) noteClassNames(mainClass string) {
	if name := simpleName(mainClass); name != "Main" {
		b.note(noteClassNotMain, name)
		return
	}
	for _, name := range b.file.PublicTypes() {
		if name != "Main" {
			b.note(notePublicClass, name)
			return
		}
	}
}

// simpleName drops the package from a class's name.
func simpleName(class string) string { return class[strings.LastIndexAny(class, "./")+1:] }

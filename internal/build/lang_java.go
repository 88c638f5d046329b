package build

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/run"
)

// String concatenation is compiled inline because linking it at run time, as
// each warm case would do afresh, takes longer than a small case.
var javacFlags = []string{"-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-J-Dfile.encoding=UTF-8",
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
	key := slices.Concat(javacFlags, []string{identity(javac), b.file.Name, b.file.Text, b.text})
	m, err := b.cached(b.dir, key, func() (manifest, error) {
		if err := os.Mkdir(b.path(classesName), 0o700); err != nil {
			return manifest{}, err
		}
		var m manifest
		err := b.compile(job{args: slices.Concat([]string{javac}, javacFlags, []string{"-d", b.path(classesName), file}), files: map[string]string{file: b.text}})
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

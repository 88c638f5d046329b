package build

import (
	"archive/zip"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/run"
	"github.com/sharkfuzz/sharkfuzz/internal/run/store"
)

// kotlinJar holds the program with the Kotlin library.
const kotlinJar = "program.jar"

// Nothing is left to be linked at run time, which each warm case would do afresh.
var kotlincFlags = []string{"-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData",
	"-nowarn", "-Xlambdas=class", "-Xsam-conversions=class", "-include-runtime", "-no-reflect"}

func (b *builder) buildKotlin() (run.Launch, error) {
	const file = "Main.kt"
	kotlinc, err := b.find(kotlinTool)
	if err != nil {
		return run.Launch{}, err
	}
	java, err := b.find(javaTool)
	if err != nil {
		return run.Launch{}, err
	}
	b.copy = file
	key := slices.Concat(kotlincFlags, []string{identity(kotlinc), b.file.Name, b.text})
	m, err := b.cached(b.dir, key, func() (manifest, error) {
		var m manifest
		err := b.compile(job{args: slices.Concat([]string{kotlinc}, kotlincFlags, []string{"-d", b.path(kotlinJar), file}), files: map[string]string{file: b.text}})
		if err == nil {
			err = b.unpackKotlinClasses()
		}
		if err == nil {
			err = b.prepareClasses(&m)
		}
		return m, err
	})
	if err != nil {
		return run.Launch{}, err
	}
	return b.jvmLaunch(java, m, b.path(kotlinJar))
}

// unpackKotlinClasses takes the program's own classes out of the jar.
func (b *builder) unpackKotlinClasses() error {
	jar, err := zip.OpenReader(b.path(kotlinJar))
	if err != nil {
		return err
	}
	defer jar.Close()
	for _, f := range jar.File {
		library := hasAnyPrefix(f.Name, "kotlin/", "META-INF/", "org/jetbrains/", "org/intellij/")
		if library || !strings.HasSuffix(f.Name, ".class") {
			continue
		}
		data, err := fs.ReadFile(jar, f.Name)
		if err != nil {
			return err
		}
		if err := store.WriteFile(filepath.Join(b.path(classesName), f.Name), data, 0o600); err != nil {
			return err
		}
	}
	return nil
}

package build

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/build/classfile"
	"github.com/sharkfuzz/sharkfuzz/internal/run/store"
)

// Directories of a JVM build.
const (
	classesName     = "classes" // as compiled, for cold runs
	warmClassesName = "warm"    // with standIns retargeted
)

// standIns are the members that would reach past one case. The warm copies of
// the classes use the runner's members of the same names.
var standIns = []string{"java/lang/System.exit", "java/io/FileDescriptor.in", "java/io/FileDescriptor.out", "java/io/FileDescriptor.err"}

// coldMembers are prefixes of the members whose effect would outlast a case, or
// that could get round the stand-ins.
var coldMembers = []string{
	"java/lang/System.setPropert", "java/lang/System.clearProperty", "java/lang/System.getProperties",
	"java/lang/System.setSecurityManager", "java/lang/System.load", "java/lang/System.console", "java/lang/System.inheritedChannel",
	"java/lang/Runtime.exit", "java/lang/Runtime.halt", "java/lang/Runtime.addShutdownHook", "java/lang/Runtime.exec", "java/lang/Runtime.load",
	"java/lang/Process", "java/lang/IO.", "java/io/File.deleteOnExit",
	"java/lang/Thread.setDefaultUncaughtExceptionHandler", "java/lang/Thread.ofVirtual", "java/lang/Thread.startVirtualThread",
	"java/lang/ThreadGroup.", "java/lang/Class.forName",
	"java/lang/ClassLoader.<init>", "java/lang/ClassLoader.load", "java/lang/ClassLoader.set", "java/lang/ClassLoader.clear",
	"java/lang/reflect/Field.", "java/lang/reflect/Method.", "java/lang/reflect/Constructor.", "java/lang/invoke/MethodHandles.",
	"java/util/Locale.setDefault", "java/util/TimeZone.setDefault", "java/util/logging/",
	"sun/", "jdk/",
}

type class struct {
	*classfile.Class
	name string // with dots
	file string // within its directory
}

// prepareClasses finds the class to start, and writes the classes' warm copies.
func (b *builder) prepareClasses(m *manifest) error {
	if b.opts.Call != nil {
		if err := b.addJVMCaller(m); err != nil {
			return err
		}
	}
	classes, err := readClasses(b.path(classesName))
	if err != nil {
		return err
	}
	main := slices.MaxFunc(append(classes, class{Class: &classfile.Class{}}), func(x, y class) int {
		return slices.Compare(b.claimToMain(x), b.claimToMain(y))
	})
	if b.opts.Call != nil {
		main = classes[slices.IndexFunc(classes, func(c class) bool { return c.name == jvmCallerClass })]
	}
	if !main.HasMain {
		return &CompileError{Output: fmt.Sprintf("%s: error: no class has a main method", b.file.Name)}
	}
	m.MainClass = main.name
	if !main.ClassicMain {
		m.ColdReason = "void main()"
	}
	for _, c := range classes {
		m.ColdReason = cmp.Or(m.ColdReason, coldMember(c))
		m.UsesThreads = m.UsesThreads || slices.ContainsFunc(c.Uses(), isThreadMember)
		data, err := c.Retarget(standIns, strings.ReplaceAll(jvmRunnerClass, ".", "/"))
		if err != nil {
			return fmt.Errorf("%s: %w", c.file, err)
		}
		if err := store.WriteFile(filepath.Join(b.path(warmClassesName), c.file), data, 0o600); err != nil {
			return err
		}
	}
	return nil
}

// claimToMain ranks a class as the one to start; earlier criteria weigh more.
func (b *builder) claimToMain(c class) []int {
	if !c.HasMain {
		return nil
	}
	name := simpleName(c.name)
	var rank []int
	for _, met := range []bool{
		c.ClassicMain,
		name == "Main" || name == "MainKt",
		slices.Contains(b.file.PublicTypes(), name),
		name == strings.TrimSuffix(b.file.Name, filepath.Ext(b.file.Name)),
		!strings.Contains(name, "$"),
	} {
		rank = append(rank, 0)
		if met {
			rank[len(rank)-1] = 1
		}
	}
	return rank
}

func coldMember(c class) string {
	for _, member := range c.Uses() {
		if hasAnyPrefix(member, coldMembers...) {
			return strings.TrimSuffix(member[strings.LastIndex(member, "/")+1:], ".<init>")
		}
	}
	return ""
}

func isThreadMember(member string) bool {
	return containsAny(member, "Thread", "Timer", "/concurrent/", "/coroutines/", ".parallel")
}

func readClasses(dir string) ([]class, error) {
	var classes []class
	files := os.DirFS(dir)
	err := fs.WalkDir(files, ".", func(file string, _ fs.DirEntry, err error) error {
		name, isClass := strings.CutSuffix(file, ".class")
		if errors.Is(err, fs.ErrNotExist) {
			return nil // the source declares nothing
		}
		if err != nil || !isClass {
			return err
		}
		data, err := fs.ReadFile(files, file)
		if err != nil {
			return err
		}
		parsed, err := classfile.Parse(data)
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		classes = append(classes, class{parsed, strings.ReplaceAll(name, "/", "."), file})
		return nil
	})
	return classes, err
}

package build

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/run"
)

const jvmRunnerClass = "sharkfuzz.Runner"

// warmJVMFlags cut the cost of loading the program afresh for each case: its
// classes come straight from the compiler, and main is called only once. The
// optimising compiler is off: its work is lost with each case's classes, and it
// would take a core from another worker.
var warmJVMFlags = []string{"-XX:-BytecodeVerificationRemote", "-XX:TieredStopAtLevel=1", "-Djdk.reflect.useNativeAccessorOnly=true"}

func (b *builder) jvmFlags() []string {
	return []string{
		"-Xss512m", "-XX:+UseSerialGC", b.jvmHeapFlag(),
		"-DONLINE_JUDGE=1", "-DBOJ=1", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8",
		// The JVM's own warnings must not pass for the program's output. JDK 8 has no -Xlog.
		"-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UnlockDiagnosticVMOptions",
		"-XX:+DisplayVMOutputToStderr", "-Xlog:disable", "-Xlog:all=warning:stderr",
		"-Djava.io.tmpdir=..", "-Duser.home=.", // both in the scratch folder
		"-XX:-UsePerfData",              // a killed JVM would leave its file in /tmp
		"-XX:MaxJavaStackTraceDepth=30", // so that the end of stderr still names the exception
	}
}

// jvmOwnMemory is about what a JVM has resident beside its heap.
const jvmOwnMemory = 48 << 20

// jvmMemory is the judge's allowance, but never so little that no JVM could start.
func (b *builder) jvmMemory() int64 { return max(b.managed(16), 2*jvmOwnMemory) }

// jvmHeapFlag makes the JVM collect its garbage before that could pass the allowance.
func (b *builder) jvmHeapFlag() string {
	return fmt.Sprintf("-Xmx%dm", (b.jvmMemory()-jvmOwnMemory)>>20)
}

func (b *builder) jvmLaunch(java string, m manifest, libraries ...string) (run.Launch, error) {
	// With "." first, getResource finds the files that a program is given.
	classPath := func(first string) []string {
		return []string{"-cp", strings.Join(append([]string{".", first}, libraries...), string(os.PathListSeparator))}
	}
	args := append([]string{java}, b.jvmFlags()...)
	if call := b.opts.Call; call != nil {
		if err := b.installJVMDriver(); err != nil {
			return run.Launch{}, err
		}
		libraries = append(libraries, b.jvmDriverDir())
		args = append(args, "-Dsharkfuzz.function="+call.Name, "-Dsharkfuzz.classes="+strings.Join(m.Classes, ","))
	}
	l := run.Launch{
		Cold: slices.Concat(args, classPath(b.path(classesName)), []string{m.MainClass}),
		Env:  environment(), Memory: b.jvmMemory(),
	}
	if !b.allowWarm(m.ColdReason) {
		return l, nil
	}
	runner := filepath.Join(b.scratch.Dir, "runner")
	if err := b.buildJVMHelper("Runner.java", runner); err != nil {
		b.notes = append(b.notes, run.RunnerFailed()) // Kotlin needs no javac of its own
		return l, b.ctx.Err()
	}
	l.Warm = slices.Concat(args, warmJVMFlags, classPath(runner), []string{jvmRunnerClass, b.path(warmClassesName), m.MainClass, strconv.FormatBool(m.UsesThreads)})
	return l, nil
}

func (b *builder) buildJVMHelper(file, dir string) error {
	javac, err := b.find(javacTool)
	if err != nil {
		return err
	}
	text := runnerSource(file)
	_, err = b.cached(dir, slices.Concat(javacFlags, []string{identity(javac), file, text}), func() (manifest, error) {
		_, err := b.invoke(job{args: slices.Concat([]string{javac}, javacFlags, []string{"-d", dir, file}), files: map[string]string{file: text}})
		return manifest{}, err
	})
	return err
}

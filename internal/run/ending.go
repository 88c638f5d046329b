package run

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/lazy"
	"github.com/sharkfuzz/sharkfuzz/internal/run/proc"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// Of a long stderr both ends are kept. The end gets more, since a trace that
// follows many debug lines must fit there whole.
const (
	stderrStart = 8 << 10
	stderrEnd   = 24 << 10
)

// outOfMemorySigns are what runtimes print when an allocation fails.
var outOfMemorySigns = []string{
	"std::bad_alloc",
	"MemoryError", // Python's, and the end of Java's OutOfMemoryError
	"JavaScript heap out of memory", "Fatal JavaScript invalid size error", "Array buffer allocation failed",
	"runtime: out of memory", "runtime: cannot allocate memory",
	"memory allocation of ",
	"AddressSanitizer: out-of-memory", "AddressSanitizer: allocation-size-too-big",
}

// saysOutOfMemory looks for those signs, but not in the lines of source that a trace
// quotes, which are indented.
func saysOutOfMemory(stderr string) bool {
	for line := range strings.Lines(stderr) {
		if !strings.HasPrefix(line, " ") && containsAny(line, outOfMemorySigns...) {
			return true
		}
	}
	return false
}

// shadowMap is how ASan ends its report. It tells a reader nothing.
var shadowMap = lazy.Regexp(`Shadow bytes around the buggy address:\n(?:(?:  |=>|Shadow byte legend|==\d+==ABORTING).*\n?)*`)

// refusalSigns are what runtimes print when the system refuses what they need for
// themselves, whatever the program does.
var refusalSigns = []string{
	"unable to create native thread", "unable to create new native thread", "Error occurred during initialization of VM",
	"insufficient memory for the Java Runtime", "Could not create the Java Virtual Machine",
	"Failed to reserve virtual memory", "uv_thread_create", // node
	"failed to reserve page summary memory", "failed to create new OS thread", // Go
	"ReserveShadowMemoryRange failed", "Shadow memory range interleaves", // ASan
	"error while loading shared libraries",
}

// result reads what a run left on its streams.
func (f *folder) result(o ending, b bounds, leftovers []string) (r Result, err error) {
	r = Result{Status: b.exceeded(o, f.written(leftovers)), CPU: o.CPU, Peak: o.Peak}
	r.Asleep = r.Status == TimedOut && o.asleep > o.CPU
	if !o.killed {
		r.Exit, r.Code = o.Exit.String(), o.Code
	}
	if r.Status == Exited && r.Exit != "" {
		r.Status = Crashed
	}
	if r.Stdout, err = f.stdout.section(0, min(f.stdout.size(), b.Output)); err != nil {
		return r, err
	}
	r.Stderr, err = f.stderr.ends(stderrStart, stderrEnd)
	return r, err
}

// examine turns the end of a run into an attempt.
func (w *worker) examine(t task, o ending, b bounds, leftovers []string) (a attempt, err error) {
	if a.Result, err = w.result(o, b, leftovers); err != nil {
		return attempt{}, err
	}
	if w.program.launch.Paths.Moved { // what looked like a path may have been text to print
		a.Stdout = []byte(unmark(string(a.Stdout)))
	}
	if a.Status != OutputFlood {
		var logs []string
		a.files, logs = w.filesWritten(t, leftovers)
		if a.Status == Crashed && len(a.Stderr) == 0 { // its last words are in the file behind stderr
			a.Stderr = endsOfFiles(logs)
		}
	}
	// A Java thread other than main can die without changing the exit status.
	failed := a.Status == Crashed || a.Status == Exited && len(a.Stdout) == 0 && len(a.files) == 0
	if t.inspect {
		a.readStdin = w.stdin.wasRead() || w.program.launch.Paths.Stdin != "" && !failed
	}
	if failed || t.inspect && !a.readStdin { // a program that catches the error may print it
		a.missingFile, a.missingFolder = w.findMissing(slices.Concat(a.Stdout[:min(len(a.Stdout), stderrStart)], a.Stderr))
	}
	stderr := string(a.Stderr)
	if stderr != "" {
		stderr = shadowMap().ReplaceAllString(stderr, "")
		stderr = w.program.launch.present(stderr, w.workDir, w.dir)
		a.Stderr = []byte(stderr)
	}
	a.Denied = w.deniedWrite(stderr)
	if !failed && o.Signal == "" {
		return a, nil
	}
	if failed && saysOutOfMemory(stderr) {
		a.Status = OutOfMemory
	}
	l := &w.program.launch
	if l.SmallStack > 0 && containsAny(a.Exit+stderr, "SIGSEGV", "0xc00000fd", "Maximum call stack size exceeded", "overflowed its stack") {
		w.program.notes.add(noteSmallStack(l.SmallStack))
	}
	return a, cmp.Or(machineLimit(a.Result, o, b), l.missingCommand(a.Result), a.Denied, l.missingModule(stderr), w.checkRoom())
}

// deniedWrite returns an error if a run tells of a write that we refused.
func (w *worker) deniedWrite(stderr string) error {
	if w.confinement == nil {
		return nil
	}
	for line := range strings.Lines(stderr) {
		if containsAny(strings.ToLower(line), "permission denied", "permissiondenied", "accessdeniedexception", "operation not permitted", "access is denied", "액세스가 거부") {
			return i18n.Text{
				En: "%s tried to write outside its scratch folder. That was refused, to protect your files, so there is no verdict: %s",
				Ko: "%s 프로그램이 임시 폴더 밖에 파일을 쓰려 했습니다. 파일을 보호하기 위해 막았으므로 판정할 수 없습니다: %s",
			}.Errorf(w.program.launch.Name, strings.TrimSpace(line))
		}
	}
	return nil
}

// missingModule returns an error if a run failed for a module that is not installed here.
// PyPy's own are left to the explainers, which suggest --pypy.
func (l *Launch) missingModule(stderr string) error {
	for _, start := range []string{"\nModuleNotFoundError: No module named '", "\nError: Cannot find module '", "]: Cannot find package '"} {
		_, rest, found := strings.Cut(stderr, start)
		if name, _, _ := strings.Cut(rest, "'"); found && !strings.Contains(name, "pypy") {
			return i18n.Text{
				En: "%s needs the module %s, which is neither installed here nor beside it",
				Ko: "%s 프로그램에 필요한 %s 모듈이 설치되어 있지 않고 같은 폴더에도 없습니다"}.Errorf(cmp.Or(l.Name, "--cmd"), name)
		}
	}
	return nil
}

func endsOfFiles(paths []string) (all []byte) {
	for _, path := range paths {
		if f, err := os.Open(path); err == nil {
			data, _ := stream{f}.ends(stderrStart, stderrEnd) // without them the crash is only unexplained
			all = append(all, data...)
			f.Close()
		}
	}
	return all
}

// machineLimit returns an error if a run failed at a limit of this machine, which
// a judge would not have had.
func machineLimit(r Result, o ending, b bounds) error {
	memory, fileSize := proc.Limits()
	var cause any
	switch stderr := text.Decode(r.Stderr); {
	case o.killed:
		return nil
	case o.Signal == "SIGKILL" && r.Status == Crashed, o.Signal == "SIGXCPU" && r.Status == Crashed:
		cause = i18n.Text{
			En: "the system ended it with %s, as it does when memory runs out or at `ulimit -t`",
			Ko: "시스템이 %s 시그널로 종료했습니다. 메모리가 바닥나거나 `ulimit -t`에 걸리면 이렇게 됩니다"}.With(o.Signal)
	case containsAny(stderr, refusalSigns...):
		lines := strings.Split(stderr, "\n")
		cause = lines[slices.IndexFunc(lines, func(line string) bool { return containsAny(line, refusalSigns...) })]
	case fileSize < b.Output && (o.Signal == "SIGXFSZ" || strings.Contains(stderr, "File too large")):
		cause = i18n.Text{En: "`ulimit -f` allows files of %d KiB", Ko: "`ulimit -f`가 파일 크기를 %d KiB로 제한합니다"}.With(fileSize >> 10)
	case memory/2 < b.memory && (r.Status == OutOfMemory && o.Peak <= b.memory || o.Signal == "SIGSEGV"):
		// Programs reserve more than they use, and a stack that cannot grow is a SIGSEGV.
		cause = cmp.Or(r.Exit, r.Status.String())
	default:
		return nil
	}
	if memory < proc.Unlimited {
		cause = i18n.Text{En: "%s (`ulimit -v` or `-d` allows %d MiB)", Ko: "%s (`ulimit -v` 또는 `-d` 제한: %d MiB)"}.With(cause, memory>>20)
	}
	return i18n.Text{
		En: "a limit of this machine stopped the program, so there is no verdict: %s",
		Ko: "이 컴퓨터의 제한 때문에 프로그램이 중단되어 판정할 수 없습니다: %s"}.Errorf(cause)
}

// missingCommand turns a complaint of a shell or of a launcher into an error: there
// was no program to judge.
func (l *Launch) missingCommand(r Result) error {
	if !l.Command {
		return nil
	}
	// A pipeline has the status of its last command only. cmd.exe speaks the user's
	// language and exits with 1, but always quotes the name.
	stderr := text.Decode(r.Stderr)
	named := func(name string) bool {
		return containsAny(stderr, name+": not found", name+": command not found", "'"+name+"'", "'"+name+" ", `"`+name+`"`)
	}
	const notFoundOnWindows = 9009
	if r.Code == notFoundOnWindows || slices.ContainsFunc(l.NotFound, named) ||
		(r.Code == 126 || r.Code == 127) && containsAny(stderr, "not found", "No such file", "Permission denied", "Exec format error") ||
		r.Code != 0 && containsAny(stderr, "Could not find or load main class", ": can't open file '", "is not recognized as an internal or external command") {
		return i18n.Text{En: "cannot run the command: %s", Ko: "명령을 실행할 수 없습니다: %s"}.Errorf(strings.TrimSpace(stderr))
	}
	return nil
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

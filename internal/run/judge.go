package run

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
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

// result reads what a run left on its streams.
func (f *folder) result(o outcome, b bounds, litter []string) (r Result, err error) {
	r = Result{Status: b.exceeded(o, f.written(litter)), CPU: o.CPU}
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

// judge reads what a run left and decides its Status.
func (w *worker) judge(o outcome, b bounds, litter []string) (Result, error) {
	r, err := w.result(o, b, litter)
	if err != nil {
		return Result{}, err
	}
	w.noteOpened(litter)
	if len(litter) > 0 && !endsInNumber(r.Stdout) {
		w.takeOutputFile(&r, litter)
	}
	// ASan ends with a map of memory, which tells a reader nothing.
	stderr, _, _ := strings.Cut(string(r.Stderr), "Shadow bytes around the buggy address:")
	if stderr != "" {
		r.Stderr = []byte(w.present(stderr))
	}
	// A Java thread other than main can die without changing the exit status.
	if failed := r.Status == Crashed || r.Status == Exited && len(r.Stdout) == 0; !failed {
		return r, nil
	}
	if containsAny(stderr, outOfMemorySigns...) {
		r.Status = OutOfMemory
	}
	if w.program.launch.Command {
		err = missingCommand(o.Code, string(r.Stderr))
	}
	return r, cmp.Or(err, w.checkRoom())
}

func (w *worker) noteOpened(litter []string) {
	if name := w.program.launch.InputName; name != "" && w.input.mayHaveBeenRead() {
		w.program.notes.add(noteReadsFile(name))
	}
	if len(litter) == 0 || !slices.Contains(litter, w.path(openedName)) {
		return
	}
	path, _ := readTail(w.path(openedName), 512)
	w.program.notes.add(noteReadsFile(w.present(string(path))))
}

func endsInNumber(output []byte) bool {
	output = bytes.TrimSpace(output)
	_, err := strconv.Atoi(string(output[bytes.LastIndexAny(output, " \t\r\n")+1:]))
	return err == nil
}

// takeOutputFile makes a file that the run wrote its output: one named like an
// output if there is one, and otherwise the first. After other output, such as a
// debug line, it must end in a number.
func (w *worker) takeOutputFile(r *Result, litter []string) {
	litter = slices.Sorted(slices.Values(litter))
	taken, printed, printedSize := "", r.Stdout, len(r.Stdout)
	for _, path := range litter {
		name := filepath.Base(path)
		likely := containsAny(strings.ToLower(name), "out", "ans", "res")
		if path == w.path(openedName) || (taken != "" && !likely) || (filepath.Dir(path) == w.dir && !likely) {
			continue
		}
		// A command may build its program first.
		if data, size := readTail(path, defaultOutputLimit); size > 0 && !bytes.Contains(data, []byte{0}) && (printedSize == 0 || endsInNumber(data)) {
			if r.Stdout, taken = data, name; printedSize > 0 {
				r.Stdout = slices.Concat(bytes.TrimSpace(printed), []byte("\n"), data)
			}
		}
	}
	if taken != "" {
		w.program.notes.add(noteWritesFile(taken))
	}
}

// readTail gives nothing for anything but a readable regular file.
func readTail(path string, limit int64) ([]byte, int64) {
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return nil, 0
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, 0
	}
	defer f.Close()
	data, size, _ := stream{f}.tail(limit)
	return data, size
}

func (w *worker) present(text string) string {
	return w.program.launch.present(text, w.coldSpec.Dir, w.path(workName), w.dir)
}

// missingCommand turns a complaint of a shell or of the Java launcher into an
// error: there was no program to judge.
func missingCommand(code int, stderr string) error {
	switch {
	case (code == 126 || code == 127) && containsAny(stderr, "not found", "No such file", "Permission denied", "Exec format error"),
		code != 0 && containsAny(stderr, "Could not find or load main class", ": can't open file '", "is not recognized as an internal or external command"):
		return i18n.Text{En: "cannot run the command: %s", Ko: "명령을 실행할 수 없습니다: %s"}.Errorf(strings.TrimSpace(stderr))
	}
	return nil
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

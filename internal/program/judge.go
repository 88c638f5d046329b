package program

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

const (
	stdoutKept = 64 << 10
	stderrKept = 4 << 10
	// More of stderr is read than kept: the cause comes before a stack trace.
	stderrRead = 64 << 10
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

// judge reads what a run left and decides its Status.
func (w *worker) judge(o outcome, b bounds, litter []string) (Result, error) {
	r := Result{Status: b.exceeded(o, w.written(litter)), CPU: o.CPU}
	stderr, _, err := w.stderr.tail(stderrRead)
	if err != nil {
		return Result{}, err
	}
	if r.Stdout, r.StdoutSize, err = w.stdout.tail(stdoutKept); err != nil {
		return Result{}, err
	}
	w.noteOpened(litter)
	if len(litter) > 0 && !endsInNumber(r.Stdout) {
		w.takeOutputFile(&r, litter)
	}
	if !o.killed {
		r.Exit = o.Exit.String()
	}
	r.Stderr = w.presentStderr(stderr)
	r.Asleep = r.Status == TimedOut && o.asleep > o.CPU
	// A Java thread other than main can die without changing the exit status.
	if r.Status != Exited || (r.Exit == "" && r.StdoutSize > 0) {
		return r, nil
	}
	if containsAny(string(stderr), outOfMemorySigns...) {
		r.Status = OutOfMemory
	} else if r.Exit != "" {
		r.Status = Crashed
	}
	if w.program.launch.command {
		err = missingCommand(o.Code, string(r.Stderr))
	}
	return r, cmp.Or(err, w.checkRoom())
}

func (w *worker) noteOpened(litter []string) {
	if name := w.program.launch.inputName; name != "" && w.input.mayHaveBeenRead() {
		w.program.notes.add(note(NoteReadsFile, name))
	}
	if len(litter) == 0 || !slices.Contains(litter, w.path(openedName)) {
		return
	}
	path, _ := readTail(w.path(openedName), 512)
	w.program.notes.add(note(NoteReadsFile, w.program.present(w.folder, string(path))))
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
	taken, printed, printedSize := "", r.Stdout, r.StdoutSize
	for _, path := range litter {
		name := filepath.Base(path)
		likely := containsAny(strings.ToLower(name), "out", "ans", "res")
		if path == w.path(openedName) || (taken != "" && !likely) || (filepath.Dir(path) == w.dir && !likely) {
			continue
		}
		// A command may build its program first.
		if data, size := readTail(path, stdoutKept); size > 0 && !bytes.Contains(data, []byte{0}) && (printedSize == 0 || endsInNumber(data)) {
			if r.Stdout, r.StdoutSize, taken = data, printedSize+size, name; printedSize > 0 {
				r.Stdout = slices.Concat(bytes.TrimSpace(printed), []byte("\n"), data)
			}
		}
	}
	if taken != "" {
		w.program.notes.add(note(NoteWritesFile, taken))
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

func (w *worker) presentStderr(raw []byte) []byte {
	if len(raw) == 0 {
		return nil
	}
	// ASan ends with a map of memory, which would push out the line that matters.
	text, _, _ := strings.Cut(string(raw), "Shadow bytes around the buggy address:")
	text = w.program.present(w.folder, text)
	return []byte(text[max(len(text)-stderrKept, 0):])
}

// present removes our directories from the paths in text that was written in
// the folder f, and gives the source its own name back.
func (p *Program) present(f *folder, text string) string {
	text = p.names.Replace(text)
	scratch := p.scratch.Dir
	for _, dir := range []string{f.path(workName), f.dir, filepath.Join(scratch, buildName), scratch} {
		text = strings.NewReplacer(dir+"/", "", dir+`\`, "", dir, ".").Replace(text)
	}
	return text
}

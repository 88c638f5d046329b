package run

import (
	"bytes"
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/lazy"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
)

// Paths is what a program's text says of its files. All are relative to the folder
// in which it starts.
type Paths struct {
	Inputs  []string // files that it may read its input from, likeliest first
	Folders []string // that it may expect to exist
	Bases   []string // other folders in which it may look for Inputs
	Logs    []string // patterns, for filepath.Match, of the base names of files that are never its output
	Stdin   string   // a file that stands for /dev/stdin, on a system without one
	Moved   bool     // the build made an absolute path of its a relative one
}

// A view is what a run finds in its folder. The zero view is the judge's: nothing.
type view struct {
	folders []string
	inputs  []string // each holds the case's input
	tables  bool     // whether the launch's Tables are there
}

func (v view) with(folders, inputs []string) view {
	return view{slices.Concat(v.folders, folders), slices.Concat(v.inputs, inputs), v.tables}
}

const (
	// A case with the answer 0 looks the same with its file as without, so several
	// may pass before one tells. Each costs a few runs, so there is an end to it.
	mostTrials = 100
	// A program may lack a folder, then its input, then a folder for its output.
	mostMissing = 6
)

// inputChoice decides which files a program gets. It starts with none, as on a
// judge, and gives only those that the program turns out to need.
type inputChoice struct {
	mu      sync.Mutex
	view    view
	decided bool
	trials  int
	unread  bool     // it has read neither stdin nor any file that was tried
	first   *attempt // the first answer in the judge's view
}

func (c *inputChoice) current() (view, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.view, c.decided
}

func (c *inputChoice) notes() []note.Note {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case len(c.view.inputs) > 0:
		return []note.Note{noteReadsFile(unmark(c.view.inputs[0]))}
	case c.unread:
		return []note.Note{noteUnreadInput()}
	}
	return nil
}

// record takes the result of a trial: the view to use, and the attempt made in it.
func (c *inputChoice) record(t *trial, v view, a attempt) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.decided && v.tables == c.view.tables && len(v.inputs)+len(v.folders) <= len(c.view.inputs)+len(c.view.folders) {
		return
	}
	// Two different answers show that the input reaches the program as it is.
	varies := a.answered() && c.first != nil && !a.like(*c.first)
	if c.first == nil && a.answered() {
		c.first = &a
	}
	c.trials++
	c.view = v
	c.unread = !a.readStdin && !varies && len(t.call.Input) > 0 && len(t.paths.Inputs) > 0 && a.answered()
	c.decided = c.decided || len(v.inputs) > 0 || t.readsStdin || varies || c.trials >= mostTrials ||
		len(t.paths.Inputs)+len(t.paths.Folders) == 0
}

// A trial runs one case in as many views as it takes to see what the program needs.
type trial struct {
	ctx    context.Context
	worker *worker
	paths  Paths
	call   Call
	bounds bounds
	warm   bool

	cpu        time.Duration // of all its runs
	readsStdin bool          // it is certain that the program takes its input from there
	err        error         // the first failure of ours, after which nothing more is run
}

func (t *trial) try(v view) (a attempt) {
	if t.err == nil {
		a, t.err = t.worker.run(t.ctx, task{Call: t.call, view: v, inspect: true}, t.bounds, t.warm)
		t.cpu += a.CPU
	}
	return a
}

// choose returns the view that the program needs, from v on, and its attempt there.
func (t *trial) choose(v view) (view, attempt) {
	first := t.try(v)
	if len(t.worker.program.launch.Tables) > 0 && !v.tables {
		// A program that reads standard input as well takes those files for data, and not for its input.
		withTables := v
		withTables.tables = true
		if a := t.try(withTables); a.readStdin && !a.like(first) {
			t.readsStdin = true
			return withTables, a
		}
	}
	needed, a := t.supplyMissing(v, first)
	if len(needed.inputs) == 0 && len(t.call.Input) > 0 {
		needed, a = t.supplyCandidates(needed, a)
	}
	// Files that did not help were not what the program lacked.
	if first.readStdin && !a.answered() || a.like(first) {
		return v, first
	}
	return needed, a
}

// supplyMissing gives a program that fails the folders that its text names, and
// then whatever its error messages say is missing.
func (t *trial) supplyMissing(v view, a attempt) (view, attempt) {
	for range mostMissing {
		switch {
		case t.err != nil, a.answered() && a.readStdin, a.Status != Exited && a.Status != Crashed && a.readStdin:
			return v, a
		case len(v.folders) == 0 && len(t.paths.Folders) > 0:
			v = v.with(t.paths.Folders, nil)
		case a.missingFolder != "" && !slices.Contains(v.folders, a.missingFolder):
			v = v.with([]string{a.missingFolder}, nil) // enough, if the file is to be written
		case a.missingFile != "" && !slices.Contains(v.inputs, a.missingFile):
			v = v.with(nil, []string{a.missingFile})
		default:
			return v, a
		}
		a = t.try(v)
	}
	return v, a
}

// supplyCandidates is for a program that does not say what it lacks: it offers all
// the names in its text at once, and sees whether that changes anything.
func (t *trial) supplyCandidates(v view, without attempt) (view, attempt) {
	names := t.paths.Inputs
	if len(names) == 0 || without.readStdin && without.Status != Exited {
		return v, without
	}
	with := t.try(v.with(nil, names))
	if with.like(without) {
		return v, without
	}
	t.readsStdin = without.readStdin && !t.onlyPauses(v, without, with)
	if t.readsStdin {
		return v, without
	}
	return v.with(nil, t.narrow(v, names, with)), with
}

// onlyPauses tells a program that reads its file and then waits for a key from one
// that works on stdin and does more when it finds a file, as on its author's machine.
func (t *trial) onlyPauses(v view, without, with attempt) bool {
	words := func(a attempt) string { return " " + strings.Join(strings.Fields(string(a.output())), " ") + " " }
	if !with.readStdin || without.answered() && strings.Contains(words(with), words(without)) {
		return false
	}
	// A program that does read stdin may never end when that is empty.
	empty := *t
	empty.call.Input, empty.bounds.Time = nil, time.Second+2*without.CPU
	same := empty.try(v).like(without)
	t.err = empty.err
	return same
}

// narrow halves names for as long as one half serves as well as all did.
func (t *trial) narrow(v view, names []string, all attempt) []string {
	for len(names) > 1 {
		left, right := names[:len(names)/2], names[len(names)/2:]
		switch {
		case t.try(v.with(nil, left)).like(all):
			names = left
		case t.try(v.with(nil, right)).like(all):
			names = right
		default:
			return names
		}
	}
	return names
}

// An attempt is a Result, and what else a run showed of the program's files.
type attempt struct {
	Result
	files                      []file // that it wrote, the likeliest to be its output first
	readStdin                  bool
	missingFile, missingFolder string // that its last error names
}

// output returns all that might be the answer.
func (a attempt) output() []byte {
	all := bytes.TrimSpace(a.Stdout)
	for _, f := range a.files {
		all = slices.Concat(all, bytes.TrimSpace(f.data))
	}
	return all
}

func (a attempt) answered() bool { return a.Status == Exited && len(a.output()) > 0 }

// numbers are left out when crashes are compared, as addresses and ids differ each time.
var numbers = lazy.Regexp(`0x[0-9a-f]+|\d+`)

func (a attempt) like(b attempt) bool {
	switch {
	case a.Status != b.Status || a.Exit != b.Exit:
		return false
	case a.Status == Exited:
		return bytes.Equal(a.output(), b.output())
	}
	return a.Status != Crashed || bytes.Equal(numbers().ReplaceAll(a.Stderr, nil), numbers().ReplaceAll(b.Stderr, nil))
}

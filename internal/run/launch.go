package run

import (
	"context"
	"path/filepath"
	"strings"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/run/store"
)

// A Launch says how to run a program.
type Launch struct {
	// Scratch holds what was built, and the folders that runs happen in.
	Scratch *store.Scratch
	Cold    []string // the command line of a fresh process
	Warm    []string // that of its warm runner; nil if it has none
	Env     []string
	Memory  int64 // resident bytes, with the runtime's allowance
	Native  bool  // machine code at full speed
	Traits
	// Standard is the C++ standard that it needed in place of the one asked for, or "".
	Standard string
	// WholeErrors, for Once, sends standard error to standard output, which is kept whole.
	WholeErrors bool
	// Forks means that Warm is the executable itself, which forks before any of the user's code has run.
	Forks bool
	// UsesFiles means that the source has a word for opening or changing a file.
	UsesFiles bool
	// Function means that the program is a driver, which prints what a function returned after a mark.
	Function bool
	Stack    int64 // the size of its stack
	// SmallStack is the size of its stack, if this system allows less than a judge gives.
	SmallStack int64

	// Command marks a user's command line, which may turn out to name nothing.
	// NotFound has the names that it starts and that are not on PATH.
	Command  bool
	NotFound []string

	// Name and Text are the user's source file, and Copy is the name of the private
	// copy that was built. Messages show Name in its place.
	Name, Text, Copy string
	Notes            []note.Note // from the build

	// Script, if not "", is the text of a copy that an interpreter runs. It is put
	// where the program starts, so that a file beside it is in the scratch folder too.
	// The argument Copy, in Cold and Warm, becomes its path.
	Script string
	Paths  Paths
	// Tables are the files beside the source that it names, and may read as data.
	Tables map[string][]byte
	// Populate, if not nil, puts files in each new folder, for every run to find.
	Populate func(dir string) error
	// WorkDir is where the program starts, relative to the folder that Populate gets.
	WorkDir string
}

// BuildDir is the directory, in a scratch folder, of what was built.
const BuildDir = "build"

// Once runs l.Cold in dir to its end, for a compiler or another tool of ours.
// The files that it leaves in dir stay there.
func Once(ctx context.Context, l Launch, dir string, lim Limits) (Result, error) {
	f, err := newFolder(l.Scratch.Dir, nil)
	if err != nil {
		return Result{}, err
	}
	defer f.remove()
	b := bounds{Limits: lim, memory: l.Memory}
	spec := f.spec("tool", dir, l.Cold, l.Env)
	if l.WholeErrors {
		spec.Files[2] = spec.Files[1]
	}
	o, err := f.execute(ctx, spec, b)
	if err != nil {
		return Result{}, err
	}
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	r, err := f.result(o, b, nil)
	r.Stdout, r.Stderr = []byte(l.present(string(r.Stdout), dir)), []byte(l.present(string(r.Stderr), dir))
	if err == nil && r.Status != Exited {
		err = f.checkRoom()
	}
	return r, err
}

// present removes our directories from the paths in text, and gives the source
// its own name back. The directories are those in which the text was written,
// innermost first.
func (l *Launch) present(text string, dirs ...string) string {
	for _, dir := range append(dirs, filepath.Join(l.Scratch.Dir, BuildDir), l.Scratch.Dir) {
		if strings.HasPrefix(dir, l.Scratch.Dir) {
			text = strings.NewReplacer("file://"+dir+"/", "", dir+"/", "", dir+`\`, "", dir, ".").Replace(text)
		}
	}
	text = unmark(text)
	if l.Copy == "" {
		return text
	}
	return strings.NewReplacer("./"+l.Copy, l.Name, `.\`+l.Copy, l.Name, l.Copy, l.Name).Replace(text)
}

// Traits are what a verdict must allow for in a program's language.
type Traits struct {
	// A judge multiplies its time limit by TimeFactor, and adds ExtraTime.
	TimeFactor int
	ExtraTime  time.Duration
	// BoundedNumbers means that the usual whole numbers wrap at 32 or 64 bits.
	BoundedNumbers bool
	// CostlyRestart means that a run which is killed takes a long start of the runtime with it.
	CostlyRestart bool
	// Sanitizers means that it can be built with them.
	Sanitizers bool
}

// Allowed returns the time that a judge gives the language where it gives C++ the limit.
func (t Traits) Allowed(limit time.Duration) time.Duration {
	return limit*time.Duration(t.TimeFactor) + t.ExtraTime
}

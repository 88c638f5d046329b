package program

import (
	"context"
	"errors"
	"os"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/sharkfuzz/sharkfuzz/internal/program/internal/store"
)

var errClosed = errors.New("program is closed")

// A launch says how to run a program.
type launch struct {
	cold   []string // the command line of a fresh process
	warm   []string // that of its warm runner; nil if it has none
	env    []string
	memory int64 // resident bytes, with the runtime's allowance
	native bool  // machine code at full speed
	// opensFiles asks for each input as a file too, for the redirect helpers.
	opensFiles bool
	// furnish, if not nil, puts files in each new worker's folder.
	furnish func(dir string) error
	// inputName is the file, linked to each input, that a command may read.
	inputName string
	// workDir is where the program starts, within the folder's "work".
	workDir string
	// command marks a user's command line, which may turn out to name nothing.
	command bool
}

// A Program is ready to run. Its methods are safe for concurrent use.
type Program struct {
	language string
	launch   launch
	scratch  *store.Scratch
	names    *strings.Replacer // turns our paths into the user's file name
	notes    notebook

	cold     atomic.Bool
	restarts atomic.Int32 // of warm runners, for threads left behind

	closing context.Context
	shut    context.CancelFunc
	running sync.RWMutex // held for reading by each run, so that Close can wait
	removed bool

	mu   sync.Mutex
	idle []*worker
}

func newProgram(opts Options) (*Program, error) {
	parents := []string{os.TempDir(), opts.CacheDir}
	if runtime.GOOS == "linux" {
		parents = append(parents, "/dev/shm")
	}
	scratch, err := store.NewScratch(parents...)
	if err != nil {
		return nil, err
	}
	p := &Program{scratch: scratch, names: strings.NewReplacer()}
	p.closing, p.shut = context.WithCancel(context.Background())
	p.cold.Store(opts.Cold)
	return p, nil
}

// Language returns a name such as "C++", or "" for a [Command].
func (p *Program) Language() string { return p.language }

// Native reports whether the program is optimized machine code.
func (p *Program) Native() bool { return p.launch.native }

// Notes returns the notes so far, one of each code. Runs may add more.
func (p *Program) Notes() []Note { return p.notes.all() }

// GoCold makes every later Run cold. It records n as the reason, unless runs
// were cold already.
func (p *Program) GoCold(n Note) {
	if !p.cold.Swap(true) {
		p.notes.add(n)
	}
}

// Run runs the program on input, warm if it can.
//
// Whatever the program does is in the Result. An error is a failure of ours,
// such as a full disk, or else ctx.Err(): the run is then killed, and the
// Result has only the CPU time that it used.
func (p *Program) Run(ctx context.Context, input []byte, lim Limits) (Result, error) {
	return p.run(ctx, input, lim, p.launch.warm != nil && !p.cold.Load())
}

// RunCold is Run in a fresh process.
func (p *Program) RunCold(ctx context.Context, input []byte, lim Limits) (Result, error) {
	return p.run(ctx, input, lim, false)
}

func (p *Program) run(ctx context.Context, input []byte, lim Limits, warm bool) (Result, error) {
	p.running.RLock()
	defer p.running.RUnlock()
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	if p.closing.Err() != nil {
		return Result{}, errClosed
	}
	runCtx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(p.closing, cancel)()

	w, err := p.takeWorker()
	if err != nil {
		return Result{}, err
	}
	defer p.returnWorker(w)
	if lim.Output <= 0 {
		lim.Output = defaultOutputLimit
	}
	result, err := w.run(runCtx, input, bounds{lim, p.launch.memory}, warm)
	if errors.Is(err, context.Canceled) && ctx.Err() == nil {
		err = errClosed
	}
	return result, err
}

// takeWorker prefers the worker used last, whose runner is the warmest.
func (p *Program) takeWorker() (*worker, error) {
	p.mu.Lock()
	if last := len(p.idle) - 1; last >= 0 {
		w := p.idle[last]
		p.idle = p.idle[:last]
		p.mu.Unlock()
		return w, nil
	}
	p.mu.Unlock()
	return newWorker(p)
}

func (p *Program) returnWorker(w *worker) {
	if w.spoiled {
		_ = w.close() // Close removes what is left
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, w)
}

// Close kills every process of the program, runs in progress included, and
// removes its scratch folder. It may be called more than once.
func (p *Program) Close() error {
	p.shut()
	p.running.Lock()
	defer p.running.Unlock()
	if p.removed {
		return nil
	}
	p.removed = true
	var errs []error
	for _, w := range p.idle {
		errs = append(errs, w.close())
	}
	return errors.Join(append(errs, p.scratch.Remove())...)
}

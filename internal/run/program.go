package run

import (
	"context"
	"errors"
	"os"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/note"
)

var errClosed = errors.New("program is closed")

// A Program is ready to run. Its methods are safe for concurrent use.
type Program struct {
	launch Launch
	notes  notebook
	input  inputChoice
	output outputChoice

	cold     atomic.Bool
	restarts atomic.Int32 // of warm runners, for threads left behind

	closing context.Context
	shut    context.CancelFunc
	running sync.RWMutex // held for reading by each run, so that Close can wait
	removed bool

	mu   sync.Mutex
	idle []*worker
}

// New returns the Program of a launch. Its Close removes l.Scratch.
func New(l Launch) *Program {
	p := &Program{launch: l}
	p.closing, p.shut = context.WithCancel(context.Background())
	p.cold.Store(l.Warm == nil)
	p.notes.add(l.Notes...)
	return p
}

// Source returns the name and the decoded text of the user's file. Traces show
// that name, with line numbers in that text. Both are "" for a command.
func (p *Program) Source() (name, text string) { return p.launch.Name, p.launch.Text }

// Traits returns those of the program's language.
func (p *Program) Traits() Traits { return p.launch.Traits }

// Standard is as in Launch.
func (p *Program) Standard() string { return p.launch.Standard }

// Native reports whether the program is optimized machine code.
func (p *Program) Native() bool { return p.launch.Native }

// Notes returns the notes so far, one of each code. Runs may change them.
func (p *Program) Notes() []note.Note {
	return slices.Concat(p.notes.all(), p.input.notes(), p.output.notes())
}

// GoCold makes every later Run cold. It records n as the reason, unless runs
// were cold already.
func (p *Program) GoCold(n note.Note) {
	if !p.cold.Swap(true) {
		p.notes.add(n)
	}
}

// Run runs the program on input, warm if it can.
//
// The program first gets what a judge gives it: standard input, and no files. If it
// turns out to need a file for its input, or to write its output to one, that is
// decided once, on its first cases, which may each take a few runs.
//
// Whatever the program does is in the Result. An error is a failure of ours or a limit
// of the machine, such as a full disk, or else ctx.Err(): the run is then killed, and the
// Result has only the CPU time that it used.
func (p *Program) Run(ctx context.Context, input []byte, lim Limits) (Result, error) {
	return p.run(ctx, Call{Input: input}, lim, true)
}

// RunCold is Run in a fresh process.
func (p *Program) RunCold(ctx context.Context, input []byte, lim Limits) (Result, error) {
	return p.run(ctx, Call{Input: input}, lim, false)
}

// A Call is what one run of a generator, a validator or a checker gets.
type Call struct {
	Args  []string
	Files map[string][]byte // real files in its working folder, by relative name
	Input []byte

	pipes *Pipes // of a conversation
}

// RunTool is RunCold with arguments and files. Result.Code has the exit status.
func (p *Program) RunTool(ctx context.Context, c Call, lim Limits) (Result, error) {
	return p.run(ctx, c, lim, false)
}

// RunWithFiles is Run with some files in the working folder.
func (p *Program) RunWithFiles(ctx context.Context, input []byte, files map[string][]byte, lim Limits) (Result, error) {
	return p.run(ctx, Call{Input: input, Files: files}, lim, true)
}

// Pipes take the place of a program's standard input and output.
type Pipes struct {
	In, Out *os.File
	// Idle is called as the program runs, with how long it has now been waiting.
	Idle func(time.Duration)
}

// Converse is RunTool on pipes, which the caller closes afterwards. Result.Stdout is empty.
func (p *Program) Converse(ctx context.Context, c Call, pipes Pipes, lim Limits) (Result, error) {
	c.pipes = &pipes
	return p.run(ctx, c, lim, false)
}

func (p *Program) run(ctx context.Context, c Call, lim Limits, warm bool) (Result, error) {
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
	result, err := p.runOn(runCtx, w, c, bounds{Limits: lim, memory: p.launch.Memory}, warm)
	if errors.Is(err, context.Canceled) && ctx.Err() == nil {
		err = errClosed
	}
	if err == nil && p.launch.Function {
		return p.takeReturned(result)
	}
	return result, err
}

// runOn runs a call with the files that the program needs, as far as those are known.
func (p *Program) runOn(ctx context.Context, w *worker, c Call, b bounds, warm bool) (Result, error) {
	v, decided := p.input.current()
	isTool := len(c.Files) > 0 || c.pipes != nil
	if decided || isTool {
		a, err := w.run(ctx, task{Call: c, view: v, inspect: !p.output.isStdout()}, b, warm)
		if err != nil || isTool {
			return a.Result, err
		}
		if a.missingFile == "" { // it may open a file on some inputs only
			return p.output.result(a), nil
		}
	}
	// A runner on Windows may open the input anew, which leaves no sign that it was read.
	warm = warm && (runtime.GOOS != "windows" || len(p.launch.Paths.Inputs) == 0)
	t := &trial{ctx: ctx, worker: w, paths: p.launch.Paths, call: c, bounds: b, warm: warm}
	v, a := t.choose(v)
	if t.err != nil {
		return Result{CPU: t.cpu}, t.err
	}
	p.input.record(t, v, a)
	return p.output.result(a), nil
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
	return errors.Join(append(errs, p.launch.Scratch.Remove())...)
}

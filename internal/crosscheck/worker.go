package crosscheck

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
)

const (
	workerVariable = "SHARKFUZZ_WORKER"
	// replyMark starts a worker's own lines, since a solver may print too.
	replyMark = "sharkfuzz-worker: "
	// workerStack is ample for a recursion over the largest input. Filling Go's own
	// limit, four times as much, takes long enough to look like a hang.
	workerStack = 256 << 20
	// reportEvery is as often as a progress line is redrawn.
	reportEvery = 100 * time.Millisecond
)

// A request asks a worker for the first failing case, of the Inputs if there are
// any and otherwise of a stream.
type request struct {
	Choice
	Only     string        // if not empty, the one subject to run
	MaxStack int           // in bytes; 0 for workerStack
	MaxTime  time.Duration // if not 0, a run that takes longer is a hang

	Inputs      []string
	Seed        int64
	Family      string
	From, Cases int // the first case, and if not 0 the one to stop before
	Budget      time.Duration
	Jobs        int
	ReportAll   bool
}

// A reply says that all cases before number Passed have passed. The last one is
// Done, and describes the failure of that case if there is one.
type reply struct {
	Passed                   int
	Done                     bool
	Kind                     fuzz.Kind
	Subject, Detail, Account string
	Err                      string

	death string // why the worker ended without being done
}

func (r reply) failed() bool { return r.Kind != "" || r.death != "" }

// call has a worker carry out a request, and returns its last reply.
func (h *Harness[I, S]) call(ctx context.Context, req request, progress func(int)) (last reply, err error) {
	req.Choice = h.Choice
	if progress == nil {
		progress = func(int) {}
	}
	if h.Worker == nil {
		return h.carryOut(ctx, req, progress)
	}

	cmd := exec.CommandContext(ctx, h.Worker[0], h.Worker[1:]...)
	var stderr headBuffer
	cmd.Env, cmd.Stderr = append(os.Environ(), workerVariable+"=1"), &stderr
	stdin, inErr := cmd.StdinPipe()
	stdout, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		return last, err
	}
	go json.NewEncoder(stdin).Encode(req) // a failure to write shows as the worker's end

	began := false
	for lines := bufio.NewReader(stdout); err == nil; {
		var line []byte
		line, err = lines.ReadBytes('\n')
		if text, ours := bytes.CutPrefix(line, []byte(replyMark)); ours && json.Unmarshal(text, &last) == nil {
			began = true
			progress(last.Passed)
		}
	}
	exit := cmd.Wait()
	switch {
	case ctx.Err() != nil:
		return last, ctx.Err()
	case last.Err != "":
		return last, errors.New(last.Err)
	case !began:
		return last, fmt.Errorf("%s: %s", strings.Join(h.Worker, " "), causeOfDeath(stderr.text, exit))
	case !last.Done:
		last.death = causeOfDeath(stderr.text, exit)
	}
	return last, nil
}

// causeOfDeath picks the one line that matters from the runtime's last words.
func causeOfDeath(stderr []byte, exit error) string {
	for line := range strings.Lines(string(stderr)) {
		if strings.HasPrefix(line, "fatal error:") || strings.HasPrefix(line, "panic:") {
			return strings.TrimSpace(line)
		}
	}
	if exit == nil {
		return "exit status 0"
	}
	return exit.Error()
}

// A headBuffer keeps the first megabyte that is written to it.
type headBuffer struct{ text []byte }

func (b *headBuffer) Write(data []byte) (int, error) {
	b.text = append(b.text, data[:min(len(data), 1<<20-len(b.text))]...)
	return len(data), nil
}

// InWorker reports whether a Harness started this process, which must then call Serve.
func InWorker() bool { return os.Getenv(workerVariable) != "" }

// Serve carries out the request on standard input, and ends the process.
func (h *Harness[I, S]) Serve() {
	signal.Ignore(os.Interrupt) // the parent decides what Ctrl-C means
	send := func(r reply) {
		text, _ := json.Marshal(r)
		fmt.Printf("\n%s%s\n", replyMark, text)
	}
	var req request
	var last reply
	err := json.NewDecoder(os.Stdin).Decode(&req)
	if err == nil {
		go func() { // standard input ends when the parent does, even if that was killed
			io.Copy(io.Discard, os.Stdin)
			os.Exit(1)
		}()
		debug.SetMaxStack(cmp.Or(req.MaxStack, workerStack))
		// Nearly all that a case allocates dies with it, so the default pace would
		// collect hundreds of times a second.
		debug.SetGCPercent(400)
		if req.MaxTime > 0 {
			time.AfterFunc(req.MaxTime, func() {
				send(reply{Done: true, Kind: fuzz.Hang})
				os.Exit(0)
			})
		}
		h.Choice = req.Choice
		last, err = h.carryOut(context.Background(), req, func(passed int) { send(reply{Passed: passed}) })
	}
	if err != nil {
		last.Err = err.Error()
	}
	send(last)
	os.Exit(0)
}

func (h *Harness[I, S]) carryOut(ctx context.Context, req request, report func(passed int)) (reply, error) {
	subjects, err := h.subjects()
	if err != nil {
		return reply{}, err
	}
	if req.Only != "" {
		subjects = slices.DeleteFunc(subjects, func(s fuzz.Subject[I, S]) bool { return s.Name != req.Only })
		subjects = slices.Repeat(subjects, 2) // states are taken only when there is something to compare
	}
	stream, err := h.Problem.Stream(req.Seed, req.Family)
	if err != nil {
		return reply{}, err
	}
	input := func(n int) (I, error) { return stream.Case(n).Input, nil }
	if len(req.Inputs) > 0 {
		req.Cases = len(req.Inputs)
		input = func(n int) (I, error) { return h.Problem.Read(strings.NewReader(req.Inputs[n]), nil) }
	}
	opts := fuzz.SearchOptions{Jobs: req.Jobs, Cases: max(0, req.Cases-req.From)}
	if req.Cases > 0 && opts.Cases == 0 {
		return reply{Passed: req.Cases, Done: true}, nil
	}
	if req.Budget > 0 {
		opts.Deadline = time.Now().Add(req.Budget)
	}

	trial := h.compare(subjects...)
	passed := &passedCases{count: req.From, early: map[int]bool{}, report: report, all: req.ReportAll}
	report(req.From)
	found, cases, err := fuzz.Search(ctx, opts, func(ctx context.Context, n int) (*fuzz.Finding[I], error) {
		in, err := input(req.From + n)
		if err != nil {
			return nil, err
		}
		found, err := trial(ctx, in)
		if found == nil && err == nil {
			passed.add(req.From + n)
		}
		return found, err
	})
	if found == nil {
		return reply{Passed: req.From + cases, Done: true}, err
	}
	return reply{Passed: req.From + cases - 1, Done: true, Kind: found.Kind, Subject: found.Subject, Detail: found.Detail, Account: found.String()}, err
}

// passedCases counts the cases that have passed with no gap before them.
type passedCases struct {
	mu       sync.Mutex
	count    int
	early    map[int]bool // those that passed while an earlier one was under way
	report   func(count int)
	all      bool
	reported time.Time
}

func (p *passedCases) add(n int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if n != p.count {
		p.early[n] = true
		return
	}
	for p.count++; p.early[p.count]; p.count++ {
		delete(p.early, p.count)
	}
	if p.all || time.Since(p.reported) >= reportEvery {
		p.reported = time.Now()
		p.report(p.count)
	}
}

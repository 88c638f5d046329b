package fuzz

import (
	"context"
	"errors"
	"math"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// SearchOptions bound a search. The zero value searches on all cores until
// something is found or the context ends.
type SearchOptions struct {
	Jobs     int       // cases tried at once
	Cases    int       // stop after this many
	Deadline time.Time // start no case after this; those under way are finished
}

// ErrStop ends a search at the case that returns it, with no finding and no error.
var ErrStop = errors.New("the search was stopped")

// Search calls try for cases 0, 1, 2, … and returns the finding or error with the
// lowest number, so the result does not depend on Jobs. The count includes that
// case and none after it. If ctx ends first, Search returns its error, together
// with any finding it has.
func Search[I any](ctx context.Context, opts SearchOptions, try func(ctx context.Context, n int) (*Finding[I], error)) (found *Finding[I], cases int, err error) {
	jobs := opts.Jobs
	if jobs <= 0 {
		jobs = runtime.GOMAXPROCS(0)
	}
	s := &search[I]{try: try, deadline: opts.Deadline, workers: make([]worker, jobs)}
	s.end.Store(math.MaxInt64)
	if opts.Cases > 0 {
		s.end.Store(int64(opts.Cases))
	}
	contexts := make([]context.Context, jobs)
	for i := range s.workers {
		contexts[i], s.workers[i].cancel = context.WithCancel(ctx)
	}

	var wg sync.WaitGroup
	for i := range s.workers {
		wg.Go(func() { s.work(contexts[i], &s.workers[i]) })
	}
	wg.Wait()

	if s.found != nil || s.err != nil {
		cases = int(s.end.Load()) + 1
	} else {
		for i := range s.workers {
			cases += int(s.workers[i].passed.Load())
		}
	}
	if s.err != nil && !errors.Is(s.err, ErrStop) {
		return nil, cases, s.err
	}
	return s.found, cases, ctx.Err()
}

type search[I any] struct {
	try      func(context.Context, int) (*Finding[I], error)
	deadline time.Time
	workers  []worker

	next atomic.Int64 // the case to hand out
	end  atomic.Int64 // the first case not wanted: the limit, or the lowest failure

	mu    sync.Mutex // guards found and err, and writes to end
	found *Finding[I]
	err   error
}

type worker struct {
	current atomic.Int64
	passed  atomic.Int64
	cancel  context.CancelFunc
	_       [40]byte // a cache line for each worker
}

func (s *search[I]) work(ctx context.Context, w *worker) {
	defer w.cancel()
	found, err := supervise(ctx, func(ctx context.Context, _ *watch[I]) (*Finding[I], error) {
		for ctx.Err() == nil && (s.deadline.IsZero() || time.Now().Before(s.deadline)) {
			n := s.next.Add(1) - 1
			w.current.Store(n)
			if n >= s.end.Load() {
				break
			}
			if found, err := s.try(ctx, int(n)); found != nil || err != nil {
				return found, err
			}
			w.passed.Add(1)
		}
		return nil, nil
	})
	if found != nil || err != nil && ctx.Err() == nil {
		s.fail(w.current.Load(), found, err)
	}
}

// fail records the failure of case n, and stops the work on later cases.
func (s *search[I]) fail(n int64, found *Finding[I], err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if n >= s.end.Load() {
		return
	}
	s.end.Store(n)
	s.found, s.err = found, err
	for i := range s.workers {
		if w := &s.workers[i]; w.current.Load() > n {
			w.cancel()
		}
	}
}

package fuzz

import (
	"context"
	"fmt"
	"math"
	"path"
	"runtime"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"time"
)

// tick is how often a watch looks for progress. Ticks are counted rather than
// timed, so that a machine that stalls as a whole does not look like a hang.
const tick = 50 * time.Millisecond

// patience returns how long one call of a subject may take. The base stays under the
// 10 s after which go test -fuzz kills a worker. The square root leaves a busy machine
// ten times the usual time on most inputs, and still ends the costliest in about a minute.
func patience(cost int64) time.Duration {
	return 3*time.Second + time.Duration(math.Sqrt(float64(cost)))*1300*time.Microsecond
}

// A watch lets one goroutine see that another is stuck inside a subject. Go
// cannot stop a goroutine, so a stuck one is left behind. One watch serves many
// trials in a row, because a goroutine for each would cost more than a tiny case.
type watch[I any] struct {
	round atomic.Pointer[watched[I]]
	// call is 0 between calls. During one, it has a serial number in its high half
	// and the subject's index in its low half, so that one store announces both.
	call   atomic.Uint64
	serial uint32 // owned by the watched goroutine
}

// watched is what a report of a hang needs to know.
type watched[I any] struct {
	input    I
	names    []string
	patience time.Duration
}

func (w *watch[I]) enter(subject int) {
	w.serial++
	w.call.Store(uint64(w.serial)<<32 | uint64(subject+1))
}

func (w *watch[I]) leave() { w.call.Store(0) }

// blame returns a finding against the subject being called, if one is.
func (w *watch[I]) blame(kind Kind, detail string) *Finding[I] {
	subject, round := int(uint32(w.call.Load()))-1, w.round.Load()
	if subject < 0 || subject >= len(round.names) {
		return nil
	}
	return &Finding[I]{Input: round.input, Kind: kind, Subject: round.names[subject], Others: without(round.names, subject), Detail: detail}
}

// panicOrigin returns the place of the panic under way, such as "naive/tornado.go:37".
// It passes over the standard library, since the mistake is its caller's.
func panicOrigin() string {
	calls := make([]uintptr, 64)
	frames := runtime.CallersFrames(calls[:runtime.Callers(0, calls)])
	library, panicking := "", false
	for {
		frame, more := frames.Next()
		switch {
		case frame.Function == "runtime.gopanic":
			library, panicking = strings.TrimSuffix(frame.File, "runtime/panic.go"), true
		case panicking && !isStandard(frame.File, library):
			return fmt.Sprintf("%s/%s:%d", path.Base(path.Dir(frame.File)), path.Base(frame.File), frame.Line)
		}
		if !more {
			return ""
		}
	}
}

// isStandard reports whether a file is the standard library's, whose folder is given. Under
// -trimpath that is "", and a module's files start with its path, which has a dot or is ours.
func isStandard(file, library string) bool {
	if library != "" {
		return strings.HasPrefix(file, library)
	}
	first, _, _ := strings.Cut(file, "/")
	info, known := debug.ReadBuildInfo()
	isOurs := known && info.Main.Path != "" && strings.HasPrefix(file, info.Main.Path+"/")
	return !strings.Contains(first, ".") && !isOurs
}

type watchKey struct{}

// supervise calls work under a watch: the one in ctx, or else a new one. If work
// hangs in a subject, the hang is the result.
func supervise[I any](ctx context.Context, work func(context.Context, *watch[I]) (*Finding[I], error)) (*Finding[I], error) {
	if w, ok := ctx.Value(watchKey{}).(*watch[I]); ok {
		return work(ctx, w)
	}
	type result struct {
		finding *Finding[I]
		err     error
	}
	w, done := new(watch[I]), make(chan result, 1)
	go func() {
		f, err := work(context.WithValue(ctx, watchKey{}, w), w)
		done <- result{f, err}
	}()

	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	var lastCall uint64
	var stuck time.Duration
	for {
		select {
		case r := <-done:
			return r.finding, r.err
		case <-ticker.C:
		}
		if call := w.call.Load(); call != lastCall || call == 0 {
			lastCall, stuck = call, 0
			continue
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		stuck += tick
		if stuck >= w.round.Load().patience {
			f := w.blame(Hang, fmt.Sprintf("no result after %v", stuck))
			if f != nil && w.call.Load() == lastCall {
				return f, nil
			}
		}
	}
}

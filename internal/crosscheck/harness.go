package crosscheck

import (
	"context"
	"slices"
	"time"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
)

// A Harness compares a problem's solvers. No Go code can recover from endless
// recursion or stop an endless loop, so every input is first run in a worker: a
// copy of this program, whose death is then a finding like any other.
type Harness[I fuzz.Input[I], S any] struct {
	// Problem is a result of Complete.
	Problem *fuzz.Problem[I, S]
	// Extra subjects join the problem's solvers.
	Extra []fuzz.Subject[I, S]
	// Compare, if not nil, stands in for Problem.Compare.
	Compare func(...fuzz.Subject[I, S]) fuzz.Trial[I]
	// Worker is a command that sets up the same Problem, Extra and Compare, and calls
	// Serve when InWorker says so. If it is nil, everything runs in this process.
	Worker []string
	Choice
}

// A Choice is the part of a Harness that a worker is told.
type Choice struct {
	Fault    string // adds the model of this known fault
	Everyone bool   // keeps slow solvers in on costly inputs
}

// Trial returns the comparison itself, which runs in this process.
func (h *Harness[I, S]) Trial() (fuzz.Trial[I], error) {
	subjects, err := h.subjects()
	return h.compare(subjects...), err
}

// TrialOfAnswers is Trial with no comparison of states. Trial must have succeeded.
func (h *Harness[I, S]) TrialOfAnswers() fuzz.Trial[I] {
	subjects, _ := h.subjects()
	for i := range subjects {
		subjects[i].Steps = nil
	}
	return h.compare(subjects...)
}

func (h *Harness[I, S]) subjects() ([]fuzz.Subject[I, S], error) {
	solvers := h.Problem.Solvers
	if h.Everyone {
		solvers = Everyone(h.Problem)
	}
	subjects := slices.Concat(solvers, h.Extra)
	if h.Fault == "" {
		return subjects, nil
	}
	fault, err := h.Problem.Fault(h.Fault)
	return append(subjects, fault.Model), err
}

func (h *Harness[I, S]) compare(subjects ...fuzz.Subject[I, S]) fuzz.Trial[I] {
	if h.Compare != nil {
		return h.Compare(subjects...)
	}
	return h.Problem.Compare(subjects...)
}

// died is the Data of a finding whose input ends the process that runs it.
type died struct{}

// Examine is a Trial that survives whatever a subject does. If an input ends the
// process for more than one subject, the finding names none.
func (h *Harness[I, S]) Examine(ctx context.Context, in I) (*fuzz.Finding[I], error) {
	trial, err := h.Trial()
	if err != nil {
		return nil, err
	}
	if h.Worker == nil {
		return trial(ctx, in)
	}
	end, err := h.call(ctx, request{Inputs: []string{in.String()}}, nil)
	switch {
	case err != nil || !end.failed():
		return nil, err
	case end.Kind == fuzz.Hang:
		return &fuzz.Finding[I]{Input: in, Kind: fuzz.Hang, Subject: end.Subject, Detail: end.Detail}, nil
	case end.death == "":
		return trial(ctx, in)
	}

	subjects, _ := h.subjects()
	var culprits []*fuzz.Finding[I]
	for _, s := range subjects {
		if f, err := h.alone(request{Only: s.Name})(ctx, in); err != nil {
			return nil, err
		} else if f != nil {
			culprits = append(culprits, f)
		}
	}
	if len(culprits) == 1 {
		return culprits[0], nil
	}
	return &fuzz.Finding[I]{Input: in, Kind: fuzz.Panic, Detail: end.death, Data: died{}}, nil
}

// alone returns a Trial that finds only whether the subject req.Only ends or hangs a worker.
func (h *Harness[I, S]) alone(req request) fuzz.Trial[I] {
	return func(ctx context.Context, in I) (*fuzz.Finding[I], error) {
		req := req
		req.Inputs = []string{in.String()}
		end, err := h.call(ctx, req, nil)
		switch {
		case err != nil:
			return nil, err
		case end.death != "":
			return &fuzz.Finding[I]{Input: in, Kind: fuzz.Panic, Subject: req.Only, Detail: end.death, Data: died{}}, nil
		case end.Kind == fuzz.Hang:
			return &fuzz.Finding[I]{Input: in, Kind: fuzz.Hang, Subject: req.Only, Detail: end.Detail}, nil
		}
		return nil, nil
	}
}

// FirstFailing returns the first of some inputs that fails, with its index.
func (h *Harness[I, S]) FirstFailing(ctx context.Context, inputs []I, jobs int) (*fuzz.Finding[I], int, error) {
	if len(inputs) == 0 {
		return nil, 0, nil
	}
	req := request{Jobs: jobs}
	for _, in := range inputs {
		req.Inputs = append(req.Inputs, in.String())
	}
	found, cases, err := h.search(ctx, req, func(n int) I { return inputs[n] }, nil)
	return found, cases - 1, err
}

// Search tries generated cases, as fuzz.Search does, and tells progress their count.
func (h *Harness[I, S]) Search(ctx context.Context, scope judge.Scope, progress func(cases int)) (*fuzz.Finding[I], int, error) {
	stream, err := h.Problem.Stream(scope.Seed, scope.Family)
	if err != nil {
		return nil, 0, err
	}
	req := request{Seed: scope.Seed, Family: scope.Family, Cases: scope.Cases, Budget: scope.Budget, Jobs: scope.Jobs}
	return h.search(ctx, req, func(n int) I { return stream.Case(n).Input }, progress)
}

var (
	textWorkerDied = i18n.Text{
		En: "the process that ran the solvers ended (%s), but not on a fresh run of the same cases",
		Ko: "풀이를 실행하던 프로세스가 종료되었지만(%s), 같은 케이스를 다시 실행하면 재현되지 않습니다",
	}
	textNotAgain = i18n.Text{
		En: "%s, but not on a fresh run of the same input:\n%s",
		Ko: "%s. 그러나 같은 입력을 다시 실행하면 재현되지 않습니다:\n%s",
	}
)

func (h *Harness[I, S]) search(ctx context.Context, req request, input func(n int) I, progress func(int)) (*fuzz.Finding[I], int, error) {
	end, err := h.call(ctx, req, progress)
	if death := end.death; err == nil && death != "" {
		// The worker died a little after its last report. Go on from there, reporting
		// every case; the minute is only for a death that does not repeat.
		req.From, req.Jobs, req.ReportAll, req.Budget = end.Passed, 1, true, time.Minute
		if end, err = h.call(ctx, req, progress); err == nil && !end.failed() {
			err = textWorkerDied.Errorf(death)
		}
	}
	if err != nil || !end.failed() {
		return nil, end.Passed, err
	}
	in := input(end.Passed)
	found, err := h.Examine(ctx, in)
	if found == nil && err == nil {
		err = textNotAgain.Errorf(end.Account+end.death, in)
	}
	return found, end.Passed + 1, err
}

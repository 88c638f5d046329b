package oracle

import (
	"context"
	"maps"
	"math/big"
	"slices"
	"strings"
	"sync"

	"github.com/sharkfuzz/sharkfuzz/internal/build"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/judge/match"
	"github.com/sharkfuzz/sharkfuzz/internal/lazy"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
	"github.com/sharkfuzz/sharkfuzz/internal/tool"
)

// A reference was accepted on the judge's tests, and a description may allow more than
// those: an answer that overflows, say, or an array that is too short. This file looks for
// such a fault in the reference before its answer is held against anyone.

// Doubt implements judge.Doubter.
func (o *Reference) Doubt(ctx context.Context, failure judge.Observation, boundedNumbers bool) error {
	input := failure.Input.String()
	if o.Builtin != nil || o.isSample(input) {
		return nil
	}
	p := o.Programs[0]
	aside := func(why i18n.Text, detail string) error {
		return &judge.SetAside{Why: why.With(p.Name()), Detail: text.Sketch(input) + " → " + detail, Untried: true}
	}
	// A program whose own numbers wrap may be the one at fault, until the reference has been seen to wrap.
	suspectProgram := boundedNumbers && !o.wraps.Load()
	if p.Built.Traits().BoundedNumbers && wrapped(failure.Expected, failure.Answer, suspectProgram) {
		o.wraps.Store(true)
		return aside(textWraps, text.Sketch(failure.Expected)+" ≠ "+text.Sketch(failure.Answer))
	}
	fault, err := o.undefinedBehaviour(ctx, p, input, failure.Expected)
	if err != nil || fault == "" {
		return err
	}
	return aside(textUndefined, fault)
}

// wrapped reports whether the expected answer is the program's, cut to 32 or 64 bits.
// Unsigned arithmetic does that with no sanitizer's report.
func wrapped(expected, answer string, suspectProgram bool) bool {
	want, got := match.Tokens(expected), match.Tokens(answer)
	if len(want) != len(got) || slices.Equal(want, got) {
		return false
	}
	for i := range want {
		if want[i] != got[i] && !wrappedNumber(want[i], got[i], suspectProgram) {
			return false
		}
	}
	return true
}

func wrappedNumber(expected, answer string, suspectProgram bool) bool {
	const longest = 1000 // digits; reading more takes quadratic time
	if len(expected) > longest || len(answer) > longest {
		return false
	}
	want, wantOK := new(big.Int).SetString(expected, 10)
	got, gotOK := new(big.Int).SetString(answer, 10)
	if !wantOK || !gotOK || got.CmpAbs(want) < 0 {
		return false
	}
	difference := new(big.Int).Sub(got, want)
	for _, width := range []int{32, 64} {
		// 4294967295 in place of -1 is the program's own unsigned number going below zero.
		belowZero := want.Sign() < 0 && want.BitLen() < width-8 && got.BitLen() == width
		if want.BitLen() <= width && int(difference.TrailingZeroBits()) >= width && !(belowZero && suspectProgram) {
			return true
		}
	}
	return false
}

// sanitized is a C or C++ reference built with sanitizers, once that is needed.
type sanitized struct {
	mu      sync.Mutex
	tried   bool
	program *run.Program // nil if the toolchain has no sanitizers
	// accepted has the faults that the reference commits on samples, and habits those
	// that it commits on most small inputs.
	accepted, habits map[string]bool
}

// sanitizerFault matches a report. Its groups are the place and the kind, in either order.
var sanitizerFault = lazy.Regexp(`(?m)^(\S+:\d+):\d+: runtime error: ([a-z ]*[a-z]).*$|^SUMMARY: AddressSanitizer: (\S+) (\S+).*$`)

// faultsOf runs the sanitized build. It returns each report by its place and kind.
func (s *sanitized) faultsOf(ctx context.Context, input string, limits run.Limits) (run.Result, map[string]string, error) {
	r, err := s.program.RunCold(ctx, []byte(input), limits)
	faults := map[string]string{}
	for _, m := range sanitizerFault().FindAllStringSubmatch(string(r.Stderr), -1) {
		faults[strings.Join(m[1:], " ")] = strings.TrimPrefix(m[0], "SUMMARY: ")
	}
	return r, faults, err
}

// undefinedBehaviour returns the sanitizer's words if a reference's answer rests on
// undefined behaviour, and otherwise "".
//
// Many accepted programs read a[-1] on every input and come to no harm, and setting all
// their cases aside would hide real bugs. So a fault is excused if a sample has it too.
// One that most small inputs have is excused as well, unless it is arithmetic, since most
// inputs of a loose description do overflow. Either way the answer must not depend on the build.
func (o *Reference) undefinedBehaviour(ctx context.Context, p *tool.Program, input, expected string) (string, error) {
	if !p.IsC() {
		return "", nil
	}
	s := &o.sanitized
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.tried {
		options := p.Options
		options.Sanitize, options.KeepGoing = true, true
		s.program, _ = build.Source(ctx, p.Path, options) // the source has been built once, so it is the sanitizers that are missing
		s.tried = ctx.Err() == nil
	}
	if s.program == nil {
		return "", ctx.Err()
	}
	r, faults, err := s.faultsOf(ctx, input, o.limits(p))
	if err != nil || len(faults) == 0 {
		return "", err
	}
	if err := o.learnHabits(ctx, p); err != nil {
		return "", err
	}
	sameAnswer := r.Status == run.Exited && match.Spaced(string(r.Stdout)) == match.Spaced(expected)
	for _, fault := range slices.Sorted(maps.Keys(faults)) {
		arithmetic := strings.Contains(fault, "integer overflow") || strings.Contains(fault, "shift")
		excused := s.accepted[fault] || s.habits[fault] && !arithmetic
		if !excused || !sameAnswer {
			return text.Head(faults[fault], 200), nil
		}
	}
	return "", nil
}

func (o *Reference) learnHabits(ctx context.Context, p *tool.Program) error {
	const smallInputs = 12
	s := &o.sanitized
	if s.habits != nil {
		return nil
	}
	accepted, habits, counts := map[string]bool{}, map[string]bool{}, map[string]int{}
	for _, in := range o.Samples {
		_, faults, err := s.faultsOf(ctx, in.String(), o.limits(p))
		if err != nil {
			return err
		}
		for fault := range faults {
			accepted[fault] = true
		}
	}
	tried := 0
	for in := range judge.SmallInputs(ctx, o.Inputs, 0) {
		_, faults, err := s.faultsOf(ctx, in.String(), o.limits(p))
		if err != nil {
			return err
		}
		for fault := range faults {
			counts[fault]++
			habits[fault] = 3*counts[fault] >= 2*smallInputs
		}
		tried++
		if tried == smallInputs {
			break
		}
	}
	if ctx.Err() == nil {
		s.accepted, s.habits = accepted, habits
	}
	return ctx.Err()
}

// Close ends what the oracle has built for itself.
func (o *Reference) Close() error {
	if o.sanitized.program == nil {
		return nil
	}
	return o.sanitized.program.Close()
}

var (
	textWraps = i18n.Text{
		En: "the answer of %s has overflowed, so the statement may promise more than the description does",
		Ko: "%s의 답이 오버플로되었습니다. 문제에는 입력 명세에 없는 조건이 더 있을 수 있습니다"}
	textUndefined = i18n.Text{
		En: "the answer of %s rests on undefined behaviour, so the statement may promise more than the description does",
		Ko: "%s의 답이 정의되지 않은 동작에 기대고 있습니다. 문제에는 입력 명세에 없는 조건이 더 있을 수 있습니다"}
)

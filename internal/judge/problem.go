// Package judge defines what check needs of a problem: its inputs, an oracle for
// their answers, a way to match an output, and ways to explain a failure. Built-in
// problems and anyone's own supply the same four.
package judge

import (
	"context"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// A Problem is all that check knows of one. Its parts are safe for concurrent use.
type Problem struct {
	// Name is the problem's folder in a corpus. Number, if any, is another name for it.
	Name, Number string
	// Borrows, if not nil, tells which other folders of a corpus may hold cases of this problem.
	Borrows func(folder string) bool
	// BuiltIn means that the rules are our own and never change, so that a saved case
	// which does not fit them is damaged.
	BuiltIn bool
	// FromBOJ means that BOJ's rules on the form of a source file apply.
	FromBOJ bool
	// OneInput means that the problem reads nothing, so that one case is all there are.
	OneInput bool
	Limits   Limits
	// Authority says where the right answers come from, if they may be wrong.
	Authority i18n.Message
	// Call, if not nil, is the function that programs are, in place of reading standard input.
	Call *spec.Call
	// Reference names where the right answers come from, if that is one file.
	Reference string
	// ManyAnswers means that an output may be right though it is not the expected one.
	ManyAnswers bool
	// Keywords in a program's path choose this problem, as its name and number do.
	Keywords []string
	// Probes are small inputs whose answers are unlikely to be printed by chance, the
	// easiest first. A program for another problem should end quickly on them.
	Probes []string
	// Mistakes returns what known wrong solutions answer on a probe. It may be nil.
	Mistakes func(Input) []string
	// Validity says what vouches for the inputs, unless the problem is built in.
	Validity i18n.Message
	// Events are counted over the cases that a program passes. Happened sets bit i if
	// Events[i] happens on an input. Both may be nil.
	Events   []result.Event
	Happened func(Input) uint64

	Inputs Inputs
	// Fixed are the inputs that come with the problem. A search tries them all.
	Fixed  []Fixed
	Oracle Oracle
	Match  Match
	// Interact, if not nil, runs the program and judges it, in place of Match.
	Interact Interact
	// Narrower and Doubt may be nil. They are asked before a failure is saved, and an error
	// from either means that the fault may be the problem's own.
	Narrower   *Narrower
	Doubt      func(context.Context, Subject) error
	Explainers []Explainer
	// TestSet, if not nil, returns the problem's own choice of inputs for a judge.
	TestSet func(seed int64, family string) ([]Fixed, error)
}

// Limits are a judge's, for C++. Zero is for one that is not known.
type Limits struct {
	Time   time.Duration
	Memory int64 // in bytes
}

// A Narrower is a stricter reading of a problem's inputs, which its author may have meant.
type Narrower struct {
	Inputs Inputs
	// Doubt is the error for a program that failed on an input, and on none of the narrower ones.
	Doubt func(input string) error
}

// Samples returns the fixed inputs that are the statement's own examples.
func (p *Problem) Samples() []Fixed {
	return slices.DeleteFunc(slices.Clone(p.Fixed), func(f Fixed) bool { return !f.Sample })
}

// An Input is one valid input. Its String is the judge's text format, and only the
// Inputs that made it knows its type.
type Input interface{ String() string }

// A Fixed is an input that is not drawn from a seed: a regression case or a sample.
type Fixed struct {
	Name string
	// Sample marks one of the statement's own examples. They are tried first.
	Sample bool
	// Answer, if not nil, is the right one, where the oracle has none of its own.
	Answer *string
	// Large marks one that is slow to load, such as a generator's, and can wait its turn.
	Large bool
	// Load may be called more than once, and may return a *SetAside.
	Load func(context.Context) (Input, error)
}

// Inputs reads, generates and shrinks the inputs of one problem.
type Inputs interface {
	// Read reads one valid input, and tells skipped, if not nil, of each caption.
	Read(ctx context.Context, r io.Reader, skipped func(line int, text string)) (Input, error)
	// Verbatim reads a text that was made as an input, and tidies nothing in it.
	Verbatim(ctx context.Context, text string) (Input, error)
	// All returns every valid input, if those are known to be no more than most. Otherwise it returns nil.
	All(most int) []Input
	// Smallest returns up to count of the very smallest inputs, in order, if it knows them.
	Smallest(count int) []Input
	// Stream returns the cases for a seed, from one family or, for "", from all. It is
	// nil if the problem has only fixed inputs.
	Stream(seed int64, family string) (Stream, error)
	// Shrink is as fuzz.Problem.Shrink: it offers only valid inputs to the trial, and
	// keeps a finding only if it repeats the first.
	Shrink(ctx context.Context, start *fuzz.Finding[Input], trial fuzz.Trial[Input], opts fuzz.ShrinkOptions) (fuzz.Shrunk[Input], error)
	Cost(Input) Cost
	// Summary gives an input's shape, such as "N=4, M=3".
	Summary(Input) i18n.Text
}

// A Stream is an endless, numbered list of cases, as fuzz.Stream is.
type Stream interface {
	// Opening returns how many cases it takes for every family to show every level.
	Opening() int
	// Family and Level describe case n without generating it.
	Family(n int) string
	Level(n int) fuzz.Level
	// Case depends on the seed and n alone. It may return a *SetAside.
	Case(ctx context.Context, n int) (Input, error)
}

// A Cost is how much work an input asks for.
type Cost struct {
	// Work is in the unit of fuzz.Problem.Cost.
	Work  int64
	Turns int
	// Modelled means that Work comes from the problem's rules, so that any right
	// program ends soon where it is low. Otherwise it only follows the input's size,
	// and the oracle's time says more.
	Modelled bool
	// CutOff means that the problem allows larger inputs than this, which cannot be made.
	CutOff bool
}

// An Oracle knows the right answers. Either method may return a *SetAside.
type Oracle interface {
	// Answer is quick, and good enough to pass a program.
	Answer(context.Context, Input) (Answer, error)
	// Confirm is good enough to accuse one: independent sources agree on it, or a
	// fresh process has repeated it.
	Confirm(context.Context, Input) (Answer, error)
}

// A Doubter is an Oracle that may itself be wrong.
type Doubter interface {
	// Doubt returns a *SetAside if a confirmed failure may be the oracle's own.
	// boundedNumbers is the trait of the program that failed.
	Doubt(ctx context.Context, failure Observation, boundedNumbers bool) error
}

// An Answer is the right output for an input.
type Answer struct {
	Text   string        // with no line feed at the end
	CPU    time.Duration // what an accepted program took, or 0 for a built-in solver
	Memory int64         // the same in bytes, if that program was machine code
	// Unknown means that no right output is known, so that Text is empty. A checker may
	// still judge an output, unless the answer is Unjudged too.
	Unknown, Unjudged bool
	// Sides are the answers in a vote that was not unanimous, the commonest first.
	Sides []result.Side
}

// A SetAside is the error for a case that can prove nothing about the program: the
// generator or an accepted program failed on it, say. Such cases are counted.
type SetAside struct {
	// Why is a clause that is the same for every case of its kind.
	Why i18n.Message
	// Detail is what happened this time, such as the end of standard error.
	Detail string
	// Invalid means that the input is not one of the problem's.
	Invalid bool
	// Untried means that inputs of this kind cannot be judged at all, so that a pass is only in part.
	Untried bool
}

// IsSetAside reports whether an error is, or wraps, a *SetAside.
func IsSetAside(err error) bool {
	_, ok := errors.AsType[*SetAside](err)
	return ok
}

func (s *SetAside) Error() string { return s.In(i18n.English) }

// In words the error in a language.
func (s *SetAside) In(l i18n.Lang) string {
	if s.Detail == "" {
		return s.Why.In(l)
	}
	return s.Why.In(l) + ": " + s.Detail
}

// A Match judges the whole output of a run that ended normally. It may return a *SetAside.
type Match func(ctx context.Context, input, expected, output string) (Judgement, error)

// A Judgement is what a Match makes of one output.
type Judgement struct {
	// Verdict is Pass, ExtraOutput or WrongAnswer.
	Verdict result.Verdict
	// Origin is the kind of wrong answer, which shrinking keeps: one of the constants below.
	Origin string
	// Answer is the part of the output that is the program's answer, with single spaces.
	// Two runs are alike if it is the same; debug lines, which may hold a time, are no part of it.
	Answer string
	// Extra is the rest of the output: the lines that are no part of the answer.
	Extra string
	// Difference may be nil where the two answers side by side say it all.
	Difference *result.Difference
	// Spacing shows where a right answer is spaced otherwise than the expected one, if it is.
	Spacing *i18n.Message
	// Dialogue is what an interactive program and its interactor said.
	Dialogue string
	// Whole is set if the extra lines have the form of the answer's. It is the judgement
	// of the same output if they are no debug lines, but items too many.
	Whole *Judgement
}

// Right reports whether the answer is right, with or without extra output.
func (j Judgement) Right() bool { return j.Verdict == result.Pass || j.Verdict == result.ExtraOutput }

// SameTokens reports whether the output is right but for its spacing at most.
func (j Judgement) SameTokens() bool { return j.Verdict == result.Pass || j.Origin == WrongSpacing }

// The kinds of wrong answer.
const (
	WrongValue   = "value"
	WrongFormat  = "format"
	WrongSpacing = "spacing"
	WrongCase    = "case"
	WrongOrder   = "order"
	// Deadlock is the kind of time-limit where a program and an interactor wait for each other.
	Deadlock = "deadlock"
	NoAnswer = "no-answer"
)

// NoJudge is the answer to an input on which only crashes and limits can be found.
var NoJudge = Answer{Unknown: true, Unjudged: true}

// A Speaker is a program that can be joined to another by pipes.
type Speaker interface {
	Converse(context.Context, run.Call, run.Pipes, run.Limits) (run.Result, error)
}

// An Interact runs a program against an interactor. The judgement counts if the run ended normally.
type Interact func(ctx context.Context, program Speaker, input string, limits run.Limits) (run.Result, Judgement, error)

// A Scaler is Inputs that can cut an input down to other sizes.
type Scaler interface {
	// Halvings returns parts of an input, each about twice the size of the one before.
	Halvings(context.Context, Input) []Input
	// Shape says what an input is like, apart from its size, in sentences that each follow a space.
	Shape(Input) i18n.Message
}

// ShortInput is the most bytes of an input whose length alone cannot make a program slow.
const ShortInput = 4 << 10

// Magnitude returns the largest number in a short input, which may be a count of steps.
// For a long input it is infinite.
func Magnitude(input string) (largest float64) {
	if len(input) > ShortInput {
		return math.Inf(1)
	}
	isSeparator := func(r rune) bool { return r <= ' ' || strings.ContainsRune("[],", r) }
	for token := range strings.FieldsFuncSeq(input, isSeparator) {
		if n, err := strconv.ParseInt(token, 10, 64); err == nil {
			largest = max(largest, math.Abs(float64(n)))
		}
	}
	return largest
}

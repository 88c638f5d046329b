// Package result defines the one value that check, fuzz and replay produce, and
// that package report shows. Its strings are raw: a view must escape them.
package result

import (
	"slices"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

// A Verdict is how a job ended. Scripts rely on the values.
type Verdict string

// The verdicts.
const (
	Pass         Verdict = "pass"
	WrongAnswer  Verdict = "wrong-answer"
	Disputed     Verdict = "disputed"
	ExtraOutput  Verdict = "extra-output"
	Unstable     Verdict = "unstable"
	RuntimeError Verdict = "runtime-error"
	TimeLimit    Verdict = "time-limit"
	MemoryLimit  Verdict = "memory-limit"
	OutputLimit  Verdict = "output-limit"
	CompileError Verdict = "compile-error"
	Error        Verdict = "error"
)

// A Result is what one job found about one file or one problem.
type Result struct {
	File    string // or the command; empty for fuzz and replay
	Problem string // empty if it is not known
	Verdict Verdict
	// Err is the compiler's words, or why the job could not be done.
	Err         error
	Interrupted bool

	Seed    int64
	Cases   int // finished by the search
	Elapsed time.Duration
	// Distinct counts the different inputs whose answers were judged, and Largest is the
	// shape of the largest. Exhaustive means that there are no other inputs.
	Distinct   int
	Largest    i18n.Text
	Exhaustive bool
	// Gaps say which sizes or limits a pass left untried.
	Gaps []note.Note
	// Abandoned counts the cases that were begun or planned and not finished, and Untried
	// names the families that lost one. A pass with either is worth less, and must say so.
	Abandoned int
	Untried   []string
	// Validity says what vouches for the inputs. It is empty for a built-in problem.
	Validity i18n.Message

	// Facts are what is plainly true of the program, such as that it always prints 0.
	Facts          []note.Note
	Counterexample *Counterexample
	Diagnosis      *Diagnosis // nil unless a wrong answer was examined
	Fix            *Fix       // nil unless an edit was found
	Clues          []Clue
	Exercised      []EventCount // on a pass: every event, with the cases that had it
	Notes          []note.Note
}

// InPart reports whether a pass left some of its work undone.
func (r *Result) InPart() bool {
	return r.Verdict == Pass && (r.Abandoned > 0 || len(r.Untried) > 0 || len(r.Gaps) > 0)
}

// AddGap records a size or a limit that was not tried.
func (r *Result) AddGap(code note.Code, message i18n.Message) {
	r.Gaps = append(r.Gaps, note.Note{Code: code, Message: message})
}

// Fail makes r the result of a job that could not be done.
func (r *Result) Fail(err error) { r.Verdict, r.Err = Error, err }

// Interrupt marks r as stopped by the user. A search that was cut off is no pass.
func (r *Result) Interrupt() {
	r.Interrupted = true
	if r.Counterexample == nil {
		r.Fail(i18n.Text{En: "interrupted", Ko: "중단되었습니다"}.Errorf())
	}
}

// AddNote adds a note, unless it has been made already.
func (r *Result) AddNote(code note.Code, message i18n.Message) {
	if !slices.ContainsFunc(r.Notes, func(n note.Note) bool { return n.Message.In(i18n.English) == message.In(i18n.English) }) {
		r.Notes = append(r.Notes, note.Note{Code: code, Message: message})
	}
}

var textSkipped = i18n.Text{En: "%s, line %d: skipped a line of words: %q", Ko: "%s %d번째 줄: 숫자가 아닌 줄을 건너뛰었습니다: %q"}

// SkippedLine returns the note for a caption in an input file.
func SkippedLine(file string, line int, text string) note.Note {
	return note.Note{Code: note.LineSkipped, Message: textSkipped.With(file, line, text)}
}

// NoteSkipped adds the note for a caption in an input file.
func (r *Result) NoteSkipped(file string, line int, text string) {
	r.Notes = append(r.Notes, SkippedLine(file, line, text))
}

var textNotSaved = i18n.Text{En: "The counterexample could not be saved: %s", Ko: "반례를 저장하지 못했습니다: %s"}

// NoteNotSaved adds the note for a counterexample that is only printed.
func (r *Result) NoteNotSaved(err error) { r.AddNote(note.NotSaved, textNotSaved.With(err)) }

// A Counterexample is a valid input on which a failure was confirmed.
type Counterexample struct {
	Input         string
	Summary       i18n.Text // its shape, such as "N=4, M=3, K=1"
	Expected, Got string    // Expected is whole; Got is cut if it is long
	Path          string    // where it is saved; empty if it is not
	ShrinkRuns    int
	CutShort      bool

	// For check:
	// Call tells the failure of a function as a call.
	Call i18n.Message
	// NoExpected means that no right answer is known.
	NoExpected bool
	// Authority says where Expected comes from, if it may be wrong.
	Authority i18n.Message
	Sides     []Side // of a vote
	Dialogue  string // with an interactor
	// Sanitized means that the failure shows only in a build with sanitizers.
	Sanitized  bool
	Ending     i18n.Message // how the run ended, unless it did so normally
	Stderr     string       // whole if it is short
	Extra      string       // what it printed besides its answer, whole if that is short
	Difference *Difference  // nil where Expected and Got say it all
	Crash      *Crash
	OtherGot   string // what another run printed, for Unstable
	Story      *story.Story

	// For fuzz and replay:
	Solver    string
	Turn      int
	StateOnly bool
	Account   string // who disagrees and how, with the input
}

// A Fix is an edit of one line with which the program passed a fresh search.
type Fix struct {
	Line          int
	Before, After string // After is empty if the line is deleted
	Cases         int
	// Blunt marks an edit that nobody would make. Only its line is shown.
	Blunt bool
}

// A Side is the programs that gave one answer in a vote.
type Side struct {
	Answer string
	Files  []string
}

// A Phase is the step that a job has reached.
type Phase int

// The phases, in order.
const (
	Building Phase = iota
	Detecting
	Searching
	Shrinking
	Diagnosing
	Mending
)

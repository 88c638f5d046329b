// Package custom makes a judge.Problem of anyone's problem: from an accepted program
// and a description of the input, generators, or a folder that holds them.
package custom

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/build"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/inputs"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/judge/match"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/oracle"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/tool"
	"github.com/sharkfuzz/sharkfuzz/internal/userfile"
)

// Options name the parts of a problem. A part that is given replaces the folder's.
type Options struct {
	// At most one of these is the problem that the other options add to.
	Folder  string         // in testcase.ac's layout
	Shipped string         // the number of a description that ships with sharkfuzz
	Builtin *judge.Problem // its solvers count as one more accepted program

	Accepted   []string
	Spec       string
	Generators []string
	Validator  string
	Samples    string // a folder of .in and .out pairs
	Checker    string
	Interactor string
	Rule       match.Rule // how answers are compared, if there is no checker

	// TimeLimit and MemoryLimit are those of the program under test, or 0. An accepted
	// program gets no less.
	TimeLimit   time.Duration
	MemoryLimit int64

	// Corpus is where cases are saved, and Reserved has the names of its folders that are not for this problem.
	Corpus   string
	Reserved []string
}

// Parts are those of anyone's problem. Their judge.Problem may be used once Prepare has
// returned, for as many programs as there are to check.
type Parts struct {
	judge.Problem
	opts   Options
	folder *folder // empty if there is none

	inputs     *inputs.Inputs
	references []*tool.Program
	checker    *tool.Program     // or nil
	interactor *tool.Program     // or nil
	reference  *oracle.Reference // without programs, unless it is the oracle
	vote       *oracle.Vote      // or nil
	stored     []*stored
	samples    []sample
	programs   []*tool.Program // all that may have been built
	notes      []note.Note

	looseLength *looseLength // or nil
}

// Open finds and reads a problem's parts, and builds nothing. The caller must Close it.
func Open(opts Options) (_ *Parts, err error) {
	p := &Parts{opts: opts, folder: new(folder), inputs: new(inputs.Inputs)}
	if opts.Folder != "" {
		p.folder, err = readFolder(opts.Folder)
		if err != nil {
			return nil, err
		}
	}
	if opts.Builtin != nil {
		p.Problem = *opts.Builtin
		p.TestSet = nil
	}
	if err := p.openDescription(); err != nil {
		return nil, err
	}
	if err := errors.Join(p.openPrograms(), p.openStored()); err != nil {
		return nil, err
	}
	p.Inputs = p.inputs
	p.Limits = judge.Limits{Time: p.folder.timeLimit(), Memory: p.folder.memoryLimit()}
	p.FromBOJ = p.FromBOJ || opts.Shipped != "" && p.Call == nil || p.folder.isBOJ()
	p.OneInput = p.folder.OutputOnly
	if opts.Builtin == nil {
		p.Name, p.Number, p.Borrows = p.name(), opts.Shipped, p.borrows()
	}
	return p, nil
}

// Needs says what a command will ask of a problem, so that nothing else is built.
type Needs struct {
	Answers bool
	Cases   bool   // generated and fixed inputs
	Family  string // only this family's cases
	// Search means that whatever is reported is confirmed first, so that a case which
	// passes need not be validated.
	Search bool
	// Programs are those to be checked, which vote if nothing else can judge them. Build is how they are built.
	Programs []string
	Build    build.Options
	Seed     int64 // of the search
}

// Prepare builds the programs that are needed, all at once, and puts the samples to them.
func (p *Parts) Prepare(ctx context.Context, needs Needs) error {
	if err := p.lacks(needs); err != nil {
		return err
	}
	if err := p.keepOnly(needs); err != nil {
		return err
	}
	if err := p.build(ctx); err != nil {
		return err
	}
	p.chooseOracle(ctx, needs)
	if err := p.trySamples(ctx); err != nil {
		return err
	}
	p.addFixed()
	if p.opts.Builtin == nil || p.opts.Spec != "" {
		p.Validity, p.BuiltIn = p.validity(), false
	}
	if !needs.Search {
		return nil
	}
	p.doubtLooseLength(ctx)
	return p.proveOracle(ctx, needs.Seed)
}

// keepOnly drops the parts that a job does not need.
func (p *Parts) keepOnly(needs Needs) error {
	p.inputs.Lazy = needs.Search
	if !needs.Cases || needs.Family != "" {
		p.stored = slices.DeleteFunc(p.stored, func(s *stored) bool { return !s.sample })
	}
	if !needs.Answers {
		p.references, p.checker, p.interactor = nil, nil, nil
	}
	if !needs.Cases {
		p.inputs.Generators = nil
		return nil
	}
	return p.inputs.Choose(needs.Family)
}

// lacks says what the user has yet to give.
func (p *Parts) lacks(needs Needs) error {
	f := p.folder
	// A check can do without answers, but solve, gen and replay cannot.
	lacksAnswers := needs.Answers && !needs.Search && !p.hasReference()
	switch {
	case p.interactor != nil && needs.Answers && !needs.Search:
		return textInteractiveHasNoAnswer.Errorf()
	case f.Interactive && p.interactor == nil && needs.Answers:
		return textNoInteractor.Errorf(p.opts.Folder)
	case lacksAnswers && p.opts.Folder != "":
		return textFolderNoAccepted.Errorf(p.opts.Folder)
	case lacksAnswers:
		return textNoAccepted.Errorf()
	case needs.Search && f.Special && p.checker == nil && p.interactor == nil && p.opts.Rule == match.Rule{}:
		return textFolderNoChecker.Errorf(p.opts.Folder)
	case !needs.Cases || p.inputs.Described != nil || len(p.inputs.Generators) > 0 || len(p.stored) > 0:
		return nil
	case p.opts.Folder != "":
		return textFolderNoInputs.Errorf(p.opts.Folder)
	}
	return textNoInputs.Errorf()
}

func (p *Parts) validity() i18n.Message {
	switch in := p.inputs; {
	case in.Described != nil && in.Validator != nil:
		return textValidByBoth.With(in.Description, in.Validator.Name())
	case in.Described != nil:
		return textValidBy.With(in.Description)
	case in.Validator != nil:
		return textValidBy.With(in.Validator.Name())
	}
	return textUnchecked.With()
}

// Files returns the sources that belong to the problem, and so are nobody's solution.
func (p *Parts) Files() (paths []string) {
	for _, program := range p.programs {
		paths = append(paths, program.Path)
	}
	return paths
}

// Notes returns what the user should hear about the problem, whatever the job.
func (p *Parts) Notes() []note.Note {
	notes := slices.Clone(p.notes)
	if refused := p.inputs.FirstRefusal(); refused != nil {
		notes = append(notes, note.Note{Code: note.InputsRefused, Message: textRedrawn.With(refused)})
	}
	return notes
}

// Annotate adds to the result of a check what only the problem knows of its worth.
func (p *Parts) Annotate(r *result.Result) {
	r.Notes = append(r.Notes, p.Notes()...)
	in, failed, passed := p.inputs, r.Counterexample != nil, r.Verdict == result.Pass
	if failed && !in.Checked() {
		r.AddNote(note.NotShrunk, textNotShrunk.With())
	}
	// A wrong format shows as a crash or as a failure on everything, and not as one wrong answer.
	suspectFormat := r.Verdict == result.RuntimeError || slices.ContainsFunc(r.Facts, func(n note.Note) bool { return n.Code == note.AlwaysFails })
	if suspectFormat && p.opts.Builtin == nil && p.opts.Shipped == "" && in.Described != nil && in.Validator == nil && len(p.samples) == 0 {
		r.AddNote(note.NoSamples, textNoSamples.With(in.Description))
	}
	if loose := p.looseLength; loose != nil && r.Verdict == result.Error && in.Validator == nil {
		r.AddNote(note.LooseLength, textLooseLength.With(loose.name, loose.span, loose.bound))
	}
	if passed && in.Lazy && in.Described == nil && len(in.Generators) == 0 && len(p.stored) > 0 && !p.folder.OutputOnly {
		r.AddNote(note.FixedInputsOnly, textFixedOnly.With())
	}
	if own, err := userfile.Read(r.File); passed && err == nil && len(p.references) == 1 && own == p.references[0].Text {
		r.AddNote(note.SameAsAccepted, textSameAsAccepted.With(p.references[0].Path))
	}
}

// Close ends the problem's programs.
func (p *Parts) Close() (err error) {
	for _, program := range p.programs {
		err = errors.Join(err, program.Close())
	}
	if p.vote != nil {
		err = errors.Join(err, p.vote.Close())
	}
	if p.reference != nil {
		err = errors.Join(err, p.reference.Close())
	}
	return err
}

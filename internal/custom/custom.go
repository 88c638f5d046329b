// Package custom makes a judge.Problem of anyone's problem: from an accepted program
// and a description of the input, generators, or a folder that holds them.
package custom

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/judge/match"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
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
	Tolerance  float64

	// TimeLimit and MemoryLimit are those of the program under test, or 0. An accepted
	// program gets no less.
	TimeLimit   time.Duration
	MemoryLimit int64
}

// A Problem is anyone's problem. Its judge.Problem may be used once Prepare has
// returned, for as many programs as there are to check.
type Problem struct {
	judge.Problem
	opts   Options
	folder *folder // empty if there is none

	inputs   *inputs
	oracle   *oracle
	checker  *checker // or nil
	stored   []*stored
	samples  []sample
	programs []*program // all that may have been built
	notes    []note.Note

	looseLength []string // the name, the range and its bound, if the description has such a field
}

// Open finds and reads a problem's parts, and builds nothing. The caller must Close it.
func Open(opts Options) (_ *Problem, err error) {
	p := &Problem{opts: opts, folder: new(folder), inputs: new(inputs)}
	if opts.Folder != "" {
		if p.folder, err = readFolder(opts.Folder); err != nil {
			return nil, err
		}
	}
	if opts.Builtin != nil {
		p.Problem = *opts.Builtin
	}
	if err := errors.Join(p.openDescription(), p.openPrograms(), p.openStored()); err != nil {
		return nil, err
	}
	p.Inputs, p.Oracle = p.inputs, p.oracle
	if opts.Builtin == nil {
		p.Name, p.Number = p.name(), opts.Shipped
	}
	return p, nil
}

func (p *Problem) openPrograms() error {
	opts, f := p.opts, p.folder
	var errs []error
	open := func(role role, given, found []string) (programs []*program) {
		paths := given
		if len(given) == 0 {
			paths = found
		}
		for _, path := range paths {
			program, err := p.newProgram(role, path)
			program.optional = len(given) == 0 && (role == accepted || role == generator)
			programs, errs = append(programs, program), append(errs, err)
		}
		return programs
	}
	one := func(path string) []string {
		return slices.DeleteFunc([]string{path}, func(s string) bool { return s == "" })
	}

	p.inputs.generators = open(generator, opts.Generators, f.generators)
	if found := open(validating, one(opts.Validator), one(f.validator)); len(found) > 0 {
		p.inputs.validator = found[0]
	}
	if opts.Tolerance > 0 {
		f.checker = ""
	}
	if found := open(checking, one(opts.Checker), one(f.checker)); len(found) > 0 {
		p.checker = &checker{program: found[0]}
		p.Match = p.checker.match
	} else if opts.Builtin == nil || opts.Tolerance > 0 {
		p.Match = func(_ context.Context, _, expected, output string) (judge.Judgement, error) {
			return match.Tolerance(opts.Tolerance).Judge(expected, output), nil
		}
	}
	p.oracle = &oracle{
		programs: open(accepted, opts.Accepted, f.accepted), allAnswer: len(opts.Accepted) > 0,
		builtin: opts.Builtin, inputs: p.inputs, match: p.Match, checker: p.checker,
		time: max(opts.TimeLimit, f.timeLimit()),
	}
	return errors.Join(errs...)
}

// name is the same while the accepted program is, since nothing else tells one
// input.spec from the next, and descriptions are edited between runs.
func (p *Problem) name() string {
	if p.opts.Shipped != "" && p.opts.Spec == "" {
		return p.opts.Shipped
	}
	identity := p.folder.identity()
	if identity == "" && len(p.oracle.programs) > 0 {
		identity = p.oracle.programs[0].text
	}
	if !p.inputs.checked() {
		// Nothing could refuse a case that was saved before a generator was mended.
		for _, g := range p.inputs.generators {
			identity += "\x00" + g.text
		}
	}
	sum := sha256.Sum256([]byte(identity))
	return fmt.Sprintf("%s-%x", cmp.Or(p.folder.name, p.opts.Shipped, "problem"), sum[:3])
}

// Needs says what a command will ask of a problem, so that nothing else is built.
type Needs struct {
	Answers bool
	Cases   bool   // generated and fixed inputs
	Family  string // only this family's cases
	// Search means that whatever is reported is confirmed first, so that a case which
	// passes need not be validated.
	Search bool
}

// Prepare builds the programs that are needed, all at once, and puts the samples to them.
func (p *Problem) Prepare(ctx context.Context, needs Needs) error {
	if err := p.lacks(needs); err != nil {
		return err
	}
	in := p.inputs
	if in.lazy = needs.Search; needs.Cases {
		if err := in.choose(needs.Family); err != nil {
			return err
		}
	} else {
		in.generators = nil
	}
	if !needs.Cases || needs.Family != "" {
		p.stored = slices.DeleteFunc(p.stored, func(s *stored) bool { return !s.sample })
	}
	if !needs.Answers {
		p.oracle.programs, p.checker = nil, nil
	}
	if err := p.build(ctx); err != nil {
		return err
	}
	if err := p.trySamples(ctx); err != nil {
		return err
	}
	p.addFixed()
	if p.checker == nil && p.opts.Builtin == nil {
		p.Explainers = slices.Insert(p.Explainers, 0, p.blameSurplus)
	}
	if p.opts.Builtin == nil || p.opts.Spec != "" {
		p.Validity = p.validity()
	}
	return nil
}

// lacks says what the user has yet to give.
func (p *Problem) lacks(needs Needs) error {
	f := p.folder
	switch noAccepted := len(p.oracle.programs) == 0 && p.opts.Builtin == nil; {
	case needs.Answers && noAccepted && p.opts.Folder != "":
		return textFolderNoAccepted.Errorf(p.opts.Folder)
	case needs.Answers && noAccepted:
		return textNoAccepted.Errorf()
	case needs.Search && f.Special && p.checker == nil && p.opts.Tolerance == 0:
		return textFolderNoChecker.Errorf(p.opts.Folder)
	case !needs.Cases || p.inputs.described != nil || len(p.inputs.generators) > 0 || len(p.stored) > 0:
		return nil
	case p.opts.Folder != "":
		return textFolderNoInputs.Errorf(p.opts.Folder)
	}
	return textNoInputs.Errorf()
}

func (p *Problem) validity() i18n.Message {
	switch in := p.inputs; {
	case in.described != nil && in.validator != nil:
		return textValidByBoth.With(in.description, in.validator.name())
	case in.described != nil:
		return textValidBy.With(in.description)
	case in.validator != nil:
		return textValidBy.With(in.validator.name())
	}
	return textUnchecked.With()
}

// Files returns the sources that belong to the problem, and so are nobody's solution.
func (p *Problem) Files() (paths []string) {
	for _, program := range p.programs {
		paths = append(paths, program.path)
	}
	return paths
}

// MemoryLimit returns the judge's limit in bytes, or 0 if it is not known.
func (p *Problem) MemoryLimit() int64 { return p.folder.MemoryMB << 20 }

// Notes returns what the user should hear about the problem, whatever the job.
func (p *Problem) Notes() []note.Note {
	notes := slices.Clone(p.notes)
	if refused := p.inputs.refused.Load(); refused != nil {
		notes = append(notes, note.Note{Code: note.InputsRefused, Message: textRedrawn.With(refused)})
	}
	return notes
}

// Annotate adds to the result of a check what only the problem knows of its worth.
func (p *Problem) Annotate(r *result.Result) {
	r.Notes = append(r.Notes, p.Notes()...)
	in, failed, passed := p.inputs, r.Counterexample != nil, r.Verdict == result.Pass
	if failed && !in.checked() {
		r.AddNote(note.NotShrunk, textNotShrunk.With())
	}
	if failed && p.opts.Builtin == nil && p.opts.Shipped == "" && in.described != nil && in.validator == nil && len(p.samples) == 0 {
		r.AddNote(note.NoSamples, textNoSamples.With(in.description))
	}
	if m := p.looseLength; (failed || r.Verdict == result.Error) && m != nil && in.validator == nil && m[3] != "len" {
		r.AddNote(note.LooseLength, textLooseLength.With(m[1], m[2], m[3]))
	}
	if passed && in.lazy && in.described == nil && len(in.generators) == 0 && len(p.stored) > 0 && !p.folder.OutputOnly {
		r.AddNote(note.FixedInputsOnly, textFixedOnly.With())
	}
	if limit := p.folder.timeLimit(); passed && limit > 0 && p.opts.TimeLimit == 0 {
		r.AddNote(note.JudgeLimits, textJudgeLimits.With(i18n.Seconds(limit), p.folder.MemoryMB))
	}
	if own, err := readText(r.File); passed && err == nil && len(p.oracle.programs) == 1 && own == p.oracle.programs[0].text {
		r.AddNote(note.SameAsAccepted, textSameAsAccepted.With(p.oracle.programs[0].path))
	}
}

// Close ends the problem's programs.
func (p *Problem) Close() (err error) {
	for _, program := range p.programs {
		if program.built != nil {
			err = errors.Join(err, program.built.Close())
		}
	}
	return err
}

// readText reads one of the user's files.
func readText(path string) (string, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return "", textIsFolder.Errorf(path)
	}
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	data, err := readAll(f)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return text.Decode(data), nil
}

// glimpse returns the start of a text, for a message.
func glimpse(text string) string {
	const most = 200
	text = strings.TrimSpace(text)
	if short := fmt.Sprintf("%.*s", most, text); len(short) < len(text) {
		return short + "…"
	}
	return text
}

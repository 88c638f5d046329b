package custom

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/call"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/inputs"
	"github.com/sharkfuzz/sharkfuzz/internal/inputs/textshrink"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
	"github.com/sharkfuzz/sharkfuzz/internal/tool"
	"github.com/sharkfuzz/sharkfuzz/internal/userfile"
)

// A stored input comes with the problem: a file, or all that a single generator prints.
type stored struct {
	path      string // "" for the one input of a problem that reads nothing
	generator *inputs.Generator
	answer    string // the path of its answer, or ""
	// sample marks one that is known to be right, so that it is the problem's other parts
	// that are wrong if they do not fit it.
	sample bool
	// example, if not nil, has the input and the answer, from the table in the file.
	example *call.Example
}

func (s *stored) read() (string, error) {
	if s.example != nil {
		return s.example.Input(), nil
	}
	return userfile.Read(s.path)
}

// readAnswer returns nil if there is none.
func (s *stored) readAnswer() (*string, error) {
	switch {
	case s.example != nil:
		return &s.example.Returns, nil
	case s.answer != "":
		return inputs.ReadAnswer(s.answer)
	}
	return nil, nil
}

// examples returns those of a function, if --samples names a file that has their table, or
// a folder whose README does.
func (p *Parts) examples() []call.Example {
	if p.Call == nil || p.opts.Samples == "" {
		return nil
	}
	page, err := userfile.Read(p.opts.Samples)
	if err != nil {
		page, _ = userfile.Read(filepath.Join(p.opts.Samples, "README.md")) // without one, it may hold pairs
	}
	return call.Examples(page)
}

// A sample is a stored input that has been found to fit.
type sample struct {
	input  judge.Input
	path   string
	answer *string // or nil
	// asSaved is the file, if its lines are laid out otherwise than the input's.
	asSaved string
}

func (p *Parts) openStored() error {
	add := func(s *stored, answer string) {
		if _, err := os.Stat(answer); err == nil {
			s.answer = answer
		}
		p.stored = append(p.stored, s)
	}
	if examples := p.examples(); len(examples) > 0 {
		for i := range examples {
			p.stored = append(p.stored, &stored{path: fmt.Sprintf("%s #%d", p.opts.Samples, i+1), sample: true, example: &examples[i]})
		}
	} else if dir := p.opts.Samples; dir != "" {
		files, err := SampleFiles(dir)
		if _, missing := os.Stat(dir); err != nil && missing == nil && p.Call != nil {
			return textNoExamples.Errorf(dir)
		}
		if err != nil {
			return err
		}
		for _, path := range files {
			add(&stored{path: path, sample: true}, answerOf(path))
		}
	}
	for _, path := range p.folder.fixed {
		named := strings.HasPrefix(filepath.Base(path), "sample")
		if named && p.opts.Samples != "" {
			continue
		}
		s := &stored{path: path}
		add(s, answerOf(path))
		s.sample = named || s.answer != ""
	}
	for _, path := range p.folder.singles {
		program, err := p.open(tool.Generator, path)
		if err != nil {
			return err
		}
		program.Optional = true
		add(&stored{path: path, generator: &inputs.Generator{Program: program}}, path+".out")
	}
	if p.folder.OutputOnly {
		p.stored = append(p.stored, new(stored))
	}
	return nil
}

// trySamples puts each sample to the description, the validator and the accepted programs.
func (p *Parts) trySamples(ctx context.Context) error {
	var misfit error
	fits := false
	for _, s := range p.stored {
		if !s.sample {
			continue
		}
		file, err := s.read()
		if err != nil {
			return err
		}
		var captions []int
		input, err := p.inputs.ReadSample(ctx, file, func(line int, text string) {
			captions, p.notes = append(captions, line), append(p.notes, result.SkippedLine(s.path, line, text))
		})
		if ctx.Err() != nil {
			return ctx.Err()
		} else if judge.IsSetAside(err) {
			return textSampleRefused.Errorf(s.path, err)
		} else if err != nil {
			return textSampleMisfit.Errorf(s.path, p.inputs.Description, err)
		}
		found := sample{input: input, path: s.path}
		var differs *layoutDifference
		if p.inputs.Described != nil && p.opts.Builtin == nil && p.Call == nil {
			differs = compareLayout(file, captions, input.String())
		}
		switch {
		case differs == nil:
			fits = true
		case differs.harmless:
			found.asSaved = differs.asSaved
		case misfit == nil:
			misfit = textSampleMisfit.Errorf(s.path, p.inputs.Description, differs)
		}
		if err := p.tryAnswer(ctx, s, input); err != nil && differs != nil {
			return textSampleMisfit.Errorf(s.path, p.inputs.Description, differs)
		} else if err != nil {
			return err
		}
		if !p.hasReference() && !p.ManyAnswers {
			found.answer, err = s.readAnswer()
		}
		if err != nil {
			return err
		}
		p.samples = append(p.samples, found)
		p.reference.Samples = append(p.reference.Samples, input)
	}
	if !fits && misfit != nil { // one sample that fits shows that the others were only typed loosely
		return misfit
	}
	return nil
}

// tryAnswer has every accepted program answer a stored input, as its answer's file does.
func (p *Parts) tryAnswer(ctx context.Context, s *stored, input judge.Input) error {
	for _, program := range p.references {
		answer, err := p.reference.Ask(ctx, program, input.String())
		if judge.IsSetAside(err) {
			return textSampleFails.Errorf(s.path, err)
		} else if err != nil {
			return err
		}
		var differs i18n.Message
		if s.example != nil {
			differs, err = inputs.Compare(ctx, p.Match, s.path, s.example.Returns, input, answer.Text)
		} else if s.answer != "" {
			differs, err = inputs.CompareStored(ctx, p.Match, s.answer, input, answer.Text)
		}
		if err != nil {
			return textSampleFails.Errorf(s.path, err)
		} else if !differs.IsZero() {
			return textSampleDiffers.Errorf(program.Path, s.path, differs)
		}
	}
	return nil
}

func (p *Parts) addFixed() {
	if p.opts.Spec != "" || p.inputs.Validator != nil {
		p.Fixed = nil // a built-in's cases, which need not be among the inputs that the user asks for
	}
	p.Fixed = slices.Clone(p.Fixed)
	for _, s := range p.samples {
		p.Fixed = append(p.Fixed, judge.Fixed{Name: filepath.Base(s.path), Sample: true, Answer: s.answer, Load: func(context.Context) (judge.Input, error) { return s.input, nil }})
	}
	for _, s := range p.stored {
		if !s.sample {
			p.Fixed = append(p.Fixed, judge.Fixed{Name: filepath.Base(s.path), Large: s.generator != nil, Load: func(ctx context.Context) (judge.Input, error) { return p.load(ctx, s) }})
		}
	}
	p.Doubt = p.doubtLayout
}

// load returns a stored input that is no sample, or sets it aside.
func (p *Parts) load(ctx context.Context, s *stored) (input judge.Input, err error) {
	file := textshrink.Input{Source: filepath.Base(s.path)}
	switch {
	case s.path == "":
		return p.inputs.Accept(ctx, textshrink.Input{})
	case s.generator != nil:
		file.Text, err = s.generator.Generate(ctx)
	default:
		file.Text, err = userfile.Read(s.path)
		file.Text = text.EndLine(file.Text)
	}
	if err == nil {
		input, err = p.inputs.Accept(ctx, file)
	}
	if err != nil || s.answer == "" {
		return input, err
	}
	if err := p.tryAnswer(ctx, s, input); err != nil && ctx.Err() == nil {
		return nil, &judge.SetAside{Why: textStoredAside.With(err)}
	}
	return input, ctx.Err()
}

package custom

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/call"
	"github.com/sharkfuzz/sharkfuzz/internal/inputs"
	"github.com/sharkfuzz/sharkfuzz/internal/judge/match"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/tool"
)

// open reads one of the problem's programs, which Close will end.
func (p *Parts) open(role tool.Role, path string) (*tool.Program, error) {
	program, err := tool.Open(role, path, p.opts.Folder, max(p.opts.MemoryLimit, 2*p.folder.memoryLimit()))
	if err != nil {
		return nil, err
	}
	p.folder.setLanguage(path, &program.Options)
	if role == tool.Reference {
		program.Options.Call = call.ForBuild(p.Call)
	}
	p.programs = append(p.programs, program)
	return program, nil
}

// openAll reads the programs that were given for a role, or else those in the folder.
func (p *Parts) openAll(role tool.Role, given, inFolder []string) (programs []*tool.Program, err error) {
	paths := given
	if len(given) == 0 {
		paths = inFolder
	}
	for _, path := range paths {
		program, openErr := p.open(role, path)
		if openErr != nil {
			err = errors.Join(err, openErr)
			continue
		}
		program.Optional = len(given) == 0
		programs = append(programs, program)
	}
	return programs, err
}

// openOne reads the program that was given for a role, or else the folder's. With
// neither, it returns nil.
func (p *Parts) openOne(role tool.Role, given, inFolder string) (*tool.Program, error) {
	path := cmp.Or(given, inFolder)
	if path == "" {
		return nil, nil
	}
	return p.open(role, path)
}

func (p *Parts) openPrograms() error {
	opts, f := p.opts, p.folder
	if opts.Rule != (match.Rule{}) {
		f.checker = ""
	}
	generatorErr := p.openGenerators()
	var validatorErr, interactorErr, checkerErr, referenceErr error
	p.interactor, interactorErr = p.openOne(tool.Interactor, opts.Interactor, f.interactor)
	if p.interactor != nil { // the interactor judges, and a solution says nothing without it
		f.checker, f.accepted, opts.Accepted = "", nil, nil
	}
	p.inputs.Validator, validatorErr = p.openOne(tool.Validator, opts.Validator, f.validator)
	p.checker, checkerErr = p.openOne(tool.Checker, opts.Checker, f.checker)
	p.references, referenceErr = p.openAll(tool.Reference, opts.Accepted, f.accepted)
	return errors.Join(generatorErr, validatorErr, interactorErr, checkerErr, referenceErr)
}

func (p *Parts) openGenerators() error {
	var paths []string
	var arguments [][]string
	for _, command := range p.opts.Generators {
		path, args := inputs.SplitCommand(command)
		paths, arguments = append(paths, path), append(arguments, args)
	}
	p.opts.Generators = paths
	programs, err := p.openAll(tool.Generator, paths, p.folder.generators)
	if err != nil {
		return err
	}
	for i, program := range programs {
		g := &inputs.Generator{Program: program}
		if i < len(arguments) {
			g.Args = arguments[i]
		}
		p.inputs.Generators = append(p.inputs.Generators, g)
	}
	return nil
}

// inUse lists the programs that the job at hand will run.
func (p *Parts) inUse() (programs []*tool.Program) {
	for _, g := range p.inputs.Generators {
		programs = append(programs, g.Program)
	}
	for _, s := range p.stored {
		if s.generator != nil {
			programs = append(programs, s.generator.Program)
		}
	}
	// The references come last, since the others take longer to build if they use testlib.
	programs = append(programs, p.inputs.Validator, p.checker, p.interactor)
	programs = append(programs, p.references...)
	return slices.DeleteFunc(programs, func(program *tool.Program) bool { return program == nil })
}

// build builds what is in use, and leaves out the optional programs that cannot be.
func (p *Parts) build(ctx context.Context) error {
	programs := p.inUse()
	errs := tool.BuildAll(ctx, programs)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	for i, program := range programs {
		if errs[i] == nil {
			continue
		}
		canStandIn := func(other *tool.Program) bool { return other.Role == program.Role && other.Built != nil }
		if !program.Optional || !slices.ContainsFunc(programs, canStandIn) {
			return errs[i]
		}
		p.notes = append(p.notes, note.Note{Code: note.ProgramLeftOut, Message: textLeftOut.With(errs[i])})
	}
	p.references = slices.DeleteFunc(p.references, func(r *tool.Program) bool { return r.Built == nil })
	p.inputs.Generators = slices.DeleteFunc(p.inputs.Generators, func(g *inputs.Generator) bool { return g.Built == nil })
	p.stored = slices.DeleteFunc(p.stored, func(s *stored) bool { return s.generator != nil && s.generator.Built == nil })
	return nil
}

package main

import (
	"context"
	"sync"

	"github.com/sharkfuzz/sharkfuzz/internal/build"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin"
	"github.com/sharkfuzz/sharkfuzz/internal/check"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
	"github.com/sharkfuzz/sharkfuzz/internal/custom"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// chooseProblems sets the problems that the files may solve: the user's own, built
// once for all of them, or else the built-in ones.
func (c *checker) chooseProblems(files []string) (err error) {
	c.problem.opts.TimeLimit, c.problem.opts.MemoryLimit = c.opts.TimeLimit, c.opts.Build.MemoryLimit
	c.problem.opts.Corpus = c.opts.Corpus
	c.custom, err = c.problem.open()
	if err == nil && c.opts.Command == "" {
		c.programs, err = c.solutionsIn(files)
		if err != nil {
			return err
		}
	}
	if c.custom != nil {
		err = c.prepareCustom(files)
	} else if err == nil {
		return c.chooseBuiltin()
	}
	if c.search.json && (c.custom != nil || c.problem.givesParts()) {
		c.unready, err = err, nil
	}
	return err
}

func (c *checker) chooseBuiltin() error {
	problems, err := problemsNamed(c.problem.name)
	if err != nil {
		return err
	}
	// The program, and not the family's name, decides which problem it is.
	if _, err = having(problems, wordFamily, c.opts.Family, familiesOf); err != nil {
		return err
	}
	for _, p := range problems {
		c.opts.Problems = append(c.opts.Problems, p.Judge())
	}
	if c.input == "" {
		c.strays = crosscheck.NoteStrays(builtin.All(), c.opts.Corpus)
	}
	return nil
}

func (c *checker) prepareCustom(files []string) error {
	ctx, stop := interruptible()
	defer stop()
	progress := startProgress(optional(files, 0) + c.opts.Command)
	defer progress.Stop()
	progress.Set(result.Building, 0)

	var ahead sync.WaitGroup
	defer ahead.Wait()
	if len(c.programs) > 0 {
		opts := c.opts
		opts.File = c.programs[0]
		c.custom.SetLanguage(opts.File, &opts.Build)
		opts.Build = check.BuildOptions(opts.Build, &c.custom.Problem)
		ahead.Go(func() { build.Ahead(ctx, opts.File, opts.Build) })
	}
	err := c.custom.Prepare(ctx, custom.Needs{Answers: true, Cases: c.input == "", Family: c.opts.Family, Search: true, Seed: c.opts.Seed, Programs: c.programs, Build: c.opts.Build})
	if ctx.Err() != nil {
		c.status = exitInterrupted
		return nil
	} else if err != nil {
		return err
	}
	c.opts.Problems = []*judge.Problem{&c.custom.Problem}
	return nil
}

// runCheck is check.Run, with what the user's own problem adds.
func (c *checker) runCheck(ctx context.Context, opts check.Options) result.Result {
	if c.unready != nil {
		return result.Result{File: opts.File + opts.Command, Seed: opts.Seed, Verdict: result.Error, Err: c.unready}
	}
	if c.custom == nil {
		return check.Run(ctx, opts)
	}
	c.custom.SetLanguage(opts.File, &opts.Build)
	r := check.Run(ctx, opts)
	c.custom.Annotate(&r)
	return r
}

func (c *checker) closeProblem() {
	if c.custom != nil {
		_ = c.custom.Close() // a scratch folder that is left is removed by a later run
	}
}

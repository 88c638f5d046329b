package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/sharkfuzz/sharkfuzz/internal/catalog"
	"github.com/sharkfuzz/sharkfuzz/internal/check"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// A checker is one run of the command check.
type checker struct {
	*app
	cmd    *cobra.Command
	search searchFlags
	opts   check.Options
	lang   func() i18n.Lang
	strays []result.Note

	problem, input, html string
}

func (a *app) checkCommand() *cobra.Command {
	c := &checker{app: a}
	c.cmd = &cobra.Command{
		Use:   "check FILE...",
		Short: "Find, shrink and explain a counterexample for a program",
		Long: `Build a program, work out which problem it solves, and search for an input that
it gets wrong. That input is shrunk, confirmed, saved and explained.

C, C++, Java, Kotlin, Python, JavaScript, Go and Rust files run as they are; use
--cmd for anything else. The program runs with your rights: this is not a sandbox.`,
		Example: `  sharkfuzz check Main.java
  sharkfuzz check main.cpp --sanitize --budget 3s
  sharkfuzz check Main.java --input case.in --html report.html
  sharkfuzz check --cmd "python3 main.py" --problem fireball --cases 20`,
		RunE: c.run,
	}
	c.search.register(c.cmd)
	c.lang = registerLang(c.cmd)
	c.opts.Program.MemoryLimit = 512 << 20
	f := c.cmd.Flags()
	f.StringVar(&c.problem, "problem", "", "the `PROBLEM` that the program solves (default found by trying it)")
	f.StringVar(&c.opts.Command, "cmd", "", "check this `COMMAND`, in place of a FILE")
	f.StringVar(&c.input, "input", "", "try and shrink only the input in `FILE`")
	f.BoolVar(&c.opts.Program.Cold, "cold", false, "start a new process for every case")
	f.BoolVar(&c.opts.Program.Sanitize, "sanitize", false, "build C and C++ with ASan and UBSan")
	f.BoolVar(&c.opts.Program.PyPy, "pypy", false, "run Python with PyPy")
	f.Var(durationValue{&c.opts.TimeLimit}, "time-limit", "fail any case that takes more CPU time (by default slow is not wrong)")
	f.Var(sizeValue{&c.opts.Program.MemoryLimit}, "memory-limit", "fail any case that takes more memory")
	f.StringVar(&c.html, "html", "", "also write the report as a page to `FILE`")
	complete(c.cmd, "problem", nameOf)
	return c.cmd
}

func (c *checker) run(_ *cobra.Command, files []string) error {
	files = expandWildcards(files)
	if err := c.prepare(files); err != nil {
		return err
	}
	if c.opts.Command != "" {
		files = []string{""}
	}
	ctx, stop := interruptible()
	defer stop()

	var rows []result.Result
	for _, file := range files {
		r, err := c.checkOne(ctx, file, len(rows) > 0)
		if err != nil {
			return err
		}
		r.Counterexample = nil // which can be large, and the table does not need
		if rows = append(rows, r); r.Interrupted {
			break
		}
	}
	if len(files) == 1 || c.search.json {
		return nil
	}
	fmt.Println()
	return viewOf(os.Stdout, c.lang()).Summary(os.Stdout, rows)
}

// prepare turns the flags into options, before anything is built.
func (c *checker) prepare(files []string) (err error) {
	switch {
	case len(files) == 0 && c.opts.Command == "":
		return usageError(c.cmd, errors.New("check needs a FILE, or --cmd"))
	case len(files) > 0 && c.opts.Command != "":
		return usageError(c.cmd, errors.New("give either a FILE or --cmd, and put a command of several words in quotes"))
	case len(files) > 1 && c.html != "":
		return usageError(c.cmd, errors.New("--html takes the report on one FILE"))
	}
	if c.opts.Scope, err = c.search.resolve(c.cmd); err != nil {
		return err
	}
	problems, err := problemsNamed(c.problem)
	if err == nil {
		// The program, and not the family's name, decides which problem it is.
		_, err = having(problems, "family", c.opts.Family, familiesOf)
	}
	if err = errors.Join(err, checkPagePath(c.html)); err != nil {
		return err
	}
	for _, p := range problems {
		c.opts.Problems = append(c.opts.Problems, p.ForCheck())
	}
	if c.input == "" {
		c.strays = crosscheck.NoteStrays(catalog.All(), c.opts.Corpus)
		return nil
	}
	return withInput(c.input, c.lang(), func(src catalog.Source) (err error) {
		c.opts.Input, err = check.ReadInput(src.Name, src.Reader, c.opts.Problems)
		return err
	})
}

func (c *checker) checkOne(ctx context.Context, file string, afterAnother bool) (result.Result, error) {
	opts, progress := c.opts, startProgress(c.lang(), file+c.opts.Command)
	opts.File, opts.Progress = file, progress.Set
	r := check.Run(ctx, opts)
	progress.Stop()
	r.Notes = append(r.Notes, c.strays...)
	c.count(r)

	view, next := viewOf(os.Stdout, c.lang()), c.nextCommands(file, r)
	if c.html != "" {
		if err := writePage(c.html, func(w io.Writer) error { return view.CheckPage(w, r, next) }); err != nil {
			defer c.complain(err.Error())
		}
	}
	if c.search.json {
		return r, view.JSON(os.Stdout, r, next)
	}
	if afterAnother {
		fmt.Println()
	}
	err := view.Check(os.Stdout, r, next)
	viewOf(os.Stderr, c.lang()).Notes(os.Stderr, r.Notes)
	if r.Verdict == result.Error && !r.Interrupted {
		c.complain(c.lang().Error(r.Err))
	}
	return r, err
}

// expandWildcards does on Windows what the shell does elsewhere.
func expandWildcards(args []string) (files []string) {
	for _, arg := range args {
		matches := []string{arg}
		if _, err := os.Stat(arg); err != nil && runtime.GOOS == "windows" {
			if found, _ := filepath.Glob(arg); len(found) > 0 {
				matches = found
			}
		}
		files = append(files, matches...)
	}
	return files
}

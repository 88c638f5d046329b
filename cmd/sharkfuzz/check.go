package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sharkfuzz/sharkfuzz/internal/build"
	"github.com/sharkfuzz/sharkfuzz/internal/check"
	"github.com/sharkfuzz/sharkfuzz/internal/custom"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/report"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// A checker is one run of the command check.
type checker struct {
	*app
	cmd      *cobra.Command
	search   searchFlags
	class    classFlags
	opts     check.Options
	strays   []note.Note
	programs []string // the files to check

	problem problemFlags
	custom  *custom.Parts // or nil, for the built-in problems
	// unready is why that could not be prepared, which under --json is each file's result.
	unready error

	input, html string
	noFix       bool
}

func (a *app) checkCommand() *cobra.Command {
	c := &checker{app: a}
	c.cmd = &cobra.Command{
		Use:   "check FILE|FOLDER...",
		Short: say(i18n.Text{En: "Find, shrink and explain a counterexample for a program", Ko: "프로그램의 반례를 찾아 줄이고 설명합니다"}),
		Long: say(i18n.Text{
			En: `Build a program and search for an input that it gets wrong. That input is shrunk,
confirmed, saved and explained. A built-in problem is recognised by itself; any
other needs --spec, and is judged by --against, --checker, --interactor or a vote.

C, C++, Java, Kotlin, Python, JavaScript, Go and Rust files run as they are; use
--cmd for anything else. The program runs with your rights: this is not a sandbox.`,
			Ko: `프로그램을 빌드하고 틀리는 입력을 찾습니다. 찾은 입력은 줄이고, 다시 확인하고, 저장한 뒤
설명합니다. 내장된 문제는 스스로 알아보고, 그 밖의 문제에는 --spec이
필요합니다. 답은 --against, --checker, --interactor나 다수결로 판정합니다.

C, C++, Java, Kotlin, Python, JavaScript, Go, Rust 파일은 그대로 실행하며, 다른 언어는
--cmd를 씁니다. 프로그램은 내 권한으로 실행됩니다. 샌드박스가 아닙니다.`}),
		Example: `  sharkfuzz check Main.java
  sharkfuzz check mine.py --against accepted.cpp --spec input.spec --samples samples/
  sharkfuzz check mine.py --against accepted.cpp --gen gen.py --validator validator.py
  sharkfuzz check mine.py --against accepted.cpp --problem 16236
  sharkfuzz check mine.py --problem testcase-ac/testcase/boj/1931
  sharkfuzz check main.cpp --sanitize --budget 3s
  sharkfuzz check Main.java --input case.in --html report.html
  sharkfuzz check submissions/ --html class.html
  sharkfuzz check --cmd "python3 main.py" --problem fireball --cases 20`,
		RunE: c.run,
	}
	c.search.register(c.cmd)
	c.registerClassFlags()
	c.problem.register(c.cmd)
	f := c.cmd.Flags()
	f.BoolVar(&c.noFix, "no-fix", false, say(i18n.Text{En: "do not look for an edit that mends the program", Ko: "프로그램을 고칠 방법은 찾지 않습니다"}))
	f.StringVar(&c.opts.Command, "cmd", "", say(i18n.Text{En: "check this `COMMAND`, in place of a FILE", Ko: "FILE 대신 이 명령 `COMMAND`를 검사합니다"}))
	f.StringVar(&c.input, "input", "", say(i18n.Text{En: "try and shrink only the input in `FILE`", Ko: "`FILE`의 입력만 실행하고 줄입니다"}))
	f.BoolVar(&c.opts.Build.Cold, "cold", false, say(i18n.Text{En: "start a new process for every case", Ko: "입력마다 새 프로세스로 실행합니다"}))
	f.BoolVar(&c.opts.Build.Sanitize, "sanitize", false, say(i18n.Text{En: "build C and C++ with ASan and UBSan", Ko: "C와 C++를 ASan, UBSan으로 빌드합니다"}))
	f.BoolVar(&c.opts.Build.PyPy, "pypy", false, say(i18n.Text{En: "run Python with PyPy", Ko: "Python을 PyPy로 실행합니다"}))
	f.Var(durationValue{&c.opts.TimeLimit}, "time-limit", say(i18n.Text{En: "fail any case that takes more CPU time (by default slow is not wrong, unless the problem's folder has a limit)", Ko: "CPU 시간이 이보다 길면 실패로 봅니다 (기본: 느린 것은 실패가 아님)"}))
	f.Var(sizeValue{&c.opts.Build.MemoryLimit}, "memory-limit", say(i18n.Text{En: "fail any case that takes more memory (default the problem's limit, or 512MB)", Ko: "메모리를 이보다 많이 쓰면 실패로 봅니다"}))
	f.StringVar(&c.html, "html", "", say(i18n.Text{En: "also write the report as a page to `FILE`", Ko: "보고서를 웹 페이지 `FILE`로도 저장합니다"}))
	return c.cmd
}

func (c *checker) run(_ *cobra.Command, files []string) error {
	files = expandWildcards(files)
	c.opts.Build.Background = build.NewBackground()
	defer c.finishBackground()
	defer c.closeProblem()
	if err := c.prepare(files); err != nil || c.status == exitInterrupted {
		return err
	}
	if c.opts.Command != "" {
		c.programs = []string{""}
	}
	ctx, stop := interruptible()
	defer stop()

	if c.programs == nil { // the problem could not be opened, which each is to be told
		c.programs = files
	}
	return c.checkAll(ctx, c.programs)
}

// finishBackground lets a header that is being precompiled be finished, unless the user is in a hurry.
func (c *checker) finishBackground() {
	ctx, stop := interruptible()
	defer stop()
	if c.status == exitInterrupted {
		stop()
	}
	c.opts.Build.Background.Finish(ctx)
}

// prepare turns the flags into options, before any FILE is built.
func (c *checker) prepare(files []string) (err error) {
	switch {
	case len(files) == 0 && c.opts.Command == "":
		return usageError(c.cmd, i18n.Text{En: "check needs a FILE, or --cmd", Ko: "check에는 FILE이나 --cmd가 필요합니다"}.Errorf())
	case len(files) > 0 && c.opts.Command != "":
		return usageError(c.cmd, i18n.Text{
			En: "give either a FILE or --cmd, and put a command of several words in quotes",
			Ko: "FILE과 --cmd 중 하나만 쓰세요. 여러 단어로 된 명령은 따옴표로 묶습니다"}.Errorf())
	}
	if c.opts.Scope, err = c.search.resolve(c.cmd); err != nil {
		return err
	}
	if err := checkPagePath(c.html); err != nil {
		return err
	}
	if err := c.chooseProblems(files); err != nil || c.input == "" || len(c.opts.Problems) == 0 {
		return err
	}
	return withInput(c.input, func(src judge.Source) (err error) {
		c.opts.Input, err = check.ReadInput(c.cmd.Context(), src.Name, src.Reader, c.opts.Problems)
		return err
	})
}

// checkOne checks one file, or the command if file is empty, and prints nothing. The
// position is the file's among several, for the progress line.
func (c *checker) checkOne(ctx context.Context, opts check.Options, file, position string) result.Result {
	progress := startProgress(position + file + opts.Command)
	defer progress.Stop()
	opts.File, opts.Progress = file, progress.Set
	return c.runCheck(ctx, opts)
}

// conclude counts a final result toward the exit status, and returns the commands that may follow it.
func (c *checker) conclude(r result.Result) (result.Result, report.Commands) {
	file := strings.TrimSuffix(r.File, c.opts.Command)
	r.Notes = append(r.Notes, c.strays...)
	c.count(r)
	next := c.nextCommands(file, r)
	if errors.Is(r.Err, check.ErrUnknownProblem) {
		next = c.adviseOnProblem(file, &r)
	}
	next.Given = c.cmd.Flags().Changed
	return r, next
}

// findFix looks for an edit that mends a failed program.
func (c *checker) findFix(ctx context.Context, r result.Result) *result.Fix {
	if c.noFix || r.Counterexample == nil {
		return nil
	}
	opts, progress := c.opts, startProgress(r.File)
	defer progress.Stop()
	opts.File, opts.Progress = strings.TrimSuffix(r.File, opts.Command), progress.Set
	if c.custom != nil {
		c.custom.SetLanguage(opts.File, &opts.Build)
	}
	return check.FindFix(ctx, opts, r)
}

// show prints the report on one file, and writes its page. The counterexample is on the
// terminal before the search for a fix begins.
func (c *checker) show(ctx context.Context, r result.Result) error {
	r, next := c.conclude(r)
	view := viewOf(os.Stdout)
	if !c.search.json {
		if err := c.printFinding(r, next); err != nil {
			return err
		}
	}
	r.Fix = c.findFix(ctx, r)
	if c.html != "" {
		if err := writePage(c.html, func(w io.Writer) error { return view.CheckPage(w, r, next) }); err != nil {
			defer c.complain(err)
		}
	}
	if c.search.json {
		return view.JSON(os.Stdout, r, next)
	}
	return c.printNext(r, next)
}

// printFinding writes a report to the terminal, up to its notes.
func (c *checker) printFinding(r result.Result, next report.Commands) error {
	if err := viewOf(os.Stdout).Check(os.Stdout, r, next); err != nil {
		return err
	}
	notes := report.FurtherNotes(r)
	if len(notes) > 0 && isTerminal(os.Stderr) { // where they stand within the report
		fmt.Fprintln(os.Stderr)
	}
	viewOf(os.Stderr).Notes(os.Stderr, notes)
	return nil
}

// printNext ends a report with the next step, beside the error if there is one.
func (c *checker) printNext(r result.Result, next report.Commands) error {
	out := os.Stdout
	if r.Verdict == result.Error && !r.Interrupted {
		c.complain(r.Err)
		out = os.Stderr
	}
	return viewOf(out).Next(out, r, next)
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

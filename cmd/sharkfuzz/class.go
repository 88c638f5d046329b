package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/check"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/jobs"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/report"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// classFlags are the flags of check for several files.
type classFlags struct {
	details bool
	reports string
}

func (c *checker) registerClassFlags() {
	f := c.cmd.Flags()
	f.BoolVar(&c.class.details, "details", false, say(i18n.Text{
		En: "with several files, print each report before the table", Ko: "파일이 여럿일 때 표 앞에 보고서를 모두 출력합니다"}))
	f.StringVar(&c.class.reports, "reports", "", say(i18n.Text{
		En: "with several files, save each report under `DIR` (default reports, in the corpus)",
		Ko: "파일이 여럿일 때 보고서를 저장할 폴더 `DIR` (기본: 반례 폴더 안의 reports)"}))
	_ = c.cmd.MarkFlagDirname("reports")
}

// checkAll checks programs. One gets its report, and several a table.
func (c *checker) checkAll(ctx context.Context, files []string) error {
	if len(files) == 1 {
		return c.show(ctx, c.checkOne(ctx, c.opts, files[0], ""))
	}
	c.opts.Shared = true
	results := jobs.Class(ctx, files, func(ctx context.Context, file, problem string, only []string) result.Result {
		opts := c.opts
		if only != nil {
			opts.Only, opts.Input = only, nil
			opts.Problems = slices.DeleteFunc(slices.Clone(opts.Problems), func(p *judge.Problem) bool { return p.Name != problem })
		}
		return c.checkOne(ctx, opts, file, fmt.Sprintf("[%d/%d] ", slices.Index(files, file)+1, len(files)))
	})
	for i, r := range results {
		results[i].Fix = c.findFix(ctx, r)
	}
	shelf := jobs.NewShelf(files, c.class.reports)
	if shelf.Dir == "" && !c.search.json { // which has all that a report does
		shelf.ChooseDir(filepath.Join(c.opts.Corpus, reportsFolder), results)
	}
	return c.showClass(results, len(files), shelf)
}

// reportsFolder is where a class's reports go in the corpus.
const reportsFolder = "reports"

func (c *checker) showClass(results []result.Result, size int, shelf *jobs.Shelf) error {
	class := &report.Class{View: viewOf(os.Stdout), Size: size, Seed: c.opts.Seed, WithPage: c.html != "", WithDetails: c.class.details}
	told, place := map[string]bool{}, ""
	for _, r := range results {
		r, next := c.conclude(r)
		if err := class.Add(r, next); err != nil {
			return err
		}
		if err := c.showOneOfMany(r, next, told); err != nil {
			return err
		}
		if shelf.Dir == "" {
			continue
		}
		if err := saveReport(shelf.Path(r.File), r, next); err != nil {
			c.complain(i18n.Text{En: "the report on %s could not be saved: %s", Ko: "%s의 보고서를 저장하지 못했습니다: %s"}.Errorf(r.File, err))
		} else {
			place = shelf.Place()
		}
	}
	if c.html != "" {
		if err := writePage(c.html, func(w io.Writer) error { return class.Page(w, filepath.Base(shelf.Root)) }); err != nil {
			defer c.complain(err)
		}
	}
	if c.search.json {
		return nil
	}
	return class.Table(os.Stdout, place)
}

// showOneOfMany prints what cannot wait for the table. Told holds the errors so far,
// since a missing compiler is to be said once, and not for each student.
func (c *checker) showOneOfMany(r result.Result, next report.Commands, told map[string]bool) error {
	switch {
	case c.search.json:
		return viewOf(os.Stdout).JSON(os.Stdout, r, next)
	case c.class.details:
		defer fmt.Println()
		return errors.Join(c.printFinding(r, next), c.printNext(r, next))
	case errors.Is(r.Err, check.ErrUnknownProblem): // the table says what to do
	case r.Verdict == result.Error && !r.Interrupted && !told[r.Err.Error()]:
		told[r.Err.Error()] = true
		c.complain(r.Err)
	}
	return nil
}

// saveReport writes a report in plain text, with what a terminal gets on standard error.
func saveReport(path string, r result.Result, next report.Commands) error {
	var text bytes.Buffer
	if err := (report.View{Lang: language, Width: 80}).Saved(&text, r, next); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return replaceFile(path, text.Bytes())
}

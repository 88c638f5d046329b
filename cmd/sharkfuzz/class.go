package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/sharkfuzz/sharkfuzz/internal/check"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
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

// checkAll checks files, and the solutions in folders. One gets its report, and several a table.
func (c *checker) checkAll(ctx context.Context, paths []string) error {
	files, err := c.solutionsIn(paths)
	if err != nil {
		return err
	}
	if len(files) == 1 {
		return c.show(c.checkOne(ctx, files[0]))
	}
	c.opts.Shared = true
	view := viewOf(os.Stdout)
	class := &report.Class{View: view, Size: len(files), Seed: c.opts.Seed, WithPage: c.html != "", WithDetails: c.class.details}
	shelf := c.newShelf(files)
	told := map[string]bool{}
	for i, file := range files {
		c.position = fmt.Sprintf("[%d/%d] ", i+1, len(files))
		r, next := c.checkOne(ctx, file)
		if err := class.Add(r, next); err != nil {
			return err
		}
		if err := c.showOneOfMany(r, next, told); err != nil {
			return err
		}
		if err := shelf.save(r, next); err != nil {
			c.complain(i18n.Text{En: "the reports could not be saved: %s", Ko: "보고서를 저장하지 못했습니다: %s"}.Errorf(err))
			shelf.dir = ""
		}
		if r.Interrupted {
			break
		}
	}
	if c.html != "" {
		if err := writePage(c.html, func(w io.Writer) error { return class.Page(w, filepath.Base(shelf.root)) }); err != nil {
			defer c.complain(err)
		}
	}
	if c.search.json {
		return nil
	}
	return class.Table(os.Stdout, shelf.place())
}

// showOneOfMany prints what cannot wait for the table. Told holds the errors so far,
// since a missing compiler is to be said once, and not for each student.
func (c *checker) showOneOfMany(r result.Result, next report.Commands, told map[string]bool) error {
	switch {
	case c.search.json:
		return viewOf(os.Stdout).JSON(os.Stdout, r, next)
	case c.class.details:
		defer fmt.Println()
		return c.print(r, next)
	case errors.Is(r.Err, check.ErrUnknownProblem): // the table says what to do
	case r.Verdict == result.Error && !r.Interrupted && !told[r.Err.Error()]:
		told[r.Err.Error()] = true
		c.complain(r.Err)
	}
	return nil
}

// A shelf saves reports in a tree like that of their programs, since every
// student's may be called Main.java.
type shelf struct {
	root string // the deepest folder that holds all the programs
	dir  string // stands for root; "" if nothing is to be saved
}

// reportSuffix cannot be the end of a file of the user's own, as ".txt" might.
const reportSuffix = ".report.txt"

func (c *checker) newShelf(files []string) *shelf {
	s := &shelf{root: filepath.Dir(absolute(files[0])), dir: c.class.reports}
	for _, file := range files {
		for !filepath.IsLocal(s.within(file)) && s.root != filepath.Dir(s.root) {
			s.root = filepath.Dir(s.root)
		}
	}
	if s.dir == "" && !c.search.json { // which has all that a report does
		s.dir = filepath.Join(c.search.scope.Corpus, "reports", filepath.Base(s.root))
	}
	return s
}

// within returns the path of a file from the root, or its name if it is on another drive.
func (s *shelf) within(file string) string {
	if path, err := filepath.Rel(s.root, absolute(file)); err == nil {
		return path
	}
	return filepath.Base(file)
}

func absolute(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		return abs
	}
	return path
}

// place says where the reports are.
func (s *shelf) place() string {
	if s.dir == "" {
		return ""
	}
	return filepath.Join(s.dir, "FILE"+reportSuffix)
}

// save writes a report in plain text, with what a terminal gets on standard error.
func (s *shelf) save(r result.Result, next report.Commands) error {
	if s.dir == "" {
		return nil
	}
	var text bytes.Buffer
	if err := (report.View{Lang: language, Width: 80}).Saved(&text, r, next); err != nil {
		return err
	}
	path := filepath.Join(s.dir, s.within(r.File)+reportSuffix)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return replaceFile(path, text.Bytes())
}

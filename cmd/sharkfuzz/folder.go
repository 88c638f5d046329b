package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/build"
	"github.com/sharkfuzz/sharkfuzz/internal/custom"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/jobs"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
)

// solutionsIn replaces each folder among paths by the solutions in it, at any depth.
func (c *checker) solutionsIn(paths []string) (files []string, err error) {
	ours := c.problemFiles()
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			files = append(files, path) // checking it will say what is wrong with it
			continue
		}
		found, others := c.walk(path, ours)
		if len(found) == 0 {
			return nil, i18n.Text{
				En: "%s holds no solution: no C, C++, Java, Kotlin, Python, JavaScript, Go or Rust file, apart from hidden ones and the problem's own",
				Ko: "%s 폴더에 풀이가 없습니다. 숨김 파일과 문제에 딸린 파일을 빼면 C, C++, Java, Kotlin, Python, JavaScript, Go, Rust 파일이 없습니다",
			}.Errorf(path)
		}
		files = append(files, found...)
		c.noteOthers(others)
	}
	return files, nil
}

// noteOthers names the files of a folder that are not checked, since one may be a student's
// archive, or a solution in another language.
func (c *checker) noteOthers(others []string) {
	if len(others) == 0 {
		return
	}
	names := strings.Join(others, ", ")
	viewOf(os.Stderr).Notes(os.Stderr, []note.Note{{Message: i18n.Text{
		En: "Linked folders, and files in no language that check builds, were left out (%d): %s",
		Ko: "지원하는 언어의 소스가 아닌 파일 %d개는 검사하지 않습니다: %s"}.With(len(others), names)}})
}

// byProducts are the extensions of what lies beside solutions, and is never one.
var byProducts = []string{"", ".in", ".out", ".ans", ".spec", ".md", ".html", ".class", ".exe", ".o", ".pyc"}

// walk lists the source files under a folder, and the others, without those in skip.
func (c *checker) walk(folder string, skip []fs.FileInfo) (files, others []string) {
	root := folder + string(filepath.Separator) // which follows a link to a folder
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			c.complain(err) // and go on: one locked folder must not cost the others their reports
			return nil
		}
		if path == root {
			return nil
		}
		info, err := os.Stat(path)
		skipped := strings.HasPrefix(entry.Name(), ".") ||
			err == nil && slices.ContainsFunc(skip, func(ours fs.FileInfo) bool { return os.SameFile(ours, info) })
		switch {
		case entry.IsDir() && (skipped || holdsLibraries(path)):
			return filepath.SkipDir
		case !skipped && err == nil && info.IsDir() && !entry.IsDir():
			others = append(others, path+string(filepath.Separator)) // a link, which might lead back here
		case skipped || err == nil && !info.Mode().IsRegular():
		case build.IsSource(path):
			files = append(files, path)
		case !slices.Contains(byProducts, strings.ToLower(filepath.Ext(path))) && !strings.HasSuffix(path, jobs.ReportSuffix):
			others = append(others, path)
		}
		return nil
	})
	return files, others
}

// holdsLibraries reports whether a folder is npm's or a Python environment, whose
// thousands of source files are nobody's solutions.
func holdsLibraries(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, "pyvenv.cfg"))
	return err == nil || filepath.Base(folder) == "node_modules"
}

// problemFiles returns the files and folders that the flags name, which are no solutions.
func (c *checker) problemFiles() (infos []fs.FileInfo) {
	parts := c.problem.opts
	paths := slices.Concat(parts.Accepted, parts.Generators, []string{parts.Spec, parts.Validator, parts.Checker, parts.Interactor, parts.Samples, c.opts.Corpus})
	if c.custom != nil {
		paths = append(paths, c.custom.Files()...)
	}
	if custom.IsFolder(c.problem.name) { // and not a student's own, named by the problem's number
		paths = append(paths, c.problem.name)
	}
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			infos = append(infos, info)
		}
	}
	return infos
}

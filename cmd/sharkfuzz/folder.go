package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/build"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// solutionsIn replaces each folder among paths by the solutions in it, at any depth.
func (c *checker) solutionsIn(paths []string) (files []string, err error) {
	ours := c.problemFiles()
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			files = append(files, path) // checking it will say what is wrong with it
			continue
		}
		found := c.walk(path, ours)
		if len(found) == 0 {
			return nil, i18n.Text{
				En: "%s holds no solution: no C, C++, Java, Kotlin, Python, JavaScript, Go or Rust file, apart from hidden ones and the problem's own",
				Ko: "%s 폴더에 풀이가 없습니다. 숨김 파일과 문제에 딸린 파일을 빼면 C, C++, Java, Kotlin, Python, JavaScript, Go, Rust 파일이 없습니다",
			}.Errorf(path)
		}
		files = append(files, found...)
	}
	return files, nil
}

// walk lists the source files under a folder, without those in skip.
func (c *checker) walk(folder string, skip []fs.FileInfo) (files []string) {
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
		case !skipped && build.IsSource(path) && (err != nil || info.Mode().IsRegular()):
			files = append(files, path)
		}
		return nil
	})
	return files
}

// holdsLibraries reports whether a folder is npm's or a Python environment, whose
// thousands of source files are nobody's solutions.
func holdsLibraries(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, "pyvenv.cfg"))
	return err == nil || filepath.Base(folder) == "node_modules"
}

// problemFiles returns the files and folders that the flags name, which are no solutions.
func (c *checker) problemFiles() (infos []fs.FileInfo) {
	for _, name := range []string{"against", "gen", "validator", "checker", "corpus"} {
		flag := c.cmd.Flags().Lookup(name)
		if flag == nil {
			continue
		}
		paths := []string{flag.Value.String()}
		if list, ok := flag.Value.(interface{ GetSlice() []string }); ok {
			paths = list.GetSlice()
		}
		for _, path := range paths {
			if info, err := os.Stat(path); err == nil {
				infos = append(infos, info)
			}
		}
	}
	return infos
}

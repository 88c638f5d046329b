package jobs

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// A Shelf saves a class's reports in a tree like that of their programs, since every
// student's may be called Main.java.
type Shelf struct {
	Root string // the deepest folder that holds all the programs
	Dir  string // stands for Root; "" if nothing is to be saved
}

// ReportSuffix cannot be the end of a file of the user's own, as ".txt" might.
const ReportSuffix = ".report.txt"

// NewShelf returns a shelf for some programs, which saves under dir.
func NewShelf(files []string, dir string) *Shelf {
	s := &Shelf{Root: filepath.Dir(absolute(files[0])), Dir: dir}
	for _, file := range files {
		for !filepath.IsLocal(s.within(file)) && s.Root != filepath.Dir(s.Root) {
			s.Root = filepath.Dir(s.Root)
		}
	}
	return s
}

// labelName is the file that says whose reports a folder holds.
const labelName = ".class"

// ChooseDir finds the shelf a folder under reports, named as the programs' own is. It is
// reused only for the same folder and problems, so that one week never overwrites another.
func (s *Shelf) ChooseDir(reports string, results []result.Result) {
	var problems []string
	for _, r := range results {
		if r.Problem != "" {
			problems = append(problems, r.Problem)
		}
	}
	slices.Sort(problems)
	root, err := filepath.Rel(absolute(reports), s.Root)
	if err != nil {
		root = s.Root
	}
	label := fmt.Sprintf("%q %q\n", filepath.ToSlash(root), slices.Compact(problems))

	s.Dir = filepath.Join(reports, filepath.Base(s.Root))
	for n := 2; ; n++ {
		existing, _ := os.ReadFile(filepath.Join(s.Dir, labelName))
		if _, err := os.Stat(s.Dir); err != nil || string(existing) == label {
			break
		}
		s.Dir = filepath.Join(reports, fmt.Sprintf("%s-%d", filepath.Base(s.Root), n))
	}
	// If these fail, so will the saving of each report, which says so.
	_ = os.MkdirAll(s.Dir, 0o777)
	_ = os.WriteFile(filepath.Join(s.Dir, labelName), []byte(label), 0o666)
}

// Path returns where the report on a program goes.
func (s *Shelf) Path(file string) string { return filepath.Join(s.Dir, s.within(file)+ReportSuffix) }

// Place says where the reports are, or is empty.
func (s *Shelf) Place() string {
	if s.Dir == "" {
		return ""
	}
	return filepath.Join(s.Dir, "FILE"+ReportSuffix)
}

// within returns the path of a file from the root, or its name if it is on another drive.
func (s *Shelf) within(file string) string {
	if path, err := filepath.Rel(s.Root, absolute(file)); err == nil {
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

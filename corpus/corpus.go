// Package corpus holds the regression cases, embedded, and loads and saves cases.
//
// A corpus is a folder with PROBLEM/NAME.in, the answer in NAME.out, and
// optionally NAME.txt, which tells people why the case is there. Other files,
// and any whose name starts with a dot, are ignored.
package corpus

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/scan"
)

//go:embed */*.in */*.out */*.txt
var embedded embed.FS

// A Corpus is a folder of problems' folders.
type Corpus struct {
	files fs.FS
	root  string // what paths are shown under
}

// Embedded returns the cases that ship with sharkfuzz.
func Embedded() Corpus { return Corpus{embedded, "corpus"} }

// Dir returns the corpus in a folder, which need not exist.
func Dir(dir string) Corpus { return Corpus{dirFS(dir), dir} }

// dirFS is os.DirFS without its refusal of names that are not UTF-8, such as the
// CP949 ones in an archive from Windows.
type dirFS string

func (d dirFS) Open(name string) (fs.File, error) { return os.Open(filepath.Join(string(d), name)) }

// Stat spares fs.Stat from opening the file, which would wait on a named pipe.
func (d dirFS) Stat(name string) (fs.FileInfo, error) { return os.Stat(filepath.Join(string(d), name)) }

func (d dirFS) ReadDir(name string) ([]fs.DirEntry, error) {
	return os.ReadDir(filepath.Join(string(d), name))
}

// A Case is a stored pair of an input and its answer.
type Case struct {
	Name string
	Path string // of the .in file, for people to read
	// Answered is false for an input that was saved with no answer.
	Answered bool

	files fs.FS
	stem  string // within files, without the extension
}

// List returns the cases in a problem's folder, by name; "." is the corpus's own
// folder. A missing folder has none. A file without its other half is an error.
func (c Corpus) List(problem string) ([]Case, error) {
	folder := filepath.Join(c.root, problem)
	entries, err := fs.ReadDir(c.files, problem)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil, nil
	} else if err != nil {
		return nil, fileError(folder, err)
	}

	var names []string
	for _, e := range entries {
		if ext := path.Ext(e.Name()); (ext == ".in" || ext == ".out") && !strings.HasPrefix(e.Name(), ".") {
			names = append(names, strings.TrimSuffix(e.Name(), ext))
		}
	}
	slices.Sort(names)

	var cases, doubtful []Case
	for _, name := range slices.Compact(names) {
		if found := (Case{name, filepath.Join(folder, name+".in"), true, c.files, path.Join(problem, name)}); found.check() == nil {
			cases = append(cases, found)
		} else {
			doubtful = append(doubtful, found)
		}
	}
	return cases, c.damage(problem, doubtful)
}

// unanswered is the folder, within a problem's, for inputs that have no known answer.
const unanswered = "no-answer"

// Unanswered returns the inputs of a problem that were saved with no answer, by name.
func (c Corpus) Unanswered(problem string) (cases []Case) {
	folder := path.Join(problem, unanswered)
	entries, _ := fs.ReadDir(c.files, folder) // most problems have no such folder
	for _, e := range entries {
		name, isInput := strings.CutSuffix(e.Name(), ".in")
		if isInput && !strings.HasPrefix(name, ".") && e.Type().IsRegular() {
			cases = append(cases, Case{name, filepath.Join(c.root, folder, e.Name()), false, c.files, path.Join(folder, name)})
		}
	}
	return cases
}

// Folders returns the names of the problems' folders.
func (c Corpus) Folders() (names []string) {
	entries, _ := fs.ReadDir(c.files, ".") // a corpus need not exist
	for _, e := range entries {
		if e.IsDir() && !strings.HasPrefix(e.Name(), ".") {
			names = append(names, e.Name())
		}
	}
	return names
}

// damage says what is wrong with cases that failed their check. One whose input is
// still a draft is not damaged: its save is under way, or was killed.
func (c Corpus) damage(problem string, doubtful []Case) error {
	if len(doubtful) == 0 {
		return nil
	}
	drafts := map[string]bool{}
	entries, _ := fs.ReadDir(c.files, problem)
	for _, e := range entries {
		drafts[draftOf(e.Name())] = true
	}
	var damage []error
	for _, found := range doubtful {
		if _, missing := fs.Stat(c.files, found.stem+".in"); missing == nil || !drafts[found.Name+".in"] {
			damage = append(damage, found.check()) // again, in case a save has just finished
		}
	}
	return errors.Join(damage...)
}

func (c Case) shown(ext string) string { return strings.TrimSuffix(c.Path, ".in") + ext }

// check sees that both halves are there, and are files.
func (c Case) check() error {
	for _, ext := range []string{".in", ".out"} {
		info, err := fs.Stat(c.files, c.stem+ext)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return i18n.Text{
				En: "%s is missing: a case needs both %s.in and %[2]s.out",
				Ko: "%s 파일이 없습니다: 케이스에는 %s.in과 %[2]s.out이 모두 있어야 합니다",
			}.Errorf(c.shown(ext), c.Name)
		case err != nil:
			return fileError(c.shown(ext), err)
		case !info.Mode().IsRegular():
			return i18n.Text{En: "%s is not a regular file", Ko: "%s: 일반 파일이 아닙니다"}.Errorf(c.shown(ext))
		}
	}
	return nil
}

// AnswerPath returns the path of the .out file.
func (c Case) AnswerPath() string { return c.shown(".out") }

// Note returns the text of the .txt file, or "" if there is none.
func (c Case) Note() string {
	note, _ := fs.ReadFile(c.files, c.stem+".txt")
	return string(note)
}

// Open opens the input.
func (c Case) Open() (io.ReadCloser, error) { return c.open(".in") }

// OpenAnswer opens the answer, for one that may be any text.
func (c Case) OpenAnswer() (io.ReadCloser, error) { return c.open(".out") }

func (c Case) open(ext string) (io.ReadCloser, error) {
	f, err := c.files.Open(c.stem + ext)
	if err != nil {
		return nil, fileError(c.shown(ext), err)
	}
	return f, nil
}

// Answer returns the stored answer, which is one whole number. If skipped is not
// nil, it is told of each line of words above or below it.
func (c Case) Answer(skipped func(line int, text string)) (string, error) {
	return c.Numbers(1, skipped)
}

// Numbers is Answer for an answer of several whole numbers, which it joins with spaces.
func (c Case) Numbers(count int, skipped func(line int, text string)) (string, error) {
	f, err := c.OpenAnswer()
	if err != nil {
		return "", err
	}
	defer f.Close()
	answer := make([]int, count)
	s := scan.New(f, skipped)
	name := i18n.Text{En: "the answer", Ko: "답"}.With()
	if err = s.Record(answer, func() i18n.Message { return name }); err == nil {
		err = s.End(name)
	}
	if err != nil {
		return "", fileError(c.shown(".out"), err)
	}
	return strings.Trim(fmt.Sprint(answer), "[]"), nil
}

// fileError names a file as people know it, in place of its name within a file system.
func fileError(name string, err error) error {
	var pathErr *fs.PathError
	if errors.As(err, &pathErr) {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}

package custom

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/sharkfuzz/sharkfuzz/internal/build"
	"github.com/sharkfuzz/sharkfuzz/internal/userfile"
)

// A folder is a problem in testcase.ac's layout. Its files go by the start of their names.
type folder struct {
	dir, name string
	parent    string // the name of the folder above, which is the judge's
	metadata

	accepted, generators, singles []string
	validator, checker, spec      string
	interactor                    string
	fixed                         []string
}

// metadata is what matters here of metadata.yaml.
type metadata struct {
	Title       string            `yaml:"title"`
	Link        string            `yaml:"externalLink"`
	TimeMS      int64             `yaml:"timeLimitMs"`
	MemoryMB    int64             `yaml:"memoryLimitMb"`
	Special     bool              `yaml:"isSpecialJudge"`
	OutputOnly  bool              `yaml:"outputOnly"`
	Interactive bool              `yaml:"isInteractive"`
	Languages   map[string]string `yaml:"codes"`
}

// IsFolder reports whether a path is a folder with any part of a problem in it.
func IsFolder(dir string) bool {
	entries, _ := os.ReadDir(dir)
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool {
		name := e.Name()
		return name == "metadata.yaml" || name == "input.spec" || strings.HasPrefix(name, "correct") || strings.HasPrefix(name, "generator")
	})
}

func readFolder(dir string) (*folder, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	whole, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	f := &folder{dir: dir, name: strings.TrimLeft(filepath.Base(whole), `./\`), parent: filepath.Base(filepath.Dir(whole))}
	if err := f.readMetadata(); err != nil {
		return nil, err
	}
	for _, e := range entries {
		name, path := e.Name(), filepath.Join(dir, e.Name())
		starts := func(prefix string) bool {
			// C# is testcase.ac's one language that is not ours. It is listed, so that the user hears why it is left out.
			return strings.HasPrefix(name, prefix) && (build.IsSource(name) || filepath.Ext(name) == ".cs")
		}
		switch {
		case e.IsDir():
		case starts("correct"):
			f.accepted = append(f.accepted, path)
		case starts("generator"):
			f.generators = append(f.generators, path)
		case starts("singlegen"):
			f.singles = append(f.singles, path)
		case starts("validator."):
			f.validator = path
		case starts("checker."):
			f.checker = path
		case starts("interactor"):
			f.interactor = path
		case name == "input.spec":
			f.spec = path
		case isInputFile(name), strings.HasPrefix(name, "testcase") && !strings.Contains(name, ".out"):
			f.fixed = append(f.fixed, path)
		}
	}
	if checker, _ := userfile.Read(f.checker); strings.Contains(checker, "registerInteraction") {
		f.interactor = cmp.Or(f.interactor, f.checker)
	}
	return f, nil
}

// isInputFile matches "1.in", and the "1.in.txt" that Notepad makes of it.
func isInputFile(name string) bool {
	return !strings.HasPrefix(name, ".") && strings.Contains(name+".", ".in.") && !build.IsSource(name)
}

func (f *folder) readMetadata() error {
	path := filepath.Join(f.dir, "metadata.yaml")
	file, err := userfile.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	if err := yaml.Unmarshal([]byte(file), &f.metadata); err != nil {
		return textBadMetadata.Errorf(path, err)
	}
	const hour, terabyte = 3_600_000, 1 << 20
	if f.TimeMS < 0 || f.TimeMS > hour || f.MemoryMB < 0 || f.MemoryMB > terabyte {
		return textBadLimits.Errorf(path, f.TimeMS, f.MemoryMB)
	}
	return nil
}

func (f *folder) timeLimit() time.Duration { return time.Duration(f.TimeMS) * time.Millisecond }

func (f *folder) memoryLimit() int64 { return f.MemoryMB << 20 }

func (f *folder) isBOJ() bool {
	return strings.Contains(f.Link, "acmicpc.net") || strings.Contains(f.Link, "boj.kr") || f.parent == "boj"
}

// identity is what stays the same as solutions are added to a folder, or "".
func (f *folder) identity() string {
	if f.Link == "" {
		return ""
	}
	return f.Link + "\x00" + f.Title
}

// setLanguage builds one of the folder's own files as testcase.ac does.
func (f *folder) setLanguage(path string, options *build.Options) {
	own, err := os.Stat(f.dir)
	if dir, _ := os.Stat(filepath.Dir(path)); err != nil || !os.SameFile(own, dir) {
		return
	}
	language := f.Languages[filepath.Base(path)]
	options.PyPy, options.Standard = language == "pypy3", "gnu++23"
	if year, ok := strings.CutPrefix(language, "cpp"); ok {
		options.Standard = "gnu++" + year
	}
}

// SetLanguage sets the language's version for a program under test that lies in the
// problem's folder, where metadata.yaml gives it.
func (p *Parts) SetLanguage(path string, options *build.Options) {
	if _, listed := p.folder.Languages[filepath.Base(path)]; listed || slices.Contains(p.folder.accepted, filepath.Clean(path)) {
		pypy := options.PyPy
		p.folder.setLanguage(path, options)
		options.PyPy = options.PyPy || pypy
	}
}

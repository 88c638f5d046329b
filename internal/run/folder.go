package run

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/run/proc"
	"github.com/sharkfuzz/sharkfuzz/internal/run/store"
)

const (
	workName = "work" // the working directory, in a folder
	// Each file counts as output of this much at least, so that a flood of empty ones is one too.
	diskBlock = 4096
)

// A folder is a place where one process runs at a time: a directory and three
// standard streams. The working directory is one level down, so that a path
// through ".." is still ours.
type folder struct {
	dir                   string
	stdin, stdout, stderr stream
	// stderrIsFree says that only the ends of stderr are kept, and none of it is output.
	stderrIsFree bool
	// laidBytes is the size of the files that the run was given, which are not its output.
	laidBytes int64
	// fixtures has, for each directory, the entries that belong there. Anything
	// else was left by a run.
	fixtures []fixture
}

type fixture struct {
	dir   *os.File // kept open, since it is listed after every run
	names []string
}

func (fix fixture) list() ([]string, error) {
	if runtime.GOOS == "windows" { // where a handle may keep showing its first listing
		dir, err := os.Open(fix.dir.Name())
		if err != nil {
			return nil, err
		}
		defer dir.Close()
		return dir.Readdirnames(0)
	}
	if _, err := fix.dir.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	return fix.dir.Readdirnames(0)
}

// newFolder makes a folder in parent. If populate is not nil, it may put files
// in the working directory that every run will find there.
func newFolder(parent string, populate func(dir string) error) (*folder, error) {
	dir, err := os.MkdirTemp(parent, "w")
	if err != nil {
		return nil, err
	}
	f := &folder{dir: dir}
	if err := f.setUp(populate); err != nil {
		return nil, errors.Join(err, f.remove())
	}
	return f, nil
}

func (f *folder) setUp(populate func(dir string) error) (err error) {
	for _, s := range []*stream{&f.stdin, &f.stdout, &f.stderr} {
		if *s, err = newStream(filepath.Dir(f.dir)); err != nil {
			return err
		}
	}
	if err := os.Mkdir(f.path(workName), 0o700); err != nil {
		return err
	}
	if populate != nil {
		if err := populate(f.path(workName)); err != nil {
			return err
		}
	}
	return filepath.WalkDir(f.dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		dir, err := os.Open(path)
		if err != nil {
			return err
		}
		names, err := dir.Readdirnames(0)
		slices.Sort(names)
		f.fixtures = append(f.fixtures, fixture{dir, names})
		return err
	})
}

func (f *folder) path(name string) string { return filepath.Join(f.dir, name) }

// spec describes a process that runs here. Trees that may be alive at the same
// time need different roles.
func (f *folder) spec(role, dir string, args, env []string) proc.Spec {
	tag := "SHARKFUZZ_TREE=" + f.path(role)
	return proc.Spec{
		Args:  args,
		Dir:   dir,
		Env:   slices.Concat(env, []string{tag, "TMPDIR=" + f.dir, "TMP=" + f.dir, "TEMP=" + f.dir}),
		Files: []*os.File{f.stdin.File, f.stdout.File, f.stderr.File},
		Tag:   tag,
	}
}

func (f *folder) resetStreams(input []byte) error {
	return errors.Join(f.stdin.reset(input), f.stdout.reset(nil), f.stderr.reset(nil))
}

// leftovers lists the paths that a run left, and reports whether all that belongs
// in the folder is still there.
func (f *folder) leftovers() (paths []string, intact bool) {
	intact = true
	for _, fix := range f.fixtures {
		names, err := fix.list()
		kept := 0
		for _, name := range names {
			if _, belongs := slices.BinarySearch(fix.names, name); belongs {
				kept++
			} else {
				paths = append(paths, filepath.Join(fix.dir.Name(), name))
			}
		}
		intact = intact && err == nil && kept == len(fix.names)
	}
	return paths, intact
}

// written measures a run's output: its streams and its leftovers.
func (f *folder) written(leftovers []string) int64 {
	total := f.stdout.size() - f.laidBytes
	if !f.stderrIsFree {
		total += f.stderr.size()
	}
	for _, path := range leftovers {
		_ = filepath.WalkDir(path, func(_ string, entry fs.DirEntry, err error) error {
			if err != nil {
				return nil // the program is still at work in there
			}
			if info, err := entry.Info(); err == nil {
				total += max(info.Size(), diskBlock)
			}
			return nil
		})
	}
	return total
}

// checkRoom fails if the disk is full, so that no program is blamed for that.
func (f *folder) checkRoom() error {
	probe := f.path("room")
	defer os.Remove(probe)
	if err := os.WriteFile(probe, make([]byte, 16<<10), 0o600); err != nil {
		return i18n.Text{En: "cannot write in the scratch folder: %s", Ko: "임시 폴더에 쓸 수 없습니다: %s"}.Errorf(err)
	}
	return nil
}

func (f *folder) remove() error {
	for _, s := range []stream{f.stdin, f.stdout, f.stderr} {
		if s.File != nil {
			s.Close()
			if filepath.IsAbs(s.Name()) {
				os.Remove(s.Name())
			}
		}
	}
	for _, fix := range f.fixtures {
		fix.dir.Close()
	}
	return store.RemoveAll(f.dir)
}

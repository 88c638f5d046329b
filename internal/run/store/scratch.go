package store

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

const (
	scratchPrefix = "sharkfuzz-scratch-"
	lockName      = "owner.lock"
	// The probe is written once the lock is held, so it also shows that a free
	// lock means a dead owner. Windows tells an executable by its extension.
	probeName = "probe.exe"
	probeSize = 16 << 10
	// wantedSpace is enough for a build and a run that floods a file.
	wantedSpace = 128 << 20
)

// A Scratch is a private folder, locked for as long as its owner lives.
type Scratch struct {
	Dir  string // absolute, without symbolic links
	lock *flock.Flock
}

// NewScratch makes a scratch folder in the first of parents that has room and
// allows executables. It removes the ones that dead processes left there.
func NewScratch(parents ...string) (*Scratch, error) {
	var roomy, tight []string
	for _, parent := range parents {
		if parent == "" {
			continue
		}
		sweep(parent)
		if freeSpace(parent) >= wantedSpace {
			roomy = append(roomy, parent)
		} else {
			tight = append(tight, parent)
		}
	}
	var errs []error
	for _, parent := range append(roomy, tight...) {
		s, err := newScratchIn(parent)
		if err == nil {
			return s, nil
		}
		errs = append(errs, err)
	}
	return nil, i18n.Text{En: "cannot make a scratch folder: %s", Ko: "임시 폴더를 만들 수 없습니다: %s"}.Errorf(errors.Join(errs...))
}

func newScratchIn(parent string) (*Scratch, error) {
	parent, err := filepath.Abs(parent)
	if err == nil {
		parent, err = filepath.EvalSymlinks(parent)
	}
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp(parent, scratchPrefix)
	if err != nil {
		return nil, err
	}
	s := &Scratch{Dir: dir, lock: flock.New(filepath.Join(dir, lockName))}
	if err := s.claim(); err != nil {
		return nil, errors.Join(err, s.Remove())
	}
	return s, nil
}

func (s *Scratch) claim() error {
	if err := s.lock.Lock(); err != nil {
		return err
	}
	probe := filepath.Join(s.Dir, probeName)
	if err := os.WriteFile(probe, make([]byte, probeSize), 0o700); err != nil {
		return err
	}
	if _, err := exec.LookPath(probe); err != nil {
		return err
	}
	return os.Truncate(probe, 0)
}

// Remove removes the folder with all that is in it.
func (s *Scratch) Remove() error {
	return errors.Join(s.lock.Close(), RemoveAll(s.Dir))
}

func sweep(parent string) {
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		dir := filepath.Join(parent, entry.Name())
		if entry.IsDir() && strings.HasPrefix(entry.Name(), scratchPrefix) && abandoned(dir) {
			_ = RemoveAll(dir) // it may be another user's
		}
	}
}

func abandoned(dir string) bool {
	if _, err := os.Stat(filepath.Join(dir, probeName)); err != nil {
		// Its owner may be about to take the lock.
		info, err := os.Stat(dir)
		if err != nil || time.Since(info.ModTime()) < time.Minute {
			return false
		}
	}
	lock := flock.New(filepath.Join(dir, lockName), flock.SetFlag(os.O_RDONLY))
	defer lock.Close()
	free, err := lock.TryLock()
	return free || errors.Is(err, os.ErrNotExist)
}

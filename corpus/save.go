package corpus

import (
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// ErrTaken means that a name belongs to a different case.
var ErrTaken = i18n.Text{En: "already exists, with different contents", Ko: "파일이 이미 있고 내용이 다릅니다"}.Errorf()

// Contents are the three files of a case. An empty Note makes no file.
type Contents struct {
	Input, Answer, Note string
	// NoAnswer is for an input whose right answer is not known. It gets no .out file.
	NoAnswer bool
}

// Save stores a case under dir/problem, named after its input, and returns the
// path of the .in file. Saving a case again changes nothing.
func Save(dir, problem string, c Contents) (path string, err error) {
	if c.NoAnswer {
		problem = filepath.Join(problem, unanswered)
	}
	hash := fnv.New64a()
	hash.Write([]byte(c.Input))
	stem := fmt.Sprintf("%06x", hash.Sum64()>>20&0xffffff)
	for name, n := stem, 2; ; name, n = fmt.Sprintf("%s-%d", stem, n), n+1 {
		if path, err = SaveAs(filepath.Join(dir, problem), name, c); !errors.Is(err, ErrTaken) {
			return path, err
		}
	}
}

// SaveAs stores a case as folder/name.in and its companions, and returns that
// path. It never replaces a different case, and is safe beside other savers and
// readers. If the process is killed on the way, List sees the case whole or not
// at all.
func SaveAs(folder, name string, c Contents) (string, error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", err
	}
	in, out := draft{filepath.Join(folder, name+".in"), c.Input, ""}, draft{filepath.Join(folder, name+".out"), c.Answer + "\n", ""}
	if err := errors.Join(in.conflict(), out.conflict()); err != nil {
		return "", err
	}
	if in.published() && (c.NoAnswer || out.published()) {
		return in.path, nil
	}

	// The input's draft exists before the answer appears and until the input
	// does, which is how List tells an unfinished save from damage.
	defer in.discard()
	defer out.discard()
	steps := []func() error{in.write, out.write, out.publish}
	if c.NoAnswer {
		steps = steps[:1]
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return "", err
		}
	}
	if err := in.publish(); err != nil {
		if _, missing := os.Lstat(in.path); missing != nil {
			os.Remove(out.path)
		}
		return "", err
	}

	// The case is whole without its note, and an earlier note is as good.
	if note := (draft{filepath.Join(folder, name+".txt"), c.Note + "\n", ""}); c.Note != "" && note.write() == nil {
		_ = note.publish()
		note.discard()
	}
	return in.path, nil
}

// A draft is a file that is written under a hidden name, and then appears whole.
type draft struct {
	path, text string
	hidden     string
}

const draftSuffix = ".draft"

// draftOf returns the name that a draft is to get, or "" for any other file.
func draftOf(file string) string {
	name, hidden := strings.CutPrefix(file, ".")
	if name, draft := strings.CutSuffix(name, draftSuffix); hidden && draft {
		return strings.TrimSuffix(name, filepath.Ext(name))
	}
	return ""
}

func (d *draft) published() bool {
	if info, err := os.Stat(d.path); err != nil || !info.Mode().IsRegular() || info.Size() != int64(len(d.text)) {
		return false
	}
	text, err := os.ReadFile(d.path)
	return err == nil && string(text) == d.text
}

func (d *draft) conflict() error {
	if _, err := os.Lstat(d.path); err == nil && !d.published() {
		return fmt.Errorf("%s %w", d.path, ErrTaken)
	}
	return nil
}

func (d *draft) write() error {
	d.hidden = filepath.Join(filepath.Dir(d.path), fmt.Sprintf(".%s.%x%s", filepath.Base(d.path), rand.Uint64(), draftSuffix))
	f, err := os.OpenFile(d.hidden, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		_, err = f.WriteString(d.text)
		if closeErr := f.Close(); err == nil {
			err = closeErr
		}
	}
	if err != nil {
		d.discard()
		return fileError(d.path, err)
	}
	return nil
}

// publish links the draft into place, since a link, unlike a rename, cannot
// replace anything. File systems without links get a rename after one more look.
func (d *draft) publish() error {
	err := os.Link(d.hidden, d.path)
	if err == nil || d.published() {
		return nil
	}
	if taken := d.conflict(); taken != nil || errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s %w", d.path, ErrTaken)
	}
	return os.Rename(d.hidden, d.path)
}

func (d *draft) discard() {
	if d.hidden != "" {
		os.Remove(d.hidden)
	}
}

package judge

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/corpus"
)

// Saved lists a problem's cases in a corpus.
type Saved struct {
	// Own are in the problem's folders.
	Own []corpus.Case
	// Borrowed are in other folders. Each is the problem's only if it fits.
	Borrowed []corpus.Case
}

// SavedIn lists the problem's cases in the corpus in dir. Damage in its own folders is an error.
func (p *Problem) SavedIn(dir string) (saved Saved, err error) {
	from := corpus.Dir(dir)
	own := slices.Compact([]string{p.Name, cmp.Or(p.Number, p.Name)})
	for _, folder := range own {
		cases, damage := from.List(folder)
		saved.Own = slices.Concat(saved.Own, cases, from.Unanswered(folder))
		err = errors.Join(err, damage)
	}
	for _, folder := range from.Folders() {
		if p.Borrows != nil && p.Borrows(folder) && !slices.Contains(own, folder) {
			cases, _ := from.List(folder) // damage there is for that folder's problem to report
			saved.Borrowed = append(saved.Borrowed, cases...)
		}
	}
	return saved, err
}

// FoundByCheck begins the note of a case that check saved.
const FoundByCheck = "Found by check"

// ReadCase reads a saved input. One that check saved is taken byte for byte, and one that
// a person put there may have captions.
func (p *Problem) ReadCase(ctx context.Context, c corpus.Case, skipped Skipped) (Input, error) {
	f, err := c.Open()
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return p.ReadNoted(ctx, Source{Name: c.Path, Reader: f, Skipped: skipped}, c.Note())
}

// ReadNoted is ReadCase for an input with its note, which may be empty.
func (p *Problem) ReadNoted(ctx context.Context, src Source, note string) (Input, error) {
	if p.BuiltIn || !strings.HasPrefix(note, FoundByCheck) {
		return p.Inputs.Read(ctx, src, src.Skipped.In(src.Name))
	}
	saved, err := io.ReadAll(src)
	if err != nil {
		return nil, err
	}
	// We save no carriage return, but git on Windows adds them.
	return p.Inputs.Verbatim(ctx, strings.ReplaceAll(string(saved), "\r\n", "\n"))
}

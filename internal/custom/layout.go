package custom

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// A description reads a sample's values however they are broken into lines. But it
// writes them in its own way, and if that is not the judge's, a right program that reads
// line by line would fail on every input. This file guards against that.

// A layoutDifference is the first line of a sample that a description writes otherwise.
type layoutDifference struct {
	line           int
	saved, written string
	// harmless means that people do save samples this way: with blank lines, or all on one.
	harmless bool
	asSaved  string // the sample without its captions
}

func (d *layoutDifference) Error() string { return d.In(i18n.English) }

func (d *layoutDifference) In(l i18n.Lang) string {
	return l.Format(textLayoutDiffers, d.line, text.Sketch(d.saved), text.Sketch(d.written))
}

// compareLayout returns nil if each line of a file has as many values as the input's.
func compareLayout(file string, captions []int, input string) *layoutDifference {
	width := func(line string) int {
		return len(strings.FieldsFunc(line, func(r rune) bool {
			return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune(",;", r)
		}))
	}
	var saved []string
	var numbers []int
	for i, line := range strings.Split(file, "\n") {
		if !slices.Contains(captions, i+1) && (len(saved) > 0 || width(line) > 0) {
			saved, numbers = append(saved, line), append(numbers, i+1)
		}
	}
	written := strings.Split(strings.TrimLeft(input, "\n"), "\n")
	widths := func(lines []string) (widths []int) {
		for _, line := range lines {
			if n := width(line); n > 0 {
				widths = append(widths, n)
			}
		}
		return widths
	}
	for i := range min(len(saved), len(written)) {
		if width(saved[i]) != width(written[i]) {
			return &layoutDifference{
				line: numbers[i], saved: saved[i], written: written[i], asSaved: text.EndLine(strings.Join(saved, "\n")),
				harmless: len(widths(saved)) == 1 || slices.Equal(widths(saved), widths(written)),
			}
		}
	}
	return nil
}

// doubtLayout returns an error if the program gets a sample right as it was saved, and
// wrong as the description writes it.
func (p *Parts) doubtLayout(ctx context.Context, program judge.Subject) error {
	for _, s := range p.samples {
		if s.asSaved == "" {
			continue
		}
		written, err := program.Try(ctx, s.input, s.input.String())
		if err != nil {
			return err
		}
		saved, err := program.Try(ctx, s.input, s.asSaved)
		if err != nil {
			return err
		}
		if saved.Right() && !written.Right() {
			return textSampleMisfit.Errorf(s.path, p.inputs.Description, compareLayout(s.asSaved, nil, s.input.String()))
		}
	}
	return nil
}

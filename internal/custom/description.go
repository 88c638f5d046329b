package custom

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"

	"github.com/sharkfuzz/sharkfuzz/fuzz/spec"
	"github.com/sharkfuzz/sharkfuzz/internal/diagnose"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
)

// looseLength finds a field such as a[1..N] outside comments. It means any length up to N, but
// textbooks write a list of exactly N that way, and no sample can show the difference.
var looseLength = regexp.MustCompile(`(?m)^[^#\n]*?([\pL_][\pL\w]*)\[ *([01] *\.\. *(\pL[\pL\w]*)[^]]*)\]`)

// openDescription takes the user's description, or else the folder's, the shipped one
// or the built-in problem's own.
func (p *Problem) openDescription() error {
	var description *spec.Spec
	switch path := cmp.Or(p.opts.Spec, p.folder.spec); {
	case path != "":
		file, err := readText(path)
		if err != nil {
			return textCannotRead.Errorf(textDescription, err)
		}
		if description, err = spec.Parse(file); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		p.inputs.description, p.looseLength = filepath.Base(path), looseLength.FindStringSubmatch(file)
	case p.opts.Shipped != "":
		description, _ = spec.Shipped(p.opts.Shipped)
		p.inputs.description = textShipped.With(p.opts.Shipped)
	case p.opts.Builtin != nil:
		p.inputs.described, p.inputs.description = p.opts.Builtin.Inputs, p.opts.Builtin.Name
		return nil
	}
	// What a built-in problem adds knows only its own kind of input.
	p.Explainers, p.Events, p.Happened = diagnose.ForAny(), nil, nil
	if description != nil {
		p.inputs.described, p.Explainers = judge.InputsOf(spec.Problem[struct{}](description), nil), diagnose.ForDescription(description)
	}
	return nil
}

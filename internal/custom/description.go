package custom

import (
	"cmp"
	"fmt"
	"path/filepath"

	"github.com/sharkfuzz/sharkfuzz/internal/diagnose"
	"github.com/sharkfuzz/sharkfuzz/internal/inputs"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
	"github.com/sharkfuzz/sharkfuzz/internal/userfile"
)

// openDescription takes the user's description, or else the folder's, the shipped one
// or the built-in problem's own.
func (p *Parts) openDescription() error {
	var description *spec.Spec
	switch path := cmp.Or(p.opts.Spec, p.folder.spec); {
	case path != "":
		file, err := userfile.Read(path)
		if err != nil {
			return textCannotRead.Errorf(textDescription, err)
		}
		if description, err = spec.Parse(file); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		p.inputs.Description, p.looseLength = filepath.Base(path), findLooseLength(file)
	case p.opts.Shipped != "":
		description, _ = spec.Shipped(p.opts.Shipped)
		p.inputs.Description = textShipped.With(p.opts.Shipped)
	case p.opts.Builtin != nil:
		p.inputs.Described, p.inputs.Description = p.opts.Builtin.Inputs, p.opts.Builtin.Name
		return nil
	}
	// What a built-in problem adds knows only its own kind of input.
	p.Explainers, p.Events, p.Happened = diagnose.ForAny(), nil, nil
	if description != nil {
		p.Call = description.Call()
		p.inputs.Described, p.Explainers = inputs.Describe(description), diagnose.ForDescription(description)
	}
	return nil
}

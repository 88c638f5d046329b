package catalog

import (
	"fmt"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/check"
	"github.com/sharkfuzz/sharkfuzz/internal/kit"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// An entry is the Problem of a kit.
type entry[I fuzz.Input[I], S any] struct{ kit *kit.Kit[I, S] }

func register[I fuzz.Input[I], S any](k *kit.Kit[I, S]) Problem { return entry[I, S]{k} }

func (e entry[I, S]) Name() string            { return e.kit.Name }
func (e entry[I, S]) Number() string          { return e.kit.Number }
func (e entry[I, S]) ForCheck() check.Problem { return check.For(e.kit) }

func (e entry[I, S]) Solvers() (names []string) {
	for _, s := range e.kit.Solvers {
		names = append(names, s.Name)
	}
	return names
}

func (e entry[I, S]) Families() (families []Family) {
	for _, f := range e.kit.Families {
		families = append(families, Family{f.Name, f.About})
	}
	return families
}

func (e entry[I, S]) Faults() (faults []result.Fault) {
	for _, f := range e.kit.Faults {
		faults = append(faults, e.kit.Describe(f))
	}
	return faults
}

func (e entry[I, S]) read(src Source) (I, error) {
	in, err := e.kit.Read(src.Reader, src.Skipped.In(src.Name))
	if err != nil {
		err = fmt.Errorf("%s: %w", src.Name, err)
	}
	return in, err
}

func (e entry[I, S]) Solve(src Source, solver string) (int, error) {
	for _, s := range e.kit.Solvers {
		if s.Name == solver {
			in, err := e.read(src)
			if err != nil {
				return 0, err
			}
			return s.Solve(in), nil
		}
	}
	return 0, fmt.Errorf("unknown solver %q: use %s", solver, strings.Join(e.Solvers(), ", "))
}

func (e entry[I, S]) Explain(src Source, fault string) (Explanation, error) {
	model, err := e.kit.Fault(fault)
	if fault != "" && err != nil {
		return Explanation{}, err
	}
	in, err := e.read(src)
	if err != nil {
		return Explanation{}, err
	}
	x := Explanation{Input: in.String(), Summary: e.kit.Shape(in)}
	if fault == "" {
		x.Story = e.kit.Tell(in, nil)
	} else {
		described := e.kit.Describe(model)
		x.Story, x.Fault = e.kit.TellAgainst(in, model), &described
	}
	return x, nil
}

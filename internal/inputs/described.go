package inputs

import (
	"context"
	"math/rand/v2"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/fuzz/spec"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
)

// Described are the inputs that a description allows.
type Described struct {
	judge.Inputs
	Description *spec.Spec
	// Quick and Reach, if not nil, are limits on the description's dimensions. Most cases
	// keep within Quick, and some of the large ones are at Reach.
	Quick, Reach []int
}

// Describe returns the inputs that a description allows.
func Describe(description *spec.Spec) *Described {
	return &Described{Inputs: inputsOf(description), Description: description}
}

func inputsOf(description *spec.Spec) judge.Inputs {
	return judge.InputsOf(spec.Problem[struct{}](description), nil)
}

// All implements judge.Inputs.
func (d *Described) All(most int) (all []judge.Input) {
	for _, v := range d.Description.All(most) {
		all = append(all, v)
	}
	return all
}

// Cost implements judge.Inputs.
func (d *Described) Cost(in judge.Input) judge.Cost {
	cost := d.Inputs.Cost(in)
	// An input that is far below the most values was held back by a condition, and not by us.
	cost.CutOff = cost.Work > spec.MaxValues/4 && d.Description.AllowsLarger()
	return cost
}

// InReach reports whether an input is within Reach.
func (d *Described) InReach(in judge.Input) bool {
	v, ok := in.(spec.Value)
	if d.Reach == nil || !ok {
		return true
	}
	// It may have been made by a narrower reading of the description, whose dimensions differ.
	if !d.Description.Made(v) {
		read, err := d.Description.Read(strings.NewReader(v.String()), nil)
		if err != nil {
			return false
		}
		v = read
	}
	for k, dimension := range d.Description.Dimensions() {
		if d.Reach[k] < dimension.Most && dimension.Extent(v) > d.Reach[k] {
			return false
		}
	}
	return true
}

// Stream implements judge.Inputs.
func (d *Described) Stream(seed int64, family string) (judge.Stream, error) {
	whole, err := d.Inputs.Stream(seed, family)
	if err != nil || d.Quick == nil {
		return whole, err
	}
	s := limitedStream{Stream: whole, reach: whole}
	s.quick, _ = inputsOf(d.Description.Within(d.Quick, spec.MaxValues)).Stream(seed, family)
	if d.Reach != nil {
		s.reach, _ = inputsOf(d.Description.Within(d.Reach, spec.MaxValues)).Stream(seed, family)
	}
	return s, nil
}

// A limitedStream is for a slow reference. Its large cases beyond reach are for the program alone.
type limitedStream struct {
	judge.Stream
	quick, reach judge.Stream
}

func (s limitedStream) Case(ctx context.Context, n int) (judge.Input, error) {
	// Each case at the reference's reach costs as much as fifty quick ones, so after the
	// opening, where every family has one, they are rare.
	const rarely = 5
	level, opening := s.Level(n), s.Opening()
	switch {
	case level < fuzz.Large:
		return s.quick.Case(ctx, n)
	case level == fuzz.Large && (n < opening*2/3 || n >= opening && n%rarely == 0):
		return s.reach.Case(ctx, n)
	}
	return s.Stream.Case(ctx, n)
}

// At returns an input of a family that is at some limits on the dimensions, with at most so many values.
func (d *Described) At(limits []int, values int, family string, seed int64) judge.Input {
	problem := spec.Problem[struct{}](d.Description.Within(limits, values))
	return familyOf(problem, family).Generate(rand.New(rand.NewPCG(uint64(seed), 0)), fuzz.Extreme)
}

// familyOf takes "random" in place of a family that is not the description's, or cannot grow.
func familyOf(problem *fuzz.Problem[spec.Value, struct{}], name string) fuzz.Family[spec.Value] {
	for _, f := range problem.Families {
		if f.Name == name && name != "tiny" {
			return f
		}
	}
	return familyOf(problem, "random")
}

// Halvings implements judge.Scaler.
func (d *Described) Halvings(_ context.Context, in judge.Input, family string, seed int64) (halvings []judge.Input, shape i18n.Text) {
	const times = 7
	dimensions := d.Description.Dimensions()
	seen := map[string]bool{d.Summary(in).En: true}
	for k := times; k >= 1; k-- {
		limits := make([]int, len(dimensions))
		for i, dimension := range dimensions {
			limits[i] = dimension.Most
			if dimension.Size {
				limits[i] = max(dimension.Least, dimension.Extent(in.(spec.Value))>>k)
			}
		}
		smaller := d.At(limits, spec.MaxValues, family, seed)
		if size := d.Summary(smaller).En; !seen[size] {
			seen[size] = true
			halvings = append(halvings, smaller)
		}
	}
	f := familyOf(spec.Problem[struct{}](d.Description), family)
	shape.En, shape.Ko = f.About, f.AboutKo
	return halvings, shape
}

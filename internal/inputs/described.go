package inputs

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// Described are the inputs that a description allows.
type Described struct {
	judge.Inputs
	Description *spec.Spec
	// Quick and Reach are both nil, or both limits on the description's dimensions. Most cases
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

// Smallest implements judge.Inputs.
func (d *Described) Smallest(count int) (smallest []judge.Input) {
	for _, v := range d.Description.Smallest(count) {
		smallest = append(smallest, v)
	}
	return smallest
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
	s := limitedStream{Stream: whole}
	s.quick, _ = inputsOf(d.Description.Within(d.Quick, spec.MaxValues)).Stream(seed, family)
	s.reach, _ = inputsOf(d.Description.Within(d.Reach, spec.MaxValues)).Stream(seed, family)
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

// At returns a random input that is at some limits on the dimensions, with at most so many values.
func (d *Described) At(limits []int, values int) judge.Input {
	families := spec.Problem[struct{}](d.Description.Within(limits, values)).Families
	random := slices.IndexFunc(families, func(f fuzz.Family[spec.Value]) bool { return f.Name == "random" })
	return families[random].Generate(rand.New(rand.NewPCG(1, 1)), fuzz.Extreme)
}

// Halvings implements judge.Scaler. It halves the sizes, or the numbers of an input that has no size.
func (d *Described) Halvings(_ context.Context, in judge.Input) (halvings []judge.Input) {
	const times = 7
	v, dimensions := in.(spec.Value), d.Description.Dimensions()
	hasSize := slices.ContainsFunc(dimensions, func(d spec.Dimension) bool { return d.Size })
	previous := ""
	for k := times; k >= 1; k-- {
		limits := make([]int, len(dimensions))
		for i, dimension := range dimensions {
			limits[i] = dimension.Most
			if dimension.Size || !hasSize {
				limits[i] = max(dimension.Least, dimension.Extent(v)>>k)
			}
		}
		smaller, ok := d.Description.Within(limits, spec.MaxValues).Cut(v)
		if ok && smaller.String() != previous && smaller.String() != v.String() {
			halvings, previous = append(halvings, smaller), smaller.String()
		}
	}
	return halvings
}

// Shape implements judge.Scaler. It says which lists are sorted, constant or nearly so,
// since those are the usual worst cases.
func (d *Described) Shape(in judge.Input) (shape i18n.Message) {
	const long = 16 // a shorter list may be sorted by chance
	v := in.(spec.Value)
	for _, dimension := range d.Description.Dimensions() {
		if dimension.Size || dimension.Name == "" {
			continue
		}
		list := v.Ints(dimension.Name)
		if len(list) < long {
			continue
		}
		words := textRandomList
		sorted := slices.Sorted(slices.Values(list))
		rising := slices.Equal(sorted, list)
		slices.Reverse(sorted)
		falling := slices.Equal(sorted, list)
		switch different := len(slices.Compact(sorted)); {
		case different == 1:
			words = textConstantList
		case rising:
			words = textRisingList
		case falling:
			words = textFallingList
		case different*long <= len(list):
			words = textTiedList
		}
		shape = textShapes.With(shape, words.With(dimension.Name))
	}
	return shape
}

var (
	textShapes       = i18n.Text{En: "%s %s", Ko: "%s %s"}
	textRandomList   = i18n.Text{En: "The values of %s are in no order.", Ko: "%s의 값에는 순서가 없습니다."}
	textConstantList = i18n.Text{En: "The values of %s are all equal.", Ko: "%s의 값은 모두 같습니다."}
	textRisingList   = i18n.Text{En: "The values of %s are sorted.", Ko: "%s의 값은 오름차순입니다."}
	textFallingList  = i18n.Text{En: "The values of %s are sorted in reverse.", Ko: "%s의 값은 내림차순입니다."}
	textTiedList     = i18n.Text{En: "The values of %s repeat many times.", Ko: "%s에는 같은 값이 많습니다."}
)

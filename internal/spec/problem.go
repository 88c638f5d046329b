package spec

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
)

// Problem returns a new problem whose inputs are those of a description, with all that
// concerns inputs filled in. The caller adds Solvers and may change the rest; the Name
// is "described", and the Cost is the number of values.
//
// An input is smaller if it has fewer values, then fewer that are not the simplest
// allowed (the number nearest 0, or the first character or word), then simpler ones.
func Problem[S any](s *Spec) *fuzz.Problem[Value, S] {
	p := &fuzz.Problem[Value, S]{
		Name:       "described",
		Read:       s.Read,
		Decode:     s.decode,
		Encode:     encode,
		Cost:       func(v Value) int64 { return int64(v.data.count()) },
		Size:       size,
		Summary:    summary,
		Reshape:    []fuzz.Move[Value]{resetAll, dropUnusedLabels, cropItems, raiseAndDelete, deleteItems, startOver, resetValues, pourValues, payOut, deleteFromTwo},
		Polish:     []fuzz.Move[Value]{lowerTogether, scaleDown, lowerEqualValues, lowerEachValue, lowerPairs},
		Below:      below,
		BelowTries: belowTries,
		Vary:       vary,
	}
	for _, f := range families {
		p.Families = append(p.Families, fuzz.Family[Value]{Name: f.name, About: f.about.En, AboutKo: f.about.Ko, Generate: func(r *rand.Rand, level fuzz.Level) Value {
			return s.generate(r, f, level)
		}})
	}
	return p
}

// summary gives the first few numbers that say how large an input is, as in "N=4, M=3". For
// one that comes once in each test, it gives the highest.
func summary(v Value) string {
	const most = 4
	s := v.data.spec
	var all, sizes []string
	for _, d := range slices.SortedFunc(slices.Values(s.parameters), func(a, b *parameter) int { return a.position() - b.position() }) {
		var word string
		switch f := d.field; {
		case f == nil && d.axis.firstField().parameter != nil && d.axis.firstField().parameter.sizes:
			word = fmt.Sprintf("tests=%d", Dimension{axis: d.axis}.Extent(v))
		case f == nil && d.axis.firstField().name != "":
			word = fmt.Sprintf("len(%s)=%d", d.axis.firstField().name, Dimension{axis: d.axis}.Extent(v))
		case f != nil && f.name != "" && len(v.data.values[f.id]) > 0 && (f.isHeader() || d.sizes):
			word = f.name + "=" + s.show(f, slices.Max(v.data.values[f.id]))
		default:
			continue
		}
		name, _, _ := strings.Cut(word, "=")
		if slices.ContainsFunc(all, func(other string) bool { return strings.HasPrefix(other, name+"=") }) {
			continue // the count of a field's records goes before the length of each
		}
		all = append(all, word)
		if d.sizes {
			sizes = append(sizes, word)
		}
	}
	if len(all) > most && len(sizes) > 0 {
		all = sizes
	}
	if len(all) == 0 {
		return fmt.Sprintf("size %d", v.data.count())
	}
	return strings.Join(all[:min(len(all), most)], ", ")
}

// position orders sizes as they are written.
func (d *parameter) position() int {
	if d.field != nil {
		return d.field.id
	}
	return d.axis.firstField().id
}

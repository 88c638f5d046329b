package spec

import (
	"fmt"
	"math/rand/v2"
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
		Reshape:    []fuzz.Move[Value]{resetAll, dropUnusedLabels, deleteItems, startOver, resetValues, concentrate, payOut, deleteFromTwo},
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

// summary gives the first few numbers that say how large an input is, as in "N=4, M=3".
func summary(v Value) string {
	const most = 4
	var words []string
	for _, sizesOnly := range []bool{false, true} {
		words = words[:0]
		for _, f := range v.data.spec.axes[0].fields {
			if f.name != "" && f.dial != nil && (!sizesOnly || f.dial.sizes) {
				words = append(words, f.name+"="+v.data.spec.show(f, v.data.values[f.id][0]))
			}
		}
		if 0 < len(words) && len(words) <= most {
			return strings.Join(words, ", ")
		}
	}
	return fmt.Sprintf("values=%d", v.data.count())
}

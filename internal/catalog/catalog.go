// Package catalog is the list of problems, by name. It hides each problem's
// types behind one interface, so that the commands name no problem.
package catalog

import (
	"fmt"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/check"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

// All returns every problem.
func All() []Problem {
	return []Problem{
		register(fireballKit()),
		register(tornadoKit()),
	}
}

// Find returns the problem with a name or a judge's number.
func Find(name string) (Problem, error) {
	var known []string
	for _, p := range All() {
		if strings.EqualFold(name, p.Name()) || name == p.Number() {
			return p, nil
		}
		known = append(known, fmt.Sprintf("%s (%s)", p.Name(), p.Number()))
	}
	return nil, fmt.Errorf("unknown problem %q: use %s", name, strings.Join(known, " or "))
}

// A Problem does each command's job for one problem.
type Problem interface {
	crosscheck.Jobs
	Faults() []result.Fault
	// Explain tells the run on an input, beside a fault's if one is named.
	Explain(src Source, fault string) (Explanation, error)

	// ForCheck returns the problem as package check needs it.
	ForCheck() check.Problem
}

// A Source is an input file.
type Source = crosscheck.Source

// An Explanation is a run, with what it is a run of.
type Explanation struct {
	Input   string
	Summary i18n.Text
	Story   *story.Story
	Fault   *result.Fault
}

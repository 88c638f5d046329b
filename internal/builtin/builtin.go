// Package builtin is the list of the built-in problems. It hides each one's types behind
// one interface, so that the commands name no problem. Each has a folder below this one.
package builtin

import (
	"fmt"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/builtin/blizzard"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/clone"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/fireball"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/firestorm"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/rain"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/tornado"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// problems are in the order of the judge's numbers. Each is made only when it is asked for,
// since making one parses its description.
var problems = []func() Entry{
	register(fireball.New),
	register(tornado.New),
	register(firestorm.New),
	register(rain.New),
	register(blizzard.New),
	register(clone.New),
}

// All returns every problem.
func All() (all []Entry) {
	for _, newProblem := range problems {
		all = append(all, newProblem())
	}
	return all
}

// Find returns the problem with a name or a judge's number.
func Find(name string) (Entry, error) {
	var known []string
	for _, newProblem := range problems {
		p := newProblem()
		if strings.EqualFold(name, p.Name()) || name == p.Number() {
			return p, nil
		}
		known = append(known, fmt.Sprintf("%s (%s)", p.Name(), p.Number()))
	}
	last := len(known) - 1
	return nil, i18n.Text{
		En: "unknown problem %q: use %s or %s",
		Ko: "%q라는 문제는 없습니다. 내장된 문제: %s, %s",
	}.Errorf(name, strings.Join(known[:last], ", "), known[last])
}

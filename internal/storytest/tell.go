package storytest

import (
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/fireball"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/tornado"
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

// Fireball tells an input beside a known fault, or alone if fault is empty.
func Fireball(t *testing.T, input, fault string) *story.Story {
	return tell(t, fireball.New(), input, fault)
}

// Tornado tells an input beside a known fault, or alone if fault is empty.
func Tornado(t *testing.T, input, fault string) *story.Story {
	return tell(t, tornado.New(), input, fault)
}

func tell[I fuzz.Input[I], S any](t *testing.T, p *sim.Problem[I, S], input, fault string) *story.Story {
	t.Helper()
	in, err := p.Read(strings.NewReader(input), nil)
	if err == nil && fault != "" {
		_, err = p.Fault(fault)
	}
	if err != nil {
		t.Fatal(err)
	}
	return p.Tell(in, fault)
}

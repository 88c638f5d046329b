package storytest

import (
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/fuzz/fireballfuzz"
	"github.com/sharkfuzz/sharkfuzz/fuzz/tornadofuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
	"github.com/sharkfuzz/sharkfuzz/internal/story/fireballstory"
	"github.com/sharkfuzz/sharkfuzz/internal/story/tornadostory"
	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
	"github.com/sharkfuzz/sharkfuzz/problem/tornado"
)

// Fireball tells an input beside a known fault, or alone if fault is empty.
func Fireball(t *testing.T, input, fault string) *story.Story {
	t.Helper()
	in, err := fireball.Read(strings.NewReader(input), nil)
	if err != nil {
		t.Fatal(err)
	}
	return fireballstory.Tell(in, rival(t, fireballfuzz.Problem(), in, fault))
}

// Tornado tells an input beside a known fault, or alone if fault is empty.
func Tornado(t *testing.T, input, fault string) *story.Story {
	t.Helper()
	in, err := tornado.Read(strings.NewReader(input), nil)
	if err != nil {
		t.Fatal(err)
	}
	return tornadostory.Tell(in, rival(t, tornadofuzz.Problem(), in, fault))
}

func rival[I fuzz.Input[I], S any](t *testing.T, p *fuzz.Problem[I, S], in I, name string) *story.Rival[I, S] {
	t.Helper()
	if name == "" {
		return nil
	}
	fault, err := p.Fault(name)
	if err != nil {
		t.Fatal(err)
	}
	return &story.Rival[I, S]{Name: name, Answer: fault.Model.Solve(in), Steps: fault.Model.Steps}
}

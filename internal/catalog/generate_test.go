package catalog

import (
	"strconv"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/kit"
)

func TestTestSet(t *testing.T) {
	t.Run("fireball", func(t *testing.T) { testSet(t, fireballKit()) })
	t.Run("tornado", func(t *testing.T) { testSet(t, tornadoKit()) })
}

func testSet[I fuzz.Input[I], S any](t *testing.T, k *kit.Kit[I, S]) {
	t.Parallel()
	wanted := map[string]bool{}
	for _, f := range k.Families {
		wanted["family "+f.Name] = true
	}
	for _, f := range k.Faults {
		wanted["fault "+f.Model.Name] = true
	}
	for i, e := range k.Events {
		if wanted["event "+e.Name] = true; k.Event(i).About.Ko == "" {
			t.Errorf("%s has no Korean", e.Name)
		}
	}

	count := 0
	for c, err := range register(k).TestSet(1, "") {
		in, readErr := k.Read(strings.NewReader(c.Input), nil)
		if count++; err != nil || readErr != nil {
			t.Fatal(c.Name, err, readErr)
		}
		_, label, _ := strings.Cut(c.Name, "-")
		delete(wanted, "family "+label)
		for _, f := range k.Faults {
			if wanted["fault "+f.Model.Name] && strconv.Itoa(f.Model.Solve(in)) != c.Answer {
				delete(wanted, "fault "+f.Model.Name)
			}
		}
		seen := k.Observe(in)
		for i, e := range k.Events {
			if seen>>i&1 == 1 {
				delete(wanted, "event "+e.Name)
			}
		}
	}
	if count > 60 || len(wanted) > 0 {
		t.Errorf("%d cases, which miss %v", count, wanted)
	}
}

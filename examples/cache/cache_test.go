package cache

import (
	"slices"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz/fuzztest"
	"github.com/sharkfuzz/sharkfuzz/fuzz/spec"
)

const operations = `size 1..8, Q 1..200
Q lines: put 0..1, key 0..15`

// go test -fuzz=FuzzCache finds nothing.
func FuzzCache(f *testing.F) { fuzztest.Diff(f, operations, model, fast) }

// go test -fuzz=FuzzMistake finds five operations that tell them apart, and saves those.
// Plain go test then fails too, until you mend mistaken or delete testdata.
func FuzzMistake(f *testing.F) { fuzztest.Diff(f, operations, model, mistaken) }

// model returns the key of each get that hits. It is slow, and plainly right.
func model(in spec.Value) (hits []int) {
	var kept []int // the most recently used last
	put := in.Ints("put")
	for i, key := range in.Ints("key") {
		at := slices.Index(kept, key)
		switch {
		case at >= 0:
			kept = append(slices.Delete(kept, at, at+1), key)
			if put[i] == 0 {
				hits = append(hits, key)
			}
		case put[i] == 1:
			kept = append(kept, key)
			kept = kept[max(0, len(kept)-in.Int("size")):]
		}
	}
	return hits
}

func fast(in spec.Value) []int { return play(in, (*LRU).Get) }

func mistaken(in spec.Value) []int { return play(in, (*LRU).Has) }

func play(in spec.Value, get func(*LRU, int) bool) (hits []int) {
	c, put := &LRU{Size: in.Int("size")}, in.Ints("put")
	for i, key := range in.Ints("key") {
		if put[i] == 1 {
			c.Put(key)
		} else if get(c, key) {
			hits = append(hits, key)
		}
	}
	return hits
}

package spec

import "slices"

// mix adds a value to a hash. Two of MaxValues tuples share one about once in a million inputs.
func mix(hash, x int) int {
	h := uint64(hash)*0x9e3779b97f4a7c15 + uint64(x) + 1
	h = (h ^ h>>31) * 0xd6e8feb86659fd93
	h = (h ^ h>>29) * 0x9e3779b97f4a7c15
	return int(h ^ h>>32)
}

// firstRepeat returns the first key that came before, and where it did, or -1 for both.
func firstRepeat(keys []int) (earlier, later int) {
	seen := newKeySet(len(keys))
	for k, key := range keys {
		if !seen.add(key) {
			return slices.Index(keys, key), k
		}
	}
	return -1, -1
}

// A keySet is a set with room for a known number of keys. It is several times quicker
// than a map, and distinct is most of the work of validating.
type keySet struct {
	slots   []int
	hasZero bool
}

func newKeySet(n int) *keySet {
	size := 4
	for size < 2*n {
		size *= 2
	}
	return &keySet{slots: make([]int, size)}
}

func (s *keySet) slot(key int) *int {
	for k := mix(0, key); ; k++ {
		if slot := &s.slots[k&(len(s.slots)-1)]; *slot == 0 || *slot == key {
			return slot
		}
	}
}

func (s *keySet) has(key int) bool { return key == 0 && s.hasZero || key != 0 && *s.slot(key) == key }

// add reports whether the key is new.
func (s *keySet) add(key int) bool {
	slot := s.slot(key)
	isNew := *slot != key || key == 0 && !s.hasZero
	*slot, s.hasZero = key, s.hasZero || key == 0
	return isNew
}

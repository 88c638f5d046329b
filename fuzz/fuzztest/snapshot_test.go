package fuzztest

import "testing"

func TestASnapshotOutlivesItsBuffer(t *testing.T) {
	type node struct {
		values []int
		named  map[string][]int
		next   *node
	}
	buffer := []int{1}
	ring := &node{values: buffer, named: map[string][]int{"a": buffer}}
	ring.next = ring
	taken := snapshot[any](ring).(*node)
	buffer[0] = 2
	if taken.values[0] != 1 || taken.named["a"][0] != 1 || taken.next != taken {
		t.Errorf("got %+v", taken)
	}
}

// Package cache shows how to cross-check functions of your own, given only a description
// of their input. The whole harness is in cache_test.go.
package cache

import "container/list"

// An LRU is a set of at most Size keys, which forgets the least recently used.
type LRU struct {
	Size   int
	order  list.List // of keys, the most recently used first
	places map[int]*list.Element
}

// Get reports whether a key is there. That counts as a use of it.
func (c *LRU) Get(key int) bool {
	place, found := c.places[key]
	if found {
		c.order.MoveToFront(place)
	}
	return found
}

// Has is like Get, but does not count as a use.
func (c *LRU) Has(key int) bool { return c.places[key] != nil }

// Put adds a key, or uses it if it is there.
func (c *LRU) Put(key int) {
	if c.Get(key) {
		return
	}
	if c.places == nil {
		c.places = map[int]*list.Element{}
	}
	c.places[key] = c.order.PushFront(key)
	if len(c.places) > c.Size {
		delete(c.places, c.order.Remove(c.order.Back()).(int))
	}
}

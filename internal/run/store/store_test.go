package store

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"time"
)

var payload = bytes.Repeat([]byte("shark"), minEntrySize/2)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Error(err)
	}
}

func save(t *testing.T, c Cache, name string) {
	t.Helper()
	dir := t.TempDir()
	check(t, WriteFile(filepath.Join(dir, "폴더", "file"), payload, 0o700))
	check(t, c.Save(t.Context(), Key(name), dir))
}

func has(t *testing.T, c Cache, name string) bool {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "loaded")
	ok := c.Load(Key(name), dir)
	if data, _ := os.ReadFile(filepath.Join(dir, "폴더", "file")); ok != bytes.Equal(data, payload) || (!ok && data != nil) {
		t.Errorf("Load(%s) is %v, and left %d bytes", name, ok, len(data))
	}
	return ok
}

func TestKeyKeepsPartsApart(t *testing.T) {
	if Key("ab", "c") == Key("a", "bc") {
		t.Error("same key")
	}
}

func TestLeastRecentlyUsedGoesFirst(t *testing.T) {
	c := Cache{Dir: t.TempDir(), Bound: int64(len(payload)) * 5 / 2}
	foreign := filepath.Join(c.Dir, "my.build")
	check(t, os.WriteFile(foreign, bytes.Repeat(payload, 3), 0o600))
	for i, name := range []string{"used", "unused"} {
		save(t, c, name)
		check(t, os.Chtimes(c.path(Key(name)), time.Time{}, time.Unix(int64(1e9+i), 0)))
	}
	has(t, c, "used")
	save(t, c, "new")
	if !has(t, c, "used") || has(t, c, "unused") || !has(t, c, "new") {
		t.Error("the wrong entry was evicted")
	}
	_, err := os.Stat(foreign)
	check(t, err)
}

func TestDamageIsAMissAndIsMended(t *testing.T) {
	c := Cache{Dir: t.TempDir(), Bound: 1 << 30}
	save(t, c, "a")
	data, err := os.ReadFile(c.path(Key("a")))
	check(t, err)
	for _, damaged := range [][]byte{data[:len(data)/2], bytes.Replace(data, []byte("shark"), []byte("whale"), 1)} {
		check(t, os.WriteFile(c.path(Key("a")), damaged, 0o600))
		check(t, os.WriteFile(filepath.Join(c.Dir, partialName), damaged, 0o600))
		if has(t, c, "a") {
			t.Error("a damaged entry was loaded")
		}
		save(t, c, "a")
		if _, err := os.Stat(filepath.Join(c.Dir, partialName)); err == nil || !has(t, c, "a") {
			t.Error("not mended")
		}
	}
}

func TestSharedCache(t *testing.T) {
	c := Cache{Dir: t.TempDir(), Bound: int64(len(payload)) * 3}
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() {
			for i := range 10 {
				save(t, c, strconv.Itoa(i%5))
				has(t, c, strconv.Itoa(i%5)) // whole or absent
			}
		})
	}
	wg.Wait()
}

func TestScratchSweepsOnlyTheAbandoned(t *testing.T) {
	parent := t.TempDir()
	newScratch := func() *Scratch {
		s, err := NewScratch("", filepath.Join(parent, "missing"), parent)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { check(t, s.Remove()) })
		return s
	}
	live, dead := newScratch(), newScratch()
	check(t, dead.lock.Close())
	young, old := filepath.Join(parent, scratchPrefix+"young"), filepath.Join(parent, scratchPrefix+"old")
	check(t, os.Mkdir(young, 0o700))
	check(t, os.Mkdir(old, 0o700))
	check(t, os.Chtimes(old, time.Time{}, time.Now().Add(-time.Hour)))
	newScratch()
	for dir, want := range map[string]bool{live.Dir: true, dead.Dir: false, young: true, old: false} {
		if _, err := os.Stat(dir); (err == nil) != want {
			t.Errorf("%s: want kept %v, got %v", dir, want, err)
		}
	}
}

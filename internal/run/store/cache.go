// Package store owns the folders that outlive a call: the build cache, and
// the scratch space of a running program. Both survive kill -9 and can be
// shared by several processes.
package store

import (
	"archive/zip"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

const (
	entrySuffix = ".build"
	partialName = "entry.partial"
	// Every entry counts as at least this much, which bounds their number.
	minEntrySize = 64 << 10
)

// A Cache keeps folders by key, each as one archive. An entry is unpacked for
// use, so neither eviction nor a program that writes beside itself can harm
// the other, and checksums expose a damaged one.
type Cache struct {
	Dir   string // empty if there is nowhere to keep anything
	Bound int64  // bytes; the least recently used entries go first
}

// Key names the entry that depends on exactly these parts.
func Key(parts ...string) string {
	h := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(h, "%d:%s", len(part), part)
	}
	return hex.EncodeToString(h.Sum(nil)[:16])
}

func (c Cache) path(key string) string { return filepath.Join(c.Dir, key+entrySuffix) }

// Load creates dir with the contents of an entry, and reports whether it could.
func (c Cache) Load(key, dir string) bool {
	if c.Dir == "" {
		return false
	}
	archive, err := zip.OpenReader(c.path(key))
	if err != nil {
		return false
	}
	defer archive.Close()
	if err := CopyFS(dir, archive); err != nil {
		_ = RemoveAll(dir) // if this fails, so will the build that follows
		return false
	}
	_ = os.Chtimes(c.path(key), time.Time{}, time.Now()) // a read-only cache still serves
	return true
}

// Save stores the contents of dir, replacing any entry of that key.
func (c Cache) Save(ctx context.Context, key, dir string) error {
	if c.Dir == "" {
		return errors.New("no cache folder")
	}
	if err := os.MkdirAll(c.Dir, 0o700); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	lock := flock.New(filepath.Join(c.Dir, "cache.lock"))
	if _, err := lock.TryLockContext(ctx, 5*time.Millisecond); err != nil {
		return err
	}
	defer lock.Close()

	// Under the lock one temporary name serves all, so what a killed process
	// left is overwritten.
	partial := filepath.Join(c.Dir, partialName)
	defer os.Remove(partial)
	if err := pack(partial, os.DirFS(dir)); err != nil {
		return err
	}
	if err := os.Rename(partial, c.path(key)); err != nil {
		return err
	}
	c.evict()
	return nil
}

// pack does not compress, since a hit must be nearly free.
func pack(path string, files fs.FS) error {
	f, err := os.Create(path)
	if err != nil {
		return err
	}
	w := zip.NewWriter(f)
	err = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		return packFile(w, files, name)
	})
	return errors.Join(err, w.Close(), f.Close())
}

func packFile(w *zip.Writer, files fs.FS, name string) error {
	info, err := fs.Stat(files, name)
	if err != nil {
		return err
	}
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return err
	}
	header := &zip.FileHeader{Name: name, Method: zip.Store}
	header.SetMode(info.Mode())
	member, err := w.CreateHeader(header)
	if err == nil {
		_, err = member.Write(data)
	}
	return err
}

// evict touches only files named like entries, in case the folder holds others.
func (c Cache) evict() {
	listing, _ := os.ReadDir(c.Dir)
	var entries []fs.FileInfo
	for _, entry := range listing {
		key, ok := strings.CutSuffix(entry.Name(), entrySuffix)
		if info, err := entry.Info(); err == nil && ok && len(key) == len(Key()) {
			entries = append(entries, info)
		}
	}
	slices.SortFunc(entries, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var total int64
	for _, entry := range entries {
		total += max(entry.Size(), minEntrySize)
		if total > c.Bound {
			_ = os.Remove(filepath.Join(c.Dir, entry.Name())) // the next Save tries again
		}
	}
}

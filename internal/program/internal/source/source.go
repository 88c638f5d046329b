// Package source reads a source file as its author keeps it: it decodes the
// text, tells the language, and prepares the private copy that is built. Every
// edit keeps line numbers, so that messages point at the author's own lines.
package source

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// maxSize is the size of the largest source file, eight times a judge's limit.
const maxSize = 4 << 20

// A Language is named as people write it.
type Language string

// The languages that are recognised.
const (
	C          Language = "C"
	CPP        Language = "C++"
	Go         Language = "Go"
	Java       Language = "Java"
	JavaScript Language = "JavaScript"
	Kotlin     Language = "Kotlin"
	Python     Language = "Python"
	Rust       Language = "Rust"
)

// A File is a decoded source file.
type File struct {
	Name     string // the base name
	Text     string // UTF-8, with no BOM and with "\n" ending lines
	Encoding string // "CP949" or "UTF-16" if it was converted
	Language Language
	Guessed  bool // the extension does not give Language

	code string // Text, masked
}

// Read reads and recognises the file at path.
func Read(ctx context.Context, path string) (*File, error) {
	data, err := readInterruptibly(ctx, path)
	if err != nil {
		return nil, err
	}
	f, err := parse(filepath.Base(path), data)
	if err != nil {
		return nil, fmt.Errorf("%s %w", path, err)
	}
	return f, nil
}

// parse is Read for contents at hand. Its errors read as the rest of a
// sentence that starts with the file's name.
func parse(name string, data []byte) (*File, error) {
	f := &File{Name: name}
	var err error
	if f.Text, f.Encoding, err = decode(data); err != nil {
		return nil, err
	}
	if f.Language, f.Guessed, err = recognise(name, f.Text); err != nil {
		return nil, err
	}
	f.code = mask(f.Language, f.Text)
	return f, nil
}

// readInterruptibly reads aside, because a pipe can block for ever.
func readInterruptibly(ctx context.Context, path string) ([]byte, error) {
	var data []byte
	done := make(chan error, 1)
	go func() {
		var err error
		data, err = readBounded(path)
		done <- err
	}()
	select {
	case err := <-done:
		return data, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func readBounded(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder, not a source file", path)
	}
	data, err := io.ReadAll(io.LimitReader(f, maxSize+1))
	if len(data) > maxSize {
		return nil, fmt.Errorf("%s is too large: a source file may have at most %d MiB", path, maxSize>>20)
	}
	return data, err
}

// Package source reads a source file as its author keeps it: it decodes the
// text, tells the language, and prepares the private copy that is built. Every
// edit keeps line numbers, so that messages point at the author's own lines.
package source

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"unicode/utf8"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// maxSize is the size of the largest source file, eight times a judge's limit.
const maxSize = 4 << 20

// CopyStem is the name of the private copy, less its extension, where any name will do.
const CopyStem = "submitted"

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
	Name      string // the base name
	Text      string // UTF-8, with no BOM and with "\n" ending lines
	Converted bool   // the file itself is not UTF-8
	Language  Language
	Guessed   bool // the extension does not give Language

	code     string    // Text, masked
	literals []literal // those that could be paths
}

// Read reads and recognises the file at path.
func Read(ctx context.Context, path string) (*File, error) {
	data, err := readInterruptibly(ctx, path)
	if err != nil {
		return nil, err
	}
	return parse(path, data)
}

// parse is Read for contents at hand.
func parse(path string, data []byte) (*File, error) {
	f := &File{Name: filepath.Base(path), Converted: !utf8.Valid(data)}
	var err error
	if f.Text, err = decode(path, data); err != nil {
		return nil, err
	}
	f.Language, f.Guessed = recognise(f.Name, f.Text)
	if f.Language == "" {
		return nil, i18n.Text{
			En: `%s is not recognisable as C, C++, Java, Python, JavaScript, Go, Rust or Kotlin; for another language, use --cmd "COMMAND"`,
			Ko: `%s 파일은 C, C++, Java, Python, JavaScript, Go, Rust, Kotlin 중 어느 것으로도 보이지 않습니다. 다른 언어는 --cmd "명령"으로 검사하세요`}.Errorf(path)
	}
	return f.WithText(f.Text), nil
}

// WithText returns a file of the same name and language, with another text.
func (f *File) WithText(text string) *File {
	other := *f
	other.Text = text
	var strings []span
	other.code, strings = mask(f.Language, text)
	other.literals = other.findLiterals(strings)
	return &other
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
	if errors.Is(err, os.ErrNotExist) {
		return nil, i18n.Text{En: "%s: no such file", Ko: "%s: 그런 파일이 없습니다"}.Errorf(path)
	}
	if err != nil {
		return nil, err
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return nil, i18n.Text{En: "%s is a folder, not a source file", Ko: "%s 경로는 소스 파일이 아니라 폴더입니다"}.Errorf(path)
	}
	data, err := io.ReadAll(io.LimitReader(f, maxSize+1))
	if len(data) > maxSize {
		return nil, i18n.Text{
			En: "%s is too large: a source file may have at most %d MiB",
			Ko: "%s 파일이 너무 큽니다. 소스 파일은 %d MiB까지입니다"}.Errorf(path, maxSize>>20)
	}
	return data, err
}

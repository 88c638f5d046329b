package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/sharkfuzz/sharkfuzz/internal/catalog"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// withInput calls use with the named input file, or with standard input.
func withInput(path string, lang i18n.Lang, use func(catalog.Source) error) error {
	src := catalog.Source{Name: "standard input", Reader: os.Stdin, Skipped: func(file string, line int, text string) {
		viewOf(os.Stderr, lang).Notes(os.Stderr, []result.Note{result.SkippedLine(file, line, text)})
	}}
	if path != "" && path != "-" {
		f, err := os.Open(path)
		if err != nil {
			return err
		}
		defer f.Close()
		src.Name, src.Reader = path, f
	}
	return use(src)
}

// checkPagePath refuses to write a page over anything but an earlier page. In
// "--html Main.java Other.java", a forgotten argument would cost a source file.
func checkPagePath(path string) error {
	if path == "-" {
		return errors.New("--html needs the name of a file, since standard output has the report")
	}
	info, err := os.Stat(path)
	if path == "" || err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil
	}
	if ext := filepath.Ext(path); ext == ".html" || ext == ".htm" {
		return nil
	}
	return fmt.Errorf("--html would overwrite %s; give a new name, or one that ends in .html", path)
}

// writePage renders a page whole before it touches the file.
func writePage(path string, render func(io.Writer) error) error {
	var page bytes.Buffer
	err := render(&page)
	if err == nil {
		err = replaceFile(path, page.Bytes())
	}
	if err != nil {
		return fmt.Errorf("the page could not be saved: %w", err)
	}
	return nil
}

// replaceFile writes a file so that a failure, as on a full disk, leaves the earlier one whole.
func replaceFile(path string, data []byte) error {
	if info, err := os.Lstat(path); err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(path, data, 0o666) // a link or a device, which a rename would replace
	}
	draft := filepath.Join(filepath.Dir(path), fmt.Sprintf(".sharkfuzz-%d.draft", os.Getpid()))
	defer os.Remove(draft)
	if err := os.WriteFile(draft, data, 0o666); err != nil {
		return fmt.Errorf("%s: %w", path, errors.Unwrap(err))
	}
	return os.Rename(draft, path)
}

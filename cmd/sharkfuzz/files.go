package main

import (
	"bytes"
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
		err = os.WriteFile(path, page.Bytes(), 0o666)
	}
	if err != nil {
		return fmt.Errorf("the page could not be saved: %w", err)
	}
	return nil
}

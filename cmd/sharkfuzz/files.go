package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// withInput calls use with the named input file, or with standard input.
func withInput(path string, use func(judge.Source) error) error {
	src := judge.Source{Name: say(i18n.Text{En: "standard input", Ko: "표준 입력"}), Reader: os.Stdin, Skipped: func(file string, line int, text string) {
		viewOf(os.Stderr).Notes(os.Stderr, []note.Note{result.SkippedLine(file, line, text)})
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
		return i18n.Text{En: "--html needs the name of a file, since standard output has the report", Ko: "표준 출력에는 보고서가 나오므로 --html에는 파일 이름이 필요합니다"}.Errorf()
	}
	info, err := os.Stat(path)
	if path == "" || err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil
	}
	if ext := filepath.Ext(path); ext == ".html" || ext == ".htm" {
		return nil
	}
	return i18n.Text{
		En: "--html would overwrite %s; give a new name, or one that ends in .html",
		Ko: "--html이 %s 파일을 덮어쓰게 됩니다. 새 이름이나 .html로 끝나는 이름을 쓰세요"}.Errorf(path)
}

// writePage renders a page whole before it touches the file.
func writePage(path string, render func(io.Writer) error) error {
	var page bytes.Buffer
	err := render(&page)
	if err == nil {
		err = replaceFile(path, page.Bytes())
	}
	if err != nil {
		return i18n.Text{En: "the page could not be saved: %s", Ko: "페이지를 저장하지 못했습니다: %s"}.Errorf(err)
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

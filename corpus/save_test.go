package corpus_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/corpus"
)

func write(t *testing.T, dir string, files map[string]string) {
	t.Helper()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
}

func contents(t *testing.T, folder string) map[string]string {
	t.Helper()
	files := map[string]string{}
	entries, _ := os.ReadDir(folder)
	for _, e := range entries {
		text, _ := os.ReadFile(filepath.Join(folder, e.Name()))
		files[e.Name()] = string(text)
	}
	return files
}

var sample = corpus.Contents{Input: "4 0 1\n", Answer: "0", Note: "why"}

// The names and the bytes are the saved format, which later releases must open.
func TestSaveWritesThreeFilesOnce(t *testing.T) {
	dir := t.TempDir()
	for range 2 {
		if path, err := corpus.Save(dir, "p", sample); err != nil || path != filepath.Join(dir, "p", "834ae9.in") {
			t.Fatalf("got %s, %v", path, err)
		}
	}
	if got := fmt.Sprintf("%q", contents(t, filepath.Join(dir, "p"))); got != `map["834ae9.in":"4 0 1\n" "834ae9.out":"0\n" "834ae9.txt":"why\n"]` {
		t.Error(got)
	}
}

func TestSaveNeverReplacesAnotherCase(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, map[string]string{"p/834ae9.in": "5 0 1\n", "p/834ae9.out": "0\n"})
	if path, err := corpus.Save(dir, "p", sample); err != nil || filepath.Base(path) != "834ae9-2.in" {
		t.Errorf("got %s, %v", path, err)
	}
	if _, err := corpus.SaveAs(filepath.Join(dir, "p"), "834ae9", sample); !errors.Is(err, corpus.ErrTaken) {
		t.Errorf("got %v", err)
	}
	if got := contents(t, filepath.Join(dir, "p"))["834ae9.in"]; got != "5 0 1\n" {
		t.Errorf("the other case is now %q", got)
	}
}

func TestSaveBesideOtherSaversAndReaders(t *testing.T) {
	dir := t.TempDir()
	var wg sync.WaitGroup
	for range 6 {
		wg.Go(func() {
			for n := range 30 {
				_, err := corpus.Save(dir, "p", corpus.Contents{Input: fmt.Sprintln(n), Answer: fmt.Sprint(n)})
				cases, listErr := corpus.Dir(dir).List("p")
				if err = errors.Join(err, listErr); err != nil || len(cases) <= n/2 {
					t.Errorf("%d cases after save %d: %v", len(cases), n, err)
				}
			}
		})
	}
	wg.Wait()
	if files := contents(t, filepath.Join(dir, "p")); len(files) != 60 {
		t.Errorf("%d files, want 30 pairs", len(files))
	}
}

func TestKilledSaveIsNoDamage(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, map[string]string{"p/834ae9.out": "0\n", "p/.834ae9.in.1f.draft": "4 0 1\n"})
	if cases := list(t, corpus.Dir(dir), "p"); len(cases) != 0 {
		t.Errorf("half a case is listed: %v", cases)
	}
	if _, err := corpus.Save(dir, "p", sample); err != nil || len(list(t, corpus.Dir(dir), "p")) != 1 {
		t.Errorf("the next save did not finish it: %v", err)
	}
}

func TestNamesNeedNotBeUTF8(t *testing.T) {
	dir := t.TempDir()
	if _, err := corpus.SaveAs(filepath.Join(dir, "p"), "\xb9\xdd\xb7\xca", sample); err != nil {
		t.Skipf("the file system refuses the name: %v", err)
	}
	if cases := list(t, corpus.Dir(dir), "p"); len(cases) != 1 {
		t.Errorf("got %v", cases)
	} else if answer, err := cases[0].Answer(nil); answer != "0" {
		t.Errorf("got %q, %v", answer, err)
	}
}

func TestDamageIsNamed(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, map[string]string{
		"p/a.in": "1", "p/b.out": "1", "p/c.in/x": "", "p/c.out": "1",
		"p/d.in": "1", "p/d.out": "1 2\n", "p/e.in": "1", "p/e.out": "\xef\xbb\xbf25\r\n", "p/README": "ignored",
	})
	cases, err := corpus.Dir(dir).List("p")
	for _, want := range []string{"a.out is missing", "b.in is missing", "c.in is not a regular file"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if len(cases) != 2 {
		t.Fatalf("got %v", cases)
	}
	if _, err := cases[0].Answer(nil); err == nil || !strings.Contains(err.Error(), "d.out: line 1: too many numbers") {
		t.Errorf("got %v", err)
	}
	if answer, err := cases[1].Answer(nil); answer != "25" {
		t.Errorf("got %q, %v", answer, err)
	}
}

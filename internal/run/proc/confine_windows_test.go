package proc

import (
	"os"
	"path/filepath"
	"testing"
)

// Wine has no labels, so there this shows only that the token starts a process, and that the probe is right.
func TestWindowsConfinesOrSaysThatItCannot(t *testing.T) {
	outside, err := os.MkdirTemp("", "confine")
	if err != nil {
		t.Fatal(err)
	}
	inside, shell := filepath.Join(outside, "inside"), os.Getenv("ComSpec")
	if err := os.Mkdir(inside, 0o700); err != nil {
		t.Fatal(err)
	}
	defer os.RemoveAll(outside)
	token, err := lowToken()
	if err != nil {
		t.Fatal(err)
	}
	confined := Confine(inside, shell) != nil
	c := &Confinement{token}
	writes := func(dir string) bool {
		null, _ := os.OpenFile(os.DevNull, os.O_RDWR, 0)
		defer null.Close()
		tree, err := Start(Spec{Args: []string{shell, "/c", "echo 1 > made"}, Dir: dir, Files: []*os.File{null, null, null}, Confinement: c})
		if err != nil {
			t.Fatal(err)
		}
		if _, err := tree.Wait(); err != nil {
			t.Fatal(err)
		}
		return os.Remove(filepath.Join(dir, "made")) == nil
	}
	if !writes(inside) || !c.canWrite(inside) || !c.canStart(shell) {
		t.Error("a confined process cannot write in its own folder")
	}
	if escapes := writes(outside); escapes == confined {
		t.Errorf("it writes outside: %v, and is said to be confined: %v", escapes, confined)
	}
}

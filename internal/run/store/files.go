package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
)

// CopyFS is os.CopyFS for files that may be executed next. A fork in the
// middle would inherit one that is open for writing, and until that child's
// exec, starting the file would fail with "text file busy".
func CopyFS(dir string, files fs.FS) error {
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	return os.CopyFS(dir, files)
}

// WriteFile is os.WriteFile with the care of CopyFS. It creates the folder.
func WriteFile(path string, data []byte, mode fs.FileMode) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	return os.WriteFile(path, data, mode)
}

// RemoveAll is os.RemoveAll that also removes folders made read-only.
func RemoveAll(path string) error {
	if os.RemoveAll(path) == nil {
		return nil
	}
	var names []string
	_ = filepath.WalkDir(path, func(name string, entry fs.DirEntry, _ error) error {
		names = append(names, name)
		if entry != nil && entry.IsDir() {
			_ = os.Chmod(name, 0o700)
		}
		return nil
	})
	// One by one, since Wine lacks the newer call of Windows that os.RemoveAll uses.
	for _, name := range slices.Backward(names) {
		_ = os.Remove(name)
	}
	return os.RemoveAll(path) // to report what is left
}

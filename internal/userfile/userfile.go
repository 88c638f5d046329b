// Package userfile reads the files that a user names, within one limit on their size.
package userfile

import (
	"fmt"
	"io"
	"os"

	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// MaxBytes is far above any judge's largest input.
const MaxBytes = 64 << 20

// Read returns a file as text.
func Read(path string) (string, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return "", textIsFolder.Errorf(path)
	}
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	file, err := ReadAll(f)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return file, nil
}

// ReadAll returns the rest of a stream as text.
func ReadAll(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if len(data) > MaxBytes {
		return "", textTooLarge.Errorf(MaxBytes >> 20)
	}
	return text.Decode(data), err
}

//go:build !linux

package run

import "os"

func newStream(dir string) (stream, error) {
	f, err := os.CreateTemp(dir, "stream")
	return stream{f}, err
}

// keepAppending is not needed for a file on disk.
func (stream) keepAppending() {}

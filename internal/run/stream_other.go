//go:build !linux

package run

import "os"

func newStream(dir string) (stream, error) {
	f, err := os.CreateTemp(dir, "stream")
	return stream{f}, err
}

// keepAppending is not needed for a file on disk.
func (stream) keepAppending() {}

// Elsewhere than on Linux, reading /dev/stdin moves the offset, so that is all that wasRead needs.
func (stream) markUnread()    {}
func (stream) accessed() bool { return false }

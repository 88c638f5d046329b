//go:build unix

package store

import "golang.org/x/sys/unix"

// freeSpace returns the bytes that can still be written in dir, or 0.
func freeSpace(dir string) uint64 {
	var stat unix.Statfs_t
	if unix.Statfs(dir, &stat) != nil {
		return 0
	}
	return stat.Bavail * uint64(stat.Bsize)
}

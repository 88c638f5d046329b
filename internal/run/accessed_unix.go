//go:build unix

package run

import "golang.org/x/sys/unix"

// accessTime returns when the file was last read, in seconds since 1970.
func (s stream) accessTime() int64 {
	var stat unix.Stat_t
	if unix.Fstat(int(s.Fd()), &stat) != nil {
		return 0
	}
	return stat.Atim.Sec
}

package store

import "golang.org/x/sys/windows"

// freeSpace returns the bytes that can still be written in dir, or 0.
func freeSpace(dir string) uint64 {
	var free uint64
	path, err := windows.UTF16PtrFromString(dir)
	if err != nil || windows.GetDiskFreeSpaceEx(path, &free, nil, nil) != nil {
		return 0
	}
	return free
}

//go:build ignore

// Redirects the paths that a Go program opens. README.md has the rules.
// Imports are renamed so that they cannot clash with the program's own names.

package main

import (
	sharkfuzzOS "os"
	sharkfuzzStrings "strings"
)

func sharkfuzzIsDevice(path string) bool {
	return sharkfuzzStrings.HasPrefix(path, "/dev/") || sharkfuzzStrings.HasPrefix(path, "/proc/")
}

func sharkfuzzOutput(path string) string {
	if sharkfuzzIsDevice(path) {
		return path
	}
	return sharkfuzzOS.Getenv("SHARKFUZZ_WORKER") + "/work/" + path[sharkfuzzStrings.LastIndexAny(path, `/\`)+1:]
}

func sharkfuzzInput(path string) string {
	worker := sharkfuzzOS.Getenv("SHARKFUZZ_WORKER")
	if path != "/dev/stdin" {
		own := sharkfuzzOutput(path)
		if _, err := sharkfuzzOS.Stat(own); err == nil {
			return own
		}
		_ = sharkfuzzOS.WriteFile(worker+"/opened", []byte(path), 0o600) // only a note depends on it
	}
	return worker + "/input"
}

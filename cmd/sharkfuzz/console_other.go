//go:build !windows

package main

import "os"

func prepareConsole() (restore func()) { return func() {} }

func enableSequences(*os.File) bool { return true }

package main

import (
	"os"

	xterm "golang.org/x/term"

	"github.com/sharkfuzz/sharkfuzz/internal/report"
	"github.com/sharkfuzz/sharkfuzz/internal/term"
)

// isTerminal reports whether f is a terminal that obeys control sequences.
func isTerminal(f *os.File) bool {
	return xterm.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb" && enableSequences(f)
}

// viewOf returns the settings for writing to f.
func viewOf(f *os.File) report.View {
	v := report.View{Lang: language, Width: 80}
	if isTerminal(f) {
		v.Style = term.Style{Color: os.Getenv("NO_COLOR") == ""}
		if width, _, err := xterm.GetSize(int(f.Fd())); err == nil && width > 0 {
			v.Width = min(width, 120)
		}
	}
	return v
}

// startProgress returns nil unless standard error is a terminal.
func startProgress(name string) *report.Progress {
	if !isTerminal(os.Stderr) {
		return nil
	}
	return viewOf(os.Stderr).StartProgress(os.Stderr, name)
}

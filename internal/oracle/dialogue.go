package oracle

import (
	"bytes"
	"slices"
	"strings"
	"sync"
)

// What begins each line of a dialogue.
const (
	fromProgram    = "> "
	fromInteractor = "< "
)

// A dialogue writes down what two programs say, in order. Of a long one it keeps the end.
type dialogue struct {
	mu    sync.Mutex
	text  []byte
	last  string // whose line is open, or ""
	cut   bool
	ended bool
}

// from returns the function that writes down one side's words.
func (d *dialogue) from(side string) func([]byte) {
	const kept = 32 << 10
	return func(words []byte) {
		d.mu.Lock()
		defer d.mu.Unlock()
		if d.ended {
			return
		}
		for line := range bytes.Lines(words) {
			if d.last != side && d.last != "" {
				d.text = append(d.text, '\n')
			}
			if d.last != side {
				d.text = append(d.text, side...)
			}
			d.text, d.last = append(d.text, line...), side
			if bytes.HasSuffix(line, []byte("\n")) {
				d.last = ""
			}
		}
		if len(d.text) > 2*kept {
			d.text, d.cut = slices.Clone(d.text[len(d.text)-kept:]), true
		}
	}
}

// end leaves out whatever is said from now on.
func (d *dialogue) end() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.ended = true
}

func (d *dialogue) String() string {
	d.mu.Lock()
	defer d.mu.Unlock()
	text := strings.ReplaceAll(string(d.text), "\r\n", "\n")
	if d.cut {
		return "…" + text
	}
	return text
}

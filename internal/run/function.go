package run

import (
	"bytes"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// A driver ends its output with one of these marks, and then one line.
const (
	markReturned = "\x1ereturned "
	markMisfit   = "\x1emisfit "
)

var textMisfit = i18n.Text{En: "%s does not fit the description's call: %s", Ko: "%s 파일이 입력 명세의 call 줄과 맞지 않습니다: %s"}

// takeReturned makes what a function returned its output. What it printed is only shown, as standard error is.
func (p *Program) takeReturned(r Result) (Result, error) {
	if at := bytes.LastIndex(r.Stdout, []byte(markMisfit)); at >= 0 {
		return r, textMisfit.Errorf(p.launch.Name, string(bytes.TrimSpace(r.Stdout[at+len(markMisfit):])))
	}
	printed, returned := r.Stdout, []byte(nil)
	if at := bytes.LastIndex(r.Stdout, []byte(markReturned)); at >= 0 {
		printed = r.Stdout[:at]
		returned, _, _ = bytes.Cut(r.Stdout[at+len(markReturned):], []byte("\n"))
		returned = slices.Concat(bytes.TrimSpace(returned), []byte("\n"))
	}
	if len(printed) > stderrEnd {
		printed = slices.Concat([]byte("…"), printed[len(printed)-stderrEnd:])
	}
	r.Stdout, r.Stderr = returned, slices.Concat(printed, r.Stderr)
	return r, nil
}

package report

import (
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/term"
)

// A Progress is one line of a terminal that says what a job is doing. A nil
// Progress shows nothing.
type Progress struct {
	mu    sync.Mutex
	phase result.Phase
	count int

	stop, stopped chan struct{}
}

// StartProgress begins to redraw a line on the terminal w.
func (v View) StartProgress(w io.Writer, name string) *Progress {
	p := &Progress{stop: make(chan struct{}), stopped: make(chan struct{})}
	go func() {
		defer close(p.stopped)
		const eraseLine = "\r\x1b[K"
		start, ticker := time.Now(), time.NewTicker(100*time.Millisecond)
		defer ticker.Stop()
		for {
			select {
			case <-p.stop:
				fmt.Fprint(w, eraseLine)
				return
			case <-ticker.C:
				status := fmt.Sprintf(": %s, %s", p.doing().In(v.Lang), i18n.Seconds(time.Since(start)).In(v.Lang))
				fmt.Fprint(w, eraseLine, v.Style.Dim(tail(oneLine(name)+status, v.Width-1)))
			}
		}
	}()
	return p
}

// tail returns the end of a line that fits; a wrapped line could not be erased.
func tail(line string, width int) string {
	for runes := []rune(line); term.Width(line) > width && len(runes) > 0; line = string(runes) {
		runes = runes[1:]
	}
	return line
}

// Set records the phase, and the runs made in it.
func (p *Progress) Set(phase result.Phase, count int) {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.phase, p.count = phase, count
}

// Stop erases the line.
func (p *Progress) Stop() {
	if p != nil {
		close(p.stop)
		<-p.stopped
	}
}

func (p *Progress) doing() i18n.Message {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch p.phase {
	case result.Building:
		return i18n.Text{En: "building", Ko: "빌드 중"}.With()
	case result.Detecting:
		return i18n.Text{En: "working out the problem", Ko: "어떤 문제인지 확인 중"}.With()
	case result.Searching:
		return i18n.Text{En: "searching, %d cases", Ko: "반례 찾는 중, 입력 %d개"}.With(p.count)
	case result.Mending:
		return i18n.Text{En: "looking for a fix, %d tries (Ctrl-C skips this)", Ko: "고칠 방법 찾는 중, %d번 시도 (Ctrl-C로 건너뜁니다)"}.With(p.count)
	case result.Shrinking:
		return i18n.Text{En: "shrinking, %d runs", Ko: "반례 줄이는 중, %d번 실행"}.With(p.count)
	}
	return i18n.Text{En: "diagnosing, %d runs", Ko: "진단 중, %d번 실행"}.With(p.count)
}

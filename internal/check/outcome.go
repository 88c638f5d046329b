package check

import (
	"bytes"
	"strconv"
	"strings"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	program "github.com/sharkfuzz/sharkfuzz/internal/run"
)

// An outcome is one run of the program, judged.
type outcome struct {
	program.Result
	verdict  result.Verdict
	expected string
	limit    time.Duration
	last     string // the last token printed
	extra    bool   // other tokens came before it
}

// judge compares tokens, as a judge does, so surrounding space is free.
func judge(run program.Result, expected string, limit time.Duration) outcome {
	const space = " \t\r\n\v\f"
	text := bytes.TrimRight(run.Stdout, space)
	cut := bytes.LastIndexAny(text, space) + 1
	o := outcome{
		Result: run, expected: expected, limit: limit, last: string(text[cut:]),
		extra: len(bytes.TrimLeft(text[:cut], space)) > 0,
	}
	switch {
	case run.Status == program.Crashed:
		o.verdict = result.RuntimeError
	case run.Status == program.TimedOut:
		o.verdict = result.TimeLimit
	case run.Status == program.OutOfMemory:
		o.verdict = result.MemoryLimit
	case run.Status == program.OutputFlood:
		o.verdict = result.OutputLimit
	case o.last != expected:
		o.verdict = result.WrongAnswer
	case o.extra:
		o.verdict = result.ExtraOutput
	default:
		o.verdict = result.Pass
	}
	return o
}

// right reports whether the answer is right, with or without extra output.
func (o outcome) right() bool { return o.verdict == result.Pass || o.verdict == result.ExtraOutput }

// atALimit reports whether the run was stopped, rather than ending by itself.
func (o outcome) atALimit() bool { return o.Status != program.Exited && o.Status != program.Crashed }

// answer returns the number that a finished run printed last, or "".
func (o outcome) answer() string {
	if _, err := strconv.ParseInt(o.last, 10, 64); err != nil || o.Status != program.Exited {
		return ""
	}
	return o.last
}

// alike reports whether two runs of one input behaved the same. Text that is no
// answer may differ: it can hold a time or an address.
func (o outcome) alike(other outcome) bool {
	return o.Status == other.Status && o.answer() == other.answer()
}

// shown returns the end of the output.
func (o outcome) shown() string {
	const mostLines, mostBytes = 6, 400
	text := strings.TrimSpace(strings.ReplaceAll(string(o.Stdout), "\r\n", "\n"))
	start := max(0, len(text)-mostBytes)
	if lines := strings.SplitAfter(text[start:], "\n"); len(lines) > mostLines {
		start = len(text) - len(strings.Join(lines[len(lines)-mostLines:], ""))
	}
	if start > 0 {
		return "…" + text[start:]
	}
	return text
}

var (
	textCrashed = i18n.Text{En: "It ended with %s.", Ko: "프로그램이 비정상 종료했습니다(%s)."}
	textBusy    = i18n.Text{En: "It was still running after %s of CPU time.", Ko: "CPU 시간 %s가 지나도 끝나지 않았습니다."}
	textAsleep  = i18n.Text{En: "It was still asleep or waiting after %s.", Ko: "%s가 지나도 멈춘 채 기다리고 있었습니다."}
	textMemory  = i18n.Text{En: "It ran out of memory.", Ko: "메모리 제한을 넘었습니다."}
	textFlood   = i18n.Text{En: "It kept printing, and was stopped.", Ko: "출력이 끝없이 이어져 중단했습니다."}
)

// ending says how a run ended, unless it did so normally.
func (o outcome) ending() i18n.Message {
	switch o.Status {
	case program.Crashed:
		return textCrashed.With(o.Exit)
	case program.TimedOut:
		if o.Asleep {
			return textAsleep.With(i18n.Seconds(o.limit))
		}
		return textBusy.With(i18n.Seconds(o.limit))
	case program.OutOfMemory:
		return textMemory.With()
	case program.OutputFlood:
		return textFlood.With()
	}
	return i18n.Message{}
}

// counterexample fills in what the run itself shows.
func (o outcome) counterexample(input string) *result.Counterexample {
	c := &result.Counterexample{Input: input, Expected: o.expected, Got: o.shown(), Ending: o.ending()}
	if o.Status != program.Exited && o.Status != program.OutputFlood || len(o.Stdout) == 0 {
		c.Stderr = string(o.Stderr)
	}
	return c
}

package check

import (
	"context"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/call"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// report saves the failure, and makes it the result.
func (j *job) report(f *failure) {
	c := &result.Counterexample{
		Input: f.text, Summary: j.problem.Inputs.Summary(f.input), Expected: f.answer.Text, Got: f.shown(),
		Path: f.path, ShrinkRuns: f.shrinkRuns, CutShort: f.cutShort,
		Ending: f.ending(), Stderr: string(f.run.Stderr), Extra: lastPart(f.Extra, 200, 16<<10), Difference: f.Difference,
	}
	c.NoExpected, c.Sides, c.Dialogue, c.Sanitized = f.answer.Unknown, f.answer.Sides, f.ruled.Dialogue, f.sanitized
	if f.Verdict == result.WrongAnswer && (f.answer.Sides != nil || !j.isSample(f)) {
		c.Authority = j.problem.Authority
	}
	c.Call = j.callInWords(f)
	if !f.growth.IsZero() {
		j.result.Facts = append(j.result.Facts, note.Note{Code: note.Growth, Message: f.growth})
	}
	j.result.Gaps = nil // they were about a pass
	if f.other != nil {
		c.OtherGot = f.other.shown()
		if f.other.run.Status == run.Crashed {
			c.OtherGot = "(" + f.other.run.Exit + ")"
		}
	}
	j.result.Verdict, j.result.Counterexample = f.verdict(), c
	if f.Extra != "" {
		j.result.AddNote(note.ExtraOutput, textExtraOutput.With())
	}
	if f.surplus {
		j.result.AddNote(note.SurplusLines, textSurplus.With(j.extraLines.clean, j.extraLines.tried))
	}
	if j.ranIntoJudgesLimit(f) {
		limits := j.problem.Limits
		j.result.AddNote(note.JudgeLimits, textJudgeLimits.With(i18n.Seconds(limits.Time), limits.Memory>>20))
	}
	if f.run.Warm {
		j.result.AddNote(note.SeenWarm, textSeenWarm.With())
	}
	if f.cutShort {
		j.result.AddNote(note.ShrinkCutShort, textCutShort.With(f.shrinkRuns))
	}
	if c.Path == "" {
		j.save(c, f.verdict())
	}
}

// callInWords tells a function's failure as a call, or is empty.
func (j *job) callInWords(f *failure) i18n.Message {
	const characters = 60
	if j.problem.Call == nil {
		return i18n.Message{}
	}
	words := call.Words(j.problem.Call, f.text)
	got, want := text.Head(f.Answer, characters), text.Head(f.answer.Text, characters)
	switch {
	case f.Verdict != result.WrongAnswer || f.Answer == "":
		return textCallFails.With(words)
	case f.answer.Unknown || f.answer.Sides != nil || j.problem.ManyAnswers:
		return textCallReturned.With(words, got)
	case j.problem.Reference != "":
		return textCallDiffers.With(words, got, j.problem.Reference, want)
	}
	return textCallWrong.With(words, got, want)
}

var (
	textCallFails     = i18n.Text{En: "%s did not return an answer.", Ko: "%s 호출이 답을 반환하지 못했습니다."}
	textCallReturned  = i18n.Text{En: "%s returned %s.", Ko: "%s의 반환값은 %s입니다."}
	textCallDiffers   = i18n.Text{En: "%s returned %s, and %s returns %s.", Ko: "%s의 반환값은 %s인데, %s의 반환값은 %s입니다."}
	textCallWrong     = i18n.Text{En: "%s returned %s, where %s is right.", Ko: "%s의 반환값은 %s인데, 정답은 %s입니다."}
	textCallNeedsFile = i18n.Text{
		En: "a description with a call line needs a source file, and does not go with --cmd",
		Ko: "call 줄이 있는 입력 명세에는 소스 파일이 필요하며, --cmd와 함께 쓸 수 없습니다"}
)

// isSample reports whether a failure is on an input whose answer is certain.
func (j *job) isSample(f *failure) bool {
	return slices.ContainsFunc(j.samples(context.Background()), func(in judge.Input) bool { return in.String() == f.text })
}

func (j *job) ranIntoJudgesLimit(f *failure) bool {
	timeIsJudges := j.timed() && j.TimeLimit == 0
	return f.Verdict == result.TimeLimit && timeIsJudges || f.Verdict == result.MemoryLimit && j.memoryIsJudges
}

// shown returns the output, or the end of one that is much longer than the answer.
func (o judgedRun) shown() string {
	const spareLines, spareBytes, mostBytes = 5, 400, 64 << 10
	return lastPart(string(o.run.Stdout), strings.Count(o.answer.Text, "\n")+1+spareLines, min(2*len(o.answer.Text)+spareBytes, mostBytes))
}

// lastPart returns a text whole if it is within both bounds, and otherwise its end.
func lastPart(text string, mostLines, mostBytes int) string {
	text = strings.TrimRight(text, " \t\r\n") // indentation may be what is wrong
	start := max(0, len(text)-mostBytes)
	if lines := strings.SplitAfter(text[start:], "\n"); len(lines) > mostLines {
		start = len(text) - len(strings.Join(lines[len(lines)-mostLines:], ""))
	}
	text = strings.ReplaceAll(text[start:], "\r\n", "\n")
	if start > 0 {
		return "…" + text
	}
	return text
}

// ending says how a run ended, unless it did so normally.
func (o judgedRun) ending() i18n.Message {
	switch o.run.Status {
	case run.Crashed:
		return textCrashed.With(o.run.Exit)
	case run.TimedOut:
		if o.run.Asleep {
			return textAsleep.With(i18n.Seconds(o.limit))
		}
		return textBusy.With(i18n.Seconds(o.limit))
	case run.OutOfMemory:
		return textMemory.With()
	case run.OutputFlood:
		return textFlood.With()
	}
	return i18n.Message{}
}

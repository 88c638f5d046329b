package inputs

import (
	"context"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
	"github.com/sharkfuzz/sharkfuzz/internal/tool"
)

// statusKattisValid is the exit status with which Kattis's validators accept an input.
const statusKattisValid = 42

// Validate returns a *judge.SetAside if the validator refuses an input. If cold, a new
// process is asked.
func (in *Inputs) Validate(ctx context.Context, input string, cold bool) error {
	v := in.Validator
	if v == nil {
		return nil
	}
	if stuck := in.validatorStuck.Load(); stuck != nil {
		return *stuck
	}
	limits := run.Limits{Time: validatorTime(input)}
	var r run.Result
	var err error
	if cold || v.Options.Tool {
		r, err = v.Built.RunTool(ctx, run.Call{Input: []byte(input)}, limits)
	} else {
		r, err = v.Built.Run(ctx, []byte(input), limits)
	}
	switch {
	case err != nil:
		return err
	case r.Status == run.TimedOut && !in.validatorWorks.Load():
		stuck := textValidatorHangs.Errorf(v.Path, i18n.Seconds(limits.Time), text.Sketch(input))
		in.validatorStuck.Store(&stuck)
		return stuck
	case r.Stopped():
		return v.Failure(r)
	}
	in.validatorWorks.Store(true)
	if r.Status == run.Exited || r.Code == statusKattisValid {
		return nil
	}
	return &judge.SetAside{Why: textRefusedBy.With(v.Name()), Detail: tool.LastWords(r), Invalid: true}
}

// validatorTime is short for a short input, on which a validator that takes seconds is stuck.
func validatorTime(input string) time.Duration {
	if len(input) <= judge.ShortInput {
		return 3 * time.Second
	}
	return tool.Time
}

var textValidatorHangs = i18n.Text{
	En: "the validator %s had not ended after %s on the input %s. It must read one input, and exit with status 0 if that is valid",
	Ko: "검증기(%s)가 %s 동안 끝나지 않았습니다. 입력: %s. 검증기는 입력 하나를 읽고, 올바르면 종료 코드 0으로 끝나야 합니다"}

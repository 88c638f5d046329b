// Package jobs has what is done with any problem, apart from checking one program:
// solving an input, generating cases, replaying stored ones and checking a class.
package jobs

import (
	"context"
	"fmt"

	"github.com/sharkfuzz/sharkfuzz/internal/judge"
)

// Solve returns the oracle's answer to an input, with no line feed at the end.
func Solve(ctx context.Context, p *judge.Problem, src judge.Source) (string, error) {
	input, err := p.Inputs.Read(ctx, src.Reader, src.Skipped.In(src.Name))
	if err != nil {
		return "", fmt.Errorf("%s: %w", src.Name, err)
	}
	answer, err := p.Oracle.Answer(ctx, input)
	if err == nil && answer.Unknown {
		err = textNoAnswer.Errorf()
	}
	return answer.Text, err
}

package inputs

import (
	"context"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
	"github.com/sharkfuzz/sharkfuzz/internal/userfile"
)

// CompareStored says how an answer differs from the one in a file, if it does. People
// paste such files, so their captions and their spacing do not count.
func CompareStored(ctx context.Context, match judge.Match, path string, input judge.Input, answer string) (differs i18n.Message, err error) {
	file, err := userfile.Read(path)
	if err != nil {
		return differs, err
	}
	return Compare(ctx, match, path, file, input, answer)
}

// Compare is CompareStored for a file whose text is at hand.
func Compare(ctx context.Context, match judge.Match, path, file string, input judge.Input, answer string) (differs i18n.Message, err error) {
	var j judge.Judgement
	for _, f := range formsOf(file) {
		file = strings.TrimRight(f.text, " \t\n")
		j, err = match(ctx, input.String(), file, text.EndLine(answer))
		if err == nil && j.SameTokens() {
			return differs, nil
		}
	}
	differs = textStoredDiffers.With(text.Sketch(answer), path, text.Sketch(file))
	if j.Difference != nil {
		differs = textTwoLines.With(differs, j.Difference.What)
	}
	return differs, err
}

// ReadAnswer returns the answer in a file, without its captions.
func ReadAnswer(path string) (*string, error) {
	file, err := userfile.Read(path)
	forms := formsOf(file)
	return new(strings.TrimRight(forms[len(forms)-1].text, " \t\n")), err
}

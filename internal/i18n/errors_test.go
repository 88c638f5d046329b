package i18n

import (
	"errors"
	"fmt"
	"io"
	"testing"
)

func TestErrorsAreTranslatedThroughTheirWrappers(t *testing.T) {
	cause := Text{En: "it ends early (%s)", Ko: "일찍 끝납니다(%s)"}.Errorf(io.EOF)
	err := errors.Join(fmt.Errorf("a.in: %w", Text{En: "line %d: %s", Ko: "%d번째 줄: %s"}.Errorf(3, cause)), io.ErrShortWrite)
	if got, want := Korean.Error(err), "a.in: 3번째 줄: 일찍 끝납니다(EOF)\nshort write"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := err.Error(), "a.in: line 3: it ends early (EOF)\nshort write"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if !errors.Is(err, io.EOF) {
		t.Error("the cause is not wrapped")
	}
}

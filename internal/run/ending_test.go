package run

import (
	"testing"

	"golang.org/x/text/encoding/korean"
)

func TestAMissingCommandIsRecognisedInAnyLanguage(t *testing.T) {
	cp949, _ := korean.EUCKR.NewEncoder().String("'ruby'은(는) 내부 또는 외부 명령이 아닙니다.")
	l := Launch{Command: true, NotFound: []string{"ruby"}}
	for stderr, missing := range map[string]bool{
		cp949: true,
		`Der Befehl "ruby" ist entweder falsch geschrieben`: true,
		"KeyError: 'emerald'":                               false,
	} {
		if err := l.missingCommand(Result{Status: Crashed, Code: 1, Stderr: []byte(stderr)}); (err != nil) != missing {
			t.Errorf("%q: got %v", stderr, err)
		}
	}
}

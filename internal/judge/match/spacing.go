package match

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

var textSpacing = i18n.Text{
	En: "Spacing was not compared, and it differs: line %d is %q, where the right answer has %q. A judge may reject that, above all where the output is a picture.",
	Ko: "공백과 줄바꿈은 비교하지 않았는데, 정답과 다릅니다. %d번째 줄이 %q이고 정답은 %q입니다. 특히 그림을 출력하는 문제라면 채점에서 틀릴 수 있습니다."}

// spacing shows the first line in which two outputs with equal tokens are spaced
// differently. Space at the end of a line or of the output is left out, as BOJ left it out.
func spacing(expected, output string) *i18n.Message {
	for number := 1; expected != output && expected != ""; number++ {
		var want, got string
		want, expected, _ = strings.Cut(expected, "\n")
		got, output, _ = strings.Cut(output, "\n")
		want, got = strings.TrimRightFunc(want, unicode.IsSpace), strings.TrimRightFunc(got, unicode.IsSpace)
		if want != got && (want == "" || got == "" || !slices.Equal(gaps(want), gaps(got))) {
			return new(textSpacing.With(number, fmt.Sprintf("%.60s", got), fmt.Sprintf("%.60s", want)))
		}
	}
	return nil
}

// gaps returns the space before each token of a line, whose numbers may differ within a tolerance.
func gaps(line string) []string {
	return strings.FieldsFunc(" "+line, func(r rune) bool { return !unicode.IsSpace(r) })
}

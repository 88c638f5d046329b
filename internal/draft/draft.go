// Package draft guesses the shape of a problem's input from its samples, and writes it
// as a description with every limit left to fill in.
//
// Samples show neither limits nor promises, and inputs made from them alone are often
// invalid. So a draft has a ? for each limit, and package spec refuses it until a person
// has replaced them all from the statement.
package draft

import (
	"strings"
	"unicode"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/scan"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// From returns a draft for some sample inputs, each given as its file's contents. The
// comments in it are in lang.
func From(samples []string, lang i18n.Lang) (string, error) {
	shape, err := guess(samples)
	if err != nil {
		return "", err
	}
	heading := lang.Format(i18n.Text{
		En: "# DRAFT: a guess at the shape of the samples. Check each line against the statement.\n" +
			"# Replace each ? with the statement's limit: a number, an earlier name, or \"characters\".\n",
		Ko: "# 초안: 예제의 모양을 짐작한 것입니다. 줄마다 문제와 맞는지 확인하세요.\n" +
			"# ?는 모두 문제에 적힌 제한(수, 앞에 나온 이름, \"문자들\")으로 바꾸세요.\n",
	})
	ending := lang.Format(i18n.Text{
		En: "# Add each promise of the statement, or a right program may be blamed. For example:\n",
		Ko: "# 문제가 보장하는 조건을 모두 적으세요. 빠뜨리면 맞는 프로그램이 틀렸다고 나올 수 있습니다. 예:\n",
	}) + "# where distinct(a), sorted(a), simple(a, b), connected(N, a, b), count(g, 9) == 1\n"
	seen := lang.Format(i18n.Text{En: "samples have", Ko: "예제의 값"})
	return heading + layOut(shape.describe(), seen) + ending, nil
}

// A line is the tokens of one line of a sample.
type line []string

func guess(texts []string) (*block, error) {
	if len(texts) == 0 {
		return nil, i18n.Text{En: "a draft needs at least one sample input", Ko: "초안을 만들려면 예제 입력이 하나 이상 필요합니다"}.Errorf()
	}
	var samples [][]line
	for k, saved := range texts {
		lines, err := split(saved)
		if err == nil && len(lines) == 0 {
			err = i18n.Text{En: "it is empty", Ko: "비어 있습니다"}.Errorf()
		}
		if err != nil {
			return nil, i18n.Text{En: "sample %d: %s", Ko: "%d번째 예제: %s"}.Errorf(k+1, err)
		}
		samples = append(samples, lines)
	}
	return search(samples), nil
}

// mostValues bounds a sample, since every guess is tried on all of it.
const mostValues = 10_000

// split returns the lines of a sample, without blank ones and captions.
func split(saved string) (lines []line, err error) {
	// Between numbers a comma is a separator, and between words it is part of the text.
	hasWords := strings.ContainsFunc(text.Decode([]byte(saved)), func(r rune) bool { return unicode.Is(unicode.Latin, r) })
	s := scan.New(strings.NewReader(saved), nil)
	s.Allow(scan.MaxBytes, func(r rune) bool { return hasWords && (r == ',' || r == ';') })
	for values := 0; ; {
		if _, more, err := s.Peek(false, true); err != nil {
			return nil, err
		} else if !more {
			return lines, s.End(i18n.Text{En: "the line before its caption", Ko: "설명 글 바로 앞의 줄"}.With())
		}
		next, err := s.Text(false, func() i18n.Message { return i18n.Message{} }) // Peek has seen that there is one
		if err != nil {
			return nil, err
		}
		lines = append(lines, strings.Fields(next))
		values += len(lines[len(lines)-1])
		if values > mostValues {
			return nil, i18n.Text{
				En: "it has more than %d values; use the statement's own samples, which are small",
				Ko: "값이 %d개를 넘습니다. 문제에 실린 작은 예제를 쓰세요",
			}.Errorf(mostValues)
		}
	}
}

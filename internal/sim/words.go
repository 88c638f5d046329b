package sim

import (
	"strings"
	"unicode/utf8"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

// Words are the terms in which a problem's stories are told.
type Words struct {
	// Noun is what the problem calls a turn, in lower case.
	Noun i18n.Text
	// Story holds the views' terms, but for Title, Turn and Turns, which come from Noun.
	Story story.Words
	// LeftOut, if not nil, words how many plain and strong lines of a turn are not shown.
	LeftOut func(plain, strong int) i18n.Message
}

func (w Words) forViews() story.Words {
	s, noun := w.Story, w.Noun
	noun.En = strings.ToUpper(noun.En[:1]) + noun.En[1:]
	s.Title = Fill(i18n.Text{En: "%s %%d of %%d", Ko: "%s %%d/%%d"}.With(noun))
	s.Turn = Fill(i18n.Text{En: "%s %%d", Ko: "%%d번째 %s"}.With(noun))
	s.Turns = Fill(i18n.Text{En: "%ss %%d–%%d", Ko: "%%d~%%d번째 %s"}.With(noun))
	return s
}

func (w Words) leftOut(plain, strong int) i18n.Message {
	if w.LeftOut != nil {
		return w.LeftOut(plain, strong)
	}
	return i18n.Text{En: "… lines not shown: %d", Ko: "… %d줄 생략"}.With(plain + strong)
}

// turn names a turn within a sentence.
func (w Words) turn(n int) i18n.Text {
	return Fill(i18n.Text{En: "%s %d", Ko: "%[2]d번째 %[1]s"}.With(w.Noun, n))
}

// topic and subject add a particle to a noun's Korean.
func topic(noun i18n.Text) i18n.Text   { return withParticle(noun, "은", "는") }
func subject(noun i18n.Text) i18n.Text { return withParticle(noun, "이", "가") }

// withParticle chooses a particle's form by whether the noun's last syllable ends in a
// consonant. Unicode lists the syllables in runs of 28, and the first of each does not.
func withParticle(noun i18n.Text, afterConsonant, afterVowel string) i18n.Text {
	if last, _ := utf8.DecodeLastRuneInString(noun.Ko); last >= '가' && last <= '힣' && (last-'가')%28 != 0 {
		noun.Ko += afterConsonant
	} else {
		noun.Ko += afterVowel
	}
	return noun
}

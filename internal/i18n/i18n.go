// Package i18n holds sentences in English and Korean side by side, and chooses
// between them. A test reads every Text literal in the module, and fails if a
// translation is missing or uses other arguments than the English.
package i18n

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// A Lang is a language of the reports. The zero value reads as English.
type Lang string

// The languages, by their ISO 639-1 codes.
const (
	English Lang = "en"
	Korean  Lang = "ko"
)

// A Text is one fmt format in each language. Write it as a literal with both
// keys; where Korean needs the arguments in another order, index them (%[2]d).
type Text struct {
	En, Ko string
}

// Format fills in t in this language. An argument that is itself a Text, a Message
// or an error is translated too. With no arguments, t is used as it stands.
func (l Lang) Format(t Text, args ...any) string {
	format := t.En
	if l == Korean && t.Ko != "" {
		format = t.Ko
	}
	if len(args) == 0 {
		return format
	}
	local := make([]any, len(args))
	for i, arg := range args {
		switch arg := arg.(type) {
		case Text:
			local[i] = l.Format(arg)
		case Message:
			local[i] = arg.In(l)
		case error:
			local[i] = l.Error(arg)
		default:
			local[i] = arg
		}
	}
	return fmt.Sprintf(format, local...)
}

// A Message is a Text with its arguments, for a language that is chosen later.
type Message struct {
	text Text
	args []any
}

// With returns t with its arguments.
func (t Text) With(args ...any) Message { return Message{t, args} }

// In returns the message in a language.
func (m Message) In(l Lang) string { return l.Format(m.text, m.args...) }

// IsZero reports whether m is no message at all.
func (m Message) IsZero() bool { return m.text == Text{} }

// Parse returns the language that a --lang flag names.
func Parse(name string) (Lang, error) {
	if l := Lang(name); l == English || l == Korean {
		return l, nil
	}
	return "", Text{En: "unknown language %q: use en or ko", Ko: "지원하지 않는 언어입니다: %q. en이나 ko를 쓰세요"}.Errorf(name)
}

// FromLocale returns the language of the user's locale: by POSIX's variables
// where one is set, and otherwise by the system's own setting.
func FromLocale(getenv func(string) string) Lang {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if locale := getenv(name); locale != "" {
			return ofLocale(locale)
		}
	}
	return ofLocale(systemLocale())
}

func ofLocale(locale string) Lang {
	if end := strings.IndexAny(locale, "_-.@"); end >= 0 {
		locale = locale[:end]
	}
	if strings.EqualFold(locale, "ko") || strings.EqualFold(locale, "korean") {
		return Korean
	}
	return English
}

// Seconds words a duration, to two or three figures.
func Seconds(d time.Duration) Message {
	digits := 1
	if d < time.Second {
		digits = 3 - min(1, int(d/(100*time.Millisecond)))
	}
	return Text{En: "%s s", Ko: "%s초"}.With(strconv.FormatFloat(d.Seconds(), 'f', digits, 64))
}

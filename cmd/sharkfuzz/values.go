package main

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// This file has the types of flag values. Each refuses what is out of range, so
// that no command has to.

// A durationValue also takes a bare number of seconds.
type durationValue struct{ d *time.Duration }

func (durationValue) Type() string { return "DURATION" }

func (v durationValue) String() string {
	if *v.d == 0 {
		return ""
	}
	return v.d.String()
}

func (v durationValue) Set(text string) error {
	d, err := time.ParseDuration(text)
	if err != nil {
		d, err = time.ParseDuration(text + "s")
	}
	if err != nil || d <= 0 || d > 10_000*time.Hour {
		return i18n.Text{En: "want a time above zero, such as 500ms, 10s or 2m", Ko: "500ms, 10s, 2m처럼 0보다 큰 시간이어야 합니다"}.Errorf()
	}
	*v.d = d
	return nil
}

// A sizeValue is a number of bytes, given in MB or GB. As on the judge, 1 MB is 2²⁰ bytes.
type sizeValue struct{ bytes *int64 }

func (sizeValue) Type() string { return "SIZE" }

func (v sizeValue) String() string { return fmt.Sprintf("%dMB", *v.bytes>>20) }

func (v sizeValue) Set(text string) error {
	number := strings.TrimRight(text, "KMGIBkmgib ")
	n, err := strconv.ParseFloat(number, 64)
	switch strings.ToLower(strings.TrimSpace(text[len(number):])) {
	case "k", "kb", "kib":
		n /= 1024
	case "", "m", "mb", "mib":
	case "g", "gb", "gib":
		n *= 1024
	default:
		n = 0
	}
	if err != nil || !(n >= 1 && n <= 1<<20) {
		return i18n.Text{En: "want a size from 1MB to 1024GB, such as 256MB", Ko: "256MB처럼 1MB에서 1024GB 사이의 크기여야 합니다"}.Errorf()
	}
	*v.bytes = int64(n) << 20
	return nil
}

// A countValue is a whole number within bounds.
type countValue struct {
	n      *int
	lo, hi int
}

func (countValue) Type() string { return "N" }

func (v countValue) String() string { return strconv.Itoa(max(*v.n, 0)) }

func (v countValue) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < v.lo || n > v.hi {
		return i18n.Text{En: "want a whole number in the range %d..%d", Ko: "%d..%d 범위의 정수여야 합니다"}.Errorf(v.lo, v.hi)
	}
	*v.n = n
	return nil
}

type langValue struct{ lang *i18n.Lang }

func (langValue) Type() string { return "en|ko" }

func (langValue) String() string { return "" }

func (v langValue) Set(text string) error {
	lang, err := i18n.Parse(text)
	if err == nil {
		*v.lang = lang
	}
	return err
}

// A turnsValue is A, A-B, A- or -B.
type turnsValue struct{ from, to *int }

func (turnsValue) Type() string { return "A-B" }

func (turnsValue) String() string { return "" }

func (v turnsValue) Set(text string) error {
	from, to, isRange := strings.Cut(text, "-")
	if !isRange {
		to = from
	}
	ok := from != "" || to != ""
	for end, text := range map[*int]string{v.from: from, v.to: to} {
		if text != "" {
			n, err := strconv.Atoi(text)
			*end, ok = n, ok && err == nil && n >= 1
		}
	}
	if !ok || *v.to != 0 && *v.from > *v.to {
		return i18n.Text{En: "want a turn or a range of turns from 1, such as 7 or 10-20", Ko: "7이나 10-20처럼 1부터 세는 턴 또는 그 범위여야 합니다"}.Errorf()
	}
	return nil
}

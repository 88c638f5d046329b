package main

import (
	"errors"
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
		return errors.New("want a time above zero, such as 500ms, 10s or 2m")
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
		return errors.New("want a size from 1MB to 1024GB, such as 256MB")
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
		return fmt.Errorf("want a whole number in the range %d..%d", v.lo, v.hi)
	}
	*v.n = n
	return nil
}

type langValue struct{ lang *i18n.Lang }

func (langValue) Type() string { return "en|ko" }

func (langValue) String() string { return "" }

func (v langValue) Set(text string) (err error) {
	*v.lang, err = i18n.Parse(text)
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
		return errors.New("want a turn or a range of turns from 1, such as 7 or 10-20")
	}
	return nil
}

package source

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
)

const replacement = string(utf8.RuneError)

func decode(data []byte) (text, encoding string, err error) {
	text, encoding = toUTF8(data)
	text = strings.TrimLeft(text, "\ufeff")
	text = strings.TrimRight(text, "\x00\x1a") // padding, and the end-of-file mark of DOS editors
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	switch {
	case strings.Contains(text, "\x00"):
		return "", "", errors.New("is not source text; to check a program that is already built, use --cmd")
	case strings.TrimSpace(text) == "":
		return "", "", errors.New("is empty")
	}
	return text, encoding, nil
}

// toUTF8 ignores decoders' errors: they replace what they cannot decode.
func toUTF8(data []byte) (text, encoding string) {
	if bytes.HasPrefix(data, []byte{0xff, 0xfe}) || bytes.HasPrefix(data, []byte{0xfe, 0xff}) {
		decoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Bytes(data)
		return string(decoded), "UTF-16"
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if utf8.Valid(data) {
		return string(data), ""
	}
	// UTF-8 with a few damaged bytes is not CP949: take the reading that loses less.
	mended := string(bytes.Runes(data))
	decoded, _ := korean.EUCKR.NewDecoder().Bytes(data)
	if strings.Count(mended, replacement) < bytes.Count(decoded, []byte(replacement)) {
		return mended, ""
	}
	return string(decoded), "CP949"
}

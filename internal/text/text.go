// Package text turns the bytes of a user's file into text. Sources, inputs,
// answers and descriptions all come through it.
package text

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns a file as UTF-8, with no byte order mark and with LF for every
// line end. A mark chooses UTF-8 or UTF-16, as does the zero byte of a first
// character in UTF-16. Whatever else is not UTF-8 is CP949, in which Korean
// Windows saves files.
func Decode(data []byte) string {
	unmarked := korean.EUCKR
	switch {
	case len(data) > 1 && data[0] != 0 && data[1] == 0:
		unmarked = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case len(data) > 1 && data[0] == 0 && data[1] != 0:
		unmarked = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(data):
		unmarked = unicode.UTF8
	}
	// These decoders replace what they cannot read, and so return no error.
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data)
	return strings.ReplaceAll(strings.ReplaceAll(string(decoded), "\r\n", "\n"), "\r", "\n")
}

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

// Decode returns a file as UTF-8, with no byte order mark and with LF for every line end.
// Without a mark, whatever is not UTF-8 is CP949, in which Korean Windows saves files.
func Decode(data []byte) string {
	unmarked := korean.EUCKR
	if utf8.Valid(data) {
		unmarked = unicode.UTF8
	}
	// These decoders replace what they cannot read, and so return no error.
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data)
	return strings.ReplaceAll(strings.ReplaceAll(string(decoded), "\r\n", "\n"), "\r", "\n")
}

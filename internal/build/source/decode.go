package source

import (
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// decode returns the text of the file at path, or an error if it holds no source.
func decode(path string, data []byte) (decoded string, err error) {
	// Editors leave a second byte order mark, padding, or DOS's end-of-file mark.
	decoded = strings.TrimRight(strings.TrimLeft(text.Decode(data), "\ufeff"), "\x00\x1a")
	switch {
	case strings.Contains(decoded, "\x00"):
		err = i18n.Text{
			En: "%s is not source text; to check a program that is already built, use --cmd",
			Ko: "%s 파일은 소스 코드가 아닙니다. 이미 빌드한 프로그램은 --cmd로 검사하세요"}.Errorf(path)
	case strings.TrimSpace(decoded) == "":
		err = i18n.Text{En: "%s is empty", Ko: "%s 파일이 비어 있습니다"}.Errorf(path)
	}
	return decoded, err
}

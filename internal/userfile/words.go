package userfile

import "github.com/sharkfuzz/sharkfuzz/internal/i18n"

var (
	textIsFolder = i18n.Text{En: "%s is a folder, not a file", Ko: "%s: 파일이 아니라 폴더입니다"}
	textTooLarge = i18n.Text{En: "it is larger than %d MB", Ko: "%d MB보다 큽니다"}
)

package inputs

import "github.com/sharkfuzz/sharkfuzz/internal/i18n"

var (
	textNoFamily      = i18n.Text{En: "unknown family %q: this problem has %s", Ko: "%q 생성기는 없습니다. 이 문제의 생성기: %s"}
	textStoredDiffers = i18n.Text{En: "it prints %s, and %s has %s.", Ko: "출력은 %s, %s 파일은 %s입니다."}
	textTwoLines      = i18n.Text{En: "%s\n%s", Ko: "%s\n%s"}
	textRefusedBy     = i18n.Text{En: "%s refuses the input", Ko: "%s 기준으로 올바르지 않은 입력입니다"}
	textLines         = i18n.Text{En: "%d lines", Ko: "%d줄"}
	textOneLine       = i18n.Text{En: "1 line", Ko: "1줄"}
	textPrintedBy     = i18n.Text{En: "%s, from %s", Ko: "%s, 출처 %s"}
)

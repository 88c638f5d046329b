package oracle

import "github.com/sharkfuzz/sharkfuzz/internal/i18n"

var (
	textBuiltinSolvers    = i18n.Text{En: "the built-in solvers", Ko: "내장 풀이"}
	textVaries            = i18n.Text{En: "the accepted program %s varies from run to run", Ko: "정답 코드 %s의 답이 실행할 때마다 다릅니다"}
	textDisagree          = i18n.Text{En: "%s and %s disagree", Ko: "%s, %s의 답이 서로 다릅니다"}
	textRefusedBy         = i18n.Text{En: "%s refuses the input", Ko: "%s 기준으로 올바르지 않은 입력입니다"}
	textCheckerRejectsOwn = i18n.Text{En: "the checker %s rejects the accepted program's own answer", Ko: "체커 %s에서 정답 코드의 답도 오답으로 나옵니다"}
	textCheckerSays       = i18n.Text{En: "The checker %s rejects it: %s", Ko: "체커 %s의 판정은 오답입니다: %s"}
)

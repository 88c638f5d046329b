package jobs

import "github.com/sharkfuzz/sharkfuzz/internal/i18n"

var (
	textNoGenerator = i18n.Text{
		En: "this problem has only fixed inputs: generating needs --spec or --gen",
		Ko: "이 문제에는 고정된 입력만 있습니다. 입력을 만들려면 --spec이나 --gen이 필요합니다"}
	textReplayDiffers   = i18n.Text{En: "The accepted program disagrees with the stored answer to %s: %s", Ko: "정답 코드의 출력이 %s의 저장된 답과 다릅니다: %s"}
	textNothingToReplay = i18n.Text{En: "there is nothing to replay: name a folder of .in and .out pairs", Ko: "실행할 입력이 없습니다. .in, .out 쌍이 든 폴더를 지정하세요"}
	textNoCasesIn       = i18n.Text{En: "%s holds no .in and .out pairs, by themselves or in a folder %s", Ko: "%s 폴더에도 그 안의 %s 폴더에도 .in, .out 쌍이 없습니다"}
	textMostSetAside    = i18n.Text{En: "most cases had to be set aside: %s", Ko: "대부분의 입력을 제외해야 했습니다: %s"}
	textLeftOutOfSet    = i18n.Text{En: "Cases set aside: %d. On the first, %s", Ko: "제외한 입력: %d개. 첫 번째 이유: %s"}
)

var textNoAnswer = i18n.Text{En: "the accepted program is too slow for an input of this size", Ko: "이 크기의 입력에는 정답 코드가 너무 느립니다"}

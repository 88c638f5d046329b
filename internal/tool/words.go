package tool

import "github.com/sharkfuzz/sharkfuzz/internal/i18n"

var (
	textCannotRead     = i18n.Text{En: "cannot read %s: %s", Ko: "%s 파일을 읽을 수 없습니다: %s"}
	textDoesNotCompile = i18n.Text{En: "%s %s does not compile:\n%s", Ko: "%s %s 컴파일에 실패했습니다:\n%s"}
	textCannotBuild    = i18n.Text{En: "%s %s cannot be built: %s", Ko: "%s %s 빌드에 실패했습니다: %s"}
	textNoTestlib      = i18n.Text{
		En: "%s includes testlib.h, which is not beside it, in a folder above it, or in third_party/testlib there: copy it from github.com/MikeMirzayanov/testlib",
		Ko: "%s 파일에 필요한 testlib.h가 같은 폴더에도, 상위 폴더나 그 안의 third_party/testlib에도 없습니다. github.com/MikeMirzayanov/testlib에서 받아 두세요"}
	textCrashed     = i18n.Text{En: "%s %s crashed", Ko: "%s %s 실행 중 오류가 났습니다"}
	textTooSlow     = i18n.Text{En: "%s %s ran out of time", Ko: "%s %s 실행이 제한 시간을 넘었습니다"}
	textOutOfMemory = i18n.Text{En: "%s %s ran out of memory", Ko: "%s %s 실행이 메모리 제한을 넘었습니다"}
	textFlood       = i18n.Text{En: "%s %s printed too much", Ko: "%s %s의 출력이 너무 많습니다"}
)

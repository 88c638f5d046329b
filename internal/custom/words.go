package custom

import "github.com/sharkfuzz/sharkfuzz/internal/i18n"

// What the user has yet to give.
var (
	textNoAccepted = i18n.Text{
		En: "nothing gives the right answers: name an accepted solution with --against FILE",
		Ko: "정답을 알 방법이 없습니다. --against FILE로 정답 코드를 지정하세요"}
	textNoInputs = i18n.Text{
		En: `a program does not say which inputs are valid, and a guess would accuse right programs.
Add one of these:
  --spec input.spec                    a few lines from the statement, such as
                                           N 1..1000
                                           a[N] 1..10^9
  --gen gen.py --validator check.py    a generator, and a validator if you have one
  --problem FOLDER                     a folder in testcase.ac's layout
  --problem NUMBER                     a description that "sharkfuzz problems" lists
"sharkfuzz spec SAMPLE... > input.spec" drafts a description from sample inputs, with the limits left to fill in.`,
		Ko: `정답 코드만으로는 어떤 입력이 올바른지 알 수 없고, 짐작하면 맞는 코드를 틀렸다고 하게 됩니다.
다음 중 하나를 추가하세요.
  --spec input.spec                    문제의 입력 조건 몇 줄. 예:
                                           N 1..1000
                                           a[N] 1..10^9
  --gen gen.py --validator check.py    생성기와, 있다면 검증기
  --problem FOLDER                     testcase.ac 형식의 폴더
  --problem NUMBER                     "sharkfuzz problems"에 나오는 문제 번호
"sharkfuzz spec SAMPLE... > input.spec" 명령은 예제 입력으로 초안을 만듭니다. 제한은 직접 채워야 합니다.`}
	textFolderNoAccepted = i18n.Text{
		En: "%s has no accepted solution (a source file whose name starts with \"correct\"): name one with --against FILE",
		Ko: "%s 폴더에 정답 코드(이름이 \"correct\"로 시작하는 소스 파일)가 없습니다. --against FILE로 지정하세요"}
	textFolderNoInputs = i18n.Text{
		En: "%s has no generator, input.spec or .in file, so there is no input to try: add --spec FILE or --gen FILE",
		Ko: "%s 폴더에 생성기, input.spec, .in 파일이 없어 실행할 입력이 없습니다. --spec FILE이나 --gen FILE을 추가하세요"}
	textFolderNoChecker = i18n.Text{
		En: "%s is a problem with several right answers (isSpecialJudge), and has no checker to tell them: add --checker FILE, or --tolerance X for decimals",
		Ko: "%s 문제는 답이 여러 개인데(isSpecialJudge) 체커가 없습니다. --checker FILE을, 소수라면 --tolerance X를 추가하세요"}
)

// Files that cannot be read or built.
var (
	textSamples     = i18n.Text{En: "the samples", Ko: "예제"}
	textDescription = i18n.Text{En: "the description", Ko: "입력 형식"}
	textShipped     = i18n.Text{En: "the shipped description of %s", Ko: "내장된 %s번 입력 형식"}

	textCannotRead  = i18n.Text{En: "cannot read %s: %s", Ko: "%s 파일을 읽을 수 없습니다: %s"}
	textNoPairs     = i18n.Text{En: "%s holds no samples: each is NAME.in, with its answer in NAME.out", Ko: "%s 폴더에 예제가 없습니다. 입력은 NAME.in, 답은 NAME.out으로 저장하세요"}
	textBadMetadata = i18n.Text{En: "%s cannot be read: %s", Ko: "%s 파일을 읽을 수 없습니다: %s"}
	textBadLimits   = i18n.Text{En: "%s has limits that no judge has: timeLimitMs %d, memoryLimitMb %d", Ko: "%s 파일의 제한이 올바르지 않습니다: timeLimitMs %d, memoryLimitMb %d"}
)

// Samples that do not fit.
var (
	textSampleMisfit = i18n.Text{
		En: "the sample %s does not fit %s: %s\nOne of the two is wrong, so nothing was checked.",
		Ko: "예제 %s 파일이 %s 내용과 맞지 않습니다: %s\n둘 중 하나가 틀렸으므로 검사하지 않았습니다."}
	textLayoutDiffers = i18n.Text{
		En: "line %d is %s, where the description writes %s. Each line of a description is one line of input",
		Ko: "%d번째 줄이 %s인데, 입력 형식대로 쓰면 %s입니다. 입력 형식의 한 줄은 입력의 한 줄입니다"}
	textSampleRefused = i18n.Text{En: "the sample %s is not valid: %s", Ko: "예제 %s 파일이 올바르지 않습니다: %s"}
	textSampleFails   = i18n.Text{En: "on the sample %s, %s", Ko: "예제 %s에서 %s"}
	textSampleDiffers = i18n.Text{
		En: "the accepted program %s fails the sample %s: %s\nIf several answers are right, add --checker FILE.",
		Ko: "정답 코드 %s의 출력이 예제 %s의 답과 다릅니다: %s\n답이 여러 개인 문제라면 --checker FILE을 추가하세요."}
)

// Why a case is set aside.
var (
	textStoredAside = i18n.Text{En: "%s", Ko: "%s"}
)

// Parts of a report.
var (
	textValidBy     = i18n.Text{En: "Inputs are valid according to %s.", Ko: "입력은 %s의 조건을 만족합니다."}
	textValidByBoth = i18n.Text{En: "Inputs are valid according to %s and %s.", Ko: "입력은 %s, %s의 조건을 만족합니다."}
	textUnchecked   = i18n.Text{
		En: "Inputs are used as they were generated or given: no validator or description has checked them.",
		Ko: "입력은 생성되거나 주어진 그대로 썼습니다. 검증기나 입력 형식으로 확인하지는 않았습니다."}
)

// Notes.
var (
	textNotShrunk = i18n.Text{
		En: "This is the smallest failing input that was generated or given. Nothing vouches for an edited one, so it was not shrunk: " +
			"for a smaller one add --validator FILE or --spec FILE, or make the generator's inputs smaller.",
		Ko: "생성되거나 주어진 입력 중 가장 작은 반례입니다. 고친 입력이 올바른지 확인할 방법이 없어 줄이지 않았습니다. " +
			"더 작은 반례를 얻으려면 --validator FILE이나 --spec FILE을 추가하거나, 생성기가 더 작은 입력을 만들게 하세요."}
	textNoSamples = i18n.Text{
		En: "No sample was given to check %s against (--samples DIR). If the statement forbids this input, add that promise to it.",
		Ko: "%s 파일이 문제와 맞는지 확인할 예제(--samples DIR)가 없습니다. 문제에서 허용하지 않는 입력이라면 그 조건을 추가하세요."}
	textLooseLength = i18n.Text{
		En: "%[1]s[%[2]s] in the description allows any length in that range. If the statement means exactly %[3]s values, write %[1]s[%[3]s]: this input may be invalid.",
		Ko: "입력 형식의 %[1]s[%[2]s] 표기는 길이가 그 범위 안이면 된다는 뜻입니다. 값이 정확히 %[3]s개라면 %[1]s[%[3]s] 형태로 쓰세요. 이 입력은 조건에 맞지 않을 수 있습니다."}
	textFixedOnly = i18n.Text{
		En: "Only the given inputs were tried. To search for others, add --spec FILE or --gen FILE; \"sharkfuzz spec SAMPLE...\" drafts a description.",
		Ko: "주어진 입력만 실행했습니다. 다른 입력도 찾아보려면 --spec FILE이나 --gen FILE을 추가하세요. \"sharkfuzz spec SAMPLE...\" 명령이 입력 형식의 초안을 만듭니다."}
	textSameAsAccepted = i18n.Text{En: "The program is the same as %s, so it was compared with itself.", Ko: "프로그램이 %s 파일과 같아서 자기 자신과 비교한 셈입니다."}
	textLeftOut        = i18n.Text{En: "Going on without one of the folder's programs: %s", Ko: "폴더의 프로그램 하나를 빼고 진행합니다: %s"}
	textRedrawn        = i18n.Text{En: "Some generated inputs were not valid, and were set aside for others: %s", Ko: "생성된 입력 일부가 올바르지 않아 제외하고 다시 만들었습니다: %s"}
)

var textNoExamples = i18n.Text{
	En: "%s has no examples. Paste the statement's table, with its heading of names that ends in return, or LeetCode's Input and Output lines",
	Ko: "%s에 예제가 없습니다. return으로 끝나는 머리글을 포함한 입출력 예 표나, LeetCode의 Input과 Output 줄을 붙여 넣으세요"}

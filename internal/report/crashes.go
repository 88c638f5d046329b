package report

import (
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// crashMeanings says what each kind of crash usually is. The first that has a sign
// applies, so particular exceptions stand before the signals that they end in.
// The codes that start with 0xc0 are Windows' exit statuses.
var crashMeanings = []struct {
	signs   []string
	meaning i18n.Text
}{
	{[]string{"stack-overflow", "stackoverflow", "recursionerror", "maximum call stack", "0xc00000fd"}, i18n.Text{
		En: "The stack overflowed: recursion never ends or goes too deep, or a local array is very large. Check the base case on this input. If the depth is real, use a loop, or in Python raise sys.setrecursionlimit.",
		Ko: "스택이 넘쳤습니다. 재귀가 끝나지 않거나 너무 깊은 경우, 또는 지역 배열이 너무 큰 경우입니다. 이 입력에서 종료 조건에 도달하는지 확인하세요. 정말 그만큼 깊다면 반복문으로 바꾸거나, 파이썬에서는 sys.setrecursionlimit을 늘리세요."}},
	{[]string{"sigfpe", "zerodivision", "by-zero", "by zero", "arithmeticexception", "0xc0000094"}, i18n.Text{
		En: "An integer was divided by zero, with / or %; SIGFPE means this too, in spite of its name. Print the divisor just before, and handle the case where it is 0.",
		Ko: "정수를 0으로 나눴습니다(/ 또는 %). SIGFPE도 이름과 달리 같은 뜻입니다. 나누기 직전에 나누는 수를 출력해 보고, 0인 경우를 따로 처리하세요."}},
	{[]string{"eoferror", "valueerror", "numberformatexception", "inputmismatch"}, i18n.Text{
		En: "A value was not what the code expects, most often in reading: too many or too few items on a line, or a line past the end. Compare how you read with the input above.",
		Ko: "값이 코드가 기대한 형태가 아닙니다. 대개 입력을 읽을 때 한 줄의 항목 수가 맞지 않거나 없는 줄을 읽은 경우입니다. 읽는 순서를 위 입력과 맞춰 보세요."}},
	{[]string{"keyerror", "nosuchelement", "emptystack", "empty-container"}, i18n.Text{
		En: "Something was taken that is not there: a missing key, an item of an empty collection, or input past the end. Print the collection just before.",
		Ko: "없는 것을 꺼냈습니다. 없는 키, 빈 자료구조의 원소, 또는 끝난 입력입니다. 꺼내기 직전에 자료구조를 출력해 보세요."}},
	{[]string{"indexerror", "outofbounds", "out-of-bounds", "out_of_range", "buffer-overflow", "buffer-underflow", "container-overflow"}, i18n.Text{
		En: "An index lies outside its array, or the array is empty. Print the index and the size just before. Usual causes are a negative remainder, counting from 1 in an array that starts at 0, and a missing check at the edge.",
		Ko: "인덱스가 배열 범위를 벗어났거나 배열이 비어 있습니다. 접근하기 직전에 인덱스와 크기를 출력해 보세요. 음수의 나머지 연산, 1부터 세는 좌표, 경계 검사 누락이 흔한 원인입니다."}},
	{[]string{"nullpointer", "null-pointer", "nonetype", "of undefined", "of null"}, i18n.Text{
		En: "A value that was never set (null, None or undefined) was used. It may come from an index outside an array, an entry that was never filled, or a line past the end of the input.",
		Ko: "값이 없는 것(null, None, undefined)을 사용했습니다. 범위를 벗어난 인덱스, 채우지 않은 원소, 입력이 끝난 뒤에 읽은 줄에서 나온 값일 수 있습니다."}},
	{[]string{"integer-overflow"}, i18n.Text{
		En: "A number grew past what its type holds. Use a 64-bit type, for the steps of the calculation as well as for its result.",
		Ko: "수가 자료형의 범위를 넘었습니다. 결과뿐 아니라 중간 계산에도 64비트 자료형을 쓰세요."}},
	{[]string{"use-after", "concurrentmodification", "changed size during"}, i18n.Text{
		En: "A collection changed while it was in use, or a reference outlived what it points to. Build a new collection instead of changing the one that you walk.",
		Ko: "순회 중인 자료구조를 바꿨거나, 이미 사라진 것을 가리키는 참조를 썼습니다. 순회하는 자료구조는 그대로 두고 새로 만드세요."}},
	{[]string{"segv", "sigbus", "0xc0000005"}, i18n.Text{
		En: "SIGSEGV means that the program touched memory that is not its own: an index out of bounds, the front of an empty container, or recursion that never ends. Print each index and size just before it is used.",
		Ko: "SIGSEGV는 접근하면 안 되는 메모리를 건드렸다는 뜻입니다. 범위를 벗어난 인덱스, 빈 컨테이너의 원소, 끝나지 않는 재귀가 흔한 원인입니다. 접근하기 직전에 인덱스와 크기를 출력해 보세요."}},
	{[]string{"abrt", "assertion-failed", "0xc0000409", "0xc0000374"}, i18n.Text{
		En: "SIGABRT means that the program stopped itself: an assertion failed, an exception was not caught, or the allocator found memory that an index out of bounds had overwritten. Standard error usually says which.",
		Ko: "SIGABRT는 프로그램이 스스로 멈췄다는 뜻입니다. assert 실패, 잡지 않은 예외, 또는 범위를 벗어난 쓰기로 망가진 메모리가 원인이며, 대개 표준 에러에 어느 쪽인지 나옵니다."}},
	{[]string{"sigill", "sigtrap", "0xc000001d", "missing-return"}, i18n.Text{
		En: "In C++, this usually means that a function which should return a value reached its end without one. Add the return, or make the function void.",
		Ko: "C++에서는 대개 값을 반환해야 하는 함수가 return 없이 끝났다는 뜻입니다. return을 넣거나 함수를 void로 바꾸세요."}},
}

var textAnyCrash = i18n.Text{
	En: "A judge wants the program to end normally, with exit status 0. Read what it wrote to standard error, or print there as it goes, to find the last thing that it did.",
	Ko: "채점에서는 프로그램이 종료 코드 0으로 정상 종료해야 합니다. 표준 에러에 나온 내용을 읽거나 중간중간 표준 에러로 출력해서, 마지막으로 실행된 곳을 찾으세요."}

// crashMeaning looks for signs in the kind of a crash and the line of standard
// error that names it, and then in how the run ended. The rest of standard error
// may be the program's own prints.
func crashMeaning(c *result.Counterexample) i18n.Text {
	var named string
	if c.Crash != nil && c.Crash.Kind != "" {
		named = c.Crash.Kind
		if at := strings.LastIndex(c.Stderr, named); at >= 0 {
			named, _, _ = strings.Cut(c.Stderr[at:], "\n")
		}
	}
	for _, words := range []string{strings.ToLower(named), strings.ToLower(c.Ending.In(i18n.English))} {
		for _, kind := range crashMeanings {
			if slices.ContainsFunc(kind.signs, func(sign string) bool { return strings.Contains(words, sign) }) {
				return kind.meaning
			}
		}
	}
	return textAnyCrash
}

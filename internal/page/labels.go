package page

import "github.com/sharkfuzz/sharkfuzz/internal/i18n"

// labels returns the template's own words, by the names it uses for them.
func labels(lang i18n.Lang) map[string]string {
	translated := map[string]string{}
	for name, text := range map[string]i18n.Text{
		"input":     {En: "Input", Ko: "입력"},
		"copy":      {En: "Copy", Ko: "복사"},
		"copyInput": {En: "Copy the input", Ko: "입력 복사"},
		"copied":    {En: "Copied", Ko: "복사했습니다"},
		"selected":  {En: "Selected: press Ctrl+C or ⌘C", Ko: "선택했습니다. Ctrl+C 또는 ⌘C를 누르세요"},
		"run":       {En: "The run", Ko: "진행 과정"},
		"noScript":  {En: "Stepping through the run needs JavaScript.", Ko: "진행 과정을 보려면 JavaScript를 켜 주세요."},
		"controls":  {En: "Step through the run", Ko: "진행 과정 넘겨 보기"},
		"first":     {En: "First", Ko: "처음"},
		"previous":  {En: "Previous", Ko: "이전"},
		"next":      {En: "Next", Ko: "다음"},
		"last":      {En: "Last", Ko: "마지막"},
		"position":  {En: "Position in the run", Ko: "진행 위치"},
		"departure": {En: "First difference", Ko: "처음 달라지는 곳"},
		"fit":       {En: "Whole grid", Ko: "격자 전체 보기"},
		"right":     {En: "Correct", Ko: "올바른 진행"},
		"narration": {En: "What should happen", Ko: "올바른 계산 과정"},
		"cell":      {En: "Cell", Ko: "칸"},
		"empty":     {En: "empty", Ko: "비어 있음"},
		"differs":   {En: "differs", Ko: "서로 다름"},
		"diffKey":   {En: "Cells that differ are striped and marked ≠.", Ko: "서로 다른 칸에는 빗금과 ≠ 표시가 있습니다."},
		"pick":      {En: "Click or tap a cell to see what it holds.", Ko: "칸을 누르면 자세한 내용이 나옵니다."},
		"keys":      {En: "Keys:", Ko: "단축키:"},
	} {
		translated[name] = lang.Format(text)
	}
	return translated
}

package page

import "github.com/sharkfuzz/sharkfuzz/internal/i18n"

// labels returns the template's own words, by the names it uses for them.
func labels(lang i18n.Lang) map[string]string {
	translated := map[string]string{}
	for name, text := range map[string]i18n.Text{
		"copy":        {En: "Copy", Ko: "복사"},
		"copyInput":   {En: "Copy the input", Ko: "입력 복사"},
		"copyCommand": {En: "Copy the command", Ko: "명령 복사"},
		"runCut":      {En: "The run is too large for this page.", Ko: "진행 과정이 너무 커서 이 페이지에 담지 못했습니다."},
		"seeMore":     {En: "This command makes a page of turns that are left out:", Ko: "다음 명령을 실행하면 빠진 부분을 담은 페이지가 만들어집니다:"},
		"beyond":      {En: "The next one is in a turn that is not on this page.", Ko: "다음 것은 이 페이지에 담지 않은 구간에 있습니다."},
		"clue":        {En: "a clue points here", Ko: "단서가 가리키는 곳"},
		"clipped":     {En: "Only part of the grid is in view. Scroll it, or choose:", Ko: "격자의 일부만 보입니다. 격자를 스크롤하거나 다음을 선택하세요:"},
		"fitKey":      {En: "In this view cells are too small for numbers: one that holds more has a stronger shade.", Ko: "전체 보기에서는 칸이 작아 숫자를 쓰지 않고, 많이 들어 있는 칸일수록 진하게 칠합니다."},
		"fitDiffKey":  {En: "Cells that differ are solid red.", Ko: "서로 다른 칸은 빨간색으로 칠합니다."},
		"gridKeys":    {En: "into a grid, where the arrow keys pick a cell", Ko: "격자로 이동(방향키로 칸 선택)"},
		"grid":        {En: "Grid. The arrow keys pick a cell, and Escape lets go of it.", Ko: "격자입니다. 방향키로 칸을 선택하고 Esc로 선택을 풉니다."},
		"close":       {En: "Let go of the cell", Ko: "칸 선택 해제"},
		"open":        {En: "Open a row for its report.", Ko: "줄을 누르면 그 풀이의 보고서가 열립니다."},
		"cases":       {En: "cases:", Ko: "입력 수:"},
		"copied":      {En: "Copied", Ko: "복사했습니다"},
		"selected":    {En: "Selected: press Ctrl+C or ⌘C", Ko: "선택했습니다. Ctrl+C 또는 ⌘C를 누르세요"},
		"run":         {En: "The run, step by step", Ko: "단계별 진행 과정"},
		"noScript":    {En: "Stepping through the run needs JavaScript.", Ko: "진행 과정을 보려면 JavaScript를 켜 주세요."},
		"controls":    {En: "Step through the run", Ko: "진행 과정 넘겨 보기"},
		"first":       {En: "First", Ko: "처음"},
		"previous":    {En: "Previous", Ko: "이전"},
		"next":        {En: "Next", Ko: "다음"},
		"last":        {En: "Last", Ko: "마지막"},
		"position":    {En: "Position in the run", Ko: "진행 위치"},
		"departure":   {En: "First difference", Ko: "처음 달라지는 곳"},
		"fit":         {En: "Whole grid", Ko: "격자 전체 보기"},
		"right":       {En: "By the rules", Ko: "규칙대로"},
		"narration":   {En: "What should happen", Ko: "올바른 계산 과정"},
		"cell":        {En: "Cell", Ko: "칸"},
		"empty":       {En: "empty", Ko: "비어 있음"},
		"differs":     {En: "differs", Ko: "서로 다름"},
		"diffKey":     {En: "Cells that differ are striped and marked ≠.", Ko: "서로 다른 칸에는 빗금과 ≠ 표시가 있습니다."},
		"pick":        {En: "Click or tap a cell to see what it holds.", Ko: "칸을 누르면 자세한 내용이 나옵니다."},
		"keys":        {En: "Keys:", Ko: "단축키:"},
	} {
		translated[name] = lang.Format(text)
	}
	return translated
}

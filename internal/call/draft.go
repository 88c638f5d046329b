package call

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// A shape is what the examples show of one argument.
type shape struct {
	depth      int          // of its lists
	widths     map[int]bool // the lengths of the lists within a list
	strings    bool
	longString bool
	booleans   bool
	nulls      bool
	characters map[rune]bool
}

func (s *shape) see(value any, depth int) {
	switch value := value.(type) {
	case []any:
		s.depth = max(s.depth, depth+1)
		if depth == 1 {
			s.widths[len(value)] = true
		}
		for _, item := range value {
			s.see(item, depth+1)
		}
	case string:
		s.strings, s.longString = true, s.longString || utf8.RuneCountInString(value) != 1
		for _, c := range value {
			s.characters[c] = true
		}
	case bool:
		s.booleans = true
	case nil:
		s.nulls = true
	}
}

// set returns the SET of the argument's values, with a ? for each limit.
func (s *shape) set() string {
	if s.booleans {
		return "0|1"
	}
	if !s.strings {
		return "?..?"
	}
	seen := string(slices.Sorted(maps.Keys(s.characters)))
	for _, class := range []string{"a-z", "A-Z", "0-9"} {
		if members := regexp.MustCompile("[" + class + "]{3,}"); members.MatchString(seen) {
			seen = members.ReplaceAllString(seen, "\x00"+class[:1])
		}
	}
	if strings.Contains(seen, "-") { // which means itself only at the end
		seen = strings.ReplaceAll(seen, "-", "") + "-"
	}
	return `"` + strings.NewReplacer("\x00a", "a-z", "\x00A", "A-Z", "\x000", "0-9").Replace(seen) + `"`
}

// describe returns the lines for an argument, and how the call passes it.
func (s *shape) describe(name string) (lines, passed string) {
	const mostColumns = 4 // a wider row is a grid's
	passed = name
	switch {
	case s.booleans:
		passed = "bool(" + name + ")"
	case s.nulls || name == "root":
		passed = "tree(" + name + ")"
	case name == "head":
		passed = "linked(" + name + ")"
	case s.strings && !s.longString && s.depth > 0:
		passed = "chars(" + name + ")"
	}
	text := ""
	if s.strings && passed == name {
		text = "[?..?]"
	}
	width := slices.Max(append(slices.Collect(maps.Keys(s.widths)), 0))
	switch {
	case s.depth == 2 && len(s.widths) == 1 && width <= mostColumns && passed == name:
		var columns, fields []string
		for k := range width {
			columns = append(columns, fmt.Sprintf("%s_%d", name, k+1))
			fields = append(fields, columns[k]+text+" "+s.set())
		}
		return fmt.Sprintf("%s_count ?..?\n%[1]s_count lines: %s", name, strings.Join(fields, ", ")), "[" + strings.Join(columns, ", ") + "]"
	case s.depth >= 2:
		return fmt.Sprintf("%s_rows ?..?, %[1]s_columns ?..?\n%[1]s[%[1]s_rows][%[1]s_columns] %s", name, s.set()), passed
	case s.depth == 1 && text != "":
		return fmt.Sprintf("%s_count ?..?\n%[1]s_count lines: %[1]s%s %s", name, text, s.set()), passed
	case s.depth == 1:
		text = "[?..?]"
	}
	return name + text + " " + s.set(), passed
}

var textDraft = i18n.Text{
	En: "# DRAFT from the examples. Replace each ? with the statement's limit, check the characters\n# and the function's name, and add the statement's promises with \"where\".",
	Ko: "# DRAFT: 예제로 만든 초안입니다. ?를 문제의 제한으로 바꾸고, 문자와 함수 이름을 확인한 뒤,\n# 문제의 조건을 \"where\"로 추가하세요."}

// Draft returns a description that fits some examples, with its limits left to fill in.
func Draft(examples []Example, lang i18n.Lang) string {
	lines := []string{lang.Format(textDraft)}
	var passed []string
	for i, name := range examples[0].Names {
		s := shape{widths: map[int]bool{}, characters: map[rune]bool{}}
		for _, e := range examples {
			var value any
			if i < len(e.Arguments) && json.Unmarshal([]byte(e.Arguments[i]), &value) == nil {
				s.see(value, 0)
			}
		}
		line, argument := s.describe(name)
		lines, passed = append(lines, line), append(passed, argument)
	}
	return strings.Join(lines, "\n") + "\ncall: solution(" + strings.Join(passed, ", ") + ")\n"
}

// Package call has what is particular to problems that are functions: the statement's table
// of examples, a first description from it, and a call in words.
package call

import (
	"bytes"
	"encoding/json"
	"html"
	"regexp"
	"strings"
	"unicode"

	"github.com/sharkfuzz/sharkfuzz/internal/build"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// An Example is one row of a statement's table. Each of its values is JSON.
type Example struct {
	Names     []string
	Arguments []string
	Returns   string
}

// Input returns the arguments as an input has them.
func (e Example) Input() string { return strings.Join(e.Arguments, "\n") + "\n" }

// Examples finds the examples in a text that was pasted from Programmers or LeetCode, or saved
// by BaekjoonHub. It returns none if the text has no such table.
func Examples(page string) []Example {
	page = plainText(page)
	if examples := leetCodeExamples(page); len(examples) > 0 {
		return examples
	}
	return tableExamples(page)
}

// plainText turns HTML into what a browser would copy.
func plainText(page string) string {
	if regexp.MustCompile(`(?i)<(table|pre|strong|p)\b`).MatchString(page) {
		for _, step := range [][2]string{
			{`(?i)\s*</t[dh]>\s*`, "\t"},
			{`(?i)</tr>|</p>|<br ?/?>`, "\n"},
			{`(?i)</?q>`, `"`},
			{`(?i)</?[a-z][a-z0-9]*(\s[^<>]*)?>`, ""},
		} {
			page = regexp.MustCompile(step[0]).ReplaceAllString(page, step[1])
		}
		page = html.UnescapeString(page)
	}
	return strings.NewReplacer("\u00a0", " ", "\u200b", "", "\\[", "[", "\\]", "]").Replace(page)
}

// cutValue returns the JSON value that a text starts with, in its shortest form, and the rest.
func cutValue(text string) (value, rest string, ok bool) {
	decoder := json.NewDecoder(strings.NewReader(text))
	var raw json.RawMessage
	var compact bytes.Buffer
	if decoder.Decode(&raw) != nil || json.Compact(&compact, raw) != nil {
		return "", text, false
	}
	return compact.String(), text[decoder.InputOffset():], true
}

// leetCodeExamples reads "Input: nums = [2,7], target = 9", and the "Output:" after it.
func leetCodeExamples(page string) (examples []Example) {
	name := regexp.MustCompile("^[\\s,`]*(\\w+)\\s*=")
	output := regexp.MustCompile("^[\\s*`>]*Output[:*\\s`]+")
	for _, rest := range regexp.MustCompile(`Input\**:\**`).Split(page, -1)[1:] {
		var e Example
		for m := name.FindStringSubmatch(rest); m != nil; m = name.FindStringSubmatch(rest) {
			var value string
			value, rest, _ = cutValue(rest[len(m[0]):])
			e.Names, e.Arguments = append(e.Names, m[1]), append(e.Arguments, value)
		}
		label := output.FindString(rest)
		returns, _, ok := cutValue(rest[len(label):])
		if ok && label != "" && len(e.Names) > 0 {
			e.Returns = returns
			examples = append(examples, e)
		}
	}
	return examples
}

// tableExamples reads the rows under a heading of names that ends in "return" or "result".
func tableExamples(page string) (examples []Example) {
	heading := regexp.MustCompile(`(?i)^(?:[a-z_]\w*[\s|]+)+(?:return|result|answer|returns)$`)
	var names []string
	for line := range strings.Lines(page) {
		line = strings.Trim(strings.ReplaceAll(line, "`", ""), " \t\n|")
		switch {
		case strings.Trim(line, " |:-") == "":
		case heading.MatchString(line) && len(examples) == 0:
			names = strings.FieldsFunc(line, func(r rune) bool { return r == '|' || unicode.IsSpace(r) })
		case names != nil:
			cells := cellsOf(line)
			if len(cells) != len(names) && len(examples) > 0 {
				return examples
			}
			if last := len(names) - 1; len(cells) == len(names) {
				examples = append(examples, Example{Names: names[:last], Arguments: cells[:last], Returns: cells[last]})
			} else {
				names = nil
			}
		}
	}
	return examples
}

// cellsOf returns the values of a row. Older statements write a string with no quotes.
func cellsOf(row string) (cells []string) {
	for row != "" {
		value, rest, ok := cutValue(row)
		if !ok || rest != "" && !strings.ContainsRune(" \t|", rune(rest[0])) {
			end := strings.IndexAny(row+"\t", "\t|")
			value, rest = looseValue(strings.TrimSpace(row[:end])), row[end:]
		}
		cells, row = append(cells, value), strings.TrimLeft(rest, " \t|")
	}
	return cells
}

// looseValue reads a cell that is written as in Python, or else takes it for a string.
func looseValue(cell string) string {
	asJSON := strings.NewReplacer("'", `"`, "“", `"`, "”", `"`, "True", "true", "False", "false").Replace(cell)
	if value, rest, ok := cutValue(asJSON); ok && rest == "" {
		return value
	}
	quoted, _ := json.Marshal(cell)
	return string(quoted)
}

// Words writes a call as it would be in code, with the arguments cut short if they are long.
func Words(c *spec.Call, input string) string {
	const characters = 60
	var arguments []string
	for i, value := range strings.SplitN(strings.TrimSpace(input), "\n", len(c.Arguments)) {
		value = text.Head(value, characters)
		if i < len(c.Arguments) && !strings.HasPrefix(c.Arguments[i].Name, "[") && c.Arguments[i].Form != "text" {
			value = c.Arguments[i].Name + "=" + value
		}
		arguments = append(arguments, value)
	}
	return c.Name + "(" + strings.Join(arguments, ", ") + ")"
}

// ForBuild returns what a driver must know of a call, or nil if there is none.
func ForBuild(c *spec.Call) *build.Call {
	if c == nil {
		return nil
	}
	nodes := map[string]string{"tree": "tree", "bst": "tree", "linked": "linked"}
	driven := &build.Call{Name: c.Name}
	for _, a := range c.Arguments {
		driven.Nodes = append(driven.Nodes, nodes[a.Form])
	}
	return driven
}

package spec

import (
	"embed"
	"strings"
)

//go:embed shipped/*.spec
var shipped embed.FS

// Shipped returns the description that comes with this package for a problem, such as
// "16236" on BOJ or "programmers-42885".
func Shipped(number string) (*Spec, bool) {
	text, err := shipped.ReadFile("shipped/" + number + ".spec")
	if err != nil {
		return nil, false
	}
	return MustParse(string(text)), true
}

// ShippedNumbers returns the problems that [Shipped] knows, in rising order.
func ShippedNumbers() (numbers []string) {
	files, _ := shipped.ReadDir("shipped")
	for _, file := range files {
		numbers = append(numbers, strings.TrimSuffix(file.Name(), ".spec"))
	}
	return numbers
}

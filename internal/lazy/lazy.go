// Package lazy puts off work that would otherwise be done as every command starts.
package lazy

import (
	"regexp"
	"sync"
)

// Regexp returns a function that compiles an expression on its first call. Compiling all of
// ours takes longer than solving a large input, and most commands use few of them.
func Regexp(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

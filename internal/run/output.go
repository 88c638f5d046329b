package run

import (
	"bytes"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/sharkfuzz/sharkfuzz/internal/lazy"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
)

// A file is one that a run wrote.
type file struct {
	name string // relative to the folder in which the program starts
	data []byte
}

// outputName looks at the starts of words, since "progress" and "transposed" name no output.
var outputName = lazy.Regexp(`(?i:(^|[^a-z])(out|ans|res)|output|answer|result)|[a-z](Out|Ans|Res)|출력|정답|결과`)

func namedLikeOutput(name string) bool { return outputName().MatchString(filepath.Base(name)) }

// outputChoice decides where a program's answer is, at the first run that gives one.
// Deciding for each case would let a log stand in for an answer that was not printed.
type outputChoice struct {
	mu      sync.Mutex
	decided bool
	name    string // of the file; "" for stdout
}

// isStdout reports whether it is known that no file matters.
func (c *outputChoice) isStdout() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.decided && c.name == ""
}

func (c *outputChoice) notes() []note.Note {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.name == "" {
		return nil
	}
	return []note.Note{noteWritesFile(unmark(c.name))}
}

// result returns the attempt's Result, with the program's output as its Stdout.
func (c *outputChoice) result(a attempt) Result {
	c.mu.Lock()
	defer c.mu.Unlock()
	printed := bytes.TrimSpace(a.Stdout)
	if !c.decided && a.answered() {
		c.decided = true
		// After a line such as "done", a file that is plainly the answer still counts.
		if len(printed) == 0 || len(a.files) > 0 && !endsInNumber(printed) && endsInNumber(a.files[0].data) && namedLikeOutput(a.files[0].name) {
			c.name = a.files[0].name
		}
	}
	switch i := slices.IndexFunc(a.files, func(f file) bool { return f.name == c.name }); {
	case i < 0:
	case len(printed) == 0:
		a.Stdout = a.files[i].data
	case a.Status == Exited && slices.Equal(strings.Fields(string(printed)), strings.Fields(string(a.files[i].data))):
		c.name = "" // the file is only a copy, and the first case was one that fails to print
	default:
		a.Stdout = slices.Concat(printed, []byte("\n"), a.files[i].data)
	}
	return a.Result
}

func endsInNumber(output []byte) bool {
	output = bytes.TrimSpace(output)
	_, err := strconv.Atoi(string(output[bytes.LastIndexAny(output, " \t\r\n")+1:]))
	return err == nil
}

package page

import (
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/story"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// A Report is what is said of one program or one run, from top to bottom. Its
// strings are already translated, and are shown as text whatever they hold. Any
// part may be empty.
type Report struct {
	Title    string // such as the name of the user's file
	Headline string
	Context  string // the problem, the seed and the time
	Tone     Tone

	Lead   []Section // what explains the verdict
	Input  Input
	Beside []Section // beside the input: the answers, and the diagnosis
	Prints []Section // what the program wrote, which stands beside the run
	Run    Run
	End    []Section
}

// A Tone is the colour of a report.
type Tone string

// The tones, by their class in page.css.
const (
	Neutral Tone = ""
	Good    Tone = "good"
	Unsure  Tone = "unsure" // a pass that is worth less, or no verdict at all
	Bad     Tone = "bad"
)

// An Input is the text that a program was given.
type Input struct {
	Heading string
	Text    string
	Remark  string // what vouches for it
	Path    string // where it is saved, for one that is too long for the page
}

// A Run is a story to step through.
type Run struct {
	Story    *story.Story // nil if there is none
	Remark   string       // whose run it is
	From, To int          // only these turns; 0 leaves an end open
	Clues    []int        // turns that must be on the page
	// Explain is the command that shows the story, to which the page adds --turns
	// and --html where it leaves turns out.
	Explain string
}

// A Section is a heading and what stands under it. The terminal draws the same ones.
type Section struct {
	Heading string
	Blocks  []Block
	Closed  bool // shown only on request
}

// A Block is a paragraph, a command, or lines of someone's text.
type Block struct {
	Kind  Kind
	Label string // for Command and Listing, if the heading does not say what it is
	Lead  string // stands out before Text, such as the name of a fault
	Text  string
	Lines []Line // for Listing
}

// A Kind says how a Block is drawn.
type Kind string

// The kinds, by their class in page.css.
const (
	Prose   Kind = "prose"
	Aside   Kind = "aside" // of second importance, such as the counts behind a clue
	Point   Kind = "point" // an item of a list
	Command Kind = "command"
	Listing Kind = "listing"
)

// A Line is one line of a Listing: Before, Marked and After in a row.
type Line struct {
	Number                string // empty in a listing without numbers
	Before, Marked, After string
	Ours                  bool // it speaks about the text, as of lines left out
}

// start returns at most n bytes of a text, in whole lines if it can.
func start(whole string, n int) string {
	whole = text.FirstBytes(whole, n)
	if end := strings.LastIndexByte(whole, '\n'); end > n/2 {
		return whole[:end+1]
	}
	return whole
}

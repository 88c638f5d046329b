// Package report shows a result in a terminal, as JSON and as a page. Whatever
// came from a user or their program stays text in all three.
package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/term"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// A View holds the settings of one output stream.
type View struct {
	Lang  i18n.Lang
	Style term.Style
	Width int // columns
}

// say returns a sentence that is safe to print, whatever its arguments hold.
func (v View) say(t i18n.Text, args ...any) string { return term.Safe(v.Lang.Format(t, args...)) }

// oneLine makes a name safe where a line break would pass for our own output.
func oneLine(name string) string {
	return strings.NewReplacer("\n", `\n`, "\t", `\t`).Replace(term.Safe(name))
}

// Notes writes notes, which belong on standard error.
func (v View) Notes(w io.Writer, notes []note.Note) {
	for _, n := range notes {
		fmt.Fprintln(w, v.Style.Yellow(v.say(textNote)), oneLine(text.Ends(n.Message.In(v.Lang), longestSentence)))
	}
}

// FurtherNotes returns the notes on a program without those that its report says already.
func FurtherNotes(r result.Result) []note.Note {
	return slices.DeleteFunc(slices.Clone(r.Notes), func(n note.Note) bool {
		isFact := slices.ContainsFunc(r.Facts, func(fact note.Note) bool { return fact.Code == n.Code })
		return isFact || n.Code == note.ExtraOutput && r.Verdict == result.ExtraOutput || n.Code == note.FamiliesIncomplete && r.InPart()
	})
}

// why returns the compiler's words, or why the job could not be done.
func (v View) why(r result.Result) string {
	if r.Err == nil {
		return ""
	}
	return v.Lang.Error(r.Err)
}

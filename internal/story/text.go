package story

import (
	"bufio"
	"io"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/term"
)

// TextOptions shape the terminal view. The zero value writes every turn in plain
// English, 80 columns wide.
type TextOptions struct {
	Lang     i18n.Lang
	Style    term.Style
	Width    int   // columns; 0 means 80
	MaxLines int   // fold to about this many lines; 0 never folds
	From, To int   // only these turns; 0 leaves an end open
	Clues    []int // turns that a clue points to, which are marked and never folded
}

const (
	defaultWidth = 80
	minWidth     = 40

	// slack is how far a trace may overrun MaxLines: a few lines more are better
	// than a hole in a short run.
	slack = 4

	// minTurnLines is room for one meeting with its arrivals, or one whole step.
	minTurnLines = 10

	// shortRun is the most turns with something to tell that are all shown whatever
	// MaxLines is. A reader follows that many by hand, and needs each to do so.
	shortRun = 10

	// keptTurnLines is the room of a turn that is never folded. It holds all of any
	// turn that a reader would check line by line.
	keptTurnLines = 24
)

// WriteText draws the story for a terminal. It reports whether anything in the
// range was left out that a MaxLines of 0 would show.
func (s *Story) WriteText(w io.Writer, o TextOptions) (folded bool, err error) {
	if o.Width <= 0 {
		o.Width = defaultWidth
	}
	o.Width = max(o.Width, minWidth)
	t := &textView{Story: s, TextOptions: o, out: bufio.NewWriter(w)}
	t.From, t.To = s.Range(o.From, o.To)
	t.next = t.From
	switch {
	case t.From > t.To:
		t.write(t.wrap(i18n.Text{
			En: "Nothing lies in that range: the run is %s.",
			Ko: "그 범위에는 보여 줄 것이 없습니다. 전체 범위: %s",
		}.With(s.Words.Turns.With(1, s.Turns())), unstyled))
	case o.MaxLines > 0:
		t.writeFolded()
	default:
		t.writeAll()
	}
	return t.folded, t.out.Flush()
}

// A textView is one call of WriteText.
type textView struct {
	*Story
	TextOptions
	out    *bufio.Writer // keeps its first error, which Flush returns
	next   int           // the first turn not yet accounted for
	folded bool
	failed bool
}

// writeAll streams, since a whole run can take millions of lines.
func (t *textView) writeAll() {
	t.write(t.key())
	turns := t.worthTelling(t.From, t.To, t.Clues)
	if t.From == 1 || len(turns) == 0 {
		turns = slices.Insert(turns, 0, t.From-1)
	}
	player := t.Play()
	for _, turn := range turns {
		if t.failed {
			return // such as a pager that was closed
		}
		player.Seek(turn)
		t.writeBlock(t.drawBlock(player, turn, 0))
	}
	t.writeEnding()
}

func (t *textView) writeFolded() {
	t.write(t.key())
	for _, b := range t.choose(t.MaxLines - len(t.key()) - len(t.ending())) {
		t.writeBlock(b)
	}
	t.writeEnding()
}

// choose returns the blocks that best fill about room lines. Turns come first.
// Any room left goes to the fault's grid and then to the start, since the lines of
// the turns already say most of what those two show. A short run, and the turns
// that clues point to, are given whatever room they take.
func (t *textView) choose(room int) []block {
	wanted := t.Ranked(t.From, t.To, t.Clues...)
	// Room is shared as if among four turns at most, so that each still says enough.
	limit := max(minTurnLines, t.MaxLines/min(max(len(wanted), 1), 4)-slack)
	if len(wanted) <= shortRun {
		if t.From == 1 || len(wanted) == 0 {
			wanted = append(wanted, t.From-1)
		}
		return Excerpt(t.Story, wanted, len(wanted), func(p Player, turn int) (block, int) {
			return t.drawBlock(p, turn, max(limit, keptTurnLines)), 0
		})
	}
	const gapLine = 1
	keyTurn := t.Ranked(t.From, t.To)[0] // shown even if it alone overflows
	blocks := Excerpt(t.Story, wanted, max(room+slack, len(t.Clues)+1), func(p Player, turn int) (block, int) {
		if slices.Contains(t.Clues, turn) {
			return t.drawBlock(p, turn, max(limit, keptTurnLines)), 0
		}
		b := t.drawBlock(p, turn, limit)
		if turn == keyTurn {
			return b, min(len(b.lines)+gapLine, max(room, 0))
		}
		return b, len(b.lines) + gapLine
	})
	for _, b := range blocks {
		room -= len(b.lines) + gapLine
	}
	for i, b := range blocks {
		if len(b.faultGrid) > room {
			blocks[i].faultGrid = nil
		}
		room -= len(blocks[i].faultGrid)
	}
	if t.From == 1 && blocks[0].turn > 0 && len(blocks) == len(wanted) {
		if start := t.drawBlock(t.Play(), 0, limit); len(start.lines) <= room {
			blocks = slices.Insert(blocks, 0, start)
		}
	}
	return blocks
}

func (t *textView) writeBlock(b block) {
	t.writeGap(b.turn - 1)
	t.next = max(t.next, b.turn+1)
	t.folded = t.folded || b.shortened && b.turn >= t.From
	t.write(b.lines)
	t.write(b.faultGrid)
}

// writeGap accounts for the turns up to last that no block has shown.
func (t *textView) writeGap(last int) {
	if t.next > last {
		return
	}
	what, folded := t.Gap(t.next, last)
	t.folded = t.folded || folded
	t.write(t.wrap(i18n.Text{En: "… %s", Ko: "… %s"}.With(what), t.Style.Dim))
}

func (t *textView) writeEnding() {
	t.writeGap(t.To)
	t.write(t.ending())
}

func (t *textView) key() []string    { return t.wrap(t.Words.TextKey.With(), t.Style.Dim) }
func (t *textView) ending() []string { return t.wrap(t.Ending(), t.Style.Bold) }

func (t *textView) write(lines []string) {
	for _, line := range lines {
		_, err := t.out.WriteString(line + "\n")
		t.failed = err != nil
	}
}

// wrap translates a message, and breaks it at the view's width.
func (t *textView) wrap(m i18n.Message, paint func(string) string) []string {
	return hang(m.In(t.Lang), t.Width, paint)
}

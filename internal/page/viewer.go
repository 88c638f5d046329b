package page

import (
	"fmt"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

// maxIdleTurns is the longest range whose idle turns are worth a frame each.
// They show the path, and what a wrong run does meanwhile.
const maxIdleTurns = 1000

// A viewer is the part of the page that shows a story.
type viewer struct {
	Remark    string
	Rival     string // the heading of the wrong run; empty if there is none
	Departure string
	NextEvent string
	Actor     string
	Key       string
	Ending    string
	Partial   string // says that turns are left out, if any are
	Command   string // makes a page of the first turns that are left out
	Cropped   string // says that cells are left out, if any are
	Run       run

	size int // the bytes of the frames
}

// A run is the data that page.js reads, and describes as the type Run.
type run struct {
	Side      int         `json:"side"`
	Fields    []string    `json:"fields"`
	Marks     [][2]string `json:"marks,omitempty"`
	Numbers   []int       `json:"numbers,omitempty"`
	Departure int         `json:"departure"` // an index of Frames, or -1
	Opening   int         `json:"opening"`   // an index of Frames
	Frames    []frame     `json:"frames"`
	// Beyond makes a page that starts at the first event after all those on this one.
	Beyond string `json:"beyond,omitempty"`
}

func newViewer(lang i18n.Lang, r Run, budget int) *viewer {
	s := r.Story
	v := &viewer{
		Remark:    r.Remark,
		NextEvent: lang.Format(s.Words.NextEvent),
		Actor:     lang.Format(s.Words.Actor),
		Key:       lang.Format(s.Words.PageKey),
		Ending:    s.Ending().In(lang),
		Run:       run{Side: min(s.Reach, s.N)},
	}
	if s.Words.Numbers != nil && v.Run.Side == s.N {
		v.Run.Numbers = slices.Concat(s.Words.Numbers(s.N)...)
	}
	if s.Fault != nil {
		v.Rival = lang.Format(i18n.Text{En: "With %s", Ko: "%s 실수가 있을 때"}, s.Fault.Name)
	}
	if d := s.Departure(); d != nil {
		v.Departure = d.What.In(lang)
	}
	for _, field := range s.Words.Fields {
		v.Run.Fields = append(v.Run.Fields, lang.Format(field))
	}
	for _, mark := range s.Words.Marks {
		v.Run.Marks = append(v.Run.Marks, [2]string{mark.Sign, lang.Format(mark.Name)})
	}
	first, last := s.Range(r.From, r.To)
	v.Run.Frames = story.Excerpt(s, wantedTurns(r, min(first, last), last), budget, func(player story.Player, turn int) (frame, int) {
		f := newFrame(s, lang, player, turn)
		f.Clue = turn > 0 && slices.Contains(r.Clues, turn)
		f.measure()
		return f, f.size
	})
	for _, f := range v.Run.Frames {
		v.size += f.size
	}
	v.Run.Departure = slices.IndexFunc(v.Run.Frames, func(f frame) bool { return s.DepartsAt(f.turn) })
	v.Run.Opening = v.Run.Departure
	if v.Run.Opening < 0 {
		v.Run.Opening = max(0, slices.IndexFunc(v.Run.Frames, func(f frame) bool { return f.Clue }))
	}
	v.noteOmissions(lang, r)
	return v
}

// wantedTurns orders a range as story does, but puts first what stepping needs: the
// most wanted turn, both ends, and the state that the most wanted turn starts from.
func wantedTurns(r Run, first, last int) []int {
	turns, ranked := []int{first - 1, last}, r.Story.Ranked(first, last, r.Clues...)
	if len(ranked) > 0 {
		turns = []int{ranked[0], first - 1, last, ranked[0] - 1}
	}
	turns = append(turns, ranked...)
	if last-first < maxIdleTurns {
		for turn := first; turn <= last; turn++ {
			turns = append(turns, turn)
		}
	}
	seen := make([]bool, last+1)
	return slices.DeleteFunc(turns, func(turn int) bool {
		repeated := seen[turn]
		seen[turn] = true
		return repeated
	})
}

// noteOmissions says what the page leaves out, in all and before each frame, and
// gives the commands that show it.
func (v *viewer) noteOmissions(lang i18n.Lang, r Run) {
	s, frames := r.Story, v.Run.Frames
	// As many turns as this page holds will fit on another.
	command := func(from, to int) string {
		if r.Explain == "" {
			return ""
		}
		to = min(to, from+len(frames))
		return fmt.Sprintf("%s --turns %d-%d --html turns-%[2]d-%[3]d.html", r.Explain, from, to)
	}
	leaveOut := func(from, to int) {
		if v.Partial == "" {
			v.Partial = lang.Format(i18n.Text{
				En: "This page holds only part of the run: %d of its %d states.",
				Ko: "이 페이지에는 전체 %[2]d개 상태 중 %[1]d개만 담았습니다.",
			}, len(frames), s.Turns()+1)
			v.Command = command(from, to)
		}
	}
	lastEvent := frames[0].turn
	for i := 1; i < len(frames); i++ {
		if from, to := frames[i-1].turn+1, frames[i].turn-1; from <= to {
			gap, folded := s.Gap(from, to)
			frames[i].Gap = gap.In(lang)
			if folded {
				leaveOut(from, to)
			}
		}
		if frames[i].Event {
			lastEvent = frames[i].turn
		}
	}
	if last := frames[len(frames)-1].turn; last < s.Turns() {
		leaveOut(last+1, s.Turns())
	}
	if frames[0].turn > 0 {
		leaveOut(1, frames[0].turn)
	}
	if later := slices.IndexFunc(s.Weights[lastEvent+1:], func(w story.Weight) bool { return w >= story.Event }); later >= 0 {
		v.Run.Beyond = command(lastEvent+1+later, s.Turns())
		for i, f := range frames {
			frames[i].More = slices.ContainsFunc(s.Weights[f.turn+1:], func(w story.Weight) bool { return w >= story.Event })
		}
	}
	if side := v.Run.Side; side < s.N {
		v.Cropped = lang.Format(i18n.Text{
			En: "The grid is %[1]d×%[1]d. Only the %[2]d×%[2]d cells around the action are shown and compared.",
			Ko: "격자 크기는 %[1]d×%[1]d입니다. 변화가 일어나는 곳 주변의 %[2]d×%[2]d칸만 표시하고 비교합니다.",
		}, s.N, side)
	}
}

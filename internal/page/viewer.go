package page

import (
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

const (
	// pageBudget is about how many bytes the input and the frames may take together.
	pageBudget = 3_500_000

	// maxIdleTurns is the longest range whose idle turns are worth a frame each.
	// They show the path, and what a wrong run does meanwhile.
	maxIdleTurns = 1000
)

// A viewer is the part of the page that shows a story.
type viewer struct {
	Rival     string // the heading of the wrong run; empty if there is none
	Departure string
	NextEvent string
	Actor     string
	Key       string
	Ending    string
	Partial   string // says that turns are left out, if any are
	Cropped   string // says that cells are left out, if any are
	Run       run
}

// A run is the data that page.js reads, and describes as the type Run.
type run struct {
	Side      int      `json:"side"`
	Fields    []string `json:"fields"`
	Departure int      `json:"departure"` // an index of Frames, or -1
	Frames    []frame  `json:"frames"`
}

func newViewer(p Page) *viewer {
	s, lang := p.Story, p.Lang
	v := &viewer{
		NextEvent: lang.Format(s.Words.NextEvent),
		Actor:     lang.Format(s.Words.Actor),
		Key:       lang.Format(s.Words.PageKey),
		Ending:    s.Ending().In(lang),
		Run:       run{Side: min(s.Reach, s.N)},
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
	first, last := s.Range(p.From, p.To)
	wanted := wantedTurns(s, min(first, last), last)
	v.Run.Frames = story.Excerpt(s, wanted, pageBudget-len(p.Input), func(player story.Player, turn int) (frame, int) {
		f := newFrame(s, lang, player, turn)
		return f, f.size()
	})
	v.Run.Departure = slices.IndexFunc(v.Run.Frames, func(f frame) bool { return s.DepartsAt(f.turn) })
	v.noteOmissions(s, lang)
	return v
}

// wantedTurns orders a range as story does, but puts first what stepping needs:
// both ends, and the state that the most wanted turn starts from.
func wantedTurns(s *story.Story, first, last int) []int {
	turns, ranked := []int{first - 1, last}, s.Ranked(first, last)
	if len(ranked) > 0 {
		turns = append(turns, ranked[0], ranked[0]-1)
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

// noteOmissions says what the page leaves out, in all and before each frame.
func (v *viewer) noteOmissions(s *story.Story, lang i18n.Lang) {
	frames := v.Run.Frames
	partial := frames[0].turn > 0 || frames[len(frames)-1].turn < s.Turns()
	for i := 1; i < len(frames); i++ {
		if from, to := frames[i-1].turn+1, frames[i].turn-1; from <= to {
			gap, folded := s.Gap(from, to)
			frames[i].Gap, partial = gap.In(lang), partial || folded
		}
	}
	if partial {
		v.Partial = lang.Format(i18n.Text{
			En: "This page holds only part of the run: %d of its %d states. For any other part, run sharkfuzz explain with:",
			Ko: "이 페이지에는 전체 %[2]d개 상태 중 %[1]d개만 담았습니다. 다른 구간을 보려면 sharkfuzz explain에 다음 옵션을 붙여 실행하세요:",
		}, len(frames), s.Turns()+1)
	}
	if side := v.Run.Side; side < s.N {
		v.Cropped = lang.Format(i18n.Text{
			En: "The grid is %[1]d×%[1]d. Only the %[2]d×%[2]d cells around the action are shown and compared.",
			Ko: "격자 크기는 %[1]d×%[1]d입니다. 변화가 일어나는 곳 주변의 %[2]d×%[2]d칸만 표시하고 비교합니다.",
		}, s.N, side)
	}
}

package diagnose

import (
	"context"
	"slices"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
)

var textRepaired = i18n.Text{
	En: "%s With the input written that way, it passes %d of %d cases instead of %d.",
	Ko: "%[1]s 입력을 그렇게 바꿔 주면 통과하는 입력이 %[3]d개 중 %[4]d개에서 %[2]d개로 늘어납니다."}

const (
	// A misreading is first tried on this many failures, and dropped if it mends none or one.
	screeningCases = 3
	// It is then tried on this many inputs, failing or not. Trying failures alone would be
	// unfair: a change that merely moves a mistake elsewhere mends those, and breaks others.
	trialCases = 40
	// Among them must be this many failures, so that their going away is not chance.
	minMisread = 8
	// And no more than this share of them may be left, which a second mistake may cause.
	leftAfterRepair = 0.25
)

// A rewritable is a run, with the layout of its input.
type rewritable struct {
	judge.Observation
	layout
}

// findMisreading tries the program on inputs that are written in other ways. It is done
// if one way mends nearly every failure, since clues would only describe the misreading.
func (s *study) findMisreading(ctx context.Context) (done bool, err error) {
	if s.Problem.Call != nil { // a function reads nothing
		return false, nil
	}
	cases, layouts := s.rewritables()
	failures := where(cases, func(c rewritable) bool { return wrong(c.Observation) })
	if len(failures) < minMisread || len(distinctBy(failures, func(c rewritable) string { return c.Expected })) < 2 {
		return false, nil
	}
	// Screening takes the shortest, which are the least likely to be slow when they are misread.
	slices.SortStableFunc(failures, func(a, b rewritable) int { return len(a.text) - len(b.text) })

	trial := rewriteTrial{study: s}
	var best *misreading
	left, allowed := 0, int(leftAfterRepair*float64(len(failures)))
	for _, m := range misreadings(layouts) {
		var changed []rewritable
		for _, c := range failures {
			if len(changed) < screeningCases && m.rewrite(c.layout) != c.text {
				changed = append(changed, c)
			}
		}
		if len(changed) < screeningCases || allowed < 0 {
			continue
		}
		failed, err := trial.failuresWith(ctx, m, changed, 1)
		if err == nil && failed <= 1 {
			if failed, err = trial.failuresWith(ctx, m, cases, allowed); err == nil && failed <= allowed {
				best, left, allowed = &m, failed, failed-1
			}
		}
		if err != nil {
			return false, err
		}
	}
	if best == nil {
		return false, nil
	}
	// Any rewriting seems to mend a program that only fails now and then, so its failures must repeat.
	again, err := s.observe(ctx, []judge.Input{failures[0].Input, failures[1].Input, failures[2].Input})
	if slices.ContainsFunc(again, right) || err != nil {
		return false, err
	}
	if best.code == note.NeedsCRLF {
		s.Result.AddNote(best.code, best.sentence)
	} else {
		s.say(best.code, textRepaired.With(best.sentence, len(cases)-left, len(cases), len(cases)-len(failures)))
	}
	return true, nil
}

// rewritables returns the small fresh runs that can tell one reading from another.
func (s *study) rewritables() (cases []rewritable, layouts []layout) {
	notEmpty, _ := s.notEmptyAmong(s.fresh)
	for _, o := range s.fresh {
		// Any reading of an input is likely to give 0 if the right one does.
		if len(cases) < trialCases && notEmpty(o) && (wrong(o) || !isZero(o.Expected)) && s.within(small, o.Input) {
			l := layoutOf(o.Input)
			cases, layouts = append(cases, rewritable{o, l}), append(layouts, l)
		}
	}
	return cases, layouts
}

// A rewriteTrial runs the program on rewritten inputs, until too many have made it hang.
type rewriteTrial struct {
	*study
	hangs int
}

// failuresWith counts the cases that fail when they are rewritten. It gives up, with a
// count above allowed, once that is passed or a run hangs on what it was given.
func (t *rewriteTrial) failuresWith(ctx context.Context, m misreading, cases []rewritable, allowed int) (failed int, err error) {
	for _, c := range cases {
		if failed > allowed || t.timeLeft <= 0 || t.hangs >= mostHangs {
			return allowed + 1, nil
		}
		start := time.Now()
		o, err := t.Try(ctx, c.Input, m.rewrite(c.layout))
		t.spend(start)
		switch {
		case judge.IsSetAside(err):
			failed++
		case err != nil || timedOut(o):
			t.hangs++
			return allowed + 1, err
		case wrong(o):
			failed++
		}
	}
	return failed, nil
}

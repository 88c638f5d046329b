package builtin

import (
	"slices"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// tested are the tests that every built-in problem gets. They are methods, since only an
// entry knows its problem's types.
type tested interface {
	families(*testing.T)
	events(*testing.T)
	testSet(*testing.T)
	tools(*testing.T)
	shrinking(*testing.T)
	stories(*testing.T)
}

func each(t *testing.T, test func(tested, *testing.T)) {
	for _, p := range All() {
		t.Run(p.Name(), func(t *testing.T) {
			t.Parallel()
			test(p.(tested), t)
		})
	}
}

func TestSolversAgreeOnEveryFamily(t *testing.T)       { each(t, tested.families) }
func TestEveryEventHappens(t *testing.T)               { each(t, tested.events) }
func TestTestSetCoversEverything(t *testing.T)         { each(t, tested.testSet) }
func TestToolsKeepTheirContracts(t *testing.T)         { each(t, tested.tools) }
func TestFaultsShrinkToTheirCorpusCase(t *testing.T)   { each(t, tested.shrinking) }
func TestStoriesShowEveryFaultsDeparture(t *testing.T) { each(t, tested.stories) }

func TestFind(t *testing.T) {
	for _, p := range All() {
		for _, name := range []string{p.Name(), strings.ToUpper(p.Name()), p.Number()} {
			if found, err := Find(name); err != nil || found.Name() != p.Name() {
				t.Errorf("%s: %v, %v", name, found, err)
			}
		}
		if _, err := Find("shark"); err == nil || !strings.Contains(i18n.Korean.Error(err), p.Name()+" ("+p.Number()+")") {
			t.Errorf("the error does not offer %s: %v", p.Name(), err)
		}
	}
}

func TestProbesAndKeywordsBelongToOneProblem(t *testing.T) {
	all := All()
	for i, p := range all {
		t.Run(p.Name(), func(t *testing.T) {
			j, answers := p.Judge(), map[string]bool{}
			for n, probe := range j.Probes {
				answer, err := naiveAnswer(t, p, probe)
				// A short answer counts only together with another sign.
				if err != nil || n == 0 && !unlikely(answer) || len(answer) < 2 || answers[answer] {
					t.Errorf("the answer %q needs more digits, or is not new (%v):\n%s", answer, err, probe)
				}
				answers[answer] = true
				for _, other := range slices.Concat(all[:i], all[i+1:]) {
					if same, _ := naiveAnswer(t, other, probe); same == answer {
						t.Errorf("%s has the same answer to\n%s", other.Name(), probe)
					}
				}
			}
			if len(answers) < 2 || len(j.Keywords) == 0 {
				t.Errorf("%d probes and %d keywords", len(answers), len(j.Keywords))
			}
			for _, other := range slices.Concat(all[:i], all[i+1:]) {
				for _, word := range append(j.Keywords, j.Name) {
					if o := other.Judge(); strings.Contains(strings.Join(append(o.Keywords, o.Name), "/"), word) {
						t.Errorf("a path that names %s has the keyword %q", o.Name, word)
					}
				}
			}
		})
	}
}

func TestJudgeKnowsAnswersAndRegressionCases(t *testing.T) {
	for _, p := range All() {
		t.Run(p.Name(), func(t *testing.T) {
			j := p.Judge()
			if len(j.Fixed) < len(p.Faults()) {
				t.Fatalf("only %d regression cases", len(j.Fixed))
			}
			in, err := j.Fixed[0].Load(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			want, _ := naiveAnswer(t, p, in.String())
			quick, _ := j.Oracle.Answer(t.Context(), in)
			sure, err := j.Oracle.Confirm(t.Context(), in)
			if quick.Text != want || sure.Text != want || err != nil {
				t.Errorf("answers %q and %q (%v), want %q", quick.Text, sure.Text, err, want)
			}
			for output, verdict := range map[string]result.Verdict{want + "\n": result.Pass, want + "7\n": result.WrongAnswer} {
				if got, _ := j.Match(t.Context(), in.String(), want, output); got.Verdict != verdict {
					t.Errorf("%q for %q is %v", output, want, got.Verdict)
				}
			}
		})
	}
}

func BenchmarkAll(b *testing.B) {
	for b.Loop() {
		All()
	}
}

func naiveAnswer(t *testing.T, p Entry, input string) (string, error) {
	naive, _ := p.SolvedBy("naive")
	in, err := naive.Inputs.Verbatim(t.Context(), input)
	if err != nil {
		return "", err
	}
	answer, err := naive.Oracle.Answer(t.Context(), in)
	return answer.Text, err
}

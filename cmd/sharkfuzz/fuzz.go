package main

import (
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/sharkfuzz/sharkfuzz/internal/builtin"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/report"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

func (a *app) fuzzCommand() *cobra.Command {
	var search searchFlags
	var fault string
	cmd := &cobra.Command{
		Use:   "fuzz [PROBLEM]",
		Short: say(i18n.Text{En: "Cross-check the three built-in solvers on generated inputs", Ko: "내장 풀이 셋을 생성한 입력으로 교차 검증합니다"}),
		Long: say(i18n.Text{
			En: `Cross-check the three built-in solvers, state by state, on generated inputs. A
disagreement is shrunk and saved. With no PROBLEM, the problems share the budget.`,
			Ko: `내장 풀이 셋을 생성한 입력으로 턴마다 교차 검증합니다. 불일치가 나오면 줄여서
저장합니다. PROBLEM이 없으면 모든 문제가 시간을 나누어 씁니다.`}),
		Example: `  sharkfuzz fuzz --budget 2s
  sharkfuzz fuzz fireball --fault odd-group --seed 7`,
		Args:              arguments(0, 1),
		ValidArgsFunction: completeProblem,
	}
	search.register(cmd)
	cmd.Flags().StringVar(&fault, "fault", "", say(i18n.Text{En: "add a solver with the known fault `NAME`", Ko: "`NAME` 실수를 한 풀이를 추가합니다"}))
	complete(cmd, "fault", faultsOf)

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		scope, err := search.resolve(cmd)
		if err != nil {
			return err
		}
		problems, err := problemsNamed(optional(args, 0))
		if err == nil {
			problems, err = having(problems, wordFault, fault, faultsOf)
		}
		if err == nil {
			problems, err = having(problems, wordFamily, scope.Family, familiesOf)
		}
		if err != nil {
			return err
		}
		if crosscheck.InWorker() {
			problems[0].Serve()
		}
		scope.Budget = (scope.Budget + time.Duration(len(problems)-1)) / time.Duration(len(problems))

		ctx, stop := interruptible()
		defer stop()
		strays := crosscheck.NoteStrays(builtin.All(), scope.Corpus)
		for _, p := range problems {
			progress := startProgress(p.Name())
			r := withWorker(p).Fuzz(ctx, scope, fault, func(cases int) { progress.Set(result.Searching, cases) })
			progress.Stop()
			r.Notes, strays = append(r.Notes, strays...), nil
			if err := a.showCrossCheck(r, search.json); err != nil || r.Interrupted {
				return err
			}
		}
		return nil
	}
	return cmd
}

// withWorker runs a problem's solvers in a copy of this program, so that one that
// ends its process, as endless recursion does, is a finding.
func withWorker(p crosscheck.Jobs) crosscheck.Jobs {
	self, err := os.Executable()
	if err != nil {
		self = os.Args[0]
	}
	return p.WithWorker(self, "fuzz", p.Name())
}

// showCrossCheck prints a result of fuzz or replay.
func (a *app) showCrossCheck(r result.Result, json bool) error {
	a.count(r)
	view := viewOf(os.Stdout)
	if json {
		return view.JSON(os.Stdout, r, report.Commands{})
	}
	err := view.CrossCheck(os.Stdout, r)
	told := func(n note.Note) bool { return n.Code == note.AlreadyStored || n.Code == note.NotSaved }
	viewOf(os.Stderr).Notes(os.Stderr, slices.DeleteFunc(r.Notes, told))
	if r.Verdict == result.Error && !r.Interrupted {
		a.complain(r.Err)
	}
	return err
}

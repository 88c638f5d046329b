package main

import (
	"context"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
	"github.com/sharkfuzz/sharkfuzz/internal/custom"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/jobs"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
)

func (a *app) replayCommand() *cobra.Command {
	var json bool
	var problem problemFlags
	cmd := &cobra.Command{
		Use:   "replay [DIR]",
		Short: say(i18n.Text{En: "Run stored cases on all three solvers", Ko: "저장된 입력을 내장 풀이 셋으로 실행합니다"}),
		Long: say(i18n.Text{
			En: `Run the embedded corpus, or the one in DIR, on all three solvers, and check the
stored answers. DIR holds a folder for each problem, or the pairs themselves.
With --against or a problem's folder, the accepted programs take the solvers' place.`,
			Ko: `내장된 회귀 테스트 입력 또는 DIR의 입력을 내장 풀이 셋으로 실행하고, 저장된 답을 확인합니다.
DIR에는 문제별 폴더를 두거나 .in, .out 쌍을 바로 둡니다.
--against나 문제 폴더를 주면 내장 풀이 대신 정답 코드로 실행합니다.`}),
		Example: `  sharkfuzz replay
  sharkfuzz replay counterexamples --json
  sharkfuzz replay samples/ --against accepted.cpp --spec input.spec`,
		Args: arguments(0, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			dir := optional(args, 0)
			own, err := problem.open()
			if err != nil {
				return err
			} else if own == nil {
				return a.replay(dir, problem.name, json)
			}
			return a.use(own, custom.Needs{Answers: true}, problem.builtin, func(ctx context.Context, p *judge.Problem) error {
				r := jobs.Replay(ctx, p, dir, language)
				r.Notes = append(r.Notes, own.Notes()...)
				return a.showCrossCheck(r, json)
			})
		},
	}
	problem.register(cmd, "gen")
	cmd.Flags().BoolVar(&json, "json", false, say(i18n.Text{En: "print one JSON object a line", Ko: "한 줄에 JSON 객체 하나씩 출력합니다"}))
	return cmd
}

func (a *app) replay(dir, only string, json bool) error {
	problems, err := problemsNamed(only)
	if err != nil {
		return err
	}
	from := corpus.Embedded()
	if dir != "" {
		if info, err := os.Stat(dir); err != nil {
			return err
		} else if !info.IsDir() {
			return i18n.Text{En: "%s is not a folder", Ko: "%s: 폴더가 아닙니다"}.Errorf(dir)
		}
		from = corpus.Dir(dir)
	}
	loose, err := from.List(".")
	if err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()

	shown := false
	owned := crosscheck.ByOwner(problems, loose)
	for i, p := range problems {
		cases, damage := p.Filed(from)
		cases = append(cases, owned[i]...)
		if len(cases) == 0 && damage == nil {
			continue
		}
		r := withWorker(p).Replay(ctx, cases)
		if damage != nil && !r.Interrupted {
			r.Fail(errors.Join(damage, r.Err))
		}
		if err := a.showCrossCheck(r, json); err != nil || r.Interrupted {
			return err
		}
		shown = true
	}
	if !shown {
		return i18n.Text{
			En: "%s holds no cases: expected PROBLEM/NAME.in with NAME.out, where PROBLEM is one of %s",
			Ko: "%s 폴더에 입력이 없습니다. PROBLEM/NAME.in과 NAME.out이 있어야 합니다(PROBLEM: %s)"}.Errorf(dir, problemNames())
	}
	return nil
}

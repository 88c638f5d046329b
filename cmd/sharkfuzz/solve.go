package main

import (
	"bytes"
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/sharkfuzz/sharkfuzz/internal/builtin"
	"github.com/sharkfuzz/sharkfuzz/internal/custom"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/jobs"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/userfile"
)

func (a *app) solveCommand() *cobra.Command {
	var problem problemFlags
	var solver string
	cmd := &cobra.Command{
		Use:   "solve PROBLEM [FILE]",
		Short: say(i18n.Text{En: "Print the answer to an input, and nothing else", Ko: "입력의 정답만 출력합니다"}),
		Long: say(i18n.Text{
			En: "Print the answer to an input, and nothing else. With no FILE, or -, read standard input.\nIn place of PROBLEM, --against gives any problem's accepted solution.",
			Ko: "입력의 정답만 출력합니다. FILE이 없거나 -이면 표준 입력을 읽습니다.\nPROBLEM 대신 --against로 어떤 문제의 정답 코드든 지정할 수 있습니다."}),
		Example: `  sharkfuzz solve fireball case.in
  sharkfuzz gen tornado --seed 3 | sharkfuzz solve 20057 --solver naive
  sharkfuzz solve --against accepted.cpp --spec input.spec sample.in`,
		ValidArgsFunction: completeProblem,
		RunE: func(cmd *cobra.Command, args []string) error {
			args, err := problem.takeProblem(cmd, args, 1)
			if err != nil {
				return err
			}
			return withInput(optional(args, 0), func(src judge.Source) error { return a.solve(&problem, src, solver) })
		},
	}
	problem.register(cmd, "gen")
	cmd.Flags().StringVar(&solver, "solver", "optimized", say(i18n.Text{En: "solver `NAME`: naive, reference or optimized", Ko: "풀이 `NAME`: naive, reference, optimized 중 하나"}))
	complete(cmd, "solver", builtin.Entry.Solvers)
	return cmd
}

func (a *app) solve(problem *problemFlags, src judge.Source, solver string) error {
	own, err := problem.open()
	if err != nil {
		return err
	}
	job := func(ctx context.Context, p *judge.Problem) error {
		answer, err := jobs.Solve(ctx, p, src)
		if err == nil {
			_, err = fmt.Println(answer)
		}
		return err
	}
	if own == nil { // which starts no process, so Ctrl-C needs no handling
		known, err := builtin.Find(problem.name)
		if err != nil {
			return err
		}
		p, err := known.SolvedBy(solver)
		if err != nil {
			return err
		}
		return job(context.Background(), p)
	}
	// Reading first lets Ctrl-C end a wait for the keyboard.
	data, err := io.ReadAll(io.LimitReader(src, userfile.MaxBytes+1))
	if err != nil {
		return err
	}
	src.Reader = bytes.NewReader(data)
	return a.use(own, custom.Needs{Answers: true}, problem.builtin, job)
}

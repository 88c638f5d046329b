package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/sharkfuzz/sharkfuzz/internal/builtin"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

func solveCommand() *cobra.Command {
	var solver string
	cmd := &cobra.Command{
		Use:   "solve PROBLEM [FILE]",
		Short: say(i18n.Text{En: "Print the answer to an input, and nothing else", Ko: "입력의 정답만 출력합니다"}),
		Long: say(i18n.Text{
			En: "Print the answer to an input, and nothing else. With no FILE, or -, read standard input.",
			Ko: "입력의 정답만 출력합니다. FILE이 없거나 -이면 표준 입력을 읽습니다."}),
		Example: `  sharkfuzz solve fireball case.in
  sharkfuzz gen tornado --seed 3 | sharkfuzz solve 20057 --solver naive`,
		Args:              arguments(1, 2),
		ValidArgsFunction: completeProblem,
		RunE: func(_ *cobra.Command, args []string) error {
			p, err := builtin.Find(args[0])
			if err != nil {
				return err
			}
			return withInput(optional(args, 1), func(src crosscheck.Source) error {
				answer, err := p.Solve(src, solver)
				if err == nil {
					_, err = fmt.Println(answer)
				}
				return err
			})
		},
	}
	cmd.Flags().StringVar(&solver, "solver", "optimized", say(i18n.Text{En: "solver `NAME`: naive, reference or optimized", Ko: "풀이 `NAME`: naive, reference, optimized 중 하나"}))
	complete(cmd, "solver", builtin.Problem.Solvers)
	return cmd
}

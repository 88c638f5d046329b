package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/sharkfuzz/sharkfuzz/internal/catalog"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

func solveCommand() *cobra.Command {
	var solver string
	cmd := &cobra.Command{
		Use:   "solve PROBLEM [FILE]",
		Short: "Print the answer to an input, and nothing else",
		Long:  "Print the answer to an input, and nothing else. With no FILE, or -, read standard input.",
		Example: `  sharkfuzz solve fireball case.in
  sharkfuzz gen tornado --seed 3 | sharkfuzz solve 20057 --solver naive`,
		Args:              arguments(1, 2),
		ValidArgsFunction: completeProblem,
		RunE: func(_ *cobra.Command, args []string) error {
			p, err := catalog.Find(args[0])
			if err != nil {
				return err
			}
			return withInput(optional(args, 1), i18n.English, func(src catalog.Source) error {
				answer, err := p.Solve(src, solver)
				if err == nil {
					_, err = fmt.Println(answer)
				}
				return err
			})
		},
	}
	cmd.Flags().StringVar(&solver, "solver", "optimized", "solver `NAME`: naive, reference or optimized")
	complete(cmd, "solver", catalog.Problem.Solvers)
	return cmd
}

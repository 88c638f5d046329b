package main

import (
	"os"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/spf13/cobra"
)

func faultsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "faults [PROBLEM]",
		Short: say(i18n.Text{En: "List the known faults, with their causes and fixes", Ko: "알려진 실수 유형과 그 원인, 고치는 법을 봅니다"}),
		Example: `  sharkfuzz faults
  sharkfuzz faults tornado --lang ko`,
		Args:              arguments(0, 1),
		ValidArgsFunction: completeProblem,
	}
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		problems, err := problemsNamed(optional(args, 0))
		if err != nil {
			return err
		}
		for _, p := range problems {
			if err := viewOf(os.Stdout).Faults(os.Stdout, p.Name(), p.Faults()); err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}

package main

import (
	"os"

	"github.com/spf13/cobra"
)

func faultsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "faults [PROBLEM]",
		Short: "List the known faults, with their causes and fixes",
		Example: `  sharkfuzz faults
  sharkfuzz faults tornado --lang ko`,
		Args:              arguments(0, 1),
		ValidArgsFunction: completeProblem,
	}
	lang := registerLang(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		problems, err := problemsNamed(optional(args, 0))
		if err != nil {
			return err
		}
		for _, p := range problems {
			if err := viewOf(os.Stdout, lang()).Faults(os.Stdout, p.Name(), p.Faults()); err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}

package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/sharkfuzz/sharkfuzz/internal/builtin"
)

func nameOf(p builtin.Entry) []string { return []string{p.Name()} }

func familiesOf(p builtin.Entry) (names []string) {
	for _, f := range p.Families() {
		names = append(names, f.Name)
	}
	return names
}

func faultsOf(p builtin.Entry) (names []string) {
	for _, f := range p.Faults() {
		names = append(names, f.ID())
	}
	return names
}

// namesIn lists names for the problem in the first argument, or else for all.
func namesIn(args []string, namesOf func(builtin.Entry) []string) (names []string) {
	problems, err := problemsNamed(optional(args, 0))
	if err != nil {
		problems = builtin.All()
	}
	for _, p := range problems {
		names = append(names, namesOf(p)...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// complete has the shell offer names for a flag.
func complete(cmd *cobra.Command, flag string, namesOf func(builtin.Entry) []string) {
	_ = cmd.RegisterFlagCompletionFunc(flag, func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		return namesIn(args, namesOf), cobra.ShellCompDirectiveNoFileComp
	})
}

// completeProblem has the shell offer a problem first, and files after it.
func completeProblem(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	return namesIn(nil, nameOf), cobra.ShellCompDirectiveNoFileComp
}

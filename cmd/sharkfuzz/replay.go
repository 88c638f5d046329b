package main

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/internal/catalog"
)

func (a *app) replayCommand() *cobra.Command {
	var json bool
	cmd := &cobra.Command{
		Use:   "replay [DIR]",
		Short: "Run stored cases on all three solvers",
		Long: `Run the embedded corpus, or the one in DIR, on all three solvers, and check the
stored answers. DIR holds a folder for each problem, or the pairs themselves.`,
		Example: `  sharkfuzz replay
  sharkfuzz replay counterexamples --json`,
		Args: arguments(0, 1),
		RunE: func(_ *cobra.Command, args []string) error { return a.replay(optional(args, 0), json) },
	}
	cmd.Flags().BoolVar(&json, "json", false, "print one JSON object a line")
	return cmd
}

func (a *app) replay(dir string, json bool) error {
	from := corpus.Embedded()
	if dir != "" {
		if info, err := os.Stat(dir); err != nil {
			return err
		} else if !info.IsDir() {
			return fmt.Errorf("%s is not a folder", dir)
		}
		from = corpus.Dir(dir)
	}
	loose, err := from.List(".")
	if err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()

	problems, shown := catalog.All(), false
	// Pairs in no problem's folder belong to the first problem that reads one of them.
	owner := max(0, slices.IndexFunc(problems, func(p catalog.Problem) bool { return slices.ContainsFunc(loose, p.Reads) }))
	for i, p := range problems {
		cases, damage := from.List(p.Name())
		if i == owner {
			cases = append(cases, loose...)
		}
		if len(cases) == 0 && damage == nil {
			continue
		}
		r := p.Replay(ctx, cases)
		if damage != nil && !r.Interrupted {
			if r.Error != "" {
				damage = errors.Join(damage, errors.New(r.Error))
			}
			r.Fail(damage)
		}
		if err := a.showCrossCheck(r, json); err != nil || r.Interrupted {
			return err
		}
		shown = true
	}
	if !shown {
		return fmt.Errorf("%s holds no cases: expected PROBLEM/NAME.in with NAME.out, where PROBLEM is %s", dir, problemNames())
	}
	return nil
}

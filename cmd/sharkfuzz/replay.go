package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/internal/catalog"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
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
	owned := map[int][]corpus.Case{}
	for _, c := range loose {
		owner := crosscheck.Owner(problems, c)
		owned[owner] = append(owned[owner], c)
	}
	// A loose pair that no problem reads is likeliest to be meant for its neighbours' problem.
	likeliest := 0
	for i := range problems {
		if len(owned[i]) > len(owned[likeliest]) {
			likeliest = i
		}
	}
	owned[likeliest] = append(owned[likeliest], owned[-1]...)

	for i, p := range problems {
		cases, damage := p.Filed(from)
		cases = append(cases, owned[i]...)
		if len(cases) == 0 && damage == nil {
			continue
		}
		r := p.Replay(ctx, cases)
		if damage != nil && !r.Interrupted {
			r.Fail(errors.Join(damage, r.Err))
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

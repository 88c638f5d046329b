package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/sharkfuzz/sharkfuzz/internal/catalog"
	"github.com/sharkfuzz/sharkfuzz/internal/report"
)

func explainCommand() *cobra.Command {
	var run report.Run
	var fault, html string
	cmd := &cobra.Command{
		Use:   "explain PROBLEM [FILE]",
		Short: "Show the run on an input turn by turn",
		Long:  "Show the run on an input turn by turn. With no FILE, or -, read standard input.",
		Example: `  sharkfuzz explain fireball case.in
  sharkfuzz explain fireball case.in --fault odd-group --html run.html
  sharkfuzz gen tornado --seed 3 | sharkfuzz explain tornado --turns 1-4 --lang ko`,
		Args:              arguments(1, 2),
		ValidArgsFunction: completeProblem,
	}
	f := cmd.Flags()
	f.StringVar(&fault, "fault", "", "show where a solver with the known fault `NAME` goes wrong")
	f.StringVar(&html, "html", "", "also write the run as a page to `FILE`")
	f.Var(turnsValue{&run.From, &run.To}, "turns", "show only these turns (steps, for tornado)")
	f.BoolVar(&run.All, "all", false, "fold nothing, however long the run is")
	lang := registerLang(cmd)
	complete(cmd, "fault", faultsOf)

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		p, err := catalog.Find(args[0])
		if err = errors.Join(err, checkPagePath(html)); err != nil {
			return err
		}
		return withInput(optional(args, 1), lang(), func(src catalog.Source) error {
			x, err := p.Explain(src, fault)
			if err != nil {
				return err
			}
			if run.From > x.Story.Turns() {
				return fmt.Errorf("--turns starts at %d, but the run has turns 1..%d", run.From, x.Story.Turns())
			}
			run.Problem, run.Input, run.Summary, run.Story, run.Fault = p.Name(), x.Input, x.Summary, x.Story, x.Fault
			view, out := viewOf(os.Stdout, lang()), bufio.NewWriter(os.Stdout)
			if html != "" {
				err = writePage(html, func(w io.Writer) error { return view.ExplainPage(w, run) })
			}
			return errors.Join(err, view.Explain(out, run), out.Flush())
		})
	}
	return cmd
}

package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/sharkfuzz/sharkfuzz/internal/builtin"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/report"
)

func explainCommand() *cobra.Command {
	var run report.Run
	var fault, html string
	cmd := &cobra.Command{
		Use:   "explain PROBLEM [FILE]",
		Short: say(i18n.Text{En: "Show the run on an input turn by turn", Ko: "입력의 실행 과정을 턴마다 봅니다"}),
		Long: say(i18n.Text{
			En: "Show the run on an input turn by turn. With no FILE, or -, read standard input.",
			Ko: "입력의 실행 과정을 턴마다 보여 줍니다. FILE이 없거나 -이면 표준 입력을 읽습니다."}),
		Example: `  sharkfuzz explain fireball case.in
  sharkfuzz explain fireball case.in --fault odd-group --html run.html
  sharkfuzz gen tornado --seed 3 | sharkfuzz explain tornado --turns 1-4 --lang ko`,
		Args:              arguments(1, 2),
		ValidArgsFunction: completeProblem,
	}
	f := cmd.Flags()
	f.StringVar(&fault, "fault", "", say(i18n.Text{En: "show where a solver with the known fault `NAME` goes wrong", Ko: "`NAME` 실수를 한 풀이가 어디서 틀리는지 봅니다"}))
	f.StringVar(&html, "html", "", say(i18n.Text{En: "also write the run as a page to `FILE`", Ko: "실행 과정을 웹 페이지 `FILE`로도 저장합니다"}))
	f.Var(turnsValue{&run.From, &run.To}, "turns", say(i18n.Text{En: "show only these turns (steps, for tornado)", Ko: "이 턴(토네이도는 이동)만 봅니다"}))
	f.BoolVar(&run.All, "all", false, say(i18n.Text{En: "fold nothing, however long the run is", Ko: "아무리 길어도 생략하지 않습니다"}))
	complete(cmd, "fault", faultsOf)

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		p, err := builtin.Find(args[0])
		if err = errors.Join(err, checkPagePath(html)); err != nil {
			return err
		}
		return withInput(optional(args, 1), func(src judge.Source) error {
			x, err := p.Explain(src, fault)
			if err != nil {
				return err
			}
			if run.From > x.Story.Turns() {
				return i18n.Text{En: "--turns starts at %d, but the run has turns 1..%d", Ko: "--turns가 %d부터인데, 이 실행의 턴은 1..%d입니다"}.Errorf(run.From, x.Story.Turns())
			}
			run.Problem, run.Input, run.Summary, run.Story, run.Fault = p.Name(), x.Input, x.Summary, x.Story, x.Fault
			run.Command = explainAgain(cmd, run.Problem, optional(args, 1), fault)
			view, out := viewOf(os.Stdout), bufio.NewWriter(os.Stdout)
			if html != "" {
				err = writePage(html, func(w io.Writer) error {
					if file := optional(args, 1); file != "" && file != "-" {
						return view.ExplainPage(w, run)
					}
					return pageWithInput(w, view, run, html, func(file string) string { return explainAgain(cmd, run.Problem, file, fault) })
				})
			}
			return errors.Join(err, view.Explain(out, run), out.Flush())
		})
	}
	return cmd
}

// pageWithInput writes the page of a run that came from standard input. If the page offers a
// command for the turns that it leaves out, the input is saved beside it, for that command to read.
func pageWithInput(w io.Writer, view report.View, run report.Run, html string, command func(file string) string) error {
	// A name from the contents can only replace a file with itself.
	name := fmt.Sprintf("input-%08x.in", crc32.ChecksumIEEE([]byte(run.Input)))
	file := filepath.Join(filepath.Dir(html), name)
	run.Command = command(file)
	var page bytes.Buffer
	if err := view.ExplainPage(io.MultiWriter(w, &page), run); err != nil || !bytes.Contains(page.Bytes(), []byte(name)) {
		return err
	}
	return replaceFile(file, []byte(run.Input))
}

// explainAgain returns the command that shows the same run. With no file, it reads
// standard input again.
func explainAgain(cmd *cobra.Command, problem, file, fault string) string {
	args := []string{"explain", problem}
	if file != "" && file != "-" {
		args = append(args, notAFlag(file))
	}
	if fault != "" {
		args = append(args, "--fault", fault)
	}
	return commandAgain(cmd, args)
}

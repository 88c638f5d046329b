// Sharkfuzz finds a small counterexample for a solution to a judge's problem, and
// explains it.
//
// Run sharkfuzz --help for the commands.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/term"
)

// The exit statuses.
const (
	exitFound       = 1
	exitTrouble     = 2
	exitInterrupted = 130
)

// version is set by scripts/release.sh.
var version string

func main() { os.Exit(run()) }

func run() int {
	defer prepareConsole()()
	language = languageOf(os.Args[1:])
	a := new(app)
	if err := a.root().Execute(); err != nil {
		a.complain(err)
	}
	return a.status
}

// An app is one run of a command.
type app struct {
	status int // the highest so far
}

func (a *app) root() *cobra.Command {
	root := &cobra.Command{
		Use:   "sharkfuzz",
		Short: say(i18n.Text{En: "Find and explain a small counterexample for a solution", Ko: "풀이의 작은 반례를 찾아 설명합니다"}),
		Long: say(i18n.Text{
			En: `sharkfuzz finds the smallest input it can that a solution gets wrong, and explains it.
For a built-in problem it needs only the source file. For any other it needs an
accepted solution, and a few lines that describe the input.

Exit status: 0 nothing found, 1 a counterexample or disagreement, 2 the job could
not be done, 130 interrupted.`,
			Ko: `sharkfuzz는 풀이가 틀리는 가장 작은 입력을 찾아 설명합니다. 내장된 문제는 소스 파일만
있으면 되고, 그 밖의 문제는 정답 코드와 입력 형식 몇 줄이 필요합니다.

종료 코드: 0 반례 없음, 1 반례 또는 불일치, 2 작업 불가, 130 중단.`}),
		Example: `  sharkfuzz check Main.java
  sharkfuzz check mine.py --against accepted.cpp --spec input.spec
  sharkfuzz explain fireball case.in`,
		Version:       versionName(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(flagError)
	root.AddCommand(a.checkCommand(), a.fuzzCommand(), a.replayCommand(), a.solveCommand(), explainCommand(), a.genCommand(), faultsCommand(), specCommand(), problemsCommand())
	translateCobra(root)
	return root
}

func versionName() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

func usageError(cmd *cobra.Command, err error) error {
	return i18n.Text{En: "%s\nusage: %s; see %s --help", Ko: "%s\n사용법: %s (자세히: %s --help)"}.Errorf(err, cmd.UseLine(), cmd.CommandPath())
}

// arguments returns a check on the number of arguments.
func arguments(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return usageError(cmd, i18n.Text{En: "%s needs a problem: %s", Ko: "%s 명령에는 문제를 지정해야 합니다: %s"}.Errorf(cmd.Name(), problemNames()))
		case len(args) > most:
			return usageError(cmd, i18n.Text{En: "unexpected argument %q", Ko: "필요 없는 인자입니다: %q"}.Errorf(args[most]))
		}
		return nil
	}
}

// complain reports that a job, or a part of it, could not be done.
func (a *app) complain(err error) {
	words := translate(language.Error(err),
		i18n.Text{En: "no such file or directory", Ko: "그런 파일이나 폴더가 없습니다"},
		i18n.Text{En: "permission denied", Ko: "권한이 없습니다"},
		i18n.Text{En: "is a directory", Ko: "폴더입니다"},
		i18n.Text{En: "not a directory", Ko: "폴더가 아닙니다"},
		i18n.Text{En: "The system cannot find the file specified.", Ko: "그런 파일이 없습니다"},
		i18n.Text{En: "The system cannot find the path specified.", Ko: "그런 폴더가 없습니다"},
		i18n.Text{En: "Access is denied.", Ko: "권한이 없습니다"},
		i18n.Text{En: "unknown command", Ko: "없는 명령입니다:"},
		i18n.Text{En: `" for "sharkfuzz"`, Ko: `"`},
		i18n.Text{En: "Did you mean this?", Ko: "이 명령을 찾으시나요?"})
	fmt.Fprintln(os.Stderr, "sharkfuzz:", term.Safe(words))
	a.status = max(a.status, exitTrouble)
}

// count takes a result into the exit status.
func (a *app) count(r result.Result) {
	switch {
	case r.Interrupted:
		a.status = exitInterrupted
	case r.Verdict == result.Error || r.Verdict == result.CompileError:
		a.status = max(a.status, exitTrouble)
	case r.Verdict != result.Pass:
		a.status = max(a.status, exitFound)
	}
}

// interruptible is for commands that have something to finish or clean up. The
// others die of the signal.
func interruptible() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}

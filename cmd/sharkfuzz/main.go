// Sharkfuzz finds the smallest counterexample for a solution to BOJ 20056
// (fireball) or 20057 (tornado), shows it turn by turn, and names the mistake.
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
	a := new(app)
	if err := a.root().Execute(); err != nil {
		a.complain(err.Error())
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
		Short: "Find, show and name the mistake in a solution to BOJ 20056 or 20057",
		Long: `sharkfuzz finds the smallest counterexample it can for a solution to BOJ 20056
(fireball) or 20057 (tornado), shows it turn by turn, and names the mistake.

Exit status: 0 nothing found, 1 a counterexample or disagreement, 2 the job could
not be done, 130 interrupted.`,
		Example: `  sharkfuzz check Main.java
  sharkfuzz explain fireball case.in`,
		Version:       versionName(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(usageError)
	root.AddCommand(a.checkCommand(), a.fuzzCommand(), a.replayCommand(), solveCommand(), explainCommand(), genCommand(), faultsCommand())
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
	return fmt.Errorf("%w\nusage: %s; see %s --help", err, cmd.UseLine(), cmd.CommandPath())
}

// arguments returns a check on the number of arguments.
func arguments(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return usageError(cmd, fmt.Errorf("%s needs a problem: %s", cmd.Name(), problemNames()))
		case len(args) > most:
			return usageError(cmd, fmt.Errorf("unexpected argument %q", args[most]))
		}
		return nil
	}
}

// complain reports that a job, or a part of it, could not be done.
func (a *app) complain(message string) {
	fmt.Fprintln(os.Stderr, "sharkfuzz:", term.Safe(message))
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

package main

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"os"

	"github.com/spf13/cobra"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/internal/catalog"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
	"github.com/sharkfuzz/sharkfuzz/internal/term"
)

// testSetSeed makes the test set the same for everyone.
const testSetSeed = 1

type genFlags struct {
	seed          int64
	count, number int
	family, out   string
}

func genCommand() *cobra.Command {
	g := genFlags{number: -1}
	cmd := &cobra.Command{
		Use:   "gen PROBLEM",
		Short: "Print a valid input, or write a test set",
		Long: `Print one valid input. With --out, write NAME.in and NAME.out pairs instead: the
first --count cases of a seed, or by default a fixed set for judges that covers
every family and limit and catches every known fault.`,
		Example: `  sharkfuzz gen fireball --family pile-up --seed 7
  sharkfuzz gen tornado --out tests
  sharkfuzz gen fireball --family tiny --seed 1 --count 100 --out tiny`,
		Args:              arguments(1, 1),
		ValidArgsFunction: completeProblem,
		RunE:              g.run,
	}
	f := cmd.Flags()
	f.Int64Var(&g.seed, "seed", 0, "seed `N` (default random; for the test set, 1)")
	f.Var(countValue{&g.count, 1, 1_000_000}, "count", "with --out: write this many generated cases")
	f.Var(countValue{&g.number, 0, math.MaxInt32}, "case", "print this case of the seed, from 0 (default a cheap one that the seed picks)")
	f.StringVar(&g.family, "family", "", "use only the generator `NAME`")
	f.StringVar(&g.out, "out", "", "write pairs into `DIR`")
	complete(cmd, "family", familiesOf)
	_ = cmd.MarkFlagDirname("out")
	cmd.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		cmd.Long += familyHelp()
		cmd.Root().HelpFunc()(cmd, args)
	})
	return cmd
}

func familyHelp() (text string) {
	for _, p := range catalog.All() {
		text += fmt.Sprintf("\n\nFamilies of %s:", p.Name())
		for _, f := range p.Families() {
			text += fmt.Sprintf("\n  %-10s %s", f.Name, f.About)
		}
	}
	return text
}

func (g *genFlags) run(cmd *cobra.Command, args []string) error {
	p, err := catalog.Find(args[0])
	switch {
	case err != nil:
		return err
	case g.out == "" && cmd.Flags().Changed("out"):
		return usageError(cmd, errors.New("--out needs the name of a folder"))
	case g.out == "" && g.count > 1:
		return usageError(cmd, errors.New("--count needs --out, since standard output takes one input"))
	case g.out != "" && g.number >= 0:
		return usageError(cmd, errors.New("--case prints one input, and does not go with --out"))
	}
	testSet := g.out != "" && g.count == 0
	if !cmd.Flags().Changed("seed") {
		if g.seed = testSetSeed; !testSet {
			g.seed = randomSeed()
			fmt.Fprintln(os.Stderr, "seed", g.seed)
		}
	}
	switch {
	case testSet:
		return g.write(p.TestSet(g.seed, g.family))
	case g.out != "":
		return g.write(p.Cases(g.seed, g.family, g.count))
	}
	input, err := p.Generate(g.seed, g.family, g.number)
	if err == nil {
		_, err = fmt.Print(input)
	}
	return err
}

func (g *genFlags) write(cases iter.Seq2[crosscheck.Case, error]) error {
	written := 0
	for c, err := range cases {
		if err == nil {
			_, err = corpus.SaveAs(g.out, c.Name, c.Contents)
		}
		if err != nil {
			return err
		}
		written++
	}
	_, err := fmt.Printf("%d cases in %s\n", written, term.Safe(g.out))
	return err
}

package main

import (
	"context"
	"fmt"
	"math"
	"os"

	"github.com/spf13/cobra"

	"github.com/sharkfuzz/sharkfuzz/internal/builtin"
	"github.com/sharkfuzz/sharkfuzz/internal/custom"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/jobs"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/term"
)

// testSetSeed makes the test set the same for everyone.
const testSetSeed = 1

type genFlags struct {
	*app
	problem       problemFlags
	seed          int64
	count, number int
	family, out   string
}

func (a *app) genCommand() *cobra.Command {
	g := genFlags{app: a, number: -1}
	cmd := &cobra.Command{
		Use:   "gen PROBLEM",
		Short: say(i18n.Text{En: "Print a valid input, or write a test set", Ko: "올바른 입력 하나를 출력하거나 테스트 세트를 만듭니다"}),
		Long: say(i18n.Text{
			En: `Print one valid input. With --out, write NAME.in and NAME.out pairs instead: the
first --count cases of a seed, or by default a fixed set for judges that covers
every family and limit and catches every known fault.

In place of PROBLEM, --spec or --gen give any problem's inputs, and --against their
answers.`,
			Ko: `올바른 입력 하나를 출력합니다. --out을 주면 NAME.in과 NAME.out 쌍을 저장합니다.
--count가 있으면 시드의 처음 그만큼을, 없으면 모든 생성기와 제한을 포함하고 알려진
실수를 모두 잡는 채점용 세트를 만듭니다.

PROBLEM 대신 --spec이나 --gen으로 어떤 문제의 입력이든 만들 수 있고, 그 답은
--against의 정답 코드로 구합니다.`}),
		Example: `  sharkfuzz gen fireball --family pile-up --seed 7
  sharkfuzz gen tornado --out tests
  sharkfuzz gen fireball --family tiny --seed 1 --count 100 --out tiny
  sharkfuzz gen --spec input.spec --against accepted.cpp --out set`,
		ValidArgsFunction: completeProblem,
		RunE:              g.run,
	}
	g.problem.register(cmd)
	f := cmd.Flags()
	f.Int64Var(&g.seed, "seed", 0, say(i18n.Text{En: "seed `N` (default random; for the test set, 1)", Ko: "시드 `N` (기본: 무작위, 테스트 세트는 1)"}))
	f.Var(countValue{&g.count, 1, 1_000_000}, "count", say(i18n.Text{En: "with --out: write this many generated cases", Ko: "--out과 함께: 입력을 이 개수만큼 저장합니다"}))
	f.Var(countValue{&g.number, 0, math.MaxInt32}, "case", say(i18n.Text{
		En: "print this case of the seed, from 0 (default a cheap one that the seed picks)",
		Ko: "시드의 이 번호 입력(0부터)을 출력합니다 (기본: 시드가 고르는 가벼운 입력)"}))
	f.StringVar(&g.family, "family", "", say(i18n.Text{En: "use only the generator `NAME`", Ko: "`NAME` 생성기만 씁니다"}))
	f.StringVar(&g.out, "out", "", say(i18n.Text{En: "write pairs into `DIR`", Ko: "입력과 답을 `DIR` 폴더에 저장합니다"}))
	complete(cmd, "family", familiesOf)
	_ = cmd.MarkFlagDirname("out")
	cmd.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		cmd.Long += familyHelp()
		cmd.Root().HelpFunc()(cmd, args)
	})
	return cmd
}

func familyHelp() (text string) {
	for _, p := range builtin.All() {
		text += "\n\n" + say(i18n.Text{En: "Families of %s:", Ko: "%s 문제의 생성기:"}, p.Name())
		for _, f := range p.Families() {
			text += fmt.Sprintf("\n  %-10s %s", f.Name, say(f.About))
		}
	}
	return text
}

func (g *genFlags) run(cmd *cobra.Command, args []string) error {
	_, err := g.problem.takeProblem(cmd, args, 0)
	switch {
	case err != nil:
		return err
	case g.out == "" && cmd.Flags().Changed("out"):
		return usageError(cmd, i18n.Text{En: "--out needs the name of a folder", Ko: "--out에는 폴더 이름이 필요합니다"}.Errorf())
	case g.out == "" && g.count > 1:
		return usageError(cmd, i18n.Text{En: "--count needs --out, since standard output takes one input", Ko: "표준 출력에는 입력 하나만 나오므로 --count에는 --out이 필요합니다"}.Errorf())
	case g.out != "" && g.number >= 0:
		return usageError(cmd, i18n.Text{En: "--case prints one input, and does not go with --out", Ko: "--case는 입력 하나를 출력하므로 --out과 함께 쓸 수 없습니다"}.Errorf())
	}
	own, err := g.problem.open()
	if err != nil {
		return err
	}
	if !cmd.Flags().Changed("seed") {
		g.seed = testSetSeed
		if g.out == "" || g.count > 0 {
			g.seed = randomSeed()
			fmt.Fprintln(os.Stderr, "seed", g.seed)
		}
	}
	needs := custom.Needs{Cases: true, Family: g.family, Answers: g.out != ""}
	return g.use(own, needs, g.problem.builtin, func(ctx context.Context, p *judge.Problem) error {
		if own != nil {
			defer func() { viewOf(os.Stderr).Notes(os.Stderr, own.Notes()) }()
		}
		if g.out != "" {
			return g.write(ctx, p)
		}
		input, err := jobs.Generate(ctx, p, g.seed, g.family, g.number)
		if err == nil {
			_, err = fmt.Print(input)
		}
		return err
	})
}

func (g *genFlags) write(ctx context.Context, p *judge.Problem) (err error) {
	var set jobs.Set
	if g.count == 0 {
		set, err = jobs.TestSet(p, g.seed, g.family)
	} else {
		set, err = jobs.FirstCases(p, g.seed, g.family, g.count)
	}
	if err != nil {
		return err
	}
	written, notes, err := set.Write(ctx, g.out)
	if err != nil {
		return err
	}
	viewOf(os.Stderr).Notes(os.Stderr, notes)
	_, err = fmt.Println(say(i18n.Text{En: "%d cases in %s", Ko: "%[2]s에 입력 %[1]d개를 저장했습니다"}, written, term.Safe(g.out)))
	return err
}

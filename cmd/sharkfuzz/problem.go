package main

import (
	"context"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/sharkfuzz/sharkfuzz/internal/builtin"
	"github.com/sharkfuzz/sharkfuzz/internal/custom"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// problemFlags are the flags that say what a problem is.
type problemFlags struct {
	flags *pflag.FlagSet
	name  string // a built-in problem, a shipped description or a folder
	opts  custom.Options
}

// partFlags are those that give one part of a problem.
var partFlags = []string{"against", "spec", "gen", "validator", "samples", "checker", "interactor", "tolerance", "ignore-case", "any-order"}

// register adds the flags, but for those that make no sense for a command.
func (p *problemFlags) register(cmd *cobra.Command, leaveOut ...string) {
	f := pflag.NewFlagSet("", pflag.ContinueOnError)
	f.StringVar(&p.name, "problem", "", say(i18n.Text{
		En: "the `PROBLEM`: a name or number that \"sharkfuzz problems\" lists, or a folder in testcase.ac's layout",
		Ko: "문제 `PROBLEM`: \"sharkfuzz problems\"에 나오는 이름이나 번호, 또는 testcase.ac 형식의 폴더"}))
	f.StringArrayVar(&p.opts.Accepted, "against", nil, say(i18n.Text{En: "an accepted solution or a brute force in `FILE`; if repeated, all must agree", Ko: "정답 코드나 완전 탐색 풀이 `FILE` (여러 번 쓰면 모두 같은 답을 내야 합니다)"}))
	f.StringVar(&p.opts.Spec, "spec", "", say(i18n.Text{En: "the description of the input, in `FILE`", Ko: "입력 형식을 적은 `FILE`"}))
	f.StringArrayVar(&p.opts.Generators, "gen", nil, say(i18n.Text{En: "a generator in `FILE`, which gets a seed as its argument, or 'FILE {seed} 5'; may be repeated", Ko: "시드를 인자로 받는 생성기 `FILE`, 또는 'FILE {seed} 5' (여러 번 쓸 수 있습니다)"}))
	f.StringVar(&p.opts.Validator, "validator", "", say(i18n.Text{En: "a validator in `FILE`, which exits 0 on a valid input", Ko: "올바른 입력이면 0으로 종료하는 검증기 `FILE`"}))
	f.StringVar(&p.opts.Samples, "samples", "", say(i18n.Text{En: "`DIR` of the statement's samples, as NAME.in and NAME.out", Ko: "문제의 예제(NAME.in, NAME.out)가 든 폴더 `DIR`"}))
	f.StringVar(&p.opts.Checker, "checker", "", say(i18n.Text{En: "a checker in `FILE`, where several answers are right", Ko: "답이 여러 개일 때 쓰는 체커 `FILE`"}))
	f.StringVar(&p.opts.Interactor, "interactor", "", say(i18n.Text{En: "an interactor in `FILE`, for an interactive problem", Ko: "인터랙티브 문제의 인터랙터 `FILE`"}))
	f.BoolVar(&p.opts.Rule.IgnoreCase, "ignore-case", false, say(i18n.Text{En: "take YES for yes", Ko: "대소문자를 구분하지 않습니다"}))
	f.BoolVar(&p.opts.Rule.AnyOrder, "any-order", false, say(i18n.Text{En: "take the lines of an answer, or the values of one line, in any order", Ko: "답의 줄 순서(한 줄이면 값의 순서)를 따지지 않습니다"}))
	f.Var(toleranceValue{&p.opts.Rule.Tolerance}, "tolerance", say(i18n.Text{En: "allow numbers this error, absolute or relative, such as 1e-6", Ko: "허용하는 절대 또는 상대 오차 (예: 1e-6)"}))
	p.flags = cmd.Flags()
	f.VisitAll(func(flag *pflag.Flag) {
		if !slices.Contains(leaveOut, flag.Name) {
			p.flags.AddFlag(flag)
		}
	})
	_ = cmd.MarkFlagDirname("samples")
	_ = cmd.RegisterFlagCompletionFunc("problem", func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return append(namesIn(nil, nameOf), spec.ShippedNumbers()...), cobra.ShellCompDirectiveDefault
	})
}

// givesParts reports whether any part of a problem was given by itself.
func (p *problemFlags) givesParts() bool { return slices.ContainsFunc(partFlags, p.flags.Changed) }

// arguments returns the flags as they were given, for a command that repeats this one.
func (p *problemFlags) arguments() (args []string) {
	for _, name := range append([]string{"problem"}, partFlags...) {
		if !p.flags.Changed(name) {
			continue
		}
		value := p.flags.Lookup(name).Value
		if value.Type() == "bool" {
			args = append(args, strings.TrimSuffix("--"+name+"="+value.String(), "=true"))
			continue
		}
		values := []string{value.String()}
		if list, ok := value.(pflag.SliceValue); ok {
			values = list.GetSlice()
		}
		for _, v := range values {
			args = append(args, "--"+name, v)
		}
	}
	return args
}

// open returns the problem that the flags give, which the caller must close. It returns
// nil where that is a built-in one just as it is, or none at all; name then says which.
func (p *problemFlags) open() (*custom.Parts, error) {
	opts := p.opts
	for _, name := range partFlags {
		if p.flags.Changed(name) && (p.flags.Lookup(name).Value.String() == "" || slices.Contains(slices.Concat(opts.Accepted, opts.Generators), "")) {
			return nil, i18n.Text{En: "--%s needs the name of a file", Ko: "--%s에는 파일 이름이 필요합니다"}.Errorf(name)
		}
	}
	if opts.Checker != "" && opts.Rule.Tolerance > 0 {
		return nil, i18n.Text{En: "give either --checker or --tolerance: a checker decides by itself what error to allow", Ko: "--checker와 --tolerance 중 하나만 쓰세요. 허용 오차는 체커가 정합니다"}.Errorf()
	}
	if opts.Checker != "" && (opts.Rule.IgnoreCase || opts.Rule.AnyOrder) {
		return nil, i18n.Text{
			En: "a checker decides by itself what is right, so --ignore-case and --any-order do not go with it",
			Ko: "체커를 쓰면 체커가 판정하므로 --ignore-case와 --any-order는 함께 쓸 수 없습니다"}.Errorf()
	}
	if opts.Interactor != "" && opts.Checker != "" {
		return nil, i18n.Text{
			En: "an interactor gives the verdict by its exit status, so --checker does not go with it",
			Ko: "인터랙터는 종료 코드로 판정하므로 --checker는 함께 쓸 수 없습니다"}.Errorf()
	}
	// "--against fireball" means its solvers.
	opts.Accepted = slices.DeleteFunc(slices.Clone(opts.Accepted), func(name string) bool {
		_, unknown := builtin.Find(name)
		if info, err := os.Stat(name); unknown != nil || err == nil && !info.IsDir() || p.name != "" && p.name != name {
			return false
		}
		p.name = name
		return true
	})

	known, unknown := builtin.Find(p.name)
	_, shipped := spec.Shipped(p.name)
	info, err := os.Stat(p.name)
	switch folder := err == nil && info.IsDir(); {
	case p.name == "" && !p.givesParts():
		return nil, nil
	case p.name == "":
	case unknown == nil:
		if len(opts.Accepted) == 0 && !slices.ContainsFunc(partFlags[1:], p.flags.Changed) {
			return nil, nil
		}
		opts.Builtin = known.Judge()
	// A student's own folder may well be named by the problem's number.
	case folder && (!shipped || custom.IsFolder(p.name)):
		opts.Folder = p.name
	case shipped:
		opts.Shipped = p.name
	case isNumber(p.name) && (opts.Spec != "" || len(opts.Generators) > 0): // only a label, then
	default:
		return nil, i18n.Text{
			En: "%s\nIt is no folder either, nor one of the descriptions that \"sharkfuzz problems\" lists. For any other problem, use --against FILE with --spec FILE.",
			Ko: "%s\n폴더도 아니고 \"sharkfuzz problems\"에 나오는 입력 형식도 아닙니다. 그 밖의 문제에는 --against FILE과 --spec FILE을 쓰세요."}.Errorf(unknown)
	}
	opts.Reserved = []string{reportsFolder}
	for _, b := range builtin.All() {
		opts.Reserved = append(opts.Reserved, b.Name(), b.Number())
	}
	return custom.Open(opts)
}

func isNumber(name string) bool { return name != "" && strings.Trim(name, "0123456789") == "" }

// isProblem reports whether an argument can name a problem, as an input's file cannot.
func isProblem(name string) bool {
	_, unknown := builtin.Find(name)
	_, shipped := spec.Shipped(name)
	info, err := os.Stat(name)
	return unknown == nil || shipped || err == nil && info.IsDir()
}

// takeProblem takes a command's first argument for its problem, unless flags give that.
// It returns the rest, of which there may be most.
func (p *problemFlags) takeProblem(cmd *cobra.Command, args []string, most int) ([]string, error) {
	if p.name == "" && (!p.givesParts() || len(args) > most || len(args) > 0 && isProblem(args[0])) {
		if err := arguments(1, 1+most)(cmd, args); err != nil {
			return nil, err
		}
		p.name = args[0]
		return args[1:], nil
	}
	return args, arguments(0, most)(cmd, args)
}

// use does a job on the problem that the flags give, which it prepares first and closes
// afterwards. An interrupt gives the exit status, and no error.
func (a *app) use(own *custom.Parts, needs custom.Needs, known func() (*judge.Problem, error), job func(context.Context, *judge.Problem) error) (err error) {
	ctx, stop := interruptible()
	defer stop()
	var problem *judge.Problem
	if own == nil {
		problem, err = known()
	} else {
		defer own.Close()
		problem, err = &own.Problem, own.Prepare(ctx, needs)
	}
	if err == nil {
		err = job(ctx, problem)
	}
	if ctx.Err() != nil {
		a.status = exitInterrupted
		return nil
	}
	return err
}

// builtin returns the built-in problem that the flags name.
func (p *problemFlags) builtin() (*judge.Problem, error) {
	known, err := builtin.Find(p.name)
	if err != nil {
		return nil, err
	}
	return known.Judge(), nil
}

// A toleranceValue is an error that a number may have.
type toleranceValue struct{ x *float64 }

func (toleranceValue) Type() string { return "X" }

func (v toleranceValue) String() string { return strconv.FormatFloat(*v.x, 'g', -1, 64) }

func (v toleranceValue) Set(text string) error {
	x, err := strconv.ParseFloat(strings.Replace(text, "10^", "1e", 1), 64) // as statements write it
	if err != nil || math.IsNaN(x) || x < 0 || x >= 1 {
		return i18n.Text{En: "want a number from 0 to below 1, such as 1e-6 or 0.001", Ko: "1e-6, 0.001처럼 0 이상 1 미만의 수를 쓰세요"}.Errorf()
	}
	*v.x = x
	return nil
}

package main

import (
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sharkfuzz/sharkfuzz/internal/builtin"
	"github.com/sharkfuzz/sharkfuzz/internal/check"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
)

const defaultCorpus = "counterexamples"

// searchFlags are the flags that check and fuzz share.
type searchFlags struct {
	scope judge.Scope
	json  bool
}

func (s *searchFlags) register(cmd *cobra.Command) {
	s.scope.Budget = check.DefaultBudget
	f := cmd.Flags()
	f.Int64Var(&s.scope.Seed, "seed", 0, say(i18n.Text{En: "seed `N` of the generated cases (default random)", Ko: "입력을 만드는 시드 `N` (기본: 무작위)"}))
	f.Var(durationValue{&s.scope.Budget}, "budget", say(i18n.Text{En: "how long to search", Ko: "반례를 찾는 시간"}))
	f.Var(countValue{&s.scope.Cases, 0, math.MaxInt32}, "cases", say(i18n.Text{En: "try this many generated cases, in place of the default budget", Ko: "기본 시간 대신, 만든 입력을 이 개수만큼 시도합니다"}))
	f.StringVar(&s.scope.Family, "family", "", say(i18n.Text{En: "use only the generator `NAME` (see gen --help)", Ko: "`NAME` 생성기만 씁니다 (gen --help 참고)"}))
	f.Var(countValue{&s.scope.Jobs, 1, 256}, "jobs", say(i18n.Text{En: "cases to run at once (default all cores)", Ko: "동시에 실행할 입력 수 (기본: 코어 수)"}))
	f.StringVar(&s.scope.Corpus, "corpus", defaultCorpus, say(i18n.Text{En: "`DIR` of saved cases, which are run first and added to", Ko: "반례를 저장하는 폴더 `DIR`. 여기 있는 입력을 먼저 실행합니다"}))
	f.BoolVar(&s.json, "json", false, say(i18n.Text{En: "print one JSON object a line", Ko: "한 줄에 JSON 객체 하나씩 출력합니다"}))
	complete(cmd, "family", familiesOf)
	_ = cmd.MarkFlagDirname("corpus")
}

// resolve fills in the defaults that depend on other flags, or on chance.
func (s *searchFlags) resolve(cmd *cobra.Command) (judge.Scope, error) {
	scope, changed := s.scope, cmd.Flags().Changed
	if !changed("seed") {
		scope.Seed = randomSeed()
	}
	if changed("cases") && (!changed("budget") || scope.Cases == 0) {
		scope.Budget = 0
	}
	if scope.Jobs == 0 {
		scope.Jobs = runtime.GOMAXPROCS(0)
	}
	if scope.Corpus == "" {
		return scope, i18n.Text{En: "--corpus needs the name of a folder", Ko: "--corpus에는 폴더 이름이 필요합니다"}.Errorf()
	}
	return scope, nil
}

// randomSeed is short enough to type again.
func randomSeed() int64 { return 1 + rand.Int64N(999_999) }

// problemsNamed returns the problem that name names, or all if it is empty.
func problemsNamed(name string) ([]builtin.Entry, error) {
	if name == "" {
		return builtin.All(), nil
	}
	p, err := builtin.Find(name)
	return []builtin.Entry{p}, err
}

var (
	wordFamily = i18n.Text{En: "family", Ko: "생성기"}
	wordFault  = i18n.Text{En: "fault", Ko: "실수 유형"}
)

// having keeps the problems that have a family or a fault of some name.
func having(problems []builtin.Entry, what i18n.Text, name string, namesOf func(builtin.Entry) []string) ([]builtin.Entry, error) {
	if name == "" {
		return problems, nil
	}
	var kept []builtin.Entry
	var known []string
	for _, p := range problems {
		if slices.Contains(namesOf(p), name) {
			kept = append(kept, p)
		}
		known = append(known, say(i18n.Text{En: "%s has %s", Ko: "%s: %s"}, p.Name(), strings.Join(namesOf(p), ", ")))
	}
	if len(kept) == 0 {
		return nil, i18n.Text{En: "unknown %s %q: %s", Ko: "없는 %s입니다: %q. %s"}.Errorf(what, name, strings.Join(known, "; "))
	}
	return kept, nil
}

func problemNames() string {
	var names []string
	for _, p := range builtin.All() {
		names = append(names, p.Name())
	}
	return strings.Join(names, ", ")
}

func optional(args []string, i int) string {
	if i < len(args) {
		return args[i]
	}
	return ""
}

package main

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/sharkfuzz/sharkfuzz/internal/catalog"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

const defaultCorpus = "counterexamples"

// searchFlags are the flags that check and fuzz share.
type searchFlags struct {
	scope crosscheck.Scope
	json  bool
}

func (s *searchFlags) register(cmd *cobra.Command) {
	s.scope.Budget = 10 * time.Second
	f := cmd.Flags()
	f.Int64Var(&s.scope.Seed, "seed", 0, "seed `N` of the generated cases (default random)")
	f.Var(durationValue{&s.scope.Budget}, "budget", "how long to search")
	f.Var(countValue{&s.scope.Cases, 0, math.MaxInt32}, "cases", "try this many generated cases, in place of the default budget")
	f.StringVar(&s.scope.Family, "family", "", "use only the generator `NAME` (see gen --help)")
	f.Var(countValue{&s.scope.Jobs, 1, 256}, "jobs", "cases to run at once (default all cores)")
	f.StringVar(&s.scope.Corpus, "corpus", defaultCorpus, "`DIR` of saved cases, which are run first and added to")
	f.BoolVar(&s.json, "json", false, "print one JSON object a line")
	complete(cmd, "family", familiesOf)
	_ = cmd.MarkFlagDirname("corpus")
}

// resolve fills in the defaults that depend on other flags, or on chance.
func (s *searchFlags) resolve(cmd *cobra.Command) (crosscheck.Scope, error) {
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
		return scope, errors.New("--corpus needs the name of a folder")
	}
	return scope, nil
}

// randomSeed is short enough to type again.
func randomSeed() int64 { return 1 + rand.Int64N(999_999) }

// registerLang adds --lang, and returns a function that gives the language once
// the flags are parsed.
func registerLang(cmd *cobra.Command) func() i18n.Lang {
	var lang i18n.Lang
	cmd.Flags().Var(langValue{&lang}, "lang", "language of the report (default by locale)")
	_ = cmd.RegisterFlagCompletionFunc("lang", cobra.FixedCompletions([]string{"en", "ko"}, cobra.ShellCompDirectiveNoFileComp))
	return func() i18n.Lang {
		if lang == "" {
			return i18n.FromLocale(os.Getenv)
		}
		return lang
	}
}

// problemsNamed returns the problem that name names, or all if it is empty.
func problemsNamed(name string) ([]catalog.Problem, error) {
	if name == "" {
		return catalog.All(), nil
	}
	p, err := catalog.Find(name)
	return []catalog.Problem{p}, err
}

// having keeps the problems that have a family or a fault of some name.
func having(problems []catalog.Problem, what, name string, namesOf func(catalog.Problem) []string) ([]catalog.Problem, error) {
	if name == "" {
		return problems, nil
	}
	var kept []catalog.Problem
	var known []string
	for _, p := range problems {
		if slices.Contains(namesOf(p), name) {
			kept = append(kept, p)
		}
		known = append(known, fmt.Sprintf("%s has %s", p.Name(), strings.Join(namesOf(p), ", ")))
	}
	if len(kept) == 0 {
		return nil, fmt.Errorf("unknown %s %q: %s", what, name, strings.Join(known, "; "))
	}
	return kept, nil
}

func problemNames() string {
	var names []string
	for _, p := range catalog.All() {
		names = append(names, p.Name())
	}
	return strings.Join(names, " or ")
}

func optional(args []string, i int) string {
	if i < len(args) {
		return args[i]
	}
	return ""
}

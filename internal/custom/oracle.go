package custom

import (
	"context"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/call"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/judge/match"
	"github.com/sharkfuzz/sharkfuzz/internal/oracle"
	"github.com/sharkfuzz/sharkfuzz/internal/tool"
)

// This file chooses what judges the answers, from what the user has.

func (p *Parts) hasReference() bool { return len(p.references) > 0 || p.opts.Builtin != nil }

func (p *Parts) chooseOracle(ctx context.Context, needs Needs) {
	rule := p.opts.Rule
	rule.Values, needs.Build.Call = p.Call != nil, call.ForBuild(p.Call)
	if p.opts.Folder != "" || p.opts.Shipped != "" {
		rule.Spacing = match.AlwaysCounts
	}
	p.reference = &oracle.Reference{
		Programs: p.references, AskAll: len(p.opts.Accepted) > 0, Builtin: p.opts.Builtin,
		Inputs: p.inputs, Matcher: rule, TimeLimit: max(p.opts.TimeLimit, p.Limits.Time),
	}
	if !p.reference.AskAll { // the first answers every case, so let it be a quick one
		slices.SortStableFunc(p.references, func(a, b *tool.Program) int { return a.Slowness() - b.Slowness() })
	}
	if p.checker != nil {
		p.reference.Checker = &oracle.Checker{Program: p.checker, Alone: !p.hasReference()}
	}
	if p.opts.Builtin == nil || p.checker != nil || rule != (match.Rule{}) {
		p.Match = p.reference.Match
	}
	p.ManyAnswers = p.checker != nil || p.interactor != nil || rule.AnyOrder

	switch {
	case p.interactor != nil:
		p.Oracle = oracle.None{Inputs: p.inputs, Judged: true}
		p.Interact = (&oracle.Interactor{Program: p.interactor}).Interact
	case p.hasReference():
		p.Oracle = p.reference
		if len(p.opts.Accepted) == 1 && p.opts.Builtin == nil && p.checker == nil {
			p.Reference = p.references[0].Name()
			p.Authority = textFromReference.With(p.references[0].Name())
		}
	case p.checker == nil && len(needs.Programs) > 1:
		p.vote = &oracle.Vote{Voters: buildVoters(ctx, needs), Inputs: p.inputs, Match: p.Match}
		p.Oracle, p.Authority = p.vote, textFromVote.With()
	default:
		p.Oracle = oracle.None{Inputs: p.inputs, Judged: p.checker != nil}
	}
}

// buildVoters leaves out the programs that cannot be built, whose own checks will say why.
func buildVoters(ctx context.Context, needs Needs) (voters []*oracle.Voter) {
	var programs []*tool.Program
	for _, path := range needs.Programs {
		programs = append(programs, &tool.Program{Path: path, Options: needs.Build})
	}
	for i, err := range tool.BuildAll(ctx, programs) {
		if err == nil {
			voters = append(voters, &oracle.Voter{Path: programs[i].Path, Program: programs[i].Built})
		}
	}
	return voters
}

// proveOracle learns what the oracle can do, and returns an error if it would pass any program.
func (p *Parts) proveOracle(ctx context.Context, seed int64) error {
	switch {
	case p.interactor != nil:
		return nil
	case p.hasReference():
		if len(p.opts.Accepted) > 0 { // a folder's solutions were accepted at its limits
			p.reference.LearnReach(ctx)
		}
		return p.reference.Prove(ctx, seed)
	case p.checker != nil:
		return p.reference.Checker.ProveAlone(ctx, judge.SmallInputs(ctx, p.inputs, seed))
	case p.vote != nil:
		return p.vote.Prove(ctx, seed)
	}
	return nil
}

var (
	textFromReference = i18n.Text{
		En: "The expected answer is that of %s. If that file was never accepted, it may be the one that is wrong.",
		Ko: "정답은 %s의 출력입니다. 채점을 통과한 적이 없는 코드라면 그쪽이 틀렸을 수도 있습니다."}
	textFromVote = i18n.Text{
		En: "The programs disagree on this input. A majority is no proof: work it out by hand.",
		Ko: "이 입력에서 프로그램들의 답이 갈립니다. 다수의 답이 정답이라는 보장은 없으니 손으로 풀어 보세요."}
	textInteractiveHasNoAnswer = i18n.Text{
		En: "an interactive problem has no answer to print or store",
		Ko: "인터랙티브 문제에는 출력하거나 저장할 답이 없습니다"}
)

var textNoInteractor = i18n.Text{
	En: "%s is an interactive problem, and has no interactor: name one with --interactor FILE",
	Ko: "%s 폴더는 인터랙티브 문제인데 인터랙터가 없습니다. --interactor FILE로 지정하세요"}

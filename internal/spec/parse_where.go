package spec

import "github.com/sharkfuzz/sharkfuzz/internal/i18n"

// This file parses conditions, and puts each at its statement.

func (p *parser) parseWhere() (where []*expr, err error) {
	for more := p.accept("where"); more; more = p.accept(",") && p.peek(0).kind != endOfLine {
		e, err := p.condition()
		if err != nil {
			return nil, err
		}
		where = append(where, e)
	}
	return where, nil
}

func (p *parser) parseOwnWhere() error {
	if len(p.block.body) == 0 {
		return p.peek(0).at.mistake(i18n.Text{En: `"where" is about the lines above it, and there are none`, Ko: `"where"는 그 위의 줄에 대한 조건인데, 위에 줄이 없습니다`})
	}
	where, err := p.parseWhere()
	for _, e := range where {
		if err := p.addCondition(e, nil); err != nil {
			return err
		}
	}
	return p.endLine(err)
}

// addCondition resolves a condition that was written on a line, or on its own if that
// is nil. Each part goes to the last statement that it mentions, so that it is met, and
// a breach is reported, as early as can be.
func (p *parser) addCondition(written *expr, line *stmt) error {
	var conds []*cond
	for _, part := range conjuncts(written) {
		b := p.binder()
		c, err := b.condition(part, line)
		if err != nil {
			return err
		}
		c.written, conds = written.at, append(conds, c)
	}
	for _, c := range conds {
		k := len(p.block.body) - 1
		for k > 0 && !c.mentions(p.block.body[k].holds) {
			k--
		}
		p.block.body[k].conds = append(p.block.body[k].conds, c)
	}
	return nil
}

func conjuncts(e *expr) (parts []*expr) {
	if e.op != "and" && e.op != opChain {
		return []*expr{e}
	}
	for _, arg := range e.args {
		parts = append(parts, conjuncts(arg)...)
	}
	return parts
}

// shareConditions gives each condition at the end of a line to every alternative that has its names.
func (p *parser) shareConditions(where []*expr, alternatives []*axis) error {
	last := alternatives[len(alternatives)-1]
	last.body[0].conds = nil
	for _, e := range where {
		var err error
		used := false
		for _, p.block = range alternatives {
			err = p.addCondition(e, p.block.body[0])
			used = used || err == nil
		}
		if !used {
			return err
		}
	}
	return nil
}

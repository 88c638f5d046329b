package spec

import "slices"

// imply adds what a condition demands of the sizes before it: connected(n, a, b) needs
// n-1 edges, and distinct(p) as many values to choose from as p has. Sizes are then put
// right before anything is drawn for them.
func (s *Spec) imply(c *cond, st *stmt) {
	op := func(op string, a, b *expr) *expr {
		if a == nil || b == nil {
			return nil
		}
		return &expr{op: op, args: []*expr{a, b}, at: c.written}
	}
	one := constant(1)
	// size is how many values a list has, and ends the bounds of its SET, if those are known in advance.
	size := func(list *expr) *expr {
		if list.single() == nil || list.path == nil || list.ofStrings() {
			return nil
		}
		n := one
		for _, a := range list.path {
			n = op("*", n, known(a.hi, list))
			if a.free() {
				return nil
			}
		}
		return n
	}
	ends := func(list *expr) (lo, hi *expr) {
		if f := list.single(); f != nil && len(f.ranges) == 1 {
			return known(f.ranges[0].lo, list), known(f.ranges[0].hi, list)
		}
		return nil, nil
	}
	// No list is longer than MaxValues, and the cap keeps products of widths within 64 bits.
	capped := func(e *expr) *expr { return op("min", e, constant(MaxValues)) }
	width := func(lo, hi *expr) *expr {
		if lo != nil && hi != nil && lo.op == opConst && hi.op == opConst {
			return constant(int(min(distance(lo.value, hi.value), MaxValues)) + 1)
		}
		return capped(op("+", op("-", hi, lo), one))
	}
	var demands []*expr
	switch c.op {
	case "connected":
		demands = append(demands, op(">=", size(c.args[1]), op("-", known(c.args[0], c.args[1]), one)))
	case "acyclic":
		// Distinct edges with no cycle never join two vertices twice. Left to themselves, the two
		// repairs would undo each other, as turning an edge round makes it a repeat.
		if slices.ContainsFunc(st.conds, func(other *cond) bool {
			return other.op == "distinct" && len(other.args) == 2 && other.args[0].single() == c.args[0].single() && other.args[1].single() == c.args[1].single()
		}) {
			simple := &cond{expr: &expr{op: "simple", args: c.args, at: c.at}, implied: c, written: c.written}
			st.conds = append(st.conds, simple)
			s.imply(simple, st)
		}
	case "simple":
		loA, hiA := ends(c.args[0])
		loB, hiB := ends(c.args[1])
		n := width(op("min", loA, loB), op("max", hiA, hiB))
		demands = append(demands, op("<=", size(c.args[0]), op("/", op("*", n, op("-", n, one)), constant(2))))
	case "distinct":
		if list := c.args[0]; len(c.args) == 1 && list.single() != nil && list.ofStrings() && len(list.path) == 2 && list.path[0].kind == records {
			list.path[0].differing = list.single()
		}
		choices := one
		for _, list := range c.args {
			choices = capped(op("*", choices, width(ends(list))))
		}
		demands = append(demands, op("<=", size(c.args[0]), choices))
	}
	if call, rel, other := c.about("count"); call != nil && satisfying(rel, 0).lo >= 0 {
		demands = append(demands, op(">=", size(call.args[0]), known(other, call.args[0])))
	}
	if call, rel, other := c.about("sum"); call != nil && call.axis != nil && rel[0] == '<' && other.op == opConst {
		demands = append(demands, op(rel, call.args[0], other)) // no one record may pass the limit on all
	} else if call != nil && call.axis == nil && len(call.args) == 1 && other.op == opConst {
		lo, hi := ends(call.args[0])
		if r := satisfying(rel, 0); r.lo >= 0 && hi != nil && hi.op == opConst && hi.value > 0 {
			demands = append(demands, op(">=", size(call.args[0]), constant(other.value/hi.value+truth(other.value%hi.value > 0))))
		}
		if r := satisfying(rel, 0); r.hi <= 0 && lo != nil && lo.op == opConst && lo.value > 0 {
			demands = append(demands, op("<=", size(call.args[0]), constant(other.value/lo.value)))
		}
	}
	for _, demand := range demands {
		if demand == nil {
			continue
		}
		st = s.axes[0].body[0]
		for _, f := range s.fields {
			if demand.mentions(func(g *field) bool { return g == f }) {
				st = f.stmt
			}
		}
		st.conds = append(st.conds, &cond{expr: demand, implied: c, written: c.written})
	}
}

// known returns e if it has one value for a whole list, from single values before the list; otherwise nil.
func known(e, list *expr) *expr {
	ok := e != nil && list.single() != nil
	e.walk(func(x *expr) {
		ok = ok && x.op != opPosition && x.op != opEach && x.rank == 0 && !slices.ContainsFunc(x.fields, func(f *field) bool {
			return f.isList() || !list.scope.within(f.home) || f.id >= list.fields[0].id
		})
	})
	if !ok {
		return nil
	}
	return e
}

package spec

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// A source decides whatever a description leaves open.
type source interface {
	// value returns a member of allowed, which is not empty.
	value(b *filler, f *field, allowed set) int
	// length returns the length of a free axis, from lo to hi.
	length(b *filler, a *axis, lo, hi int) int
	// alternative returns the index of one of a line's alternatives.
	alternative(b *filler, st *stmt) int
}

// simplest is the source for what shrinking has to add.
type simplest struct{}

func (simplest) value(_ *filler, f *field, allowed set) int { return f.simplest(allowed) }
func (simplest) length(_ *filler, _ *axis, lo, _ int) int   { return lo }
func (simplest) alternative(*filler, *stmt) int             { return 0 }

// A filler builds a valid input. It walks the description, takes each value from an old
// input where that has one and from a source otherwise, and repairs each condition as it
// comes to it. Generating, decoding and the repair after a shrinker's edit are all this.
type filler struct {
	env
	source source
	rand   *rand.Rand
	// random says that the source draws at random, so that asking it again is a good way
	// to repair a value. Otherwise a value is changed as little as can be.
	random bool
	keep   []bool // by parameter: those that repairing should change last; may be nil

	old   *data
	oldAt []int // by axis: the item of old that matches the position, or -1

	lengths  []int // by axis: the length of the list being filled
	total    int   // values so far
	room     int   // the most values, since a repair may raise a size far above what was meant
	pinned   map[cell]bool
	cut      bool // a count was lowered, so the rest of the statement's conditions must wait for the next pass
	cutting  bool // the old input is being cut to the limits of the Spec
	redraws  int  // how many times the current record has been drawn before
	retrying bool // a record is being drawn again, and its style may be what failed
	obstacle obstacle
	scratch  [2]interval // for the SET of the field being filled
}

// An obstacle is why an input could not be built. Its text takes the text of the place.
type obstacle struct {
	at  *place
	why i18n.Text
}

var (
	cannotBeMet = i18n.Text{
		En: "no input was found that meets %s; check it against the limits, or leave it to a validator",
		Ko: "조건 %s에 맞는 입력을 찾지 못했습니다. 제한과 어긋나지 않는지 확인하거나 검증기(validator)에 맡기세요",
	}
	hasNoValue  = i18n.Text{En: "%s allows no value; check its limits", Ko: "%s에 맞는 값이 없습니다. 제한을 확인하세요"}
	badLength   = i18n.Text{En: "the length %s is never a possible one; check its limits", Ko: "길이 %s: 가능한 값이 없습니다. 제한을 확인하세요"}
	isAmbiguous = i18n.Text{
		En: "an input cannot be read back, since nothing shows where %s ends; give its length first, or end it with a sentinel",
		Ko: "%s의 끝을 알 수 없어 입력을 다시 읽을 수 없습니다. 길이를 먼저 주거나 끝을 알리는 줄을 두세요",
	}
)

func (s *Spec) newFiller(source source, r *rand.Rand) *filler {
	n := len(s.axes)
	ints := make([]int, 3*n)
	return &filler{env: env{data: &data{spec: s}, at: ints[:n:n]}, source: source, rand: r, oldAt: ints[n : 2*n], lengths: ints[2*n:], room: MaxValues}
}

func (b *filler) blocked(at *place, why i18n.Text) bool {
	if b.failed != nil {
		at, why = &b.failed.at, b.why
	}
	b.obstacle = obstacle{at, why}
	return false
}

// exhausted bounds the search for one input by its size, since a condition may be impossible.
func (b *filler) exhausted() bool { return b.work > 100_000+min(200*b.total, 2_000_000+20*b.total) }

// fill builds an input that is as like old as can be, or from the source alone if that is nil.
func (b *filler) fill(old *data) (Value, bool) {
	// A repair may change a value that others depend on, and another pass then adapts those.
	const passes = 6
	s := b.spec
	b.obstacle = obstacle{&s.axes[0].body[0].at, cannotBeMet}
	for range passes {
		b.data, b.old, b.oldAt[0], b.total = s.newData(), old, truth(old != nil)-1, 0
		b.kept, b.running = nil, nil
		if !b.fillBlock(s.axes[0]) {
			return Value{}, false
		}
		if b.checkBlock(s.axes[0], false) == nil {
			return b.readBack()
		}
		old = b.data
	}
	return Value{}, false
}

// readBack returns what a program would take the input's text for, if that is valid.
func (b *filler) readBack() (Value, bool) {
	v := Value{data: b.data}
	// Arguments say where each list ends, unless they are lines of text.
	isText := func(a Argument) bool { return a.stmt != nil }
	if !b.spec.ambiguous || b.spec.call != nil && !slices.ContainsFunc(b.spec.call.Arguments, isText) {
		return v, true
	}
	text := v.String()
	read, err := b.spec.Read(strings.NewReader(text), nil)
	b.work += len(text)
	if err == nil && read.String() == text {
		return read, true
	}
	b.failed = nil
	for _, a := range b.spec.axes[1:] {
		if a.free() {
			return Value{}, b.blocked(&a.at, isAmbiguous)
		}
	}
	return Value{}, b.blocked(&b.spec.fields[0].stmt.at, isAmbiguous)
}

func (b *filler) fillBlock(block *axis) bool {
	for _, st := range block.body {
		for _, f := range st.fields {
			if !b.fillField(f) {
				return false
			}
		}
		if st.repeat != nil && !b.fillRepeat(st.repeat) || st.alternatives != nil && !b.fillAlternative(st) || !b.settle(st) {
			return false
		}
	}
	return true
}

// oldList returns the old input's items that match the current list of an axis.
func (b *filler) oldList(a *axis) (from, to int, ok bool) {
	if parent := b.oldAt[a.parent.id]; parent >= 0 {
		from, to = b.old.inside(a, parent)
		return from, to, true
	}
	return 0, 0, false
}

// enter adds an item to an axis, which matches the old one at the same position if there is one.
func (b *filler) enter(a *axis) {
	b.at[a.id], b.oldAt[a.id] = b.extend(a, 1), -1
	if from, to, _ := b.oldList(a); from+b.position(a) <= to {
		b.oldAt[a.id] = from + b.position(a) - 1
	}
}

// startList begins a list, and decides its length. Each item will take at least the given values.
func (b *filler) startList(a *axis, each int) (n int, ok bool) {
	lo, hi, err := b.lengthOf(a)
	if err != nil && b.failed == nil && b.repairOrder(constant(0), a.hi, nil) && b.repairOrder(a.lo, a.hi, nil) {
		lo, hi, err = b.lengthOf(a)
	}
	if a.parameter != nil {
		wanted := b.wantedNow(a)
		hi = min(hi, a.wanted.hi)
		lo = min(max(lo, a.wanted.lo), hi)
		lo, hi = min(max(lo, wanted.lo), hi), min(max(lo, wanted.hi), hi)
	}
	if limit, ok := b.spec.axisLimits[a]; ok && b.cutting {
		hi = min(hi, max(lo, limit))
	}
	n = lo
	if err != nil || hi < 0 {
		return 0, b.blocked(&a.at, badLength)
	} else if from, to, ok := b.oldList(a); ok {
		n = min(max(to-from, lo), hi)
	} else if lo < hi {
		n = b.source.length(b, a, lo, hi)
	}
	if saturate("*", n, each) > b.room-b.total || n > b.room-b.items(a) {
		return 0, b.blocked(&a.at, smallestTooLarge)
	}
	b.begin(a)
	b.lengths[a.id] = n
	return n, true
}

// wantedNow evaluates the limits that conditions on len put on an axis.
func (b *filler) wantedNow(a *axis) interval {
	wanted := anything
	for _, limit := range a.limits {
		wanted = wanted.meet(satisfying(limit.op, b.eval(limit.other)))
	}
	return wanted
}

func (b *filler) fillRepeat(a *axis) bool {
	const draws = 8 // of one record, before the repeat is ended early
	n, ok := b.startList(a, a.leastValues)
	defer func(outer bool) { b.retrying = outer }(b.retrying)
	// A repair cannot lengthen a string, so one that repeats another is drawn again here.
	seen := map[string]bool{}
	isNew := func() bool {
		if a.differing == nil || !b.random {
			return true
		}
		from, to := b.inside(a.differing.axis, b.at[a.id])
		text, before := b.text(part{a.differing, from, to}), len(seen)
		seen[text] = true
		return len(seen) > before
	}
	for k, failures := 0, 0; ok && k < n; {
		total := b.total
		b.enter(a)
		if failures > 0 {
			b.oldAt[a.id], b.retrying = -1, true
		}
		b.redraws = failures
		if b.fillBlock(a) && isNew() && b.stepHolds(a, n-k-1) {
			k, failures, b.retrying = k+1, 0, false
			continue
		}
		if b.obstacle.why == smallestTooLarge {
			return false
		}
		b.truncate(a, b.at[a.id])
		b.total, failures = total, failures+1
		if failures == draws || b.exhausted() {
			return b.shorten(a, k)
		}
	}
	return ok
}

// shorten lowers the count of an axis's current list to n, if a field or nothing gives it.
func (b *filler) shorten(a *axis, n int) bool {
	if a.parameter != nil {
		from, to := b.inside(a, b.at[a.parent.id])
		lo, _, _ := b.lengthOf(a)
		if n < max(lo, a.wanted.lo) || to != b.items(a) {
			return false
		}
		b.truncate(a, from+n)
		return true
	}
	f, shift := a.lo.shifted()
	if f == nil {
		return false
	}
	count := cell{f, b.at[f.home.id]}
	if !b.allowed(count).has(n - shift) {
		return false
	}
	b.put(count, n-shift)
	return true
}

func (b *filler) fillAlternative(st *stmt) bool {
	first := -1
	for k, a := range st.alternatives {
		if from, to, _ := b.oldList(a); from < to {
			first = k
		}
		b.begin(a)
	}
	if first < 0 {
		first = b.source.alternative(b, st)
	}
	if b.redraws > 0 && st.alternatives[0].parent.steps != nil { // the source may favour one that cannot come yet
		first = b.redraws % len(st.alternatives)
	}
	for k, a := range st.alternatives {
		if a.limits == nil {
			continue
		}
		repeat := a.parent
		start, _ := b.inside(repeat, b.at[repeat.parent.id])
		have, left := b.items(a)-b.starts[a.id][start], b.lengths[repeat.id]-b.position(repeat)+1
		if wanted := b.wantedNow(a); have+left <= wanted.lo {
			first = k
			break
		} else if have >= wanted.hi && first == k {
			first++
		}
	}
	for k := range st.alternatives { // one may be impossible here, as a query of a pair is when N is 1
		a := st.alternatives[(first+k)%len(st.alternatives)]
		b.enter(a)
		if b.fillBlock(a) {
			return true
		}
		b.truncate(a, b.at[a.id])
	}
	return false
}

func (b *filler) fillField(f *field) bool {
	if !f.isGrid() {
		return b.fillRow(f)
	}
	b.failed = nil
	rows, width := f.axis.parent, 1
	if !f.axis.free() && known(f.axis.lo, &expr{op: opName, fields: []*field{f}, scope: f.home}) != nil {
		width = max(width, b.eval(f.axis.lo)) // so that a huge grid is refused before its first row
	}
	n, ok := b.startList(rows, width)
	for ; ok && n > 0; n-- {
		b.enter(rows)
		ok = b.fillRow(f)
	}
	return ok
}

// fillRow fills a single value, a list, or one row of a grid.
func (b *filler) fillRow(f *field) bool {
	n, first, old := 1, b.at[f.home.id], []int(nil)
	if f.isList() {
		var ok bool
		if n, ok = b.startList(f.axis, 1); !ok {
			return false
		}
		first = b.extend(f.axis, n)
		if from, to, ok := b.oldList(f.axis); ok {
			old = b.old.values[f.id][from:to]
		}
	} else if item := b.oldAt[f.home.id]; item >= 0 {
		old = b.old.values[f.id][item : item+1]
	}
	b.total, b.work = b.total+n, b.work+n
	if b.total > b.room {
		return b.blocked(&f.at, smallestTooLarge)
	}
	var allowed set
	b.values[f.id] = slices.Grow(b.values[f.id], n)
	for k := range n {
		b.at[f.axis.id] = first + k
		if k == 0 || f.perCell {
			allowed = b.nonEmptySet(f)
			if allowed == nil {
				return b.blocked(&f.at, hasNoValue)
			}
		}
		var v int
		if k < len(old) {
			v = allowed.nearest(old[k])
		} else {
			v = b.source.value(b, f, allowed)
		}
		b.values[f.id] = append(b.values[f.id], v)
		if f.isList() && f.axis.steps != nil && !b.settleStep(f, allowed, k+1, n-k-1) {
			b.truncate(f.axis, first+k)
			return b.shorten(f.axis, k) || b.blocked(&f.axis.steps[0].written, cannotBeMet)
		}
	}
	return true
}

// nonEmptySet returns a field's SET, or nil. If it is empty, as a+1..N is when a is N,
// the values that it depends on are changed.
func (b *filler) nonEmptySet(f *field) set {
	b.failed = nil
	allowed := b.setOf(f, b.scratch[:])
	if r := f.ranges[0]; len(allowed) == 0 && b.failed == nil && b.repairOrder(r.lo, r.hi, f.stmt) {
		allowed = b.setOf(f, nil)
	}
	if len(allowed) == 0 || b.failed != nil {
		return nil
	}
	if b.cutting {
		return b.spec.limited(f, allowed)
	}
	return allowed
}

// allowed returns the SET of any value so far, and leaves the position as it was.
func (b *filler) allowed(c cell) set {
	if c.fixed != nil {
		return c.fixed
	}
	defer b.restore(b.save())
	return b.setAt(c)
}

func (b *filler) put(c cell, v int) {
	b.forget(func(f *field) bool { return f == c.field })
	b.values[c.id][c.item] = v
}

// redraw returns another value for a cell, in the source's own style.
func (b *filler) redraw(c cell, allowed set) int {
	defer b.restore(b.save())
	b.moveTo(c.axis, c.item)
	return b.source.value(b, c.field, allowed)
}

// recordIsValid reports whether the record around a value is still valid, for a
// condition in the block scope that has changed it.
func (b *filler) recordIsValid(c cell, scope *axis) bool {
	if c.home == scope || !c.home.within(scope) || !c.home.constrained {
		return true
	}
	defer b.restore(b.save())
	b.moveTo(c.axis, c.item)
	return b.checkBlock(c.home, false) == nil
}

package spec

import (
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// This file validates an input.

var tooManyValues = i18n.Text{En: "the input has more than the limit of %d values", Ko: "입력에 든 값의 개수가 한도(%d개)를 넘습니다"}

// validate returns the first thing that is wrong with an input.
func (d *data) validate() error {
	if d.count() > MaxValues {
		return tooManyValues.Errorf(MaxValues)
	}
	v := newEnv(d)
	return v.checkBlock(d.spec.axes[0], true)
}

// checkBlock checks the current item of a block. Unless explain is set, any error is errInvalid.
func (v *env) checkBlock(block *axis, explain bool) error {
	for _, st := range block.body {
		for _, f := range st.fields {
			if err := v.checkField(f, explain); err != nil {
				return err
			}
		}
		inner := st.alternatives
		if st.repeat != nil {
			inner = []*axis{st.repeat}
		}
		for _, a := range inner {
			if err := v.checkItems(a, explain, func() error { return v.checkBlock(a, explain) }); err != nil {
				return err
			}
		}
		for _, c := range st.conds {
			if c.implied == nil && !v.holds(c) {
				if !explain {
					return errInvalid
				}
				_, err := v.breach(c)
				return err
			}
		}
	}
	return nil
}

var errInvalid = i18n.Text{En: "the input does not meet its description", Ko: "입력이 입력 형식에 맞지 않습니다"}.Errorf()

// checkItems checks the length of an axis's current list, and then each item if check is not nil.
func (v *env) checkItems(a *axis, explain bool, check func() error) error {
	from, to := v.inside(a, v.at[a.parent.id])
	if a.lo != nil {
		if lo, hi, err := v.lengthOf(a); err != nil {
			return err
		} else if n := to - from; (n < lo || n > hi) && explain {
			return wrongLength(a, n, lo, hi)
		} else if n < lo || n > hi {
			return errInvalid
		}
	}
	for k := from; k < to && check != nil; k++ {
		v.at[a.id] = k
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

// lengthOf evaluates the bounds on an axis's length.
func (v *env) lengthOf(a *axis) (lo, hi int, err error) {
	if a.lo == nil {
		return 0, MaxValues, nil
	}
	v.failed = nil
	lo, hi = v.eval(a.lo), v.eval(a.hi)
	if v.failed != nil {
		return 0, 0, v.why.Errorf(v.failed.at.text)
	} else if hi < max(lo, 0) {
		return 0, 0, i18n.Text{En: "the length %s is %d, which no list can have", Ko: "길이 %s의 값이 %d인데, 그런 목록은 없습니다"}.Errorf(a.at.text, hi)
	}
	return max(lo, 0), hi, nil
}

// firstField returns the first field on or inside an axis, or nil.
func (a *axis) firstField() *field {
	if len(a.fields) > 0 {
		return a.fields[0]
	}
	for _, child := range a.children {
		if f := child.firstField(); f != nil {
			return f
		}
	}
	return nil
}

func wrongLength(a *axis, n, lo, hi int) error {
	name := a.at.text
	if f := a.firstField(); f != nil {
		name = f.label()
	}
	if a.free() {
		return i18n.Text{En: "%s has length %d, outside the allowed range %d..%d", Ko: "%s의 길이가 %d인데, 허용 범위는 %d..%d입니다"}.Errorf(name, n, lo, hi)
	} else if a.lo.op == opConst {
		return i18n.Text{En: "%s has length %d, not %d", Ko: "%s의 길이가 %d인데, %d이어야 합니다"}.Errorf(name, n, lo)
	}
	return i18n.Text{En: "%s has length %d, not %s=%d", Ko: "%s의 길이가 %d인데, %s=%d이어야 합니다"}.Errorf(name, n, a.at.text, lo)
}

func (v *env) checkField(f *field, explain bool) error {
	checkRow := func() error {
		from, to := v.at[f.home.id], v.at[f.home.id]+1
		if f.isList() {
			if err := v.checkItems(f.axis, explain, nil); err != nil {
				return err
			}
			from, to = v.inside(f.axis, v.at[f.axis.parent.id])
		}
		if bad := v.firstOutside(part{f, from, to}); bad >= 0 && explain {
			return v.outside(cell{f, bad})
		} else if bad >= 0 {
			return errInvalid
		}
		return nil
	}
	if f.isGrid() {
		return v.checkItems(f.axis.parent, explain, checkRow)
	}
	return checkRow()
}

// firstOutside returns the first item of a row, or a single value, that is not in its SET, or -1.
func (v *env) firstOutside(row part) int {
	var buf [4]interval
	var allowed set
	v.failed = nil
	v.work += row.to - row.from
	for k := row.from; k < row.to; k++ {
		if k == row.from || row.perCell {
			v.at[row.axis.id] = k
			allowed = v.setOf(row.field, buf[:])
			if v.failed != nil {
				return k
			}
		}
		if len(allowed) == 1 && !row.perCell { // as in nearly every large input
			lo, width := allowed[0].lo, uint(allowed[0].hi-allowed[0].lo)
			for k, x := range v.slice(row) {
				if uint(x-lo) > width {
					return row.from + k
				}
			}
			break
		}
		if !allowed.has(v.values[row.id][k]) {
			return k
		}
	}
	return -1
}

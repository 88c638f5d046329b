package spec

import (
	"io"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/scan"
)

// Read reads one valid input. It accepts the forms that pasting and saving produce,
// and its errors name the line and the cause. If skipped is not nil, it is told of each
// line of words that stood above or below the input.
func (s *Spec) Read(r io.Reader, skipped func(line int, text string)) (Value, error) {
	if s.call != nil {
		return s.readCall(r)
	}
	rd := s.newReader(s.newData(), r, skipped)
	if err := rd.readBlock(s.axes[0]); err != nil {
		return Value{}, err
	}
	if err := rd.scanner.End(rd.lastRead()); err != nil {
		return Value{}, err
	}
	return Value{data: rd.data}, nil
}

func (s *Spec) newReader(into *data, r io.Reader, skipped func(line int, text string)) *reader {
	rd := &reader{env: newEnv(into), scanner: scan.New(r, skipped), lines: make([][]int32, len(s.axes))}
	rd.scanner.Allow(s.maxBytes, func(r rune) bool { return s.uses.has(int(r)) })
	rd.name = rd.nameLine
	return rd
}

type reader struct {
	env
	scanner *scan.Scanner
	total   int       // values so far
	lines   [][]int32 // by axis: the line on which each record or row ends, to place a breach
	numbers []int     // scratch, for a line of several fields

	current *stmt // the line being read
	name    func() i18n.Message
}

// atLine places an error at the line last read.
func (r *reader) atLine(err error) error {
	if err == nil {
		return nil
	}
	return scan.At(r.scanner.Line(MaxValues), err)
}

// nameLine says which line is being read, for errors.
func (r *reader) nameLine() i18n.Message {
	a, text := r.spec.axes[0], r.current.at.text
	if len(r.current.fields) > 0 {
		var names []string
		for _, f := range r.current.fields {
			names = append(names, f.label())
		}
		a, text = r.current.fields[0].axis, strings.Join(names, " ")
	} else if len(r.current.alternatives) > 0 {
		a = r.current.alternatives[0]
	}
	for a.kind == cells || a.kind == alternative {
		a = a.parent
	}
	switch _, n, _ := r.lengthOf(a); {
	case a.parent == nil || a.free():
		return i18n.Text{En: "the line %q", Ko: "%q 줄"}.With(text)
	case a.kind == rows:
		return i18n.Text{En: "row %d of %d of %s", Ko: "%[3]s의 %[2]d행 중 %[1]d번째 행"}.With(r.position(a), n, text)
	default:
		return i18n.Text{En: "record %d of %d (%q)", Ko: "%[2]d개 중 %[1]d번째 레코드(%[3]q)"}.With(r.position(a), n, text)
	}
}

// lastRead says what the input should end after.
func (r *reader) lastRead() i18n.Message {
	body := r.spec.axes[0].body
	last := body[len(body)-1]
	a := last.repeat
	if len(last.fields) == 1 && last.fields[0].isGrid() {
		a = last.fields[0].axis.parent
	}
	switch {
	case a != nil && a.kind == rows:
		return i18n.Text{En: "the %d rows of %s", Ko: "%[2]s의 %[1]d개 행"}.With(r.items(a), last.fields[0].label())
	case a != nil:
		return i18n.Text{En: "the %d records of %q", Ko: "%[2]q의 레코드 %[1]d개"}.With(r.items(a), last.at.text)
	}
	r.current = last
	return r.nameLine()
}

func (r *reader) readBlock(block *axis) error {
	for _, st := range block.body {
		var err error
		switch r.current = st; {
		case st.repeat != nil:
			err = r.readItems(st.repeat, st.repeat.body[0], func() error { return r.readBlock(st.repeat) })
		case st.alternatives != nil:
			err = r.readAlternatives(st)
		case len(st.fields) == 1 && st.fields[0].isGrid():
			err = r.readItems(st.fields[0].axis.parent, st, func() error { return r.readLine(st) })
		default:
			err = r.readLine(st)
		}
		if err == nil {
			err = r.checkConditions(st)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) checkConditions(st *stmt) error {
	for _, c := range st.conds {
		if c.implied != nil || r.holds(c) {
			continue
		}
		culprit, err := r.breach(c)
		if culprit.field != nil && culprit.stmt != r.current || culprit.field != nil && (st.repeat != nil || culprit.isGrid()) {
			a, item := culprit.axis, culprit.item
			for a.kind == cells || a.kind == alternative {
				a, item = a.parent, r.parentOf(a, item)
			}
			if item < len(r.lines[a.id]) {
				return scan.At(int(r.lines[a.id][item]), err)
			}
		}
		return r.atLine(r.withHint(err))
	}
	return nil
}

// withHint adds to an error on the first line that the line is too long for this problem.
func (r *reader) withHint(err error) error {
	if !r.scanner.Left() || r.current != r.spec.axes[0].body[0] {
		return err
	}
	return i18n.Text{En: "%s (%s should have nothing after it; is this another problem's input?)", Ko: "%s (%s 뒤에 수가 더 있습니다. 다른 문제의 입력이 아닌가요?)"}.Errorf(err, r.nameLine())
}

// readItems reads the records of a repeat or the rows of a grid, each of which starts with first.
func (r *reader) readItems(a *axis, first *stmt, readItem func() error) error {
	lo, hi, err := r.lengthOf(a)
	if err != nil {
		return r.atLine(err)
	}
	for first.repeat != nil {
		first = first.repeat.body[0]
	}
	r.begin(a)
	for n := 0; n < hi; n++ {
		if n >= lo {
			if more, err := r.more(a, first); err != nil || !more {
				return err
			}
		}
		r.at[a.id] = r.extend(a, 1)
		if r.at[a.id] >= MaxValues {
			return r.atLine(tooManyValues.Errorf(MaxValues))
		}
		if err := readItem(); err != nil {
			return err
		}
		r.lines[a.id] = append(r.lines[a.id], int32(r.scanner.Line(MaxValues)))
		if n == 0 {
			r.reserve(a, lo-1)
		}
	}
	return nil
}

// reserve makes room for n more items like the first, so that a large grid is not copied as it grows.
func (r *reader) reserve(a *axis, n int) {
	const most = 1 << 20 // a header alone must not take much memory
	for _, f := range r.spec.fields {
		if f.axis == a || a.kind == rows && f.axis.parent == a {
			from, to := r.below(f.axis, a, r.at[a.id], r.at[a.id]+1)
			r.values[f.id] = slices.Grow(r.values[f.id], min(max(min(n, most), 0)*(to-from), most))
		}
	}
}

// more reports whether another item of a free axis follows, and takes the sentinel if not.
func (r *reader) more(a *axis, first *stmt) (bool, error) {
	line, more, err := r.scanner.Peek(first.mayBeBlank, !first.numeric || a.sentinel != "")
	switch {
	case err != nil || a.sentinel == "":
		return more, err
	case !more:
		return false, r.atLine(i18n.Text{En: "the input ends without its last line, %q", Ko: "입력이 마지막 줄 %q 없이 끝납니다"}.Errorf(a.sentinel))
	case len(line) >= len(a.sentinel) && strings.Join(strings.Fields(line), " ") == a.sentinel && (!first.mayIndent || line[0] != ' '):
		_, err = r.scanner.Text(false, r.name)
		return false, err
	}
	return true, nil
}

// grow counts values against the limit, before any memory is taken for them.
func (r *reader) grow(n int) error {
	if n > MaxValues-r.total {
		return r.atLine(tooManyValues.Errorf(MaxValues))
	}
	r.total += n
	return nil
}

// readLine reads a line of fields, or one row of a grid.
func (r *reader) readLine(st *stmt) error {
	r.current = st
	if st.numeric {
		return r.readNumbers(st)
	}
	if len(st.fields) == 0 { // an empty line, which is passed over like any other
		return nil
	}
	empty := !slices.ContainsFunc(st.fields, func(f *field) bool {
		return !f.isList() || f.axis.hi.mentions(st.holds) || r.eval(f.axis.hi) != 0
	})
	line := ""
	if !empty {
		var err error
		if line, err = r.scanner.Text(st.mayBeBlank, r.name); err != nil {
			return err
		}
	}
	_, err := r.match(st, line)
	return r.atLine(err)
}

// readNumbers reads a line whose length is known, which the scanner lets be laid out freely.
func (r *reader) readNumbers(st *stmt) error {
	n := 0
	for _, f := range st.fields {
		length := 1
		if f.isList() {
			var err error
			if length, _, err = r.lengthOf(f.axis); err != nil {
				return r.atLine(err)
			}
			r.begin(f.axis)
			r.extend(f.axis, length)
		}
		if err := r.grow(length); err != nil {
			return err
		}
		n += length
	}
	if n == 0 {
		return nil
	}
	// A row is read straight into its column.
	only, numbers := len(st.fields) == 1, r.numbers[:0]
	if only {
		numbers = r.values[st.fields[0].id]
	}
	numbers = slices.Grow(numbers, n)[:len(numbers)+n]
	if err := r.scanner.Record(numbers[len(numbers)-n:], r.name); err != nil {
		return err
	}
	taken := 0
	for _, f := range st.fields {
		row := part{f, len(r.values[f.id]), r.items(f.axis)}
		if only {
			r.values[f.id] = numbers
		} else {
			r.numbers, r.values[f.id] = numbers, append(r.values[f.id], numbers[taken:taken+row.to-row.from]...)
		}
		if bad := r.firstOutside(row); bad >= 0 {
			return scan.At(r.scanner.Line(taken+bad-row.from), r.withHint(r.outside(cell{f, bad})))
		}
		taken += row.to - row.from
	}
	return nil
}

// readAlternatives takes the first alternative that fits a line. If none does, the
// error is that of the one which got furthest.
func (r *reader) readAlternatives(st *stmt) error {
	line, err := r.scanner.Text(st.mayBeBlank, r.name)
	if err != nil {
		return err
	}
	for _, a := range st.alternatives {
		r.begin(a)
	}
	furthest, total := 0, r.total
	for _, a := range st.alternatives {
		r.at[a.id], r.total = r.extend(a, 1), total
		reached, wrong := r.match(a.body[0], line)
		for _, c := range a.body[0].conds {
			if wrong == nil && c.implied == nil && !r.holds(c) {
				_, wrong = r.breach(c)
			}
		}
		if wrong == nil {
			return nil
		}
		r.truncate(a, r.at[a.id])
		if reached > furthest {
			furthest, err = reached, wrong
		}
	}
	if err == nil {
		err = i18n.Text{En: "%q fits none of %s", Ko: "%q: 다음 중 어느 것에도 맞지 않습니다: %s"}.Errorf(scan.Clip(line), st.at.text)
	}
	return r.atLine(err)
}

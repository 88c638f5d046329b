package spec

// A writer writes an input as the judge would: single spaces, none at the end of a
// line, and a line feed after each.
type writer struct {
	*data
	text  []byte
	wrote func(c cell, start, end int) // may be nil
}

// block writes one item of a block.
func (w *writer) block(block *axis, item int) {
	for _, st := range block.body {
		switch {
		case st.repeat != nil:
			w.blocks(st.repeat, item)
			if st.repeat.sentinel != "" {
				w.text = append(append(w.text, st.repeat.sentinel...), '\n')
			}
		case st.alternatives != nil:
			for _, a := range st.alternatives {
				w.blocks(a, item)
			}
		case len(st.fields) == 1 && st.fields[0].isGrid():
			for row, end := w.inside(st.fields[0].axis.parent, item); row < end; row++ {
				w.line(st.fields, row)
			}
		default:
			w.line(st.fields, item)
		}
	}
}

func (w *writer) blocks(a *axis, parent int) {
	for item, end := w.inside(a, parent); item < end; item++ {
		w.block(a, item)
	}
}

func (w *writer) line(fields []*field, item int) {
	text, start := w.text, len(w.text)
	for _, f := range fields {
		from, to := item, item+1
		if f.isList() {
			from, to = w.inside(f.axis, item)
		}
		for k, v := range w.values[f.id][from:to] {
			if k == 0 && !f.glued && len(text) > start || k > 0 && f.kind != char {
				text = append(text, ' ')
			}
			before := len(text)
			text = w.spec.appendValue(text, f, v)
			if w.wrote != nil {
				w.wrote(cell{f, from + k}, before, len(text))
			}
		}
	}
	w.text = append(text, '\n')
}

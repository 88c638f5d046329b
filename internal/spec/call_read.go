package spec

import (
	"bytes"
	"encoding/json"
	"io"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// A callReader builds an input from its arguments, field by field.
type callReader struct {
	*data
	// lengths has, by axis, the length of each of its lists.
	lengths [][]int
	// met is how many of those the field being read has come to.
	met []int
}

// readCall reads one JSON value for each argument.
func (s *Spec) readCall(from io.Reader) (Value, error) {
	file, err := io.ReadAll(io.LimitReader(from, int64(s.maxBytes)+1))
	if err != nil {
		return Value{}, err
	}
	decoder := json.NewDecoder(strings.NewReader(strings.Map(plainSpace, text.Decode(file))))
	decoder.UseNumber()
	r := &callReader{data: s.newData(), lengths: make([][]int, len(s.axes))}
	lines := map[*stmt]string{}
	for k, a := range s.call.Arguments {
		var value any
		err := decoder.Decode(&value)
		if err != nil {
			return Value{}, argumentNotJSON.Errorf(k+1, len(s.call.Arguments), a.Name, err)
		}
		if a.stmt != nil {
			lines[a.stmt], err = r.countLines(a.stmt, value)
		} else {
			err = r.readArgument(a, value)
		}
		if err != nil {
			return Value{}, inArgument.Errorf(k+1, a.Name, err)
		}
	}
	if _, err := decoder.Token(); err != io.EOF {
		return Value{}, tooManyArguments.Errorf(len(s.call.Arguments))
	}
	if err := r.finish(lines); err != nil {
		return Value{}, err
	}
	return Value{data: r.data}, r.validate()
}

// plainSpace undoes the spaces that a browser copies.
func plainSpace(r rune) rune {
	if r == '\u00a0' {
		return ' '
	}
	return r
}

func (r *callReader) readArgument(a Argument, value any) error {
	if a.Form == "tree" || a.Form == "bst" {
		return r.readTree(a, value)
	}
	for k, f := range a.fields {
		r.met, r.values[f.id] = make([]int, len(r.spec.axes)), nil
		err := r.readNested(r.spec.pathTo(f.home), value, func(record any) error {
			if !a.isRow {
				return r.readField(f, record)
			}
			row, ok := record.([]any)
			if !ok || len(row) != len(a.fields) {
				return notARow.Errorf(shown(record), len(a.fields))
			}
			return r.readField(f, row[k])
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// readNested goes down a list for each axis of a path. A string is a list of its characters.
func (r *callReader) readNested(path []*axis, value any, readItem func(any) error) error {
	if len(path) == 0 {
		return readItem(value)
	}
	items, ok := value.([]any)
	if characters, isString := value.(string); isString && path[0].kind == cells {
		for _, c := range characters {
			items = append(items, string(c))
		}
	} else if !ok {
		return notAList.Errorf(shown(value))
	}
	if err := r.noteLength(path[0], len(items)); err != nil {
		return err
	}
	for _, item := range items {
		if err := r.readNested(path[1:], item, readItem); err != nil {
			return err
		}
	}
	return nil
}

// noteLength records the length of an axis's next list, unless another field has given it already.
func (r *callReader) noteLength(a *axis, n int) error {
	k := r.met[a.id]
	r.met[a.id]++
	if k == len(r.lengths[a.id]) {
		r.lengths[a.id] = append(r.lengths[a.id], n)
	}
	if other := r.lengths[a.id][k]; other != n {
		return lengthsDiffer.Errorf(n, other)
	}
	return nil
}

func (r *callReader) readField(f *field, value any) error {
	return r.readNested(f.axis.pathFrom(f.home), value, func(item any) error {
		v, err := r.valueOf(f, item)
		r.values[f.id] = append(r.values[f.id], v)
		return err
	})
}

func (r *callReader) valueOf(f *field, item any) (int, error) {
	parser := reader{env: env{data: r.data}}
	switch item := item.(type) {
	case bool:
		return truth(item), nil
	case json.Number:
		if f.kind != char {
			return parser.parseValue(f, string(item))
		}
	case string:
		if characters := []rune(item); f.kind == char && len(characters) == 1 {
			return int(characters[0]), nil
		}
		if f.hasWords || f.digits > 0 {
			return parser.parseValue(f, item)
		}
	}
	return 0, doesNotFit.Errorf(shown(item), f.at.text)
}

// readTree takes the values of a tree level by level, with the shape that gives them their places.
func (r *callReader) readTree(a Argument, value any) error {
	nodes, ok := value.([]any)
	if !ok {
		return notAList.Errorf(shown(value))
	}
	var values []any
	var shapes []int
	for k, node := range nodes {
		if node == nil {
			continue
		}
		if k > 0 {
			parent, side := (k-1)/2, (k-1)%2
			if parent >= len(shapes) {
				return notATree.Errorf(shown(value))
			}
			shapes[parent] |= 1 << side
		}
		values, shapes = append(values, node), append(shapes, 0)
	}
	if a.shape != nil {
		r.values[a.shape.id], r.lengths[a.shape.axis.id] = shapes, []int{len(shapes)}
	}
	if err := r.readArgument(Argument{fields: a.fields}, values); err != nil {
		return err
	}
	// In a search tree the values alone give the shape, which must be the one that was written.
	if f := a.fields[0]; a.Form == "bst" {
		asWritten := appendTree(nil, r.values[f.id], shapedTree(shapes))
		if !bytes.Equal(asWritten, appendTree(nil, r.values[f.id], searchTree(r.values[f.id]))) {
			return notATree.Errorf(shown(value))
		}
	}
	return nil
}

// countLines returns the text of a statement that is passed as strings, and notes how many those are.
func (r *callReader) countLines(st *stmt, value any) (lines string, err error) {
	var path []*axis
	if st.repeat != nil {
		path = []*axis{st.repeat}
	} else if !st.isOneLine() {
		path = []*axis{st.fields[0].axis.parent}
	}
	var b strings.Builder
	r.met = make([]int, len(r.spec.axes))
	err = r.readNested(path, value, func(item any) error {
		line, ok := item.(string)
		if !ok {
			return doesNotFit.Errorf(shown(item), st.at.text)
		}
		b.WriteString(line + "\n")
		return nil
	})
	return b.String(), err
}

// finish works out the fields that were not passed, and reads the statements that were passed as text.
func (r *callReader) finish(lines map[*stmt]string) error {
	s := r.spec
	for _, a := range s.axes[1:] {
		for _, n := range r.lengths[a.id] {
			r.begin(a)
			r.extend(a, n)
		}
	}
	for _, f := range s.fields {
		if !s.isPassed(f) {
			r.derive(f)
		}
	}
	for _, st := range s.axes[0].body {
		file, isText := lines[st]
		if !isText {
			continue
		}
		for _, a := range s.axes[1:] {
			if f := a.firstField(); f != nil && s.topStatement(f) == st {
				r.starts[a.id] = r.starts[a.id][:1]
			}
		}
		alone := *st
		alone.conds = nil // which may speak of later fields
		text := s.newReader(r.data, strings.NewReader(file), nil)
		if err := text.readBlock(&axis{body: []*stmt{&alone}}); err != nil {
			return err
		}
		if err := text.scanner.End(text.nameLine()); err != nil {
			return err
		}
	}
	return nil
}

// derive gives a field that is not passed its one value, or the length that it stands for.
func (r *callReader) derive(f *field) {
	counted := r.spec.countedBy(f)
	for item := range r.items(f.home) {
		v := 0
		if len(f.fixed) > 0 {
			v = f.fixed[0].lo
		}
		if counted != nil {
			_, shift := counted.lo.shifted()
			if from, to := r.below(counted.parent, f.home, item, item+1); from < to && from < len(r.lengths[counted.id]) {
				v = r.lengths[counted.id][from] - shift
			}
		}
		r.values[f.id] = append(r.values[f.id], v)
	}
}

// shown returns the start of a JSON value, for a message.
func shown(value any) string {
	written, _ := json.Marshal(value) // it was read as JSON
	return text.Head(string(written), 40)
}

var (
	argumentNotJSON = i18n.Text{
		En: "argument %d of %d (%s) is missing, or is not JSON: %s",
		Ko: "인자 %[2]d개 중 %[1]d번째(%[3]s)가 없거나 JSON이 아닙니다: %[4]s"}
	inArgument       = i18n.Text{En: "argument %d (%s): %s", Ko: "%d번째 인자(%s): %s"}
	tooManyArguments = i18n.Text{En: "there is more after the last argument, which is number %d", Ko: "마지막인 %d번째 인자 뒤에 내용이 더 있습니다"}
	notAList         = i18n.Text{En: "%s is not a list", Ko: "%s: 목록이 아닙니다"}
	notARow          = i18n.Text{En: "%s is not a row of %d values", Ko: "%s: 값 %d개짜리 행이 아닙니다"}
	notATree         = i18n.Text{En: "%s is not such a tree, written level by level", Ko: "%s: 레벨 순서로 쓴 올바른 트리가 아닙니다"}
	lengthsDiffer    = i18n.Text{En: "it has %d items, where the list beside it has %d", Ko: "항목이 %d개인데, 짝이 되는 목록은 %d개입니다"}
	doesNotFit       = i18n.Text{En: "%s does not fit %s", Ko: "%s: %s에 맞지 않습니다"}
)

package spec

import (
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// Build makes an input from Go data, which it copies, and the result's Validate
// judges it. Each named field gets an int, a float64 or a string (for a word, or a list
// of characters), inside a slice for each list and each repeat that it is in:
//
//	s.Build(map[string]any{"N": 4, "M": 2, "K": 1, "r": []int{1, 2}, "c": []int{3, 3}, …})
//
// A field with no name takes its simplest value. Lines with alternatives cannot be
// built; write their text and use [Spec.Read].
func (s *Spec) Build(fields map[string]any) Value {
	d := s.newData()
	for name := range fields {
		if !slices.ContainsFunc(s.fields, func(f *field) bool { return f.name == name }) {
			return unbuilt(i18n.Text{En: "the description has no field %s; its fields are %s", Ko: "입력 형식에 %s 필드가 없습니다. 있는 필드: %s"}.Errorf(name, strings.Join(s.names(), ", ")))
		}
	}
	shaped := make([]bool, len(s.axes))
	for _, f := range s.fields {
		if f.name == "" {
			continue
		}
		path := f.axis.pathFrom(s.axes[0])
		b := builder{d, f, shaped, make([]int, len(path))}
		if f.home.kind == alternative || !b.add(fields[f.name], path, 0) {
			return unbuilt(i18n.Text{En: "the data for %s is missing, or has the wrong type or length", Ko: "%s의 데이터가 없거나, 타입이나 길이가 맞지 않습니다"}.Errorf(f.at.text))
		}
		for _, a := range path {
			shaped[a.id] = true
		}
	}
	for _, a := range s.axes[1:] {
		if !shaped[a.id] {
			return unbuilt(i18n.Text{En: "no named field gives the length %s", Ko: "길이 %s: 이것을 정해 줄 이름 있는 필드가 없습니다"}.Errorf(a.at.text))
		}
	}
	for _, f := range s.fields {
		if f.name == "" {
			simplest := 0
			if len(f.fixed) > 0 {
				simplest = f.simplest(f.fixed)
			}
			d.values[f.id] = slices.Repeat([]int{simplest}, d.items(f.axis))
		}
	}
	return Value{data: d, check: func() error { // later, since a caller may only want the text
		err := d.validate()
		if err == nil && s.ambiguous {
			_, err = s.Read(strings.NewReader(Value{data: d}.String()), nil)
		}
		return err
	}}
}

func unbuilt(err error) Value { return Value{check: func() error { return err }} }

// A builder copies one field's Go data into its column.
type builder struct {
	*data
	field  *field
	shaped []bool // by axis: whether an earlier field has set its lengths
	lists  []int  // by depth: how many lists have been added
}

// add copies the data within one item, and reports whether it has the right shape.
func (b builder) add(x any, path []*axis, depth int) bool {
	f, column := b.field, &b.values[b.field.id]
	if depth == len(path) {
		v, ok := b.value(x)
		*column = append(*column, v)
		return ok
	}
	if text, ok := x.(string); ok && f.kind == char {
		x = []rune(text)
	}
	list := reflect.ValueOf(x)
	if list.Kind() != reflect.Slice {
		return false
	}
	if a := path[depth]; !b.shaped[a.id] {
		b.begin(a)
		b.extend(a, list.Len())
	} else if from, to := b.inside(a, b.lists[depth]); to-from != list.Len() {
		return false
	}
	b.lists[depth]++
	if ints, ok := x.([]int); ok && depth == len(path)-1 && f.places == 0 {
		*column = append(*column, ints...)
		return true
	}
	if grid, ok := x.([][]int); ok && len(grid) > 0 {
		*column = slices.Grow(*column, min(len(grid)*len(grid[0]), MaxValues))
	}
	for k := range list.Len() {
		if !b.add(list.Index(k).Interface(), path, depth+1) {
			return false
		}
	}
	return true
}

func (b builder) value(x any) (int, bool) {
	scale, _ := power(10, b.field.places)
	switch v := reflect.ValueOf(x); {
	case v.CanInt():
		return calculate("*", int(v.Int()), scale)
	case v.CanUint():
		return calculate("*", int(min(v.Uint(), math.MaxInt64)), scale)
	case v.CanFloat():
		scaled := math.Round(v.Float() * float64(scale))
		return int(scaled), b.field.places > 0 && math.Abs(scaled) < math.MaxInt64
	case v.Kind() == reflect.String && b.field.kind == char:
		runes := append([]rune(v.String()), 0)
		return int(runes[0]), len(runes) == 2
	case v.Kind() == reflect.String:
		return b.spec.wordValue(v.String())
	}
	return 0, false
}

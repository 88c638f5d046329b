package sim

import (
	"fmt"
	"reflect"
	"strings"
)

// Grid returns an n×n grid, with what at gives for each row and column from 0.
func Grid[T any](n int, at func(r, c int) T) [][]T {
	cells, rows := make([]T, n*n), make([][]T, n)
	for r := range rows {
		rows[r] = cells[r*n : (r+1)*n : (r+1)*n]
		for c := range n {
			rows[r][c] = at(r, c)
		}
	}
	return rows
}

// Sum adds up a grid.
func Sum(grid [][]int) (sum int) {
	for _, row := range grid {
		for _, amount := range row {
			sum += amount
		}
	}
	return sum
}

// outline lists where two states differ, a number at a time and up to a screenful, as
// in "Sand[2][0] = 5". The fields of a state must be exported.
func outline[S any](want, got S) (wantLines, gotLines []string) {
	const most = 25
	var walk func(path string, a, b reflect.Value)
	walk = func(path string, a, b reflect.Value) {
		switch kind := a.Kind(); {
		case len(wantLines) == most || reflect.DeepEqual(a.Interface(), b.Interface()):
		case kind == reflect.Struct:
			for i := range a.NumField() {
				walk(strings.TrimPrefix(path+"."+a.Type().Field(i).Name, "."), a.Field(i), b.Field(i))
			}
		case (kind == reflect.Slice || kind == reflect.Array) && a.Len() == b.Len():
			for i := range a.Len() {
				walk(fmt.Sprintf("%s[%d]", path, i), a.Index(i), b.Index(i))
			}
		default:
			wantLines, gotLines = append(wantLines, fmt.Sprint(path, " = ", a)), append(gotLines, fmt.Sprint(path, " = ", b))
		}
	}
	walk("", reflect.ValueOf(want), reflect.ValueOf(got))
	return wantLines, gotLines
}

package spec_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

func TestBuild(t *testing.T) {
	s := spec.MustParse("N 1..3, '#'\nN lines: s[1..3] \"a-z\", x 0.0..1.0, a[i] 1..N")
	for want, change := range map[string]map[string]any{
		"2 #\nab 0.5 2\nc 1.0 1 2\n":   {},
		"a[2][2] is 3":                 {"a": [][]int{{2}, {1, 3}}},
		"x has length 2, not N=3":      {"N": 3},
		"the data for x 0.0..1.0":      {"x": []float64{0.5}},
		"the description has no field": {"M": 1},
	} {
		fields := map[string]any{"N": 2, "s": []string{"ab", "c"}, "x": []float64{0.5, 1}, "a": [][]int{{2}, {1, 2}}}
		for name, data := range change {
			fields[name] = data
		}
		in := s.Build(fields)
		got := in.String()
		if err := in.Validate(); err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%v: got %q, want %q", change, got, want)
		}
	}
	if (spec.Value{}).Validate() == nil {
		t.Error("the zero Value is valid")
	}
}

func TestTokens(t *testing.T) {
	in, _ := spec.MustParse("N 1..50\n'go', a[2] 0..N, c \"xy\"").Read(strings.NewReader("12\ngo 3 10 y"), nil)
	want := []spec.Token{
		{Field: "N", End: 2, Integer: true, Min: 1, Max: 50},
		{Start: 3, End: 5},
		{Field: "a", Start: 6, End: 7, Dims: 1, Integer: true, Max: 12},
		{Field: "a", Start: 8, End: 10, Dims: 1, Integer: true, Max: 12},
		{Field: "c", Start: 11, End: 12, Choices: []string{"x", "y"}},
	}
	if diff := cmp.Diff(want, spec.Tokens(in)); diff != "" {
		t.Error(diff)
	}
}

func TestMisuseSaysWhatToUse(t *testing.T) {
	in, _ := spec.MustParse("x 0.0..1.0, a[2] 0..9").Read(strings.NewReader("0.5 1 2"), nil)
	for want, use := range map[string]func(){
		`no field "b"; its fields are x, a`: func() { in.Int("b") },
		"use Ints":                          func() { in.Int("a") },
		"use Float":                         func() { in.Int("x") },
		"no repeat here":                    func() { in.Records("a") },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %s, want %s", got, want)
				}
			}()
			use()
		}()
	}
}

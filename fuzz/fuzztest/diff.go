package fuzztest

import (
	"context"
	"fmt"
	"iter"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// Diff is the whole body of a fuzz target that cross-checks two or more functions on
// the inputs of a description, which is in the language of package spec.
//
// Results are compared with go-cmp, unexported fields included. A nil slice or map equals
// an empty one, and NaN equals NaN. The result that more than half of the functions give
// is right, and if there is none the first function's is. A function that panics, ends the
// process or takes over 3 s is a finding too, so keep the description's limits within
// what the slowest can do.
//
// A finding is shrunk and saved in testdata/corpus/TARGET, where a plain go test replays it.
// A plain go test also tries a few hundred small inputs, the same ones each time.
func Diff[T any](f *testing.F, description string, funcs ...func(spec.Value) T) {
	f.Helper()
	s, err := spec.Parse(description)
	if err != nil {
		f.Fatal(err)
	}
	d := differ[T]{spec.Problem[noState](s), map[string]func(spec.Value) T{}}
	d.problem.Name = f.Name()
	for i, fn := range funcs {
		if fn == nil {
			f.Fatalf("function %d is nil", i+1)
		}
		name := funcName(fn)
		if d.funcs[name] != nil {
			name = fmt.Sprintf("%s (function %d)", name, i+1)
		}
		d.funcs[name] = fn
		d.problem.Solvers = append(d.problem.Solvers, described{Name: name, Trusted: true, Print: func(in spec.Value) string { return show(fn(in)) }})
	}
	run(f, d.problem, Options[spec.Value, noState]{seeded: seededInputs(s, d.problem)}, d.compare)
}

// seededInputs yields the very smallest inputs, and small ones of every family.
func seededInputs(s *spec.Spec, p *fuzz.Problem[spec.Value, noState]) iter.Seq[spec.Value] {
	const smallest, generated = 100, 400
	return func(yield func(spec.Value) bool) {
		for _, in := range s.Smallest(smallest) {
			if !yield(in) {
				return
			}
		}
		stream, _ := p.Stream(1, "") // only the name of a family can be wrong
		for n := range generated {
			if stream.Level(n) == fuzz.Small && !yield(stream.Case(n).Input) {
				return
			}
		}
	}
}

type (
	noState   = struct{}
	described = fuzz.Subject[spec.Value, noState]
)

// funcName returns a function's name without its package.
func funcName(fn any) string {
	name := runtime.FuncForPC(reflect.ValueOf(fn).Pointer()).Name()
	_, name, _ = strings.Cut(name[strings.LastIndex(name, "/")+1:], ".")
	return strings.TrimSuffix(name, "-fm") // which marks a method value
}

// show writes a result for people. Only go-cmp decides whether two are the same.
func show(result any) string {
	if text, ok := result.(string); ok {
		return fmt.Sprintf("%q", text)
	}
	return fmt.Sprintf("%+v", result)
}

var cmpOptions = cmp.Options{cmp.Exporter(func(reflect.Type) bool { return true }), cmpopts.EquateEmpty(), cmpopts.EquateNaNs()}

// same asks reflect first, which is hundreds of times quicker.
func same(a, b any) bool { return reflect.DeepEqual(a, b) || cmp.Equal(a, b, cmpOptions) }

type differ[T any] struct {
	problem *fuzz.Problem[spec.Value, noState]
	funcs   map[string]func(spec.Value) T
}

// compare stands in for Problem.Compare, which knows answers only as text. It leaves
// to that the watch for panics and hangs.
func (d differ[T]) compare(subjects ...described) fuzz.Trial[spec.Value] {
	return func(ctx context.Context, in spec.Value) (*fuzz.Finding[spec.Value], error) {
		results, names := make([]T, len(subjects)), make([]string, len(subjects))
		silent := slices.Clone(subjects)
		for i := range silent {
			names[i] = silent[i].Name
			silent[i].Print = func(in spec.Value) string {
				results[i] = snapshot(d.funcs[names[i]](in))
				return ""
			}
		}
		if found, err := d.problem.Compare(silent...)(ctx, in); found != nil || err != nil {
			return found, err
		}
		right := majority(results)
		odd := slices.IndexFunc(results, func(result T) bool { return !same(results[right], result) })
		if odd < 0 {
			return nil, nil
		}
		if !same(results[odd], results[odd]) {
			return nil, fmt.Errorf("the result of %s is not equal to itself, as happens when it holds a func", names[odd])
		}
		want, got := results[right], results[odd]
		return &fuzz.Finding[spec.Value]{
			Input: in, Kind: fuzz.WrongAnswer, Subject: names[odd], Others: slices.Concat(names[:odd], names[odd+1:]),
			Expected: show(want), Got: show(got),
			Detail: fmt.Sprintf("the results differ (-%s +%s):\n%s", names[right], names[odd], cmp.Diff(want, got, cmpOptions)),
		}, nil
	}
}

// majority returns the index of a result that more than half are the same as, or else 0.
func majority[T any](results []T) int {
	for i, result := range results[:(len(results)+1)/2] {
		friends := 1
		for _, other := range results[i+1:] {
			if same(result, other) {
				friends++
			}
		}
		if 2*friends > len(results) {
			return i
		}
	}
	return 0
}

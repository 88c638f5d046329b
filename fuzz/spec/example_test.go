package spec_test

import (
	"fmt"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/fuzz/spec"
)

func ExampleValue() {
	s := spec.MustParse(`
		N 1..9, Q 1..100
		g[N][N] ".#"
		Q lines: 'move', step 1..N or 'wait', seconds 0.0..9.9`)
	in, err := s.Read(strings.NewReader("2 3\n.#\n..\nmove 2\nwait 0.5\nmove 1\n"), nil)
	if err != nil {
		panic(err)
	}
	fmt.Println(in.Int("N"), in.Texts("g"), in.Grid("g")[0][1] == '#', in.Ints("step"))
	for _, query := range in.Records("Q") {
		if query.Has("seconds") {
			fmt.Println(query.Alternative(), query.Float("seconds"), query.Text("seconds"), query.Int("N"))
		}
	}
	// Output:
	// 2 [.# ..] true [2 1]
	// 1 0.5 0.5 2
}

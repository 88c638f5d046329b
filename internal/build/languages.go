package build

import (
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/build/source"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
)

// A language is what differs from one language to the next.
type language struct {
	build func(*builder) (run.Launch, error)
	// driver returns the source with what calls its function. It is nil if the language has none.
	driver func(*builder) string
	run.Traits
}

// languages has BOJ's allowances of time.
var languages = map[source.Language]language{
	source.C:          {(*builder).buildC, nil, run.Traits{TimeFactor: 1, BoundedNumbers: true, Sanitizers: true}},
	source.CPP:        {(*builder).buildC, (*builder).cppDriver, run.Traits{TimeFactor: 1, BoundedNumbers: true, Sanitizers: true}},
	source.Rust:       {(*builder).buildRust, nil, run.Traits{TimeFactor: 1, BoundedNumbers: true}},
	source.Go:         {(*builder).buildGo, nil, run.Traits{TimeFactor: 1, ExtraTime: 2 * time.Second, BoundedNumbers: true}},
	source.Java:       {(*builder).buildJava, (*builder).javaDriver, run.Traits{TimeFactor: 2, ExtraTime: time.Second, BoundedNumbers: true, CostlyRestart: true}},
	source.Kotlin:     {(*builder).buildKotlin, (*builder).kotlinDriver, run.Traits{TimeFactor: 2, ExtraTime: time.Second, BoundedNumbers: true, CostlyRestart: true}},
	source.JavaScript: {(*builder).buildJavaScript, (*builder).javaScriptDriver, run.Traits{TimeFactor: 3, ExtraTime: 2 * time.Second}},
	source.Python:     {(*builder).buildPython, (*builder).pythonDriver, run.Traits{TimeFactor: 3, ExtraTime: 2 * time.Second}},
}

// commandTraits are those of a command, whose language may be any.
var commandTraits = run.Traits{TimeFactor: 3, ExtraTime: 2 * time.Second, BoundedNumbers: true}

package build

import (
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/build/source"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
)

// A language is what differs from one language to the next.
type language struct {
	build func(*builder) (run.Launch, error)
	run.Traits
}

// languages has BOJ's allowances of time.
var languages = map[source.Language]language{
	source.C:          {(*builder).buildC, run.Traits{TimeFactor: 1, BoundedNumbers: true, Sanitizers: true}},
	source.CPP:        {(*builder).buildC, run.Traits{TimeFactor: 1, BoundedNumbers: true, Sanitizers: true}},
	source.Rust:       {(*builder).buildRust, run.Traits{TimeFactor: 1, BoundedNumbers: true}},
	source.Go:         {(*builder).buildGo, run.Traits{TimeFactor: 1, ExtraTime: 2 * time.Second, BoundedNumbers: true}},
	source.Java:       {(*builder).buildJava, run.Traits{TimeFactor: 2, ExtraTime: time.Second, BoundedNumbers: true}},
	source.Kotlin:     {(*builder).buildKotlin, run.Traits{TimeFactor: 2, ExtraTime: time.Second, BoundedNumbers: true}},
	source.JavaScript: {(*builder).buildJavaScript, run.Traits{TimeFactor: 3, ExtraTime: 2 * time.Second}},
	source.Python:     {(*builder).buildPython, run.Traits{TimeFactor: 3, ExtraTime: 2 * time.Second}},
}

// commandTraits are those of a command, whose language may be any.
var commandTraits = run.Traits{TimeFactor: 3, ExtraTime: 2 * time.Second, BoundedNumbers: true}

package shrink

import (
	"reflect"
	"runtime"
	"strings"
)

// A Counter is a gate that counts the runs and the gains of each move.
type Counter interface {
	// CountAs gives the runs that follow to the move with this name.
	CountAs(name string)
}

// Announce tells a gate, if it counts, that a move begins. The move's name is its function's.
// A move that only wraps another announces the inner one.
func Announce(gate, move any) {
	if counter, ok := gate.(Counter); ok {
		name := runtime.FuncForPC(reflect.ValueOf(move).Pointer()).Name()
		counter.CountAs(strings.TrimSuffix(name[strings.LastIndex(name, "/")+1:], "-fm")) // which marks a method value
	}
}

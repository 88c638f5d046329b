package crosscheck

import (
	"errors"
	"time"
)

// A Scope says what a search tries. It is shared by the commands fuzz and check.
type Scope struct {
	Seed   int64
	Budget time.Duration // 0 leaves it to Cases
	Cases  int           // generated ones; 0 leaves it to Budget, if there is one
	Family string        // empty for all
	Jobs   int
	Corpus string // the user's folder
}

// Counted reports whether Cases bounds the search.
func (s Scope) Counted() bool { return s.Cases > 0 || s.Budget == 0 }

// A search that tries nothing must not pass.
var (
	ErrNoCases = errors.New("there is no case to try: raise --cases")
	ErrNoTime  = errors.New("no case finished within the budget: raise --budget")
)

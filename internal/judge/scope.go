package judge

import (
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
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
	ErrNoCases = i18n.Text{En: "there is no case to try: raise --cases", Ko: "실행할 케이스가 없습니다: --cases를 늘리세요"}.Errorf()
	ErrNoTime  = i18n.Text{En: "no case finished within the budget: raise --budget", Ko: "주어진 시간 안에 끝난 케이스가 없습니다: --budget을 늘리세요"}.Errorf()
)

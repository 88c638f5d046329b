package run

import (
	"os"
	"time"
)

// A command has no redirect helper to say that it opened a file, so the file's
// access time says it. It is set to unreadTime before each run.
const unreadTime = 1e9

func (s stream) markUnread() {
	_ = os.Chtimes(s.Name(), time.Unix(unreadTime, 0), time.Time{}) // only a note depends on it
}

// mayHaveBeenRead is false only if the file system records reads, and has not
// recorded one since markUnread.
func (s stream) mayHaveBeenRead() bool {
	if s.accessTime() != unreadTime {
		return true
	}
	_, _ = s.section(0, 1)
	return s.accessTime() == unreadTime
}

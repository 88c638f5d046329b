package proc

import (
	"os/exec"
	"strconv"
	"strings"
	"time"
)

const (
	// KnowsRunnable reports whether Usage can tell sleep from waiting for a core.
	KnowsRunnable = false
	// SampleInterval is how often Usage is cheap enough to call.
	SampleInterval = 100 * time.Millisecond
)

// OwnCPU reports false: there is no cheap way to ask without cgo.
func (t *Tree) OwnCPU() (time.Duration, bool) { return 0, false }

// Usage samples the tree's process group through ps, as libproc needs cgo.
func (t *Tree) Usage() Usage {
	out, _ := exec.Command("/bin/ps", "-o", "rss=,time=", "-g", strconv.Itoa(t.pid)).Output()
	var u Usage
	for line := range strings.Lines(string(out)) {
		if fields := strings.Fields(line); len(fields) == 2 {
			kib, _ := strconv.ParseInt(fields[0], 10, 64)
			minutes, seconds, _ := strings.Cut(strings.ReplaceAll(fields[1], ",", "."), ":")
			cpu, _ := time.ParseDuration(minutes + "m" + seconds + "s")
			u.Resident += kib << 10
			u.CPU += cpu
		}
	}
	return u
}

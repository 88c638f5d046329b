//go:build unix

package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestSignalsLeaveNothingBehind(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		t.Run(signal.String(), func(t *testing.T) {
			dir, scratch := t.TempDir(), t.TempDir()
			pidFile := filepath.Join(dir, "pid")
			cmd := exec.Command("sharkfuzz", "check", "--problem", "fireball", "--jobs", "1", "--time-limit", "1h", "--json",
				"--cmd", fmt.Sprintf("sleep 1000 & echo $! > %s; wait", pidFile))
			var out strings.Builder
			cmd.Dir, cmd.Env, cmd.Stdout = dir, append(os.Environ(), "TMPDIR="+scratch), &out
			if err := cmd.Start(); err != nil {
				t.Fatal(err)
			}
			pid := 0
			for start := time.Now(); pid == 0 && time.Since(start) < time.Minute; time.Sleep(10 * time.Millisecond) {
				text, _ := os.ReadFile(pidFile)
				pid, _ = strconv.Atoi(strings.TrimSpace(string(text)))
			}
			cmd.Process.Signal(signal)
			cmd.Wait()

			if cmd.ProcessState.ExitCode() != exitInterrupted || !strings.Contains(out.String(), `"interrupted":true`) {
				t.Errorf("%v: %s", cmd.ProcessState, &out)
			}
			if pid == 0 || !errors.Is(syscall.Kill(pid, 0), syscall.ESRCH) {
				t.Errorf("the program's child, process %d, is still there", pid)
			}
			if left, _ := os.ReadDir(scratch); len(left) > 0 {
				t.Errorf("left %v", left)
			}
		})
	}
}

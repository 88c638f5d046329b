package build

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/run"
)

func alive(pid string) bool {
	stat, err := os.ReadFile("/proc/" + pid + "/stat")
	return err == nil && !strings.Contains(string(stat), ") Z ")
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// spawner leaves a child and a daemon that has a child, and prints their ids.
// The daemon spins or hoards memory if the input says so, while the program sleeps.
const spawner = `import os, time
mode = input()
ready, done = os.pipe()
def linger():
    print(os.getpid(), flush=True); os.write(done, b"x"); time.sleep(999)
if os.fork() == 0: linger()
if os.fork() == 0:
    os.setsid()
    if os.fork() > 0: os._exit(0)
    if os.fork() == 0: linger()
    print(os.getpid(), flush=True); os.write(done, b"x")
    kept = []
    while mode == "hoard": kept.append(b"x" * 2**20)
    while mode == "spin": pass
    time.sleep(999)
for _ in range(3): os.read(ready, 1)
if mode != "leave": time.sleep(999)
`

func TestNoProcessOutlivesItsRun(t *testing.T) {
	t.Parallel()
	p := build(t, "a.py", spawner, Options{MemoryLimit: 128 << 20})
	for mode, want := range map[string]run.Status{"leave": run.Exited, "spin": run.TimedOut, "hoard": run.OutOfMemory} {
		lim := ample
		if want == run.TimedOut {
			lim.Time = 500 * time.Millisecond
		}
		for _, runner := range []func(testing.TB, *run.Program, string, run.Limits) run.Result{runCase, runCold} {
			r := runner(t, p, mode+"\n", lim)
			pids := strings.Fields(string(r.Stdout))
			if r.Status != want || r.Asleep || (want == run.Exited && len(pids) != 3) {
				t.Errorf("%s: want %v, got asleep %v, %s", mode, want, r.Asleep, describe(r))
			}
			for _, pid := range pids {
				if alive(pid) {
					t.Errorf("%s, warm %v: process %s is alive", mode, r.Warm, pid)
				}
			}
		}
	}
}

func TestKillNineLeavesNothingForLong(t *testing.T) {
	temp, record := t.TempDir(), filepath.Join(t.TempDir(), "pids")
	t.Setenv("TMPDIR", temp)
	victim := exec.Command(os.Args[0])
	victim.Env = append(os.Environ(), victimVariable+"=sleep 0.2; sleep 999 & echo $$ $! >"+record+"; wait")
	if err := victim.Start(); err != nil {
		t.Fatal(err)
	}
	defer victim.Process.Kill()
	var pids []string
	eventually(t, "the command has started", func() bool {
		data, _ := os.ReadFile(record)
		pids = strings.Fields(string(data))
		return len(pids) == 2
	})
	command(t, "true").Close()
	if entries, _ := os.ReadDir(temp); len(entries) != 1 {
		t.Fatalf("want the live process's scratch folder, got %v", entries)
	}

	victim.Process.Kill()
	victim.Wait()
	eventually(t, "its processes are dead", func() bool { return !alive(pids[0]) && !alive(pids[1]) })
	command(t, "true").Close()
	if entries, _ := os.ReadDir(temp); len(entries) != 0 {
		t.Errorf("not swept: %v", entries)
	}
}

package main

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/term"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

func TestCommandLineSurvivesTheShell(t *testing.T) {
	testenv.Need(t, "bash")
	args := []string{"풀이.py", "a b", "it's", "$(false)`false`;*", "[1]\u2005.java", "\x1b[2J\n\xb0\xa1'\\", "~", ""}
	line := commandLine("linux", args)
	out, err := exec.Command("bash", "-c", `sharkfuzz() { printf '%s\0' "$@"; }; `+line).Output()
	if want := strings.Join(args, "\x00") + "\x00"; err != nil || string(out) != want || term.Safe(line) != line {
		t.Errorf("%q gives %q, %v", line, out, err)
	}
}

func TestCommandLineForPowerShell(t *testing.T) {
	if got := commandLine("windows", []string{`a\b.in`, "it's $x’"}); got != `sharkfuzz a\b.in 'it''s $x’’'` {
		t.Error(got)
	}
}

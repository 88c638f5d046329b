package custom

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/build"
	"github.com/sharkfuzz/sharkfuzz/internal/lazy"
)

// This file pairs inputs with answers by their names, as judges and editors give them:
//
//	1.in, sample-1.in          1.out, 1.ans            most judges, Kattis, online-judge-tools
//	in1.txt, A_input0.txt      ans1.txt, A_output0.txt cf-tool, editor plug-ins
//	01, example.01             01.a, example.01.a      Polygon

// SampleFiles lists the inputs in a folder. One input's own path serves too.
func SampleFiles(dir string) (paths []string, err error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() && isSampleInput(dir) {
		return []string{dir}, nil
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, textCannotRead.Errorf(textSamples, err)
	}
	for _, e := range entries {
		if path := filepath.Join(dir, e.Name()); !e.IsDir() && isSampleInput(path) {
			paths = append(paths, path)
		}
	}
	if len(paths) == 0 {
		return nil, textNoPairs.Errorf(dir)
	}
	return paths, nil
}

// isSampleInput takes a name that says less than ".in" only if there is an answer to go with it.
func isSampleInput(path string) bool {
	name := filepath.Base(path)
	return isInputFile(name) || !strings.HasPrefix(name, ".") && !build.IsSource(name) && answerOf(path) != ""
}

// inputWord matches the last "in" or "input" of a name that is not part of a longer word.
var inputWord = lazy.Regexp(`(?i)^(|.*\PL)(?:in|input)(|\PL.*)$`)

// answerOf returns the file that has an input's answer, or "".
func answerOf(path string) string {
	dir, name := filepath.Split(path)
	candidates := []string{name + ".a"}
	if m := inputWord().FindStringSubmatch(name); m != nil {
		for _, word := range []string{"out", "ans", "output", "answer", "expected"} {
			candidates = append(candidates, m[1]+word+m[2])
		}
	}
	for _, candidate := range candidates {
		if _, err := os.Stat(dir + candidate); err == nil {
			return dir + candidate
		}
	}
	return ""
}

package oracle

import (
	"crypto/sha256"
	"sync"

	"github.com/sharkfuzz/sharkfuzz/internal/judge"
)

// This file has what an oracle learns during a run.

// A frontier has the inputs on which a program ran out of time.
type frontier struct {
	mu   sync.Mutex
	slow []extent
}

// An extent is an input's size in the two ways that can be told from its text.
type extent struct {
	bytes     int
	magnitude float64
}

func (f *frontier) add(input string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.slow = append(f.slow, extent{len(input), judge.Magnitude(input)})
}

// isBeyond reports whether an input is about as large as two that were too slow. It takes
// two, since a program may be stuck on one input of a size and quick on all the others.
func (f *frontier) isBeyond(input string) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	smaller := 0
	for _, e := range f.slow {
		if 4*len(input) >= 3*e.bytes && judge.Magnitude(input) >= e.magnitude {
			smaller++
		}
	}
	return smaller >= 2
}

// A memory keeps the answers that an oracle has given, up to a bound on their bytes.
type memory struct {
	mu      sync.Mutex
	answers map[[sha256.Size]byte]judge.Answer
	bytes   int
}

// recall returns the answer to an input, and asks only if it has not before.
func (m *memory) recall(input string, ask func() (judge.Answer, error)) (judge.Answer, error) {
	const mostBytes, overhead = 128 << 20, 200
	key := sha256.Sum256([]byte(input))
	m.mu.Lock()
	answer, known := m.answers[key]
	m.mu.Unlock()
	if known {
		return answer, nil
	}
	answer, err := ask()
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.answers == nil {
		m.answers = map[[sha256.Size]byte]judge.Answer{}
	}
	if err == nil && m.bytes < mostBytes {
		m.answers[key] = answer
		m.bytes += len(answer.Text) + overhead
	}
	return answer, err
}

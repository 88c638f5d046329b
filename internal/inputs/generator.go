package inputs

import (
	"context"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/sharkfuzz/sharkfuzz/internal/inputs/textshrink"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
	"github.com/sharkfuzz/sharkfuzz/internal/tool"
)

// A Generator is a program that prints an input.
type Generator struct {
	*tool.Program
	// Args are its arguments, where {seed} stands for the seed. Without that, the seed comes last.
	Args   []string
	record record
}

// family is a generator's name as --family takes it.
func (g *Generator) family() string { return strings.TrimSuffix(g.Name(), filepath.Ext(g.Path)) }

// Generate runs the generator, and returns its input with the line ends of a judge's.
func (g *Generator) Generate(ctx context.Context, args ...string) (string, error) {
	r, err := g.Built.RunTool(ctx, run.Call{Args: args}, run.Limits{Time: tool.Time})
	if err == nil {
		err = g.Failure(r)
	}
	return text.EndLine(text.Decode(r.Stdout)), err
}

func (g *Generator) arguments(seed string) (args []string) {
	for _, arg := range g.Args {
		args = append(args, strings.ReplaceAll(arg, "{seed}", seed))
	}
	if slices.Equal(args, g.Args) {
		args = append(args, seed)
	}
	return args
}

// SplitCommand parts the value of --gen into a file and its arguments. A file's name may
// have spaces, so it is the longest start that names one.
func SplitCommand(command string) (path string, args []string) {
	for end := len(command); end > 0; end = strings.LastIndex(command[:end], " ") {
		path = strings.Trim(command[:end], `"'`)
		if _, err := os.Stat(path); err == nil {
			return path, strings.Fields(command[end:])
		}
	}
	return path, nil
}

// draw runs the generator with the seed for one case.
func (g *Generator) draw(ctx context.Context, seed int64, n, draw int) (textshrink.Input, error) {
	const seeds = 1_000_000_000 // as testcase.ac's generators expect
	random := rand.New(rand.NewPCG(uint64(seed), uint64(n)<<8|uint64(draw)))
	args := g.arguments(strconv.Itoa(random.IntN(seeds)))
	printed, err := g.Generate(ctx, args...)
	return textshrink.Input{Text: printed, Source: g.Name() + " " + strings.Join(args, " ")}, err
}

// A record is how a generator's inputs have fared with the validator or the description.
type record struct {
	valid    atomic.Bool // one has passed
	refusals atomic.Int32
	last     atomic.Pointer[judge.SetAside]
}

func (r *record) add(verdict error) {
	if aside, refused := verdict.(*judge.SetAside); refused {
		r.last.Store(aside)
		r.refusals.Add(1)
	} else if verdict == nil {
		r.valid.Store(true)
	}
}

// hopeless returns a refusal if a generator has printed nothing but invalid inputs for so
// long that it is broken, and starting it again would only take time.
func (r *record) hopeless() *judge.SetAside {
	const enough = 32
	if r.valid.Load() || r.refusals.Load() < enough {
		return nil
	}
	return r.last.Load()
}

package fuzztest

import (
	"encoding/binary"
	"hash/crc32"
	"math/rand/v2"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
)

// A recipe is what the fuzzer's bytes mean. The first four, the head, choose
// between decoding the rest, the body, as the input itself, and running a family's
// generator with the body steering its random draws.
//
// The head is hashed. So any change to it is an even draw among all families and
// levels, whichever of them Go's corpus has come to favour, while a change to the
// body gives a near relative, which is what coverage guidance needs.
type recipe struct {
	family int // an index in Families, or decoded
	level  fuzz.Level
	seed   uint64
	body   []byte
}

const (
	decoded  = -1
	headSize = 4
)

// levels has the odds of each level. The costly ones are rationed by time as well,
// so better odds would only mean more inputs that are passed over.
var levels = [...]fuzz.Level{
	fuzz.Small, fuzz.Small, fuzz.Small, fuzz.Small, fuzz.Small, fuzz.Small, fuzz.Small, fuzz.Small,
	fuzz.Focused, fuzz.Focused, fuzz.Focused, fuzz.Focused, fuzz.Focused, fuzz.Large, fuzz.Large, fuzz.Extreme,
}

func readRecipe[I fuzz.Input[I], S any](p *fuzz.Problem[I, S], data []byte) recipe {
	var head [headSize]byte
	body := data[copy(head[:], data):]
	hash := &draws{state: uint64(binary.LittleEndian.Uint32(head[:]))}
	// One head in four decodes. Its body then gets most of the mutations that follow.
	if hash.Uint64()%4 == 0 && p.Decode != nil {
		return recipe{family: decoded, body: body}
	}
	r := recipe{body: body}
	r.family = int(hash.Uint64() % uint64(len(p.Families)))
	r.level = levels[hash.Uint64()%uint64(len(levels))]
	r.seed = hash.Uint64()
	// There is time for only a few large inputs, so a change to the body gives a new one, and no relative.
	if r.level >= fuzz.Large {
		r.seed += uint64(crc32.ChecksumIEEE(body))
	}
	return r
}

// makeInput returns a recipe's input, and whether it keeps the problem's promise.
func makeInput[I fuzz.Input[I], S any](p *fuzz.Problem[I, S], r recipe) (in I, valid bool) {
	if r.family == decoded {
		in = p.Decode(r.body)
	} else {
		in = p.Families[r.family].Generate(rand.New(&draws{r.seed, r.body}), r.level)
	}
	return in, p.Promise == nil || p.Promise(in) == nil
}

// bytesFor returns bytes that decode to an input.
func bytesFor[I fuzz.Input[I], S any](p *fuzz.Problem[I, S], in I) []byte {
	head := make([]byte, headSize)
	for readRecipe(p, head).family != decoded {
		head[0]++
	}
	return append(head, p.Encode(in)...)
}

// draws is a SplitMix64 generator in which each of the first numbers also depends
// on one byte, so that changing a byte changes that draw and no other.
type draws struct {
	state uint64
	steer []byte
}

func (d *draws) Uint64() uint64 {
	d.state += 0x9e3779b97f4a7c15
	x := d.state
	if len(d.steer) > 0 {
		x, d.steer = x+uint64(d.steer[0]), d.steer[1:]
	}
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

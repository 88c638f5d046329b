package fuzz

import (
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

const needInputs = "Families or Decode"

// Complete returns a copy of the problem in which the optional functions that have
// a default are filled in and Read checks the Promise, or one error that lists every
// required field left out. The methods of a Problem apply the defaults by
// themselves, so this is for code that calls its fields.
func (p *Problem[I, S]) Complete() (*Problem[I, S], error) {
	var missing []string
	need := func(name string, present bool) {
		if !present {
			missing = append(missing, name)
		}
	}
	need("Name", p.Name != "")
	need("Read", p.Read != nil)
	need(needInputs, len(p.Families) > 0 || p.Decode != nil)
	need("Observe", len(p.Events) == 0 || p.Observe != nil)
	for i, f := range p.Families {
		need(fmt.Sprintf("Families[%d].Generate", i), f.Generate != nil)
	}
	for i, s := range p.Solvers {
		need(fmt.Sprintf("Solvers[%d].Name", i), s.Name != "")
		need(fmt.Sprintf("Solvers[%d].Solve or Print", i), s.Solve != nil || s.Print != nil)
	}
	if len(missing) > 0 {
		return nil, p.lacks(missing...)
	}
	q := p.withDefaults()
	if read, promise := p.Read, p.Promise; promise != nil {
		q.Read = func(r io.Reader, skipped func(int, string)) (I, error) {
			in, err := read(r, skipped)
			if err == nil {
				err = promise(in)
			}
			return in, err
		}
	}
	return q, nil
}

// Validate reports whether an input is within the limits and keeps the Promise.
func (p *Problem[I, S]) Validate(in I) error {
	if err := in.Validate(); err != nil || p.Promise == nil {
		return err
	}
	return p.Promise(in)
}

func (p *Problem[I, S]) lacks(fields ...string) error {
	return i18n.Text{
		En: "the fuzz.Problem %q lacks required fields: %s",
		Ko: "fuzz.Problem %q에 필수 필드가 없습니다: %s",
	}.Errorf(p.Name, strings.Join(fields, "; "))
}

func checkSubjects[I, S any](subjects []Subject[I, S]) error {
	for _, s := range subjects {
		if s.Name == "" || s.Solve == nil && s.Print == nil {
			return i18n.Text{
				En: "the fuzz.Subject %q needs a Name, and Solve or Print",
				Ko: "fuzz.Subject %q에는 Name과, Solve 또는 Print가 있어야 합니다",
			}.Errorf(s.Name)
		}
	}
	return nil
}

func (p *Problem[I, S]) withDefaults() *Problem[I, S] {
	q := *p
	if len(q.Families) == 0 && q.Decode != nil {
		q.Families = []Family[I]{{Name: "random", About: "random bytes, decoded", AboutKo: "무작위 바이트를 입력으로 바꾼 것", Generate: p.decodeRandom}}
	}
	if q.Cost == nil {
		q.Cost = func(in I) int64 { return int64(len(in.String())) }
	}
	if q.Size == nil {
		q.Size = func(in I) Size { return sizeOfText(in.String()) }
	}
	if q.Summary == nil {
		q.Summary = func(in I) string { return fmt.Sprintf("values=%d", len(strings.Fields(in.String()))) }
	}
	if q.Equal == nil {
		q.Equal = func(a, b S) bool { return reflect.DeepEqual(a, b) }
	}
	if q.Outline == nil {
		q.Outline = func(want, got S) (_, _ []string) {
			return strings.Split(fmt.Sprintf("%+v", want), "\n"), strings.Split(fmt.Sprintf("%+v", got), "\n")
		}
	}
	if q.Below == nil {
		q.Below = q.smallMember
	}
	return &q
}

// decodeRandom allows eight times as many bytes at each level.
func (p *Problem[I, S]) decodeRandom(r *rand.Rand, level Level) I {
	data := make([]byte, r.IntN(32<<(3*level)))
	for i := range data {
		data[i] = byte(r.Uint32())
	}
	return p.Decode(data)
}

// smallMember may return an input that is no smaller, which the gate refuses without a run.
func (p *Problem[I, S]) smallMember(r *rand.Rand, than I) (I, bool) {
	if len(p.Families) == 0 {
		return than, false
	}
	return p.Families[r.IntN(len(p.Families))].Generate(r, Small), true
}

// sizeOfText prefers fewer values, then shorter ones, then lower digits and letters.
func sizeOfText(text string) Size {
	sum := 0
	for _, c := range []byte(text) {
		sum += int(c)
	}
	return Size{Shape: [3]int{len(strings.Fields(text))}, Values: [4]int{len(text), sum}}
}

package fireball_test

import (
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
)

const clean = "12 2 10\n1 11 1000 250 2\n12 4 7 100 6\n"

func encode(e encoding.Encoding, text string) string {
	encoded, err := e.NewEncoder().String(text)
	if err != nil {
		panic(err)
	}
	return encoded
}

func swap(old, new string) string { return strings.ReplaceAll(clean, old, new) }

var forms = []struct{ name, text, skipped string }{
	{"clean", clean, ""},
	{"BOM", "\ufeff" + clean, ""},
	{"UTF-16 from PowerShell", encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), swap("\n", "\r\n")), ""},
	{"UTF-16 big-endian", encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), "예제\n"+clean), "1:예제 "},
	{"CP949", encode(korean.EUCKR, "예제 입력 1\n"+strings.NewReplacer(" ", "\u3000", "2", "２").Replace(clean)), "1:예제 입력 1 "},
	{"CRLF", swap("\n", "\r\n"), ""},
	{"CR", "x\r" + swap("\n", "\r") + "y", "1:x 5:y "},
	{"tabs", swap(" ", "\t"), ""},
	{"commas", swap(" ", ","), ""},
	{"commas and spaces", swap(" ", ", "), ""},
	{"a spreadsheet's empty cells", strings.Replace(swap(" ", ","), "\n", ",,\n,,,,\n", 1), ""},
	{"semicolons", swap(" ", ";"), ""},
	{"no-break spaces", swap(" ", "\u00a0"), ""},
	{"zero-width spaces beside real ones", swap(" ", "\u200b "), ""},
	{"zero-width spaces alone", swap(" ", "\u200b"), ""},
	{"a soft hyphen in a number", swap("250", "2\u00ad50"), ""},
	{"commas within rows and semicolons between", strings.NewReplacer(" ", ",", "\n", ";").Replace(clean), ""},
	{"full-width digits", strings.NewReplacer("0", "０", "1", "１").Replace(clean), ""},
	{"blank lines and indents", "\n\n  " + swap("\n", " \n\n  "), ""},
	{"no final newline", strings.TrimSpace(clean), ""},
	{"one line", swap("\n", " "), ""},
	{"one number a line", swap(" ", "\n"), ""},
	{"captions", "예제 입력 1\n```\n" + clean + "```\n답: 25\n", "1:예제 입력 1 2:``` 6:``` 7:답: 25 "},
}

func TestReadForms(t *testing.T) {
	for _, f := range forms {
		for _, wrap := range []func(io.Reader) io.Reader{iotest.DataErrReader, iotest.OneByteReader} {
			skipped := ""
			in, err := fireball.Read(wrap(strings.NewReader(f.text)), func(line int, text string) { skipped += fmt.Sprintf("%d:%s ", line, text) })
			if err != nil || in.String() != clean || skipped != f.skipped {
				t.Errorf("%s: got %q, skipping %q: %v", f.name, in, skipped, err)
			}
		}
	}
}

var refusals = []struct{ text, want string }{
	{"", "line 1: the input has no numbers"},
	{"3 0 1", "line 1: N is 3, outside the allowed range 4..50"},
	{"4 17 1", "line 1: M is 17, outside the allowed range 0..16"},
	{"4\n0\n1001", "line 3: K is 1001, outside the allowed range 1..1000"},
	{"4 1 1\n\n5 1 1 1 1", "line 3: row[1] is 5, outside the allowed range 1..4"},
	{"4 1 1\r\n1 0 1 1 1", "line 2: column[1] is 0, outside the allowed range 1..4"},
	{"4 1 1\n1 1 -5 1 1", "line 2: mass[1] is -5, outside the allowed range 1..1000"},
	{"4 1 1\n1 1 1 1001 1", "line 2: speed[1] is 1001, outside the allowed range 1..1000"},
	{"4 1 1\n1 1 1 1 8", "line 2: direction[1] is 8, outside the allowed range 0..7"},
	{"4 2 1\n1 2 1 1 1\n1 2 3 3 3", "line 3: distinct(row, column) must hold, but row[1] = 1, column[1] = 2, row[2] = 1, column[2] = 2"},
	{"4 2 1\n1 1 1 1 1\n", "line 2: too few numbers: the input ends here, before record 2 of 2"},
	{"4 2 1\n1 1 1 1\n2 2 2 2 2 2\n", "line 2: too few numbers: record 1 of 2"},
	{"4 2 1\n1 1 1 1 1 1\n2 2 2 2\n", "line 2: too many or too few numbers"},
	{"4 1 1\n1 1 1 1 1\n예제 출력\n8\n", "line 4: too many numbers"},
	{"4 1 1\n1 1 1,000 1", `line 2: "1,000" could be one number or two`},
	{"4,1,1\n1,1,1,1,000", `line 2: "1,000" could be one number or two`},
	{"4 1 1\n1 1 2,500 1", `line 2: "2,500" could be one number or two`},
	{"4 1 1\n1 1 2.5 1 1", `line 2: "2.5" is a decimal`},
	{"4;1;1\n1;1;2,5;1", `line 2: "2,5" is a decimal`},
	{"4 0 1\n2 2 5 1 1 // this one is the third that was added", "line 2: too many numbers"},
	{"4 1 1\n1 1 1e3 1 1", `line 2: "1e3" is not a whole number`},
	{"4 1 1\n1 1 2² 1 1", `line 2: "2²" is not a whole number`},
	{"4 1 l\n4 0 1", `line 1: "l" is not a whole number`},
	{"4 1 1\n중간\n1 1 1 1 1", `line 2: "중간" is not a whole number`},
	{"4 1 1\n1 1 18446744073709551617 1 1", "line 2: a number that starts with 184467440737"},
	{"5\n0 0 0 0 0\n", `line 1: too few numbers: the line "N M K" has 3`},
	{"\x7fELF\x02\x01\x00", "line 1: a zero byte"},
}

func TestReadRefusals(t *testing.T) {
	for _, r := range refusals {
		if _, err := fireball.Read(strings.NewReader(r.text), nil); err == nil || !strings.HasPrefix(err.Error(), r.want) {
			t.Errorf("%q: got %v, want %s", r.text, err, r.want)
		}
	}
}

type endless struct {
	text string
	read int
}

func (e *endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = e.text[(e.read+i)%len(e.text)]
	}
	e.read += len(p)
	return len(p), nil
}

func TestEndlessStreamsAreRefused(t *testing.T) {
	for _, c := range []struct {
		text, want string
		mostRead   int
	}{
		{"4 1000000000 1\n", "M is 1000000000", 8 << 10},
		{"4 0 1\n", "too many numbers", 8 << 10},
		{"y\n", "lines of words", 8 << 10},
		{"\x00", "zero byte", 9 << 20},
		{"\n", "larger than the limit of 8 MiB", 9 << 20},
		{"1 ", "larger than the limit of 8 MiB", 17 << 20},
	} {
		var before, after runtime.MemStats
		stream := &endless{text: c.text}
		runtime.ReadMemStats(&before)
		_, err := fireball.Read(stream, nil)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), c.want) || stream.read > c.mostRead || used > 48<<20 {
			t.Errorf("%q: %v, after reading %d bytes and allocating %d", c.text, err, stream.read, used)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, form := range forms {
		f.Add(form.text)
	}
	for _, r := range refusals {
		f.Add(r.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		in, err := fireball.Read(strings.NewReader(text), nil)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "line ") {
				t.Fatalf("the error names no line: %v", err)
			}
			return
		}
		again, err := fireball.Read(strings.NewReader(in.String()), nil)
		if in.Validate() != nil || err != nil || again.String() != in.String() {
			t.Fatalf("read %q, which does not read back: %v", in, err)
		}
	})
}

func TestStateEqualIsOfMultisets(t *testing.T) {
	a, b := fireball.Fireball{Row: 1, Col: 2, Mass: 3, Speed: 4, Dir: 5}, fireball.Fireball{Row: 2, Col: 1, Mass: 3, Speed: 4, Dir: 5}
	wild := fireball.Fireball{Row: -1, Mass: 1 << 30}
	for _, c := range []struct {
		s, t fireball.State
		want bool
	}{
		{fireball.State{a, b}, fireball.State{b, a}, true},
		{fireball.State{a, a, b}, fireball.State{a, b, b}, false},
		{fireball.State{a, wild}, fireball.State{wild, a}, true},
		{fireball.State{a, wild}, fireball.State{wild, b}, false},
		{nil, fireball.State{}, true},
	} {
		if c.s.Equal(c.t) != c.want {
			t.Errorf("%v and %v: want %v", c.s, c.t, c.want)
		}
	}
}

package tornado_test

import (
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/problem/tornado"
)

// The forms that both problems share are tested with fireball's reader.
var texts = []struct{ text, want string }{
	{"3\n1,200,300\n4,0,600\n7,8,1000\n", "3\n1 200 300\n4 0 600\n7 8 1000\n"},
	{"3 1 2 3 4 0 6 7 8 9", "3\n1 2 3\n4 0 6\n7 8 9\n"},
	{"4\n", "line 1: N%2 == 1 must hold, but N = 4"},
	{"1000000001\n", "line 1: N is 1000000001, outside the allowed range 3..499"},
	{"3\n0 0 0\n0 5 0\n0 0 0\n", "line 3: sand[(N+1)/2][(N+1)/2] == 0 must hold, but sand[2][2] = 5"},
	{"3\n0 0 0\n0 0 0\n0 0 1001\n", "line 4: sand[3][3] is 1001, outside the allowed range 0..1000"},
	{"3\n0 0 -1\n", "line 2: sand[1][3] is -1, outside the allowed range 0..1000"},
	{"3\n0 0 0\n1,000 0\n0 0 0\n", `line 3: "1,000" could be one number or two`},
	{"3\n0 0 0\n0 0\n0 0 0 0\n", "line 3: too few numbers: row 2 of 3 of sand has 3, and this line has 2"},
	{"3\n0 0 0\n0 0 0\n0 0 0\n0 0 0\n", "line 5: too many numbers"},
	{"4 1 1\n1 1 1 1 1\n", "line 1: N%2 == 1 must hold, but N = 4 (the line \"N\" should have nothing after it; is this another problem's input?)"},
	{"5 1 1\n1 1 1 1 1\n", "line 1: too many or too few numbers: the last 2 on this line cannot be row 1 of 5 of sand"},
}

func TestRead(t *testing.T) {
	for _, c := range texts {
		in, err := tornado.Read(strings.NewReader(c.text), nil)
		got := in.String()
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range texts {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		in, err := tornado.Read(strings.NewReader(text), nil)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "line ") {
				t.Fatalf("the error names no line: %v", err)
			}
			return
		}
		again, err := tornado.Read(strings.NewReader(in.String()), nil)
		if in.Validate() != nil || err != nil || again.String() != in.String() {
			t.Fatalf("read %q, which does not read back: %v", in, err)
		}
	})
}

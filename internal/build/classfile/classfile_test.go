package classfile

import (
	"slices"
	"testing"
)

// example is a class whose main refers to S.exit and S.gc. Its first constant
// takes two indexes.
const example = "\xca\xfe\xba\xbe\x00\x00\x00\x34" + "\x00\x0d" +
	"\x05\x00\x00\x00\x00\x00\x00\x00\x07" + // 1: a long
	"\x01\x00\x01S" + "\x07\x00\x03" + // 3, 4: the class S
	"\x01\x00\x16([Ljava/lang/String;)V" + // 5
	"\x01\x00\x04exit" + "\x0c\x00\x06\x00\x05" + "\x0a\x00\x04\x00\x07" + // 6 to 8: S.exit
	"\x01\x00\x02gc" + "\x0c\x00\x09\x00\x05" + "\x0a\x00\x04\x00\x0a" + // 9 to 11: S.gc
	"\x01\x00\x04main" + // 12
	"\x00\x20\x00\x04\x00\x00" + "\x00\x00" + "\x00\x00" + // header; no interfaces, no fields
	"\x00\x01" + "\x00\x09\x00\x0c\x00\x05\x00\x00" // public static main

func TestRetargetMovesOnlyTheNamedMembers(t *testing.T) {
	before, err := Parse([]byte(example))
	if err != nil {
		t.Fatal(err)
	}
	data, err := before.Retarget([]string{"S.exit"}, "a/B")
	if err != nil {
		t.Fatal(err)
	}
	after, err := Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(before.Uses(), []string{"S.exit", "S.gc"}) || !slices.Equal(after.Uses(), []string{"a/B.exit", "S.gc"}) || !after.ClassicMain {
		t.Errorf("uses %q, then %q; classic main %v", before.Uses(), after.Uses(), after.ClassicMain)
	}
}

func TestTruncatedClassIsAnError(t *testing.T) {
	for n := range len(example) {
		if _, err := Parse([]byte(example[:n])); err == nil {
			t.Errorf("no error for the first %d bytes", n)
		}
	}
}

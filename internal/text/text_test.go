package text

import "testing"

func TestDecode(t *testing.T) {
	for name, data := range map[string]string{
		"UTF-8":            "답 1\n2\n",
		"UTF-8 with a BOM": "\ufeff답 1\r\n2\r\n",
		"CP949":            "\xb4\xe4 1\r2\r",
		"UTF-16LE":         "\xff\xfe\xf5\xb2 \x001\x00\r\x00\n\x002\x00\n\x00",
		"UTF-16BE":         "\xfe\xff\xb2\xf5\x00 \x001\x00\n\x002\x00\n",
	} {
		if got := Decode([]byte(data)); got != "답 1\n2\n" {
			t.Errorf("%s gives %q", name, got)
		}
	}
}

package build

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/run"
)

func (b *builder) buildRust() (run.Launch, error) {
	const file = "submitted.rs"
	compiler, err := b.find(rustTool)
	if err != nil {
		return run.Launch{}, err
	}
	b.copy = file
	flags := []string{"--edition", "2021", "-O", "--cfg", "ONLINE_JUDGE", "--cap-lints", "allow", "-C", "strip=debuginfo"}
	_, err = b.cached(b.dir, slices.Concat(flags, b.stackFlags(), []string{identity(compiler), b.text}), func() (manifest, error) {
		for _, flag := range b.stackFlags() {
			version, _ := b.invoke(job{args: []string{compiler, "-vV"}}) // if this fails, so does the build
			flags = append(flags, "-C", "link-arg="+rustStackFlag(version, flag, b.nativeStack()))
		}
		return manifest{}, b.compile(job{
			args:  slices.Concat([]string{compiler}, flags, []string{"-o", b.path(executableName), file}),
			files: map[string]string{file: b.text},
		})
	})
	l := b.native()
	l.Memory += 16 << 20 // BOJ's allowance
	return l, err
}

// rustStackFlag words a C compiler's flag for the linker of the rustc with the given
// "-vV" output. On Windows that is either MSVC's or MinGW's.
func rustStackFlag(version, cFlag string, size int64) string {
	if strings.Contains(version, "-msvc") {
		return fmt.Sprintf("/STACK:%d", size)
	}
	return cFlag
}

package build

import (
	"fmt"
	"runtime"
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
			if runtime.GOOS == "windows" { // where rustc links with either MSVC or MinGW
				if version, _ := b.invoke(job{args: []string{compiler, "-vV"}}); strings.Contains(version, "-msvc") {
					flag = fmt.Sprintf("/STACK:%d", b.nativeStack())
				}
			}
			flags = append(flags, "-C", "link-arg="+flag)
		}
		return manifest{}, b.compile(job{
			args:  slices.Concat([]string{compiler}, flags, []string{"-o", b.path(executableName), file}),
			files: map[string]string{file: b.text},
		})
	})
	return b.native(), err
}

package build

import (
	"fmt"
	"runtime"
	"slices"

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
	switch runtime.GOOS {
	case "darwin":
		flags = append(flags, "-C", fmt.Sprintf("link-arg=-Wl,-stack_size,%#x", min(b.opts.MemoryLimit, 512<<20)&^0xffff))
	case "windows": // the default toolchain links with MSVC
		flags = append(flags, "-C", fmt.Sprintf("link-arg=/STACK:%d", min(b.opts.MemoryLimit, 1<<30)))
	}
	helper := runnerSource("redirect.rs")
	m, err := b.cached(b.dir, append(flags, identity(compiler), b.file.Text, helper), func() (manifest, error) {
		return b.compileRedirected(func(text string, redirected bool) error {
			if redirected {
				text += helper
			}
			return b.compile(job{
				args:  slices.Concat([]string{compiler}, flags, []string{"-o", b.path(executableName), file}),
				files: map[string]string{file: text},
			})
		})
	})
	return b.native(m), err
}

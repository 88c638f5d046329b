package build

import (
	"os"

	"github.com/sharkfuzz/sharkfuzz/internal/run/store"
)

// installScript puts the source in the build directory, once the check, a
// command that takes its path last, has accepted its syntax.
func (b *builder) installScript(file string, check ...string) error {
	_, err := b.cached(b.dir, append(check, identity(check[0]), file, b.file.Text), func() (manifest, error) {
		if err := os.WriteFile(b.path(file), []byte(b.file.Plain()), 0o600); err != nil {
			return manifest{}, err
		}
		return manifest{}, b.compile(job{args: append(check, b.path(file))})
	})
	return err
}

// installRunner copies a file of the runners folder into the build directory.
func (b *builder) installRunner(name, as string) error {
	return store.WriteFile(b.path(as), []byte(runnerSource(name)), 0o600)
}

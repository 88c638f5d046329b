package build

import (
	"os"

	"github.com/sharkfuzz/sharkfuzz/internal/run/store"
)

// checkScript has its syntax checked by a command that takes the file's path last.
func (b *builder) checkScript(file string, check ...string) error {
	b.copy = file
	_, err := b.cached(b.dir, append(check, identity(check[0]), file, b.text), func() (manifest, error) {
		if err := os.WriteFile(b.path(file), []byte(b.text), 0o600); err != nil {
			return manifest{}, err
		}
		return manifest{}, b.compile(job{args: append(check, b.path(file))})
	})
	return err
}

// installRunner copies a file of the runners folder into the build directory.
func (b *builder) installRunner(name string) error {
	return store.WriteFile(b.path(name), []byte(runnerSource(name)), 0o600)
}

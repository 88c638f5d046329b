package build

import (
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

func TestAHeaderIsPrecompiledForLaterBuilds(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	opts := Options{CacheDir: t.TempDir(), Background: NewBackground()}
	const text = "#include <bits/stdc++.h>\nint main() { std::cout << __cplusplus / 100; }\n"
	build(t, "a.cpp", text, opts)
	opts.Background.Finish(t.Context())
	compiler, _ := exec.LookPath("g++")
	if runtime.GOOS == "darwin" || strings.Contains(identity(compiler), "clang") {
		t.Skip("only GCC's header is precompiled")
	}
	if made, _ := filepath.Glob(filepath.Join(opts.CacheDir, "headers", "*", everything+".gch")); len(made) != 1 {
		t.Fatalf("the precompiled headers are %v", made)
	}
	wantOutput(t, runCase(t, build(t, "a.cpp", text+"// edited\n", opts), "", ample), "2017")
}

package build

import (
	"os"
	"runtime"
	"slices"
	"strings"
)

// unwantedVariables would make a program behave unlike on a judge, start slowly
// or colour its messages. The last line is set for each folder.
const unwantedVariables = "PYTHONUNBUFFERED PYTHONINSPECT PYTHONSTARTUP PYTHONOPTIMIZE PYTHONWARNINGS PYTHONDEVMODE " +
	"NODE_OPTIONS NODE_EXTRA_CA_CERTS JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS RUST_BACKTRACE " +
	"FORCE_COLOR CLICOLOR_FORCE " +
	"SHARKFUZZ_TREE PWD TMPDIR TMP TEMP"

// environment returns ours, made fit for programs and compilers, with the
// given NAME=value settings in force.
func environment(settings ...string) []string {
	locale := "C.UTF-8" // the JVM cannot load a class with a Korean name under plain C
	if runtime.GOOS == "darwin" {
		locale = "en_US.UTF-8"
	}
	settings = append([]string{
		"LC_ALL=" + locale, "ONLINE_JUDGE=1",
		"PYTHONHASHSEED=0", "PYTHONUTF8=1", "PYTHONIOENCODING=utf-8", "PYTHONDONTWRITEBYTECODE=1",
		"OPENBLAS_NUM_THREADS=1", // numpy's spinning threads would count as CPU time
	}, settings...)
	return override(withoutVariables(os.Environ(), strings.Fields(unwantedVariables)...), settings)
}

// override returns env with the NAME=value settings in force.
func override(env, settings []string) []string {
	for _, setting := range settings {
		env = append(withoutVariables(env, variableName(setting)), setting)
	}
	return env
}

// withoutVariables ignores the case of names, as Windows does.
func withoutVariables(env []string, names ...string) []string {
	return slices.DeleteFunc(env, func(entry string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, variableName(entry)) })
	})
}

func variableName(entry string) string {
	name, _, _ := strings.Cut(entry, "=")
	return name
}

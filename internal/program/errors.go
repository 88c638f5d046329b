package program

import "fmt"

// A CompileError reports source that its compiler or interpreter rejects.
type CompileError struct {
	// Output is the compiler's words, with the user's own file name and lines.
	Output string
}

func (e *CompileError) Error() string { return "compile error:\n" + e.Output }

// A ToolchainError reports that a tool which a language needs is missing.
type ToolchainError struct {
	Language string // "Java"
	Tool     string // "javac"
	Install  string // a command or a web address that gets it on this system
}

func (e *ToolchainError) Error() string {
	return fmt.Sprintf("%s needs %s, which was not found on PATH; to install it: %s", e.Language, e.Tool, e.Install)
}

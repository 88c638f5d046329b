package program

import (
	"slices"
	"sync"
)

// A Note is a fact about a program that its author should hear. It holds no
// prose, so that the caller can word it in any language.
type Note struct {
	Code string
	Args []string // names and numbers; each code documents its own
}

// Notes on what a judge would have wanted to be different.
const (
	// NoteClassNotMain: the Java class that has main is not named Main.
	// Args: the class's name.
	NoteClassNotMain = "class-not-main"
	// NotePublicClass: main is in Main, but another top-level Java class is
	// public, which does not compile as Main.java. Args: that class's name.
	NotePublicClass = "public-class"
	// NotePackageLine: the source declares a package that a judge would not
	// start (any in Java and Kotlin; one other than main in Go).
	// Args: the package's name.
	NotePackageLine = "package-line"
	// NoteReadsFile: the program read a file where a judge gives standard
	// input. It got the case's input. Args: the path as the program gave it.
	NoteReadsFile = "reads-file"
	// NoteWritesFile: the program wrote to a file and not to standard output.
	// The file was taken as its output. Args: the file's base name.
	NoteWritesFile = "writes-file"
	// NoteOtherStandard: the source does not compile as C++17 but does under
	// another standard. Args: that standard, "C++14" or "C++20".
	NoteOtherStandard = "other-standard"
)

// Notes on how the source was read and built.
const (
	// NoteSourceEncoding: the source is not UTF-8, and a converted copy was
	// built. Args: the encoding, "CP949" or "UTF-16".
	NoteSourceEncoding = "source-encoding"
	// NoteLanguageGuessed: the file's extension is missing, unknown or wrong,
	// so the language was told from the text. Args: the language.
	NoteLanguageGuessed = "language-guessed"
	// NoteSanitizeIgnored: Options.Sanitize has no effect on this language.
	// Args: the language, or "--cmd" for a Command.
	NoteSanitizeIgnored = "sanitize-ignored"
	// NoteCacheUnwritable: the build could not be saved, so the next check
	// builds again. Args: the cache folder ("" if the system has none).
	NoteCacheUnwritable = "cache-unwritable"
)

// Notes on why a program runs cold, which is slower, though its language has
// warm runs.
const (
	// NoteColdFeature: the program uses something whose effect would outlast a
	// warm run. Args: its name, such as "Runtime.addShutdownHook".
	NoteColdFeature = "cold-feature"
	// NoteColdState: the program changed its runtime or kept leaving threads
	// behind. Args: what it touched, such as "Array.prototype" or "Thread".
	NoteColdState = "cold-state"
	// NoteColdRunnerFailed: the warm runner did not start, or died on an input
	// that a fresh process handles. No Args.
	NoteColdRunnerFailed = "cold-runner-failed"
	// NoteColdPlatform: this operating system has no warm runs.
	// Args: its name, "Windows".
	NoteColdPlatform = "cold-platform"
)

// A notebook collects the first note of each code, so that a program that
// opens a new file name on every run cannot make it grow.
type notebook struct {
	mu    sync.Mutex
	notes []Note
}

func note(code string, args ...string) Note {
	return Note{Code: code, Args: args}
}

func (b *notebook) add(notes ...Note) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, n := range notes {
		if !slices.ContainsFunc(b.notes, func(old Note) bool { return old.Code == n.Code }) {
			b.notes = append(b.notes, n)
		}
	}
}

func (b *notebook) all() []Note {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.notes)
}

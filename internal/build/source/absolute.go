package source

import (
	"os"
	"path/filepath"
	"strings"
)

// There is one rule for absolute paths: wherever the program spells the start of one,
// its private copy has a relative one, which leads into the scratch folder.

// What the private copy has in front of an absolute path, or in place of its "C:".
const (
	RootMark  = "_root_"
	DriveMark = "_drive_" // and the drive's letter
)

const (
	// joined is what comes before a string that ends a path which starts elsewhere.
	joined = `(\+=?|<<|\bstrcat\([^,]*,|\.(append|concat)\()\s*\w?.\z`
	// listOfParts opens a call that makes a path of its arguments.
	listOfParts = `(path\.(join|resolve)|filepath\.Join|Paths\.get|Path\.of|Path(Buf)?(::new|::from)?|File)\(\s*`
)

// move applies the rule to a literal.
func (f *File) move(l *literal) {
	written := f.Text[l.from:l.to]
	// "/" and "C:" alone are paths only where more parts follow.
	startsParts := func() bool {
		return matches(listOfParts+`.\z`, l.before) && matches(`\A.\s*[,)]`, l.after) || !matches(joined, l.before) && matches(`\A.\s*\+`, l.after)
	}
	switch {
	case strings.TrimLeft(written, "./") == "dev/stdin":
		l.moved, l.value = edit{l.from, l.to, stdinPath()}, ""
	case len(written) >= 2 && written[1] == ':':
		// In "N:\n" the backslash starts an escape.
		raw := matches(`\A.:\\`, written) && (matches(extension, written) || matches(`[rR]#*.\w*\(?\z|`+"`\\z", l.before))
		if matches(`\A[A-Za-z]`, written) && (matches(`\A.:(/|\\\\)`, written) || raw || len(written) == 2 && startsParts()) {
			l.moved = edit{l.from, l.from + 2, DriveMark + written[:1]}
			l.value = l.moved.with + l.value[2:]
		}
	case written[0] != '/' && written[0] != os.PathSeparator:
	case matches(`\A/(dev|proc|sys|usr|s?bin|etc|lib)(/|\z)`, written) && !matches(`\.(txt|in|out|ans|log)\z`, written):
		// A program may need the system's own files.
	case inRealFolder(l.value), !matches(joined, l.before) && looksAbsolute(written), written == "/" && startsParts():
		l.moved, l.value = edit{l.from, l.from, RootMark}, RootMark+l.value
	}
}

// inRealFolder reports a path into one of this machine's top folders.
// Whatever the program does with it, it could be a file of the user's.
func inRealFolder(path string) bool {
	parts := strings.Split(filepath.ToSlash(path), "/")
	return len(parts) > 2 && parts[1] != "" && parts[1][0] != '.' && existsAtTop(parts[1])
}

// existsAtTop looks on the drive, if the system has drives, on which programs run.
func existsAtTop(name string) bool {
	_, err := os.Lstat(filepath.VolumeName(os.TempDir()) + "/" + name)
	return err == nil
}

// looksAbsolute tells a path from other text that starts with a slash, such as "/n" or a drawing.
func looksAbsolute(text string) bool {
	top, rest, _ := strings.Cut(text[1:], "/")
	if text[0] != '/' || !matches(`\A[\pN_]*\pL[\pL\pN_. -]*\z`, top) {
		return false
	}
	return existsAtTop(top) || top == "Users" || top == "home" || len(top) > 1 && rest != "" || matches(extension, text)
}

// Environment applies the rule to the variables that the program asks for by name, the
// home folder among them. It returns the settings that replace those of the user.
func (f *File) Environment() (settings []string) {
	var names []string
	// Only on request, since Python finds the user's packages by it.
	if matches(`expanduser|\.home\b|[hH]ome_?[dD]ir`, f.code) {
		names = []string{"HOME", "USERPROFILE"}
	}
	for _, m := range pattern(`(?i:env|environ|env::var(?:_os)?)(?:\.get)?(?:\s*[(\[]\s*["']|\.)(\w+)`).FindAllStringSubmatch(f.Text, -1) {
		names = append(names, m[1])
	}
	for _, name := range distinct(names) {
		value := os.Getenv(name)
		// The temporary folder and the current one are the scratch folder already.
		if !filepath.IsAbs(value) || matches(`(?i)\A(PATH|PWD|TMPDIR|TE?MP|SYSTEMROOT)\z`, name) {
			continue
		}
		if info, err := os.Stat(value); err == nil && info.IsDir() {
			value = "."
		}
		settings = append(settings, name+"="+filepath.Base(value))
	}
	return settings
}

// stdinPath is what the private copy has for "/dev/stdin" and "./dev/stdin", both of
// which worked on the judge. Windows has no such device, so there it is a plain file.
func stdinPath() string {
	if os.PathSeparator == '\\' {
		return "dev/stdin"
	}
	return "/dev/stdin"
}

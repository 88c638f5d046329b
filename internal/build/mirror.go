package build

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/sharkfuzz/sharkfuzz/internal/run/store"
)

// How much a mirror copies. What does not fit is linked.
const (
	mirrorBytes   = 32 << 20
	mirrorEntries = 300
	mirrorDepth   = 8 // the most ".." in a row that a command can use
)

// A mirror is the part of the user's directory tree that a command needs: what
// it names, what those files name, and so on. Data files are left out, so that
// a stale input or output cannot stand in for the case's own.
type mirror struct {
	root     string   // the user's directory that a worker's "work" stands for
	workDir  string   // the path from root to the current directory
	copies   []string // files and directories, relative to root
	links    []string // files and directories, relative to root
	inputs   []string // files that may be read for input, relative to workDir
	logs     []string // files that take stderr
	absolute string   // a data file that it names by an absolute path, out of our reach

	names          map[string]bool // every word seen so far, with and without its extension
	bytes, entries int64           // the budget that is left
}

func planMirror(cwd, command string) *mirror {
	m := &mirror{root: cwd, workDir: ".", names: map[string]bool{}, bytes: mirrorBytes, entries: mirrorEntries}
	dirs := []string{"."}
	for up := "../"; len(dirs) <= mirrorDepth && strings.Contains(filepath.ToSlash(command), up) && m.root != filepath.Dir(m.root); up += "../" {
		base := filepath.Base(m.root)
		for i := range dirs {
			dirs[i] = filepath.Join(base, dirs[i])
		}
		m.root, m.workDir, dirs = filepath.Dir(m.root), dirs[0], append(dirs, ".")
	}
	m.learn([]byte(command))
	words, _ := splitWords(command)
	for _, word := range words { // whole, for names with spaces
		for part := range strings.SplitSeq(filepath.ToSlash(word), "/") {
			m.names[part] = true
		}
		if info, err := os.Stat(word); err == nil && filepath.IsAbs(word) && info.Mode().IsRegular() {
			m.findNamedInputs(readStart(word, mirrorBytes))
		}
	}
	m.findInputs([]byte(command), `<\s*["']?([^\s"'<>|&;()]+)`)
	m.findAbsolute([]byte(" " + command + " "))
	for _, match := range regexp.MustCompile(`2>>?\s*["']?([^\s"'<>|&;()]+)`).FindAllStringSubmatch(command, -1) {
		m.logs = append(m.logs, filepath.Base(match[1]))
	}
	// These work on a whole directory without naming its files.
	all := slices.ContainsFunc(words, func(word string) bool {
		return slices.Contains([]string{".", "cargo", "dotnet", "make", "npm", "gradle", "mvn"}, word) || strings.ContainsAny(word, "*?")
	})
	m.gather(dirs, command, all)
	return m
}

// gather takes named entries of dirs until their contents name no more.
func (m *mirror) gather(dirs []string, command string, all bool) {
	var waiting []string
	for _, dir := range dirs {
		entries, _ := os.ReadDir(filepath.Join(m.root, dir))
		for _, entry := range entries {
			if path := filepath.Join(dir, entry.Name()); !slices.Contains(dirs, path) {
				waiting = append(waiting, path)
			}
		}
	}
	for before := -1; before != len(waiting); {
		before = len(waiting)
		waiting = slices.DeleteFunc(waiting, func(path string) bool {
			name := filepath.Base(path)
			wanted := m.isNamed(name) || (all && name[0] != '.')
			if wanted && !isOutputOf(command, name) {
				m.take(path)
			}
			return wanted
		})
	}
}

func isOutputOf(command, name string) bool {
	return regexp.MustCompile(`(>|\s-o|\btee)\s*["']?(\./)?` + regexp.QuoteMeta(strings.ToValidUTF8(name, "")) + `($|[\s"';&|)])`).MatchString(command)
}

// take copies path if all of it fits. Of a directory that does not, it takes
// the named entries, and links the rest.
func (m *mirror) take(path string) {
	if files, ok := m.measure(path); ok {
		for _, file := range files {
			m.copies = append(m.copies, file)
			m.scan(file)
		}
		return
	}
	entries, _ := os.ReadDir(filepath.Join(m.root, path))
	named := func(entry fs.DirEntry) bool { return m.names[entry.Name()] }
	_, err := os.Stat(filepath.Join(m.root, path, "pyvenv.cfg"))
	venv := err == nil // which works only as a whole
	if !slices.ContainsFunc(entries, named) || venv || strings.Count(path, string(filepath.Separator)) > 2*mirrorDepth {
		m.links = append(m.links, path)
		return
	}
	for _, entry := range entries {
		if child := filepath.Join(path, entry.Name()); named(entry) {
			m.take(child)
		} else if !isData(entry.Name(), 0) {
			m.links = append(m.links, child)
		}
	}
}

// measure lists the files under path and charges them to the budget, if they fit.
func (m *mirror) measure(path string) (files []string, ok bool) {
	size, entries := m.bytes, m.entries
	err := fs.WalkDir(os.DirFS(m.root), filepath.ToSlash(path), func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		info, err := os.Stat(filepath.Join(m.root, name))
		entries--
		if err == nil && (entry.IsDir() || info.Mode().IsRegular() && !isData(entry.Name(), info.Mode())) {
			files, size = append(files, filepath.FromSlash(name)), size-info.Size()
		}
		if entries < 0 || size < 0 {
			return errors.New("over budget")
		}
		return nil
	})
	if err == nil {
		m.bytes, m.entries = size, entries
	}
	return files, err == nil
}

func isData(name string, mode fs.FileMode) bool {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".txt", ".in", ".ans", ".log":
		return true
	case ".out":
		return mode&0o111 == 0
	}
	return false
}

// scan learns what a file refers to.
func (m *mirror) scan(file string) {
	data := readStart(filepath.Join(m.root, file), mirrorBytes)
	class := strings.HasSuffix(file, ".class")
	if class || (len(data) < 1<<20 && !bytes.Contains(data, []byte{0})) {
		m.learn(data)
	}
	if m.isNamed(filepath.Base(file)) {
		m.findNamedInputs(data)
	}
}

func (m *mirror) isNamed(name string) bool {
	return m.names[name] || m.names[strings.TrimSuffix(name, filepath.Ext(name))]
}

// findNamedInputs looks in a script or an executable for names like input.txt.
func (m *mirror) findNamedInputs(data []byte) {
	pieces := append(surroundings(data, ".txt"), surroundings(data, ".in")...)
	m.findAbsolute(bytes.Join(slices.Concat(pieces, surroundings(data, ".out"), surroundings(data, ".log")), []byte("||")))
	m.findInputs(bytes.Join(pieces, []byte("||")),
		`(?i)["'<\x00-\x20]([\pL\pN_./-]*(?:input[\pL\pN_-]*\.txt|\bin\d*\.txt|\w\.in))["'\x00-\x20]`)
}

// findAbsolute looks for the path of a data file in a folder that exists here.
func (m *mirror) findAbsolute(text []byte) {
	expr := regexp.MustCompile(`["'<>\x00-\x20]((?:/|[A-Za-z]:[/\\])[^"'|\x00-\x1f]*?\.(?:txt|in|out|log))["'\x00-\x20]`)
	for _, match := range expr.FindAllSubmatch(text, -1) {
		path := filepath.Clean(string(match[1]))
		info, err := os.Stat(path)
		_, noFolder := os.Stat(filepath.Dir(path))
		// "/input.txt" is the end of a longer path, and a.out is a program.
		if noFolder == nil && len(filepath.Dir(path)) > 1 && (err != nil || isData(path, info.Mode())) {
			m.absolute = path
		}
	}
}

// surroundings spares a regular expression the bulk of a large executable.
func surroundings(data []byte, mark string) [][]byte {
	var pieces [][]byte
	for at := 0; len(pieces) < 50; {
		i := bytes.Index(data[at:], []byte(mark))
		if i < 0 {
			break
		}
		at += i + len(mark)
		pieces = append(pieces, data[max(at-200, 0):min(at+1, len(data))])
	}
	return pieces
}

func (m *mirror) learn(text []byte) {
	for word := range bytes.FieldsFuncSeq(text, isSeparator) {
		m.names[string(word)] = true
		for part := range strings.SplitSeq(string(word), ".") {
			m.names[part] = true
		}
	}
	delete(m.names, "")
}

func isSeparator(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("._-$", r)
}

func (m *mirror) findInputs(text []byte, expr string) {
	for _, match := range regexp.MustCompile(expr).FindAllSubmatch(text, -1) {
		name := filepath.Clean(string(match[1]))
		inside := filepath.IsLocal(filepath.Join("work", m.workDir, name)) && !filepath.IsAbs(name)
		if inside && isData(name, 0) && !slices.Contains(m.inputs, name) {
			m.inputs = append(m.inputs, name)
		}
	}
}

// lay builds the mirror in a worker's folder.
func (m *mirror) lay(work string) error {
	errs := []error{}
	for _, file := range m.copies {
		errs = append(errs, copyFile(filepath.Join(m.root, file), filepath.Join(work, file)))
	}
	for _, path := range m.links {
		// Windows may refuse; the command then says what it lacks.
		_ = os.MkdirAll(filepath.Dir(filepath.Join(work, path)), 0o700)
		_ = os.Symlink(filepath.Join(m.root, path), filepath.Join(work, path))
	}
	return errors.Join(errs...)
}

func copyFile(from, to string) error {
	info, statErr := os.Stat(from)
	if statErr == nil && info.IsDir() {
		return os.MkdirAll(to, 0o700)
	}
	data, err := os.ReadFile(from)
	if statErr != nil || err != nil {
		return nil // the command could not have read it either
	}
	if err := store.WriteFile(to, data, info.Mode().Perm()|0o600); err != nil {
		return err
	}
	return os.Chtimes(to, info.ModTime(), info.ModTime()) // build tools go by it
}

package run

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/lazy"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// What the build puts in place of the start of an absolute path.
const (
	rootMark  = "_root_"
	driveMark = "_drive_"
)

var markedDrive = lazy.Regexp(driveMark + `([A-Za-z])`)

// unmark gives the absolute paths in text back as their author wrote them.
func unmark(text string) string {
	if strings.Contains(text, driveMark) {
		text = markedDrive().ReplaceAllString(text, "$1:")
	}
	return strings.NewReplacer(rootMark+"/", "/", rootMark+`\`, `\`).Replace(text)
}

// locate returns the path of a name that the program uses, and whether that is
// inside the worker's folder.
func (w *worker) locate(name string) (path string, inside bool) {
	path = name
	if !filepath.IsAbs(name) {
		path = filepath.Join(w.workDir, name)
	}
	relative, err := filepath.Rel(w.dir, path)
	return path, err == nil && filepath.IsLocal(relative)
}

// lay puts a task's files and folders in place. They are removed after the run,
// with whatever else it leaves.
func (w *worker) lay(t task) error {
	paths := w.program.launch.Paths
	w.laid, w.laidBytes = w.laid[:0], 0
	for name, data := range t.Files {
		if err := w.layFile(name, data); err != nil {
			return err
		}
	}
	if t.tables {
		for name, data := range w.program.launch.Tables {
			_ = w.layFile(name, data) // one that leads out of the folder is done without
		}
	}
	if paths.Stdin != "" {
		if err := w.layFile(paths.Stdin, t.Input); err != nil {
			return err
		}
	}
	// The rest are guesses, some of which the system will refuse as names. A full
	// disk shows when the program fails: see checkRoom.
	for _, name := range t.folders {
		if path, inside := w.locate(name); inside {
			_ = os.MkdirAll(path, 0o700)
		}
	}
	for _, name := range t.inputs {
		if w.laidBytes > defaultOutputLimit { // hundreds of names, and a large input
			break
		}
		_ = w.layFile(name, t.Input)
		for _, base := range paths.Bases {
			_ = w.layFile(filepath.Join(base, name), t.Input)
		}
	}
	return nil
}

// layFile closes the file, since on Windows others could not open it meanwhile.
func (w *worker) layFile(name string, data []byte) error {
	path, inside := w.locate(name)
	if !inside {
		return &os.PathError{Op: "create", Path: name, Err: os.ErrInvalid}
	}
	if dir := filepath.Dir(path); dir != w.workDir {
		if w.throughLink(dir) {
			return &os.PathError{Op: "create", Path: name, Err: os.ErrInvalid}
		}
		_ = os.MkdirAll(dir, 0o700) // the next line reports it
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	w.laid, w.laidBytes = append(w.laid, path), w.laidBytes+int64(len(data))+diskBlock
	_, err = f.Write(data)
	return errors.Join(err, f.Close())
}

// throughLink reports a path that leaves by a link to one of the user's own folders,
// as a command's folder may have.
func (w *worker) throughLink(path string) bool {
	for ; len(path) > len(w.dir); path = filepath.Dir(path) {
		if info, err := os.Lstat(path); err == nil && info.Mode()&fs.ModeSymlink != 0 {
			return true
		}
	}
	return false
}

// filesWritten reads the text files that a run wrote and that could be its output,
// and lists the paths of its logs.
func (w *worker) filesWritten(t task, leftovers []string) (files []file, logs []string) {
	for _, root := range leftovers {
		_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.Type().IsRegular() {
				return nil
			}
			name, _ := filepath.Rel(w.workDir, path)
			name = filepath.ToSlash(name)
			laid := slices.Contains(w.laid, path)
			if !laid && unmark(name) != name {
				w.program.notes.add(noteMovedPath(unmark(name)))
			}
			isLog := slices.ContainsFunc(w.program.launch.Paths.Logs, func(pattern string) bool {
				// Where a backslash separates nothing, a Windows path is all one name.
				matched, _ := filepath.Match(pattern, name[strings.LastIndexAny(name, `/\`)+1:])
				return matched
			})
			if isLog && !laid {
				logs = append(logs, path)
			}
			isTemporary := !strings.HasPrefix(path, w.path(workName)) && !namedLikeOutput(name)
			_, isTable := w.program.launch.Tables[name]
			if !t.inspect || isTable && t.tables || isLog || isTemporary || len(t.Files) > 0 {
				return nil
			}
			data, _ := os.ReadFile(path)
			if laid { // what was appended to it, or what replaced it
				data = bytes.TrimPrefix(data, t.Input)
			}
			// A command may build its program first.
			if len(bytes.TrimSpace(data)) > 0 && !bytes.Contains(data, []byte{0}) {
				files = append(files, file{name, data})
			}
			return nil
		})
	}
	rank := func(f file) string {
		if namedLikeOutput(f.name) {
			return "0" + f.name
		}
		return "1" + f.name
	}
	slices.SortFunc(files, func(a, b file) int { return cmp.Compare(rank(a), rank(b)) })
	return files, logs
}

// missingFile has the words in which runtimes name a file that is not there.
var missingFile = lazy.Regexp(strings.Join([]string{
	`\[(?:Errno 2|WinError [23])\] .*?: (?:\w+Path\(|b)?['"](.+)['"]`, // Python
	`FileNotFoundException: (.+) \(`,                                  // java.io
	`NoSuchFileException: (.*\S)`,                                     // java.nio
	`ENOENT: .*?, \w+ '(.+)'`,                                         // node
	`\bopen (.+?): (?:[nN]o such|The system cannot)`,                  // Go and sh
	`Could not find (?:file|a part of the path) '(.+)'`,               // .NET
	`rb_sysopen - (.+) \(`,                                            // Ruby
}, "|"))

// findMissing returns the last file that a run said it lacked, and that file's
// folder if it is missing too.
func (w *worker) findMissing(said []byte) (name, folder string) {
	all := missingFile().FindAllStringSubmatch(text.Decode(said), -1)
	if all == nil {
		return "", ""
	}
	last := all[len(all)-1]
	name = strings.Join(last[1:], "")
	if unescaped, err := strconv.Unquote(`"` + last[1] + `"`); err == nil && last[1] != "" { // Python's
		name = unescaped
	}
	path, inside := w.locate(name)
	if !inside || w.throughLink(path) {
		w.program.notes.add(noteOutsidePath(name))
		return "", ""
	}
	name, _ = filepath.Rel(w.workDir, path)
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		folder = filepath.Dir(name)
	}
	return filepath.ToSlash(name), folder
}

package crosscheck

import (
	"slices"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
)

// Owner returns the index in problems of the first that reads a case, or -1.
func Owner[J Jobs](problems []J, c corpus.Case) int {
	return slices.IndexFunc(problems, func(p J) bool { return p.Reads(c) })
}

var textStrays = i18n.Text{
	En: "Some .in or .out files directly in %s are no valid pair, and were not run. Replay that folder to see why.",
	Ko: "%s 폴더 바로 아래의 .in, .out 파일 중 올바른 쌍이 아닌 것은 실행하지 않았습니다. 그 폴더를 replay하면 이유가 나옵니다.",
}

// NoteStrays returns a note if a search will pass over files that lie in the corpus
// folder itself. They are no error there, since that may be any folder of the user's.
func NoteStrays[J Jobs](problems []J, dir string) []note.Note {
	loose, damage := corpus.Dir(dir).List(".")
	if damage == nil && !slices.ContainsFunc(loose, func(c corpus.Case) bool { return Owner(problems, c) < 0 }) {
		return nil
	}
	return []note.Note{{Code: note.FilesSkipped, Message: textStrays.With(dir)}}
}

package crosscheck

import (
	"slices"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
)

// owner returns the index in problems of the first that reads a case, or -1.
func owner[J Jobs](problems []J, c corpus.Case) int {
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
	if damage == nil && !slices.ContainsFunc(loose, func(c corpus.Case) bool { return owner(problems, c) < 0 }) {
		return nil
	}
	return []note.Note{{Code: note.FilesSkipped, Message: textStrays.With(dir)}}
}

// ByOwner sorts loose cases by the index of their problem. One that no problem reads is
// likeliest to be meant for its neighbours' problem.
func ByOwner[J Jobs](problems []J, loose []corpus.Case) map[int][]corpus.Case {
	owned := map[int][]corpus.Case{}
	for _, c := range loose {
		i := owner(problems, c)
		owned[i] = append(owned[i], c)
	}
	likeliest := 0
	for i := range problems {
		if len(owned[i]) > len(owned[likeliest]) {
			likeliest = i
		}
	}
	owned[likeliest] = append(owned[likeliest], owned[-1]...)
	return owned
}

package custom

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"path/filepath"
	"slices"
	"strings"
)

// This file names a problem's folder in the corpus, and finds its cases in other folders.

// name comes from where the problem's files are, so that editing them changes nothing:
// "1931" for a folder or for 1931/input.spec, and "boats" for boats.spec.
func (p *Parts) name() string {
	if p.opts.Shipped != "" && p.opts.Spec == "" {
		return p.opts.Shipped
	}
	name := cmp.Or(p.folder.name, p.nameByFile(), "problem")
	if !p.inputs.Checked() && len(p.inputs.Generators) > 0 {
		// Nothing could refuse a case that was saved before a generator was mended.
		return name + "-" + shortHash(p.generatorTexts())
	}
	if slices.Contains(p.opts.Reserved, name) {
		return name + "-own"
	}
	return name
}

// usualStems are the names that people give to the files of every problem.
var usualStems = []string{"input", "in", "spec", "problem", "gen", "generator", "sample", "samples"}

// nameByFile is the name of the file that gives the inputs. The file's folder goes before
// it, unless that is the folder which holds the corpus, and replaces a name that says nothing.
func (p *Parts) nameByFile() string {
	given := slices.Concat([]string{p.opts.Spec}, p.opts.Generators, []string{p.opts.Samples}, p.opts.Accepted)
	path, _ := filepath.Abs(cmp.Or(given...))
	corpus, _ := filepath.Abs(p.opts.Corpus)
	stem := strings.Trim(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), `./\`)
	folder := strings.Trim(filepath.Base(filepath.Dir(path)), `./\`)
	switch {
	case slices.Contains(usualStems, strings.ToLower(stem)):
		return folder
	case filepath.Dir(path) == filepath.Dir(corpus) || folder == stem:
		return stem
	}
	return strings.Trim(folder+"-"+stem, "-")
}

// borrows returns the problem's judge.Problem.Borrows. Files get renamed, and the folders
// of version 707480f were named for a hash. So where inputs can be validated, the cases
// may be in any folder. Where they cannot, only a folder for the same generators will do.
func (p *Parts) borrows() func(folder string) bool {
	if p.inputs.Checked() {
		return func(folder string) bool { return !slices.Contains(p.opts.Reserved, folder) }
	}
	identity := p.folder.identity()
	if identity == "" && len(p.references) > 0 {
		identity = p.references[0].Text
	}
	hashes := []string{shortHash(identity + p.generatorTexts())}
	if len(p.inputs.Generators) > 0 {
		hashes = append(hashes, shortHash(p.generatorTexts()))
	}
	return func(folder string) bool {
		return slices.Contains(hashes, folder[strings.LastIndex(folder, "-")+1:])
	}
}

func (p *Parts) generatorTexts() (texts string) {
	for _, g := range p.inputs.Generators {
		texts += "\x00" + g.Text + strings.Join(g.Args, " ")
	}
	return texts
}

func shortHash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:3])
}

// Package page writes reports as one HTML file that works offline: the words, the
// input, and a viewer that steps through the run beside a wrong one.
//
// The file fetches nothing, and its content security policy lets only its own
// script and style run. Every sentence is translated here, so the script holds no
// words, and it knows no more of the problem than package story does.
package page

import (
	"crypto/sha256"
	_ "embed" // for the template, the style and the script
	"encoding/base64"
	"html/template"
	"io"
	"strings"
	"sync"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/term"
)

var (
	//go:embed page.html
	layoutSource string
	//go:embed page.css
	styleSource string
	//go:embed page.js
	scriptSource string
)

var layout = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Funcs(template.FuncMap{
		"text":    term.Safe,
		"label":   func(string) string { return "" }, // set for each language by execute
		"command": func(line string) Block { return Block{Kind: Command, Text: line} },
	}).Parse(layoutSource))
})

func execute(w io.Writer, name string, lang i18n.Lang, data any) error {
	t, err := layout().Clone()
	if err != nil {
		return err
	}
	words := labels(lang)
	return t.Funcs(template.FuncMap{"label": func(name string) string { return words[name] }}).ExecuteTemplate(w, name, data)
}

// reportBudget is about how many bytes the input and the run of one report may
// take together. A phone opens that much in a second or two.
const reportBudget = 3_500_000

// Write writes r as a whole HTML document. A run too long for a few megabytes is
// cut to the turns that matter most, and the page says so.
func Write(w io.Writer, lang i18n.Lang, r Report) error {
	return write(w, lang, document{Title: r.Title, Report: fit(lang, r, reportBudget)})
}

// A document is what the template is filled with: one report, or a class.
type document struct {
	Lang   i18n.Lang
	Title  string
	Report *fitted
	Class  *Class
	Policy string
	Style  template.CSS
	Script template.JS
}

func write(w io.Writer, lang i18n.Lang, d document) error {
	d.Lang = lang
	if lang == "" {
		d.Lang = i18n.English
	}
	style, script := withLineFeeds(styleSource), withLineFeeds(scriptSource)
	d.Policy = "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src " + digest(style) + "; script-src " + digest(script)
	d.Style, d.Script = template.CSS(style), template.JS(script)
	return execute(w, "page", lang, d)
}

// A fitted report has been cut to its share of a page.
type fitted struct {
	Report
	InputRows int
	InputCut  string // says that only the start of the input is here
	Viewer    *viewer
	RunCut    bool // there is a story, and no room for it
}

func fit(lang i18n.Lang, r Report, budget int) *fitted {
	const (
		maxInputRows = 12
		inputStart   = 2000 // bytes: enough to show the shape of an input
	)
	f := &fitted{Report: r}
	if size := len(r.Input.Text); size > max(budget/2, inputStart) {
		f.Input.Text = start(r.Input.Text, inputStart)
		f.InputCut = lang.Format(i18n.Text{En: "This is only the start of %d bytes.", Ko: "전체 %d바이트 중 앞부분만 담았습니다."}, size)
		if r.Input.Path != "" {
			f.InputCut += " " + lang.Format(i18n.Text{En: "The whole input is in %s", Ko: "전체 입력이 있는 파일: %s"}, r.Input.Path)
		}
	}
	f.InputRows = min(strings.Count(f.Input.Text, "\n")+1, maxInputRows)
	if r.Run.Story != nil {
		room := budget - len(f.Input.Text)
		f.Viewer = newViewer(lang, r.Run, room)
		if f.Viewer.size > room {
			f.Viewer, f.RunCut = nil, true
		}
	}
	return f
}

// withLineFeeds undoes a checkout's CRLFs, as a browser does before it hashes.
func withLineFeeds(source string) string { return strings.ReplaceAll(source, "\r\n", "\n") }

// digest names one inline script or style in a content security policy.
func digest(source string) string {
	sum := sha256.Sum256([]byte(source))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

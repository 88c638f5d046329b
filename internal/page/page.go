// Package page writes a report as one HTML file that works offline: the words,
// the input, and a viewer that steps through the run beside a wrong one.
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
	"github.com/sharkfuzz/sharkfuzz/internal/story"
	"github.com/sharkfuzz/sharkfuzz/internal/term"
)

// A Page is a report. Its strings are already translated, and are shown as text
// whatever they hold. Any of them may be empty.
type Page struct {
	Lang     i18n.Lang
	Title    string // such as the name of the user's file
	Headline string
	Input    string
	Facts    []Fact
	Sections []Section    // the first stands above the run, and the others below
	Story    *story.Story // nil if there is no run to show
	From, To int          // only these turns of the Story; 0 leaves an end open
}

// A Fact is a short value with its name, such as the expected answer.
type Fact struct{ Label, Value string }

// A Section is a heading with its paragraphs, or with lines of program output.
type Section struct {
	Heading      string
	Lines        []string
	Preformatted bool
}

var (
	//go:embed page.html
	layoutSource string
	//go:embed page.css
	styleSource string
	//go:embed page.js
	scriptSource string
)

var layout = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Funcs(template.FuncMap{"text": term.Safe}).Parse(layoutSource))
})

// A document is what the template is filled with.
type document struct {
	Page
	Above, Below []Section
	InputRows    int
	Labels       map[string]string
	Viewer       *viewer
	Policy       string
	Style        template.CSS
	Script       template.JS
}

// Write writes p as a whole HTML document. A run too long for a few megabytes is
// cut to the turns that matter most, and the page says so.
func Write(w io.Writer, p Page) error {
	if p.Lang == "" {
		p.Lang = i18n.English
	}
	const maxInputRows = 12
	style, script := withLineFeeds(styleSource), withLineFeeds(scriptSource)
	above := min(len(p.Sections), 1)
	d := document{
		Page:      p,
		Above:     p.Sections[:above],
		Below:     p.Sections[above:],
		InputRows: min(strings.Count(p.Input, "\n")+1, maxInputRows),
		Labels:    labels(p.Lang),
		Policy:    "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src " + digest(style) + "; script-src " + digest(script),
		Style:     template.CSS(style),
		Script:    template.JS(script),
	}
	if p.Story != nil {
		d.Viewer = newViewer(p)
	}
	return layout().Execute(w, d)
}

// withLineFeeds undoes a checkout's CRLFs, as a browser does before it hashes.
func withLineFeeds(source string) string { return strings.ReplaceAll(source, "\r\n", "\n") }

// digest names one inline script or style in a content security policy.
func digest(source string) string {
	sum := sha256.Sum256([]byte(source))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

package page

import (
	"context"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/storytest"
)

const (
	title       = `$("#title").textContent`
	overflowing = `document.documentElement.scrollWidth > document.documentElement.clientWidth`
)

func TestInBrowser(t *testing.T) {
	browser := startChromium(t)
	for _, c := range []struct {
		name string
		test func(*testing.T, context.Context)
	}{
		{"stepping", testStepping},
		{"differences", testDifferences},
		{"sand", testSand},
		{"copying", testCopying},
		{"text stays text", testTextStaysText},
		{"words only", testWordsOnly},
		{"phone", testPhone},
		{"dark", testDark},
		{"large grid", testLargeGrid},
	} {
		t.Run(c.name, func(t *testing.T) { c.test(t, browser) })
	}
}

func testStepping(t *testing.T, browser context.Context) {
	b := open(t, browser, smallPage(t, i18n.English))
	b.expect(title, "Turn 2 of 3")
	b.expect(`$("#lines li:last-child").textContent`, "mass (5+7)/5 = 2, speed (1+1)/2 = 1, all even → 0 2 4 6")
	for _, c := range []struct{ button, key, want string }{
		{"#first", kb.Home, "Start"},
		{"#previous", kb.ArrowLeft, "Start"},
		{"#next-event", "n", "Turn 2 of 3"},
		{"#previous", kb.ArrowLeft, "Turn 1 of 3"},
		{"#last", kb.End, "Turn 3 of 3"},
		{"#to-departure", "d", "Turn 2 of 3"},
		{"#next", kb.ArrowRight, "Turn 3 of 3"},
	} {
		before := b.eval(`$("#slider").value`)
		b.click(c.button)
		b.expect(title, c.want)
		b.eval(`($("#slider").value = ` + before + `, $("#slider").dispatchEvent(new Event("input")))`)
		b.do(chromedp.KeyEvent(c.key))
		b.expect(title, c.want)
	}
	b.expect(`$("#next").ariaDisabled`, "true")

	// A key on the slider must step once, not once for it and once for the page.
	b.do(chromedp.Focus(chromedp.CSS("#slider")), chromedp.KeyEvent(kb.ArrowLeft))
	b.expect(`$("#slider").ariaValueText`, "Turn 2 of 3")
	b.do(chromedp.Focus(chromedp.CSS("#input")), chromedp.KeyEvent(kb.Home))
	b.expect(title, "Turn 2 of 3")
}

func testDifferences(t *testing.T, browser context.Context) {
	b := open(t, browser, smallPage(t, i18n.English))
	const pieces = "mass 2, speed 1, direction 0 2 4 6 (differs)"
	b.expect(`$$("#right .differs").map(td => td.ariaLabel).join("|")`, pieces+"|empty (differs)")
	b.expect(`$$("#wrong .differs").map(td => td.ariaLabel).join("|")`, "empty (differs)|"+pieces)
	b.expect(`getComputedStyle($(".differs"), "::after").content.includes("≠")`, "true")
	b.expect(`$$("#right .arrow").map(a => getComputedStyle(a).rotate)`, "0deg,90deg,180deg,270deg")
	b.expect(`$("#right").offsetTop === $("#wrong").offsetTop`, "true")

	b.click("#previous")
	b.expect(`$$(".differs").length`, "0")
	b.click("#right tbody tr:first-child td:nth-of-type(3)")
	b.expect(`$$("#detail-rows tr > *").map(e => e.textContent).join("|")`, "(1,3)|mass 5, speed 1, direction 2|mass 5, speed 1, direction 2")
}

func testSand(t *testing.T, browser context.Context) {
	b := open(t, browser, Page{Story: storytest.Tornado(t, "3  0 0 900  100 0 0  0 0 0", "")})
	b.expect(title, "Start")
	b.click("#next")
	b.expect(`$$("td").map(td => td.textContent)`, "7,1,900,,,,7,1,")
	b.expect(`$$("#right td").findIndex(td => td.ariaLabel === "the tornado")`, "3")
	b.expect(`$$("#right td").slice(0, 4).map(td => getComputedStyle(td).backgroundColor.match(/[\d.]+/g)[3] * 10 | 0)`, "1,1,8,0")
	b.expect(`$$("#wrong, #to-departure, #copy").length`, "0")
}

func testCopying(t *testing.T, browser context.Context) {
	const (
		status    = `$("#copy-status").textContent`
		selection = `$("#input").value.slice($("#input").selectionStart, $("#input").selectionEnd)`
	)
	b := open(t, browser, smallPage(t, i18n.English))
	b.eval(`navigator.clipboard.writeText = async text => { window.copied = text }`)
	b.click("#copy")
	b.expect(`window.copied`, smallInput)
	b.expect(status, "Copied")

	b.eval(`navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))`)
	b.eval(`document.addEventListener("copy", () => { window.fallback = ` + selection + ` })`)
	b.click("#copy")
	b.expect(`window.fallback`, smallInput)

	b.eval(`document.execCommand = () => false`)
	b.click("#copy")
	b.expect(status, "Selected: press Ctrl+C or ⌘C")
	b.expect(selection, smallInput)
}

func testTextStaysText(t *testing.T, browser context.Context) {
	const markup = `</script></textarea></title></pre><script>window.ran=1</script><img src=x onerror="window.ran=1">'"&amp;<!--{{.}}`
	p := Page{
		Title: markup, Headline: markup, Input: markup, Facts: []Fact{{markup, markup}},
		Sections: []Section{{markup, []string{markup}, false}, {markup, []string{"", markup, "\x1b[2J\u202e\xff"}, true}},
		Story:    storytest.Fireball(t, smallInput, "key-decode"),
	}
	p.Story.Fault.Name, p.Story.Words.Fields[0].En = markup, markup
	b := open(t, browser, p)
	b.expect(title, "Turn 2 of 3")
	b.expect(`[window.ran, $$("img").length, $$("script").length]`, ",0,2")
	b.expect(`$$("h1, .headline, dt, dd, .prose").map(e => e.textContent).join("")`, strings.Repeat(markup, 5))
	b.expect(`document.title`, markup+" · sharkfuzz")
	b.expect(`$("#input").value`, markup)
	b.expect(`$("pre").textContent`, "\n"+markup+"\n"+`\x1b[2J\u202e\xff`+"\n")
	b.expect(`$("#wrong-name").textContent`, "✗ With "+markup)
	b.expect(`$("#detail-rows td").textContent`, markup+" 2, speed 1, direction 0 2 4 6")
}

func testWordsOnly(t *testing.T, browser context.Context) {
	b := open(t, browser, Page{Title: "Main.java", Headline: "No counterexample found."})
	b.expect(`$("main").innerText.split(/\n+/)`, "sharkfuzz,Main.java,No counterexample found.")
}

func testPhone(t *testing.T, browser context.Context) {
	p := smallPage(t, i18n.Korean)
	p.Title = strings.Repeat("마법사상어와파이어볼", 6) + ".java"
	p.Sections = append(p.Sections, Section{"stderr", []string{strings.Repeat("x", 500)}, true})
	b := open(t, browser, p, chromedp.EmulateViewport(360, 740))
	b.expect(`[document.documentElement.lang, `+title+`]`, "ko,턴 2/3")
	b.expect(overflowing, "false")
	b.expect(`$$(".scroller").some(s => s.scrollWidth > s.clientWidth)`, "false")
	b.expect(`$$("button").every(b => b.offsetWidth >= 40 && b.offsetHeight >= 40)`, "true")
	b.expect(`$$("button, #slider").every(e => /[가-힣]/.test(e.ariaLabel ?? e.textContent))`, "true")
}

func testDark(t *testing.T, browser context.Context) {
	const lightOnDark = `(s => parseInt(s.color.slice(4)) - parseInt(s.backgroundColor.slice(4)))(getComputedStyle(document.body)) > 0`
	b := open(t, browser, smallPage(t, i18n.English))
	for scheme, want := range map[string]string{"light": "false", "dark": "true"} {
		media := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}}
		if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, media); err != nil {
			t.Fatal(err)
		}
		b.expect(lightOnDark, want)
	}
}

func testLargeGrid(t *testing.T, browser context.Context) {
	const corner = `$("#wrong tbody tr:last-child td:last-child").ariaLabel?.includes("speed 999")`
	b := open(t, browser, Page{Story: storytest.Fireball(t, storytest.Convoy(50, 2), "odd-group")}, chromedp.EmulateViewport(360, 740))
	b.click("#next")
	b.expect(title, "Turn 1 of 2")
	b.expect(overflowing, "false")

	// Far cells are drawn once scrolled to, and the other grid follows.
	b.expect(corner, "undefined")
	b.eval(`$("#right-scroller").scrollTo(1e5, 1e5)`)
	b.expect(corner, "true")

	b.click("#fit")
	b.expect(`$$(".scroller").some(s => s.scrollWidth > s.clientWidth)`, "false")
	b.expect(`$$("#right td[title]").length`, "2500")
}

package page

import (
	"context"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/sharkfuzz/sharkfuzz/internal/builtin/clone"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/fireball"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/tornado"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/sim/simtest"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

const (
	title       = `$(".title").textContent`
	overflowing = `document.documentElement.scrollWidth > document.documentElement.clientWidth`
)

var phone = chromedp.EmulateViewport(360, 740)

func runPage(s *story.Story) Report { return Report{Run: Run{Story: s, Explain: explainCommand}} }

func TestInBrowser(t *testing.T) {
	testenv.Long(t)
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
		{"small grids on a phone", testSmallGridsOnAPhone},
		{"picking by keyboard", testPickingByKeyboard},
		{"events left off the page", testEventsLeftOff},
		{"long narration", testLongNarration},
		{"sand outside", testSandOutside},
		{"marks and tallies", testMarksAndTallies},
		{"tones", testTones},
		{"class", testClass},
		{"flags stay whole", testFlagsStayWhole},
		{"dark", testDark},
		{"large grid", testLargeGrid},
	} {
		t.Run(c.name, func(t *testing.T) { c.test(t, browser) })
	}
}

func testStepping(t *testing.T, browser context.Context) {
	b := open(t, browser, smallPage(t))
	b.expect(title, "Turn 2 of 3")
	b.expect(`$(".lines li:last-child").textContent`, "mass (5+7)/5 = 2, speed (1+1)/2 = 1, all even → 0 2 4 6")
	for _, c := range []struct{ button, key, want string }{
		{".first", kb.Home, "Start"},
		{".previous", kb.ArrowLeft, "Start"},
		{".next-event", "n", "Turn 2 of 3"},
		{".previous", kb.ArrowLeft, "Turn 1 of 3"},
		{".last", kb.End, "Turn 3 of 3"},
		{".to-departure", "d", "Turn 2 of 3"},
		{".next", kb.ArrowRight, "Turn 3 of 3"},
	} {
		before := b.eval(`$(".slider").value`)
		b.click(c.button)
		b.expect(title, c.want)
		b.eval(`($(".slider").value = ` + before + `, $(".slider").dispatchEvent(new Event("input")))`)
		b.do(chromedp.KeyEvent(c.key))
		b.expect(title, c.want)
	}
	b.expect(`$(".next").ariaDisabled`, "true")

	// A key on the slider must step once, not once for it and once for the page.
	b.do(chromedp.Focus(chromedp.CSS(".slider")), chromedp.KeyEvent(kb.ArrowLeft))
	b.expect(`$(".slider").ariaValueText`, "Turn 2 of 3")
	b.do(chromedp.Focus(chromedp.CSS("textarea")), chromedp.KeyEvent(kb.Home))
	b.expect(title, "Turn 2 of 3")
}

func testDifferences(t *testing.T, browser context.Context) {
	b := open(t, browser, smallPage(t))
	const pieces = "mass 2, speed 1, direction 0 2 4 6 (differs)"
	b.expect(`$$(".right td.differs").map(td => td.ariaLabel).join("|")`, pieces+"|empty (differs)")
	b.expect(`$$(".wrong td.differs").map(td => td.ariaLabel).join("|")`, "empty (differs)|"+pieces)
	b.expect(`getComputedStyle($("td.differs"), "::after").content.includes("≠")`, "true")
	b.expect(`$$(".right .arrow").map(a => getComputedStyle(a).rotate)`, "0deg,90deg,180deg,270deg")
	b.expect(`$(".right").offsetTop === $(".wrong").offsetTop`, "true")

	b.click(".previous")
	b.expect(`$$("td.differs").length`, "0")
	b.click(".right tbody tr:first-child td:nth-of-type(3)")
	b.expect(`$$(".picked-name, .picked-holds p").map(e => e.textContent).join("|")`, "(1,3)|mass 5, speed 1, direction 2")
	b.click(".next")
	b.click(".right td.differs")
	b.expect(`$$(".picked-holds p").map(e => e.textContent).join("|")`, "mass 2, speed 1, direction 0 2 4 6|empty")
}

func testSand(t *testing.T, browser context.Context) {
	b := open(t, browser, runPage(simtest.Tell(t, tornado.New(), "3  0 0 900  100 0 0  0 0 0", "")))
	b.expect(title, "Start")
	b.click(".next")
	b.expect(`$$("td").map(td => td.textContent)`, "7,1,900,,,,7,1,")
	b.expect(`$$(".right td").findIndex(td => td.ariaLabel === "the tornado")`, "3")
	b.expect(`$$(".right td").slice(0, 4).map(td => getComputedStyle(td).backgroundColor.match(/[\d.]+/g)[3] * 10 | 0)`, "1,1,8,0")
	b.expect(`$$(".wrong, .to-departure, .copy").length`, "0")
}

func testCopying(t *testing.T, browser context.Context) {
	const (
		status    = `$(".input .status").textContent`
		selection = `$("textarea").value.slice($("textarea").selectionStart, $("textarea").selectionEnd)`
	)
	p := smallPage(t)
	p.End = []Section{{Blocks: []Block{{Kind: Command, Text: "sharkfuzz check 'a <b>.py'"}}}}
	b := open(t, browser, p)
	b.eval(`navigator.clipboard.writeText = async text => { window.copied = text }`)
	b.click(".command .copy")
	b.expect(`window.copied`, "sharkfuzz check 'a <b>.py'")
	b.click(".copy")
	b.expect(`window.copied`, smallInput)
	b.expect(status, "Copied")

	b.eval(`navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))`)
	b.eval(`document.addEventListener("copy", () => { window.fallback = ` + selection + ` })`)
	b.click(".copy")
	b.expect(`window.fallback`, smallInput)

	b.eval(`document.execCommand = () => false`)
	b.click(".copy")
	b.expect(status, "Selected: press Ctrl+C or ⌘C")
	b.expect(selection, smallInput)
}

func testTextStaysText(t *testing.T, browser context.Context) {
	const markup = `</script></textarea></title></pre><script>window.ran=1</script><img src=x onerror="window.ran=1">'"&amp;<!--{{.}}`
	listing := Block{Kind: Listing, Label: markup, Lines: []Line{{Number: markup, Before: markup, Marked: markup, After: "\x1b[2J\u202e\xff"}}}
	p := Report{
		Title: markup, Headline: markup, Context: markup, Input: Input{markup, markup, markup, markup},
		Lead: []Section{{Heading: markup, Blocks: []Block{{Kind: Prose, Text: markup}, {Kind: Command, Text: markup}, listing}}},
		Run:  Run{Story: simtest.Tell(t, fireball.New(), smallInput, "key-decode"), Remark: markup, Explain: markup, To: 2},
	}
	p.Run.Story.Fault.Name = markup
	p.Run.Story.Words.Fields = append([]i18n.Text{{En: markup, Ko: markup}}, p.Run.Story.Words.Fields[1:]...)
	b := open(t, browser, p)
	b.expect(title, "Turn 2 of 3")
	b.expect(`[window.ran, $$("img").length, $$("script").length]`, ",0,2")
	b.expect(`["h1", ".headline", ".prose", "code", "mark"].map(s => $(s).textContent).join("")`, strings.Repeat(markup, 5))
	b.expect(`document.title`, markup+" · sharkfuzz")
	b.expect(`$("textarea").value`, markup)
	b.expect(`$("pre").textContent`, markup+markup+`\x1b[2J\u202e\xff`+"\n")
	b.expect(`$(".wrong figcaption b").textContent`, "✗ With "+markup)
	b.expect(`$(".detail-rows td").textContent`, markup+" 2, speed 1, direction 0 2 4 6")
}

func testWordsOnly(t *testing.T, browser context.Context) {
	b := open(t, browser, Report{Title: "Main.java", Headline: "No counterexample found."})
	b.expect(`$("main").innerText.split(/\n+/)`, "sharkfuzz,Main.java,No counterexample found.")
}

func testPhone(t *testing.T, browser context.Context) {
	p := smallPage(t)
	p.Title = strings.Repeat("마법사상어와파이어볼", 6) + ".java"
	p.Prints = []Section{{Heading: "stderr", Blocks: []Block{{Kind: Listing, Lines: []Line{{Before: strings.Repeat("x", 500)}}}}}}
	var html strings.Builder
	if err := Write(&html, i18n.Korean, p); err != nil {
		t.Fatal(err)
	}
	b := openHTML(t, browser, html.String(), phone)
	b.expect(`[document.documentElement.lang, `+title+`]`, "ko,턴 2/3")
	b.expect(overflowing, "false")
	b.expect(`$$(".scroller").some(s => s.scrollWidth > s.clientWidth)`, "false")
	b.expect(`$$("button").every(b => !b.offsetParent || b.offsetWidth >= 40 && b.offsetHeight >= 40)`, "true")
	b.expect(`$$("button, .slider").every(e => /[가-힣]/.test(e.ariaLabel ?? e.textContent))`, "true")
}

func testFlagsStayWhole(t *testing.T, browser context.Context) {
	b := open(t, browser, Report{End: []Section{{Blocks: []Block{{Kind: Prose, Text: strings.Repeat("Add --memory-limit. ", 12)}}}}}, phone)
	b.expect(`$$(".flag").filter(e => e.getClientRects().length === 1).length`, "12")
}

func testDark(t *testing.T, browser context.Context) {
	const lightOnDark = `(s => parseInt(s.color.slice(4)) - parseInt(s.backgroundColor.slice(4)))(getComputedStyle(document.body)) > 0`
	b := open(t, browser, smallPage(t))
	for scheme, want := range map[string]string{"light": "false", "dark": "true"} {
		media := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}}
		if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, media); err != nil {
			t.Fatal(err)
		}
		b.expect(lightOnDark, want)
	}
}

func testLargeGrid(t *testing.T, browser context.Context) {
	const corner = `$(".wrong tbody tr:last-child td:last-child").ariaLabel?.includes("speed 999")`
	b := open(t, browser, runPage(simtest.Tell(t, fireball.New(), simtest.Convoy(50, 2), "odd-group")), phone)
	b.click(".next")
	b.expect(title, "Turn 1 of 2")
	b.expect(overflowing, "false")

	// Far cells are drawn once scrolled to, and the other grid follows.
	b.eval(`$(".right .scroller").scrollTo(0, 0)`)
	b.expect(corner, "undefined")
	b.eval(`$(".right .scroller").scrollTo(1e5, 1e5)`)
	b.expect(corner, "true")

	const shown = `[".clipped", ".near-key", ".whole-key"].map(s => $(s).checkVisibility())`
	b.expect(shown, "true,true,false")
	b.click(".whole")
	b.expect(shown, "false,false,true")
	b.expect(`$$(".scroller").some(s => s.scrollWidth > s.clientWidth)`, "false")
	b.expect(`$$(".right td[title]").length`, "2500")
}

func testSmallGridsOnAPhone(t *testing.T, browser context.Context) {
	for _, s := range []*story.Story{
		simtest.Tell(t, tornado.New(), simtest.Desert(7), "overwrite"),
		simtest.Tell(t, fireball.New(), simtest.Crowd(8, 40, 2), "odd-group"),
	} {
		b := open(t, browser, runPage(s), phone)
		b.expect(overflowing, "false")
		b.expect(`$$(".scroller, .grid td").filter(e => e.scrollWidth > e.clientWidth && !e.querySelector(":scope > .arrow")).length`, "0")

		// Wherever the tapped cell is, what it holds and the turn's number are on the screen.
		for _, cell := range []string{".right tbody tr:first-child td", ".wrong tbody tr:last-child td"} {
			b.eval(`$("` + cell + `").scrollIntoView({block: "center"})`)
			b.click(cell)
			b.expect(`[".title", ".picked-cell"].map(s => $(s).getBoundingClientRect()).map(r => r.height > 0 && r.top >= 0 && r.bottom <= innerHeight)`, "true,true")
		}
	}
}

func testPickingByKeyboard(t *testing.T, browser context.Context) {
	const picked = `$(".picked-name").textContent`
	b := open(t, browser, smallPage(t))
	b.do(chromedp.Focus(chromedp.CSS(".to-departure")), chromedp.KeyEvent(kb.Tab))
	for _, c := range []struct{ key, want string }{
		{kb.ArrowDown, "(1,4) ≠"}, {kb.ArrowRight, "(1,4) ≠"}, {kb.ArrowDown, "(2,4) ≠"}, {kb.ArrowLeft, "(2,3)"}, {kb.Escape, ""},
	} {
		b.do(chromedp.KeyEvent(c.key))
		b.expect(picked, c.want)
	}
	b.expect(title, "Turn 2 of 3")
}

func testEventsLeftOff(t *testing.T, browser context.Context) {
	p := smallPage(t)
	p.Run.To = 1
	b := open(t, browser, p)
	b.expect(`[$(".next-event").ariaDisabled, $(".beyond").hidden]`, "false,true")
	b.click(".next-event")
	b.expect(`$(".beyond:not([hidden]) code").textContent`, explainCommand+" --turns 2-3 --html turns-2-3.html")

	open(t, browser, smallPage(t)).expect(`$(".next-event").ariaDisabled`, "true")
}

func testLongNarration(t *testing.T, browser context.Context) {
	b := open(t, browser, runPage(simtest.Tell(t, fireball.New(), simtest.Crowd(7, 40, 1), "")))
	b.click(".next")
	b.expect(`(l => [l.children.length > 40, l.scrollHeight > l.clientHeight])($(".lines"))`, "true,false")
}

func testSandOutside(t *testing.T, browser context.Context) {
	b := open(t, browser, runPage(simtest.Tell(t, tornado.New(), "3  0 0 0  5 0 0  0 0 0", "alpha-uncounted")))
	b.expect(`$$(".caption .differs").map(e => e.textContent)`, "sand outside 5,sand outside 0")
	b.click(".first")
	b.expect(`$$(".differs").length`, "0")
}

func testMarksAndTallies(t *testing.T, browser context.Context) {
	// The shark eats one fish on (1,2), and leaves a smell. The other swims to (4,3).
	s := simtest.Tell(t, clone.New(), "2 1\n1 3 1\n4 4 1\n1 1\n", "")
	smell := s.Words.Marks[1]
	b := open(t, browser, runPage(s))
	b.click(".next")
	b.expect(`$$("td[data-mark]").map(td => td.dataset.mark + td.ariaLabel.split("\n").at(-1))`, smell.Sign+smell.Name.En)
	b.expect(`$$(".sign").map(e => e.textContent).includes("`+smell.Sign+`")`, "true")
	b.expect(`$$("td")[14].ariaLabel`, s.Words.Fields[0].En+" 1, "+s.Words.Fields[1].En+" 1")
}

func testTones(t *testing.T, browser context.Context) {
	looks := map[string]bool{}
	for _, tone := range []Tone{Good, Unsure, Bad} {
		b := open(t, browser, Report{Headline: "verdict", Tone: tone})
		looks[b.eval(`getComputedStyle($(".verdict")).backgroundColor`)] = true
		looks[b.eval(`getComputedStyle($(".headline"), "::before").content`)] = true
	}
	if len(looks) != 6 {
		t.Errorf("each tone should have its own colour and sign: %v", looks)
	}
}

func testClass(t *testing.T, browser context.Context) {
	const titles = `$$(".title").map(e => e.textContent)`
	report, err := Draw(i18n.English, smallPage(t), 2)
	var html strings.Builder
	if err == nil {
		err = WriteClass(&html, i18n.English, Class{Groups: []Group{{Rows: []Row{{File: "a.py", Report: report}, {File: "b.py", Report: report}}}}})
	}
	if err != nil {
		t.Fatal(err)
	}
	b := openHTML(t, browser, html.String(), phone)
	b.expect(titles, ",")
	b.click(".row:last-child > summary")
	b.expect(titles, ",Turn 2 of 3")
	b.click(".row > summary")
	b.expect(titles, "Turn 2 of 3,Turn 2 of 3")
	b.do(chromedp.KeyEvent(kb.End))
	b.expect(titles, "Turn 3 of 3,Turn 2 of 3")
	b.expect(overflowing, "false")
}

package page

import (
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/builtin/blizzard"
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

func runPage(s *story.Story) Report { return Report{Run: Run{Story: s, Explain: explainCommand}} }

func TestInBrowser(t *testing.T) {
	testenv.Long(t)
	for name, kind := range kinds {
		t.Run(name, func(t *testing.T) { testPages(t, startBrowser(t, kind, false)) })
	}
}

func testPages(t *testing.T, b browser) {
	for _, c := range []struct {
		name string
		test func(*testing.T, browser)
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
		{"the first difference comes into view", testDepartureComesIntoView},
		{"the picked cell stays in view", testPickStaysInView},
		{"the spiral is numbered", testSpiralIsNumbered},
		{"large counts on a phone", testCountsOnAPhone},
	} {
		t.Run(c.name, func(t *testing.T) { c.test(t, b) })
	}
}

func testStepping(t *testing.T, browser browser) {
	b := open(t, browser, smallPage(t), desktop)
	b.expect(title, "Turn 2 of 3")
	b.expect(`$(".lines li:last-child").textContent`, "mass (5+7)/5 = 2, speed (1+1)/2 = 1, all even → 0 2 4 6")
	for _, c := range []struct{ button, key, want string }{
		{".first", keyHome, "Start"},
		{".previous", keyLeft, "Start"},
		{".next-event", "n", "Turn 2 of 3"},
		{".previous", keyLeft, "Turn 1 of 3"},
		{".last", keyEnd, "Turn 3 of 3"},
		{".to-departure", "d", "Turn 2 of 3"},
		{".next", keyRight, "Turn 3 of 3"},
	} {
		before := b.eval(`$(".slider").value`)
		b.click(c.button)
		b.expect(title, c.want)
		b.eval(`($(".slider").value = ` + before + `, $(".slider").dispatchEvent(new Event("input")))`)
		b.press(c.key)
		b.expect(title, c.want)
	}
	b.expect(`$(".next").ariaDisabled`, "true")

	// A key on the slider must step once, not once for it and once for the page.
	b.eval(`$(".slider").focus()`)
	b.press(keyLeft)
	b.expect(`$(".slider").ariaValueText`, "Turn 2 of 3")
	b.click("textarea")
	b.press(keyHome)
	b.expect(title, "Start")
}

func testDifferences(t *testing.T, browser browser) {
	b := open(t, browser, smallPage(t), desktop)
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

func testSand(t *testing.T, browser browser) {
	b := open(t, browser, runPage(simtest.Tell(t, tornado.New(), "3  0 0 900  100 0 0  0 0 0", "")), desktop)
	b.expect(title, "Start")
	b.click(".next")
	b.expect(`$$("td").map(td => td.textContent)`, "7,1,900,,,,7,1,")
	b.expect(`$$(".right td").findIndex(td => td.ariaLabel === "the tornado")`, "3")
	b.expect(`$$(".right td").slice(0, 4).map(td => getComputedStyle(td).backgroundColor.match(/[\d.]+/g)[3] * 10 | 0)`, "1,1,8,0")
	b.expect(`$$(".wrong, .to-departure, .copy").length`, "0")
}

func testCopying(t *testing.T, browser browser) {
	const (
		status    = `$(".input .status").textContent`
		selection = `$("textarea").value.slice($("textarea").selectionStart, $("textarea").selectionEnd)`
	)
	p := smallPage(t)
	p.End = []Section{{Blocks: []Block{{Kind: Command, Text: "sharkfuzz check 'a <b>.py'"}}}}
	b := open(t, browser, p, desktop)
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

func testTextStaysText(t *testing.T, browser browser) {
	const markup = `</script></textarea></title></pre><script>window.ran=1</script><img src=x onerror="window.ran=1">'"&amp;<!--{{.}}`
	listing := Block{Kind: Listing, Label: markup, Lines: []Line{{Number: markup, Before: markup, Marked: markup, After: "\x1b[2J\u202e\xff"}}}
	p := Report{
		Title: markup, Headline: markup, Context: markup, Input: Input{markup, markup, markup, markup},
		Lead: []Section{{Heading: markup, Blocks: []Block{{Kind: Prose, Text: markup}, {Kind: Command, Text: markup}, listing}}},
		Run:  Run{Story: simtest.Tell(t, fireball.New(), smallInput, "key-decode"), Remark: markup, Explain: markup, To: 2},
	}
	p.Run.Story.Fault.Name = markup
	p.Run.Story.Words.Fields = append([]i18n.Text{{En: markup, Ko: markup}}, p.Run.Story.Words.Fields[1:]...)
	b := open(t, browser, p, desktop)
	b.expect(title, "Turn 2 of 3")
	b.expect(`[window.ran, $$("img").length, $$("script").length]`, ",0,2")
	b.expect(`["h1", ".headline", ".prose", "code", "mark"].map(s => $(s).textContent).join("")`, strings.Repeat(markup, 5))
	b.expect(`document.title`, markup+" · sharkfuzz")
	b.expect(`$("textarea").value`, markup)
	b.expect(`$("pre").textContent`, markup+markup+`\x1b[2J\u202e\xff`+"\n")
	b.expect(`$(".wrong figcaption b").textContent`, "✗ With "+markup)
	b.expect(`$(".detail-rows td").textContent`, markup+" 2, speed 1, direction 0 2 4 6")
}

func testWordsOnly(t *testing.T, browser browser) {
	b := open(t, browser, Report{Title: "Main.java", Headline: "No counterexample found."}, desktop)
	b.expect(`$("main").innerText.split(/\n+/)`, "sharkfuzz,Main.java,No counterexample found.")
}

func testPhone(t *testing.T, browser browser) {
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

func testFlagsStayWhole(t *testing.T, browser browser) {
	b := open(t, browser, Report{End: []Section{{Blocks: []Block{{Kind: Prose, Text: strings.Repeat("Add --memory-limit. ", 12)}}}}}, phone)
	b.expect(`$$(".flag").filter(e => e.getClientRects().length === 1).length`, "12")
}

func testDark(t *testing.T, light browser) {
	const lightOnDark = `(s => parseInt(s.color.slice(4)) - parseInt(s.backgroundColor.slice(4)))(getComputedStyle(document.body)) > 0`
	open(t, light, smallPage(t), desktop).expect(lightOnDark, "false")
	open(t, startBrowser(t, light.kind, true), smallPage(t), desktop).expect(lightOnDark, "true")
}

// onTop is whether the middle of one of some cells is on the screen, with nothing over it.
func onTop(selector string) string {
	return `$$("` + selector + `").some(td => (r => td.contains(document.elementFromPoint(r.x + r.width / 2, r.y + r.height / 2)))(td.getBoundingClientRect()))`
}

func testDepartureComesIntoView(t *testing.T, browser browser) {
	p := runPage(simtest.Tell(t, fireball.New(), "40 2 1\n35 33 5 1 2\n35 35 7 1 6\n", "split-moves"))
	b := open(t, browser, p, phone)
	for _, press := range []func(){func() { b.press("d") }, func() { b.click(".to-departure") }} {
		b.eval(`($(".scroller").scrollTo(0, 0), scrollTo(0, 0))`)
		b.expect(onTop("td.differs"), "false")
		press()
		b.expect(onTop("td.differs"), "true")
	}
}

func testPickStaysInView(t *testing.T, browser browser) {
	b := open(t, browser, runPage(simtest.Tell(t, fireball.New(), simtest.Convoy(30, 1), "")), screen{360, 480})
	b.eval(`$(".scroller").focus({preventScroll: true})`)
	for range 30 {
		b.press(keyDown)
		b.expect(onTop("td.picked"), "true")
	}
}

func testSpiralIsNumbered(t *testing.T, browser browser) {
	b := open(t, browser, runPage(simtest.Tell(t, blizzard.New(), "3 1\n0 0 0\n1 0 0\n0 0 0\n1 1\n", "")), desktop)
	b.expect(`$$("td").map(td => td.dataset.number)`, "8,7,6,1,,5,2,3,4")
	b.expect(`$(".caption").textContent`, "score so far 0, marbles 1")
}

func testCountsOnAPhone(t *testing.T, browser browser) {
	p := clone.New()
	s := simtest.Tell(t, p, simtest.Stream(t, p.Problem, 1, "million").Case(15).Input.String(), "turn-clockwise")
	b := open(t, browser, runPage(s), phone)
	b.click(".last")
	b.expect(`$$("td").some(td => td.textContent.length >= 5)`, "true")
	b.expect(`parseFloat(getComputedStyle($("td")).fontSize) >= 12`, "true")
	b.expect(overflowing, "false")
}

func testLargeGrid(t *testing.T, browser browser) {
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

func testSmallGridsOnAPhone(t *testing.T, browser browser) {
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

func testPickingByKeyboard(t *testing.T, browser browser) {
	const picked = `$(".picked-name").textContent`
	b := open(t, browser, smallPage(t), desktop)
	b.eval(`$(".to-departure").focus()`)
	b.press(keyTab)
	for _, c := range []struct{ key, want string }{
		{keyDown, "(1,4) ≠"}, {keyRight, "(1,4) ≠"}, {keyDown, "(2,4) ≠"}, {keyLeft, "(2,3)"}, {keyEscape, ""},
	} {
		b.press(c.key)
		b.expect(picked, c.want)
	}
	b.expect(title, "Turn 2 of 3")
}

func testEventsLeftOff(t *testing.T, browser browser) {
	p := smallPage(t)
	p.Run.To = 1
	b := open(t, browser, p, desktop)
	b.expect(`[$(".next-event").ariaDisabled, $(".beyond").hidden]`, "false,true")
	b.click(".next-event")
	b.expect(`$(".beyond:not([hidden]) code").textContent`, explainCommand+" --turns 2-3 --html turns-2-3.html")

	open(t, browser, smallPage(t), desktop).expect(`$(".next-event").ariaDisabled`, "true")
}

func testLongNarration(t *testing.T, browser browser) {
	b := open(t, browser, runPage(simtest.Tell(t, fireball.New(), simtest.Crowd(7, 40, 1), "")), desktop)
	b.click(".next")
	b.expect(`(l => [l.children.length > 40, l.scrollHeight > l.clientHeight])($(".lines"))`, "true,false")
}

func testSandOutside(t *testing.T, browser browser) {
	b := open(t, browser, runPage(simtest.Tell(t, tornado.New(), "3  0 0 0  5 0 0  0 0 0", "alpha-uncounted")), desktop)
	b.expect(`$$(".caption .differs").map(e => e.textContent)`, "sand outside 5,sand outside 0")
	b.click(".first")
	b.expect(`$$(".differs").length`, "0")
}

func testMarksAndTallies(t *testing.T, browser browser) {
	// The shark eats one fish on (1,2), and leaves a smell. The other swims to (4,3).
	s := simtest.Tell(t, clone.New(), "2 1\n1 3 1\n4 4 1\n1 1\n", "")
	smell := s.Words.Marks[1]
	b := open(t, browser, runPage(s), desktop)
	b.click(".next")
	b.expect(`$$("td[data-mark]").map(td => td.dataset.mark + td.ariaLabel.split("\n").at(-1))`, smell.Sign+smell.Name.En)
	b.expect(`$$(".sign").map(e => e.textContent).includes("`+smell.Sign+`")`, "true")
	b.expect(`$$("td")[14].ariaLabel`, s.Words.Fields[0].En+" 1, "+s.Words.Fields[1].En+" 1")
}

func testTones(t *testing.T, browser browser) {
	looks := map[string]bool{}
	for _, tone := range []Tone{Good, Unsure, Bad} {
		b := open(t, browser, Report{Headline: "verdict", Tone: tone}, desktop)
		looks[b.eval(`getComputedStyle($(".verdict")).backgroundColor`)] = true
		looks[b.eval(`getComputedStyle($(".headline"), "::before").content`)] = true
	}
	if len(looks) != 6 {
		t.Errorf("each tone should have its own colour and sign: %v", looks)
	}
}

func testClass(t *testing.T, browser browser) {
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
	b.eval(`$$(".viewer")[1].scrollIntoView()`)
	b.press(keyEnd)
	b.expect(titles, "Turn 2 of 3,Turn 3 of 3")
	b.eval(`$(".viewer").scrollIntoView()`)
	b.press(keyHome)
	b.expect(titles, "Start,Turn 3 of 3")

	// With no run in view, a key scrolls.
	b.eval(`($("header").style.height = "2000px", scrollTo(0, 0))`)
	b.press(keyEnd)
	b.expect(`[scrollY > 0, `+titles+`]`, "true,Start,Turn 3 of 3")
	b.expect(overflowing, "false")
}

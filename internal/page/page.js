// The copy buttons and the viewers. All words come translated in the document, and
// all of them are set as text, never as markup.

/**
 * @typedef {object} Run The data that viewer.go writes.
 * @property {number} side Cells across each frame's window.
 * @property {string[]} fields The names of the values of one thing on a cell.
 * @property {[sign: string, name: string][]} [marks] What may lie over a cell.
 * @property {number[]} [numbers] The statement's own number for each cell, or 0.
 * @property {number} opening The frame to show first.
 * @property {number} departure The first frame where the runs differ, or -1.
 * @property {Frame[]} frames
 *
 * @typedef {object} Frame One turn. Cells are numbered in reading order.
 * @property {string} title
 * @property {string} summary
 * @property {string} [gap] What was left out just before this frame.
 * @property {boolean} [event]
 * @property {boolean} [more] Whether a later turn is an event, if some are left out.
 * @property {boolean} [clue]
 * @property {[tone: number, text: string][]} [lines]
 * @property {number} top The window's first row.
 * @property {number} left The window's first column.
 * @property {number} focus The cell to keep in view.
 * @property {PackedBoard} right
 * @property {PackedBoard} [wrong]
 * @property {number[]} [differs]
 *
 * @typedef {object} PackedBoard See the type board in frame.go.
 * @property {string} caption
 * @property {(number | [label: string, arrows: number, role: number, mark: number, ...values: number[]])[]} [cells]
 *
 * @typedef {{label: string, arrows: number, role: number, mark: number, values: number[]}} Cell
 * @typedef {{classes: string, shade: string, label: string, arrows: number, mark: string, title: string}} Look
 *
 * @typedef {object} Lighting What decides a cell's look, besides the cell.
 * @property {Set<number>} differs
 * @property {number} picked The cell that the user chose, or -1.
 * @property {number} most The amount that gets the strongest shade.
 * @property {boolean} overview Whether cells are too small for labels.
 */

/** Class names, in the order of story.Tone and story.Role. */
const TONES = ["", "", "strong", "aside"];
const ROLES = ["", "touched", "actor"];

/** @type {Cell} */
const EMPTY = { label: "", arrows: 0, role: 0, mark: 0, values: [] };

/** @type {Look} */
const BLANK = { classes: "", shade: "0", label: "", arrows: 0, mark: "", title: "" };

const MARGIN_CELLS = 4; // drawn beyond the view, so that scrolling meets no blanks
const LARGE_SIDE = 7; // from here on, cells are drawn smaller
const SMALL_SIDE = 9; // up to here, a grid is still legible at the width of a phone
const MAX_DETAIL_ROWS = 5;
const MAX_DETAIL_THINGS = 8;
const FEW_FIELDS = 4; // more than these are a tally, as of fish by direction, whose zeros are noise

/**
 * Returns an element that a part of the document must have.
 * @template {HTMLElement} T
 * @param {Element} root
 * @param {string} name Its class.
 * @param {new () => T} type
 */
function typed(root, name, type) {
  const found = root.querySelector(`.${name}`);
  if (!(found instanceof type)) throw new Error(`the page has no .${name}`);
  return found;
}

/**
 * @param {Element} root
 * @param {string} name
 */
function part(root, name) {
  return typed(root, name, HTMLElement);
}

/**
 * @param {string} tag
 * @param {string} text
 * @param {Record<string, string>} attributes
 */
function create(tag, text = "", attributes = {}) {
  const element = document.createElement(tag);
  element.textContent = text;
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * Fills an element with text that breaks after commas where it can, so that a
 * number stays with its name.
 * @param {HTMLElement} element
 * @param {string} text
 */
function setPhrases(element, text) {
  const plain = text.replace(/[↖↗↘↙]/g, "$&\uFE0E"); // phones would draw these as emoji
  const parts = plain.replace(/([,:]) /g, "$1\t").split(/([\t\n])/);
  element.replaceChildren(...parts.map((part, i) => (i % 2 ? part.replace("\t", " ") : create("span", part, { class: "phrase" }))));
  return element;
}

/**
 * Keeps a browser from breaking the flags in a paragraph or a command at their hyphens.
 * @param {Element} holder
 */
function keepFlagsWhole({ lastChild: text }) {
  if (!(text instanceof Text)) return;
  text.replaceWith(...text.data.split(/(\B--[a-z][a-z-]{1,20})/).map((piece, i) => (i % 2 ? create("span", piece, { class: "flag" }) : piece)));
}

/**
 * Copies an input or a command, or failing that leaves it selected for the user to copy.
 * @param {Element} holder
 */
async function copy(holder) {
  const source = holder.querySelector("textarea, code");
  if (!source) return;
  let copied = true;
  try {
    await navigator.clipboard.writeText(source.textContent ?? "");
  } catch {
    // The API is missing over plain HTTP, and refused in many embedded previews.
    if (source instanceof HTMLTextAreaElement) {
      source.focus();
      source.setSelectionRange(0, source.value.length);
    } else {
      getSelection()?.selectAllChildren(source);
    }
    copied = document.execCommand("copy");
  }
  part(holder, "status").textContent = document.body.dataset[copied ? "copied" : "selected"] ?? "";
}

/**
 * @param {PackedBoard} board
 * @param {number} side
 * @returns {Cell[]}
 */
function unpack(board, side) {
  const cells = new Array(side * side).fill(EMPTY);
  let at = 0;
  for (const packed of board.cells ?? []) {
    if (typeof packed !== "number") {
      const [label, arrows, role, mark, ...values] = packed;
      cells[at++] = { label, arrows, role, mark, values };
    } else if (packed > 0) {
      cells[at++] = { ...EMPTY, label: String(packed), values: [packed] };
    } else {
      at -= packed;
    }
  }
  return cells;
}

/**
 * Returns the sum of the first value of each thing on a cell.
 * @param {Cell} cell
 * @param {Run} run
 */
function amount(cell, run) {
  return cell.values.reduce((sum, value, i) => (i % run.fields.length === 0 ? sum + value : sum), 0);
}

/**
 * Words what is on a cell. Things that differ only in their last value, as the
 * pieces of one split do, share a line.
 * @param {Cell} cell
 * @param {Run} run
 * @param {DOMStringMap} words
 */
function describe(cell, { fields, marks = [] }, words) {
  /** @type {Map<string, number[]>} */
  const kinds = new Map();
  for (let i = 0; i < cell.values.length; i += fields.length) {
    const all = fields.map((name, j) => ({ name, value: cell.values[i + j] }));
    const named = all.filter(({ value }, j) => value !== 0 || j === 0 || fields.length <= FEW_FIELDS);
    const last = named.length - 1;
    const kind = named.map(({ name, value }, j) => (j < last ? `${name} ${value}` : name)).join(", ");
    kinds.set(kind, [...(kinds.get(kind) ?? []), named[last].value]);
  }
  const lines = [...kinds].map(([kind, values]) => `${kind} ${values.join(" ")}`);
  if (lines.length > MAX_DETAIL_THINGS) lines.splice(MAX_DETAIL_THINGS, Infinity, "…");
  if (ROLES[cell.role] === "actor") lines.unshift(words.actor ?? "");
  if (cell.mark) lines.push(marks[cell.mark - 1][1]);
  return lines.join("\n") || (words.empty ?? "");
}

/**
 * Names a cell as the statements do.
 * @param {number} index
 * @param {Frame} frame
 * @param {Run} run
 */
function coordinates(index, frame, { side }) {
  return `(${frame.top + Math.floor(index / side)},${frame.left + (index % side)})`;
}

/**
 * @param {HTMLElement} td
 * @param {Look} look
 */
function paint(td, { classes, shade, label, arrows, mark, title }) {
  td.className = classes;
  td.style.setProperty("--shade", shade);
  td.textContent = label;
  for (let dir = 0; dir < 8; dir++) {
    if (arrows & (1 << dir)) td.appendChild(create("i", "", { class: "arrow" })).style.setProperty("--dir", String(dir));
  }
  for (const [name, value] of Object.entries({ title, "aria-label": title, "data-mark": mark })) {
    if (value) td.setAttribute(name, value);
    else td.removeAttribute(name);
  }
}

/**
 * Numbers a grid's rows or columns, unless they are numbered so already.
 * @param {HTMLElement[]} headers
 * @param {number} first
 */
function number(headers, first) {
  if (headers[0].textContent !== String(first)) headers.forEach((th, i) => (th.textContent = String(first + i)));
}

/**
 * Returns how many letters wide a cell must be in any frame, arrows included, so
 * that stepping never changes the layout.
 * @param {Run} run
 */
function lettersNeeded({ frames }) {
  let most = 1;
  for (const board of frames.flatMap((frame) => [frame.right, frame.wrong])) {
    for (const packed of board?.cells ?? []) {
      most = Math.max(most, typeof packed === "number" ? String(Math.max(packed, 0)).length : packed[0].length + (packed[1] ? 2 : 0));
    }
  }
  return most;
}

/**
 * One run's grid. Its table is built once, and a cell is drawn only when it is
 * near the view and has changed: all of a full 50×50 grid would take a second.
 */
class Board {
  /**
   * @param {"right" | "wrong"} name
   * @param {Run} run
   * @param {HTMLElement} root The viewer's.
   * @param {(index: number) => void} onPick
   */
  constructor(name, run, root, onPick) {
    this.name = name;
    this.run = run;
    this.words = root.dataset;
    this.caption = part(part(root, name), "caption");
    this.scroller = part(part(root, name), "scroller");
    /** @type {Cell[]} */
    this.cells = [];
    /** @type {(string | undefined)[]} What each element of tds shows. */
    this.drawn = [];

    const table = typed(this.scroller, "grid", HTMLTableElement);
    /** @param {string} scope */
    const headers = (scope) => Array.from({ length: run.side }, () => create("th", "", { scope }));
    this.columnHeaders = headers("col");
    this.rowHeaders = headers("row");
    this.tds = Array.from({ length: run.side * run.side }, () => create("td"));
    table.createTHead().insertRow().append(create("th"), ...this.columnHeaders);
    run.numbers?.forEach((number, i) => number > 0 && (this.tds[i].dataset.number = String(number)));
    const body = table.createTBody();
    this.rowHeaders.forEach((th, r) => body.insertRow().append(th, ...this.tds.slice(r * run.side, (r + 1) * run.side)));
    body.addEventListener("click", ({ target }) => onPick(this.tds.findIndex((td) => td === target)));
    // A click does not take the focus, so that the arrow keys go on stepping through turns.
    body.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** @param {Frame} frame */
  load(frame) {
    const packed = frame[this.name] ?? frame.right;
    this.cells = unpack(packed, this.run.side);
    setPhrases(this.caption, packed.caption);
    number(this.columnHeaders, frame.left);
    number(this.rowHeaders, frame.top);
  }

  /** Returns a test of whether a cell is in view, or nearly. */
  nearView() {
    const { side } = this.run;
    const { scrollLeft, scrollTop, clientWidth, clientHeight, scrollWidth } = this.scroller;
    const size = scrollWidth / side;
    /** @type {(at: number, start: number, length: number) => boolean} */
    const near = (at, start, length) => (at + MARGIN_CELLS) * size >= start && (at - MARGIN_CELLS) * size <= start + length;
    return (/** @type {number} */ i) => near(i % side, scrollLeft, clientWidth) && near(Math.floor(i / side), scrollTop, clientHeight);
  }

  /**
   * @param {Lighting} lighting
   * @param {(index: number) => boolean} nearView
   */
  draw(lighting, nearView) {
    this.cells.forEach((cell, i) => {
      const look = nearView(i) ? this.lookOf(cell, i, lighting) : BLANK;
      const key = look === BLANK ? undefined : Object.values(look).join("|");
      if (key !== this.drawn[i]) paint(this.tds[i], look);
      this.drawn[i] = key;
    });
  }

  /**
   * @param {Cell} cell
   * @param {number} index
   * @param {Lighting} lighting
   * @returns {Look}
   */
  lookOf(cell, index, { differs, picked, most, overview }) {
    if (cell === EMPTY && !differs.has(index) && index !== picked) return BLANK;
    const held = amount(cell, this.run);
    const classes = [ROLES[cell.role], cell.label ? "" : "bare", differs.has(index) ? "differs" : "", index === picked ? "picked" : ""];
    return {
      classes: classes.filter(Boolean).join(" "),
      shade: held > 0 ? (0.15 + 0.85 * Math.sqrt(held / most)).toFixed(2) : "0",
      label: overview ? "" : cell.label,
      arrows: overview && ROLES[cell.role] !== "actor" ? 0 : cell.arrows,
      mark: cell.mark ? (this.run.marks?.[cell.mark - 1][0] ?? "") : "",
      title: describe(cell, this.run, this.words) + (differs.has(index) ? ` (${this.words.differs})` : ""),
    };
  }

  /**
   * Scrolls a cell to the middle, unless it is in plain view already.
   * @param {number} index
   */
  reveal(index) {
    const { offsetLeft: x, offsetTop: y, offsetWidth: size } = this.tds[index];
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.scroller;
    if (x < scrollLeft + size || x + 2 * size > scrollLeft + clientWidth) this.scroller.scrollLeft = x + (size - clientWidth) / 2;
    if (y < scrollTop + size || y + 2 * size > scrollTop + clientHeight) this.scroller.scrollTop = y + (size - clientHeight) / 2;
  }
}

/** The frame on show, and everything that is drawn from it. */
class Viewer {
  /**
   * @param {HTMLElement} root
   * @param {Run} run
   */
  constructor(root, run) {
    this.root = root;
    this.run = run;
    this.index = 0;
    this.picked = -1;
    this.whole = typed(root, "whole", HTMLInputElement);
    /** @type {("right" | "wrong")[]} */
    const names = run.frames[0].wrong ? ["right", "wrong"] : ["right"];
    this.boards = names.map((name) => new Board(name, run, root, (index) => this.pick(index === this.picked ? -1 : index)));

    /** @type {Record<string, () => number>} The frame that each button leads to, or -1. */
    this.targets = {
      first: () => 0,
      previous: () => this.index - 1,
      next: () => this.index + 1,
      last: () => run.frames.length - 1,
      "next-event": () => run.frames.findIndex((frame, i) => i > this.index && frame.event),
      "to-departure": () => run.departure,
    };
  }

  get frame() {
    return this.run.frames[this.index];
  }

  /** @param {string} name */
  part(name) {
    return part(this.root, name);
  }

  /** @param {string} name A button's. */
  canGo(name) {
    const index = this.targets[name]();
    return (index !== this.index || name === "to-departure") && index in this.run.frames;
  }

  /**
   * Reports whether a button leads to a turn that was left off the page.
   * @param {string} name
   */
  leadsBeyond(name) {
    return name === "next-event" && this.frame.more === true;
  }

  /** @param {string} name A button's. */
  press(name) {
    if (name === "to-departure" && this.run.departure >= 0) {
      this.showDeparture();
    } else if (this.canGo(name)) {
      this.show(this.targets[name]());
    } else if (this.leadsBeyond(name)) {
      this.part("beyond").hidden = false;
      this.part("beyond").scrollIntoView({ block: "center" });
    }
  }

  /** Shows the first turn that differs, wherever the page and the grid have been scrolled to. */
  showDeparture() {
    this.picked = -1;
    this.show(this.run.departure);
    this.bringOnScreen();
  }

  /** The cell to keep in view: the picked one, or one that differs, or else the frame's focus. */
  get centre() {
    const { focus, differs = [] } = this.frame;
    if (this.picked >= 0) return this.picked;
    return differs.length === 0 || differs.includes(focus) ? focus : differs[0];
  }

  /** Scrolls the page, and not only the grid, to that cell. */
  bringOnScreen() {
    const board = this.boards.find(({ scroller }) => scroller === document.activeElement) ?? this.boards[0];
    board.tds[this.centre].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** Returns how many pixels of its height are on the screen. */
  heightInView() {
    if (!this.root.checkVisibility()) return 0;
    const { top, bottom } = this.root.getBoundingClientRect();
    return Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, 0));
  }

  /** @param {number} index */
  show(index) {
    const before = this.frame;
    this.index = index;
    if (before.top !== this.frame.top || before.left !== this.frame.left) this.picked = -1;
    for (const board of this.boards) board.load(this.frame);
    this.markCaptions();
    this.reveal();
    this.drawControls();
    this.drawWords();
    this.drawDetails();
  }

  /** @param {number} index A cell's, or -1 to let go of it. */
  pick(index) {
    this.picked = index;
    this.drawCells();
    this.drawDetails();
  }

  /**
   * Picks the cell next to the picked one, or the one in view if none is picked.
   * @param {[rows: number, columns: number]} step
   */
  movePick([rows, columns]) {
    const { side } = this.run;
    const within = (/** @type {number} */ at) => Math.max(0, Math.min(at, side - 1));
    const next = within(Math.floor(this.picked / side) + rows) * side + within((this.picked % side) + columns);
    this.pick(this.picked < 0 ? this.centre : next);
    this.reveal();
    this.bringOnScreen();
  }

  /** Scrolls the grids to the cell that is to be in view, and draws what is there. */
  reveal() {
    for (const board of this.boards) board.reveal(this.centre);
    this.drawCells();
  }

  /** Marks what differs between the two runs and lies in no cell, such as the sand outside. */
  markCaptions() {
    const [right, wrong] = this.boards.map((board) => [...board.caption.children]);
    wrong?.forEach((phrase, i) => {
      const same = phrase.textContent?.replace(/,$/, "") === right[i]?.textContent?.replace(/,$/, "");
      if (!same) for (const differing of [phrase, right[i]]) differing?.classList.add("differs");
    });
  }

  drawControls() {
    const slider = typed(this.root, "slider", HTMLInputElement);
    slider.max = String(this.run.frames.length - 1);
    slider.value = String(this.index);
    slider.setAttribute("aria-valuetext", this.frame.title);
    // Not the disabled attribute, which would throw away the keyboard's focus.
    for (const name of Object.keys(this.targets)) {
      this.root.querySelector(`.${name}`)?.setAttribute("aria-disabled", String(!this.canGo(name) && !this.leadsBeyond(name)));
    }
    this.part("beyond").hidden = true;
  }

  drawWords() {
    const { title, summary, clue, gap = "", lines = [] } = this.frame;
    this.part("title").textContent = title;
    this.part("clue").hidden = !clue;
    setPhrases(this.part("turn-summary"), summary);
    this.part("gap").textContent = gap;
    this.part("narration").hidden = lines.length === 0;
    this.part("lines").replaceChildren(...lines.map(([tone, text]) => setPhrases(create("li", "", { class: TONES[tone] }), text)));
  }

  drawCells() {
    const lighting = {
      differs: new Set(this.frame.differs),
      picked: this.picked,
      most: Math.max(...this.boards.flatMap((board) => board.cells.map((cell) => amount(cell, this.run)))),
      overview: this.whole.checked,
    };
    // Measuring between two drawings would lay the tables out twice.
    const views = this.boards.map((board) => board.nearView());
    const clipped = this.boards.some(({ scroller: s }) => s.scrollWidth > s.clientWidth || s.scrollHeight > s.clientHeight);
    this.boards.forEach((board, i) => board.draw(lighting, views[i]));
    // A phone shows no scroll bar, so there a part would pass for the whole.
    this.part("clipping").hidden = !clipped && !this.whole.checked;
  }

  /** Lists the picked cell and the first that differ, with all that they hold. */
  drawDetails() {
    const differs = new Set(this.frame.differs);
    const nameOf = (/** @type {number} */ index) => coordinates(index, this.frame, this.run) + (differs.has(index) ? " ≠" : "");
    /** @type {(index: number, tag: string) => HTMLElement[]} */
    const holdings = (index, tag) => this.boards.map((board) => setPhrases(create(tag), describe(board.cells[index], this.run, this.root.dataset)));

    this.part("picked-cell").hidden = this.picked < 0;
    this.part("picked-name").textContent = this.picked < 0 ? "" : nameOf(this.picked);
    // A cell that is the same in both runs is described once.
    const held = this.picked < 0 ? [] : holdings(this.picked, "p").slice(0, differs.has(this.picked) ? 2 : 1);
    this.part("picked-holds").replaceChildren(...held);

    const listed = [...new Set([this.frame.focus, ...differs])].filter((index) => differs.has(index));
    const rows = listed.slice(0, MAX_DETAIL_ROWS).map((index) => {
      const row = create("tr");
      row.append(create("th", nameOf(index), { scope: "row" }), ...holdings(index, "td"));
      return row;
    });
    if (listed.length > rows.length) {
      const more = create("tr");
      more.append(create("td", `… +${listed.length - rows.length}`, { colspan: "3" }));
      rows.push(more);
    }
    this.part("details").hidden = rows.length === 0;
    this.part("detail-rows").replaceChildren(...rows);
  }
}

/**
 * Keys are matched by position, so that they work under a Korean layout too.
 * @type {Record<string, string | undefined>}
 */
const BUTTON_OF_KEY = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last", KeyN: "next-event", KeyD: "to-departure" };

/** @type {Record<string, [rows: number, columns: number] | undefined>} What the arrow keys do in a grid. */
const STEP_OF_KEY = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {Viewer} viewer
 * @param {KeyboardEvent} event
 */
function obeyKey(viewer, event) {
  const { target, code, altKey, ctrlKey, metaKey, shiftKey } = event;
  if (altKey || ctrlKey || metaKey || shiftKey) return;
  const step = STEP_OF_KEY[code];
  const button = BUTTON_OF_KEY[code];
  if (step && viewer.boards.some((board) => board.scroller === target)) viewer.movePick(step);
  else if (code === "Escape") viewer.pick(-1);
  else if (button) viewer.press(button);
  else return;
  event.preventDefault();
}

/** @param {Viewer} viewer */
function wireControls(viewer) {
  const { root, whole } = viewer;
  for (const name of Object.keys(viewer.targets)) root.querySelector(`.${name}`)?.addEventListener("click", () => viewer.press(name));
  viewer.part("unpick").addEventListener("click", () => viewer.pick(-1));
  const slider = typed(root, "slider", HTMLInputElement);
  slider.addEventListener("input", () => viewer.show(slider.valueAsNumber));
  whole.addEventListener("change", () => {
    root.classList.toggle("fit", whole.checked);
    viewer.reveal();
  });
}

/**
 * Keeps both grids on the same cells, and those cells drawn.
 * @param {Viewer} viewer
 */
function followScrolling(viewer) {
  const { boards } = viewer;
  window.addEventListener("resize", () => viewer.drawCells());
  for (const { scroller } of boards) {
    scroller.addEventListener("scroll", () => {
      for (const { scroller: other } of boards) {
        // Setting a position that is already held would stop a flick on a phone.
        const apart = Math.abs(other.scrollLeft - scroller.scrollLeft) + Math.abs(other.scrollTop - scroller.scrollTop);
        if (apart > 1) other.scrollTo(scroller.scrollLeft, scroller.scrollTop);
      }
      viewer.drawCells();
    });
  }
}

/** @type {Map<Element, Viewer>} The viewers that have been started, by their reports. */
const viewers = new Map();

/**
 * Starts a report's viewer, if it has one that is not started.
 * @param {Element} report
 */
function start(report) {
  const root = report.querySelector(".viewer");
  if (!(root instanceof HTMLElement) || viewers.has(report)) return;

  /** @type {Run} */
  const run = JSON.parse(part(root, "run").textContent ?? "");
  const viewer = new Viewer(root, run);
  viewers.set(report, viewer);
  const stage = part(root, "stage");
  stage.style.setProperty("--side", String(run.side));
  stage.style.setProperty("--boards", String(viewer.boards.length));
  stage.style.setProperty("--letters", String(lettersNeeded(run)));
  stage.classList.toggle("large", run.side >= LARGE_SIDE);
  stage.classList.toggle("small", run.side <= SMALL_SIDE);
  wireControls(viewer);
  followScrolling(viewer);
  viewer.show(run.opening);
}

/**
 * Returns the viewer that the keys drive. In a class that is one on the screen: the one with
 * the focus, or else the one that shows most. With none, the keys scroll the page.
 */
function viewerForKeys() {
  const all = [...viewers.values()];
  if (!document.querySelector(".row")) return all.at(0);
  const inView = all.filter((viewer) => viewer.heightInView() > 0).sort((a, b) => b.heightInView() - a.heightInView());
  return inView.find(({ root }) => root.contains(document.activeElement)) ?? inView.at(0);
}

document.querySelectorAll(".blocks p, .command code").forEach(keepFlagsWhole);
for (const holder of document.querySelectorAll(".copyable")) holder.querySelector(".copy")?.addEventListener("click", () => copy(holder));
document.addEventListener("keydown", (event) => {
  const viewer = viewerForKeys();
  if (viewer) obeyKey(viewer, event);
});
for (const report of document.querySelectorAll(".report")) {
  // In a class, a run is drawn only once its row is opened.
  const row = report.closest("details");
  if (row) row.addEventListener("toggle", () => start(report));
  else start(report);
}

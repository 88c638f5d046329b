// The copy button and the viewer. All words come translated in the document, and
// all of them are set as text, never as markup.

/**
 * @typedef {object} Run The data that viewer.go writes.
 * @property {number} side Cells across each frame's window.
 * @property {string[]} fields The names of the values of one thing on a cell.
 * @property {number} departure The first frame where the runs differ, or -1.
 * @property {Frame[]} frames
 *
 * @typedef {object} Frame One turn. Cells are numbered in reading order.
 * @property {string} title
 * @property {string} summary
 * @property {string} [gap] What was left out just before this frame.
 * @property {boolean} [event]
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
 * @property {(number | [label: string, arrows: number, role: number, ...values: number[]])[]} [cells]
 *
 * @typedef {{label: string, arrows: number, role: number, values: number[]}} Cell
 * @typedef {{classes: string, shade: string, label: string, arrows: number, title: string}} Look
 *
 * @typedef {object} Marks What decides a cell's look, besides the cell.
 * @property {Set<number>} differs
 * @property {number} picked The cell that the user chose, or -1.
 * @property {number} most The amount that gets the strongest shade.
 * @property {boolean} overview Whether cells are too small for labels.
 */

/** Class names, in the order of story.Tone and story.Role. */
const TONES = ["", "", "strong", "aside"];
const ROLES = ["", "touched", "actor"];

/** @type {Cell} */
const EMPTY = { label: "", arrows: 0, role: 0, values: [] };

/** @type {Look} */
const BLANK = { classes: "", shade: "0", label: "", arrows: 0, title: "" };

const MARGIN_CELLS = 4; // drawn beyond the view, so that scrolling meets no blanks
const LARGE_SIDE = 7; // from here on, cells are drawn smaller
const FIT_SIDE = 10; // from here on, a grid may need scrolling
const MAX_DETAIL_ROWS = 5;
const MAX_DETAIL_THINGS = 8;

/**
 * Returns an element that the document must have.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
function typed(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {string} id */
function byId(id) {
  return typed(id, HTMLElement);
}

/** @param {"actor" | "empty" | "differs"} name */
function word(name) {
  return byId("stage").dataset[name] ?? "";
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

/** Copies the input, or failing that leaves it selected for the user to copy. */
async function copyInput() {
  const input = typed("input", HTMLTextAreaElement);
  const status = byId("copy-status");
  let copied = true;
  try {
    await navigator.clipboard.writeText(input.value);
  } catch {
    // The API is missing over plain HTTP, and refused in many embedded previews.
    input.focus();
    input.setSelectionRange(0, input.value.length);
    copied = document.execCommand("copy");
  }
  status.textContent = status.dataset[copied ? "copied" : "selected"] ?? "";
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
      const [label, arrows, role, ...values] = packed;
      cells[at++] = { label, arrows, role, values };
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
 */
function describe(cell, { fields }) {
  /** @type {Map<string, number[]>} */
  const kinds = new Map();
  const last = fields.length - 1;
  for (let i = 0; i < cell.values.length; i += fields.length) {
    const kind = fields.map((name, j) => (j < last ? `${name} ${cell.values[i + j]}` : name)).join(", ");
    kinds.set(kind, [...(kinds.get(kind) ?? []), cell.values[i + last]]);
  }
  const lines = [...kinds].map(([kind, values]) => `${kind} ${values.join(" ")}`);
  if (lines.length > MAX_DETAIL_THINGS) lines.splice(MAX_DETAIL_THINGS, Infinity, "…");
  if (ROLES[cell.role] === "actor") lines.unshift(word("actor"));
  return lines.join("\n") || word("empty");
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
function paint(td, { classes, shade, label, arrows, title }) {
  td.className = classes;
  td.style.setProperty("--shade", shade);
  td.textContent = label;
  for (let dir = 0; dir < 8; dir++) {
    if (arrows & (1 << dir)) td.appendChild(create("i", "", { class: "arrow" })).style.setProperty("--dir", String(dir));
  }
  for (const name of ["title", "aria-label"]) {
    if (title) td.setAttribute(name, title);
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
   * @param {(index: number) => void} onPick
   */
  constructor(name, run, onPick) {
    this.name = name;
    this.run = run;
    this.scroller = byId(`${name}-scroller`);
    /** @type {Cell[]} */
    this.cells = [];
    /** @type {(string | undefined)[]} What each element of tds shows. */
    this.drawn = [];

    const table = typed(`${name}-grid`, HTMLTableElement);
    /** @param {string} scope */
    const headers = (scope) => Array.from({ length: run.side }, () => create("th", "", { scope }));
    this.columnHeaders = headers("col");
    this.rowHeaders = headers("row");
    this.tds = Array.from({ length: run.side * run.side }, () => create("td"));
    table.createTHead().insertRow().append(create("th"), ...this.columnHeaders);
    const body = table.createTBody();
    this.rowHeaders.forEach((th, r) => body.insertRow().append(th, ...this.tds.slice(r * run.side, (r + 1) * run.side)));
    body.addEventListener("click", ({ target }) => onPick(this.tds.findIndex((td) => td === target)));
  }

  /** @param {Frame} frame */
  load(frame) {
    const packed = frame[this.name] ?? frame.right;
    this.cells = unpack(packed, this.run.side);
    setPhrases(byId(`${this.name}-caption`), packed.caption);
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
   * @param {Marks} marks
   * @param {(index: number) => boolean} nearView
   */
  draw(marks, nearView) {
    this.cells.forEach((cell, i) => {
      const look = nearView(i) ? this.lookOf(cell, i, marks) : BLANK;
      const key = look === BLANK ? undefined : Object.values(look).join("|");
      if (key !== this.drawn[i]) paint(this.tds[i], look);
      this.drawn[i] = key;
    });
  }

  /**
   * @param {Cell} cell
   * @param {number} index
   * @param {Marks} marks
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
      title: describe(cell, this.run) + (differs.has(index) ? ` (${word("differs")})` : ""),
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
  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    this.index = 0;
    this.picked = -1;
    /** @type {("right" | "wrong")[]} */
    const names = run.frames[0].wrong ? ["right", "wrong"] : ["right"];
    this.boards = names.map((name) => new Board(name, run, (index) => this.pick(index)));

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

  /** @param {number} index */
  canGo(index) {
    return index !== this.index && index in this.run.frames;
  }

  /** @param {string} id A button's. */
  press(id) {
    const index = this.targets[id]();
    if (this.canGo(index)) this.show(index);
  }

  /** @param {number} index */
  show(index) {
    const before = this.frame;
    this.index = index;
    if (before.top !== this.frame.top || before.left !== this.frame.left) this.picked = -1;
    for (const board of this.boards) board.load(this.frame);
    this.reveal();
    this.drawControls();
    this.drawWords();
    this.drawDetails();
  }

  /** @param {number} index A cell's. Picking it again lets go of it. */
  pick(index) {
    this.picked = index === this.picked ? -1 : index;
    this.drawCells();
    this.drawDetails();
  }

  /** Scrolls to the picked cell or else the frame's focus, and draws what is there. */
  reveal() {
    for (const board of this.boards) board.reveal(this.picked < 0 ? this.frame.focus : this.picked);
    this.drawCells();
  }

  drawControls() {
    const slider = typed("slider", HTMLInputElement);
    slider.max = String(this.run.frames.length - 1);
    slider.value = String(this.index);
    slider.setAttribute("aria-valuetext", this.frame.title);
    // Not the disabled attribute, which would throw away the keyboard's focus.
    for (const [id, target] of Object.entries(this.targets)) {
      document.getElementById(id)?.setAttribute("aria-disabled", String(!this.canGo(target())));
    }
  }

  drawWords() {
    const { title, summary, gap = "", lines = [] } = this.frame;
    byId("title").textContent = title;
    setPhrases(byId("turn-summary"), summary);
    byId("gap").textContent = gap;
    byId("narration").hidden = lines.length === 0;
    byId("lines").replaceChildren(...lines.map(([tone, text]) => setPhrases(create("li", "", { class: TONES[tone] }), text)));
  }

  drawCells() {
    const marks = {
      differs: new Set(this.frame.differs),
      picked: this.picked,
      most: Math.max(...this.boards.flatMap((board) => board.cells.map((cell) => amount(cell, this.run)))),
      overview: typed("fit", HTMLInputElement).checked,
    };
    // Measuring between two drawings would lay the tables out twice.
    const views = this.boards.map((board) => board.nearView());
    this.boards.forEach((board, i) => board.draw(marks, views[i]));
  }

  /** Lists the picked cell and the first that differ, with all that they hold. */
  drawDetails() {
    const differs = new Set(this.frame.differs);
    const { focus } = this.frame;
    const listed = [...new Set([this.picked, differs.has(focus) ? focus : -1, ...differs])].filter((index) => index >= 0);
    const rows = listed.slice(0, MAX_DETAIL_ROWS).map((index) => {
      const row = create("tr", "", { class: index === this.picked ? "picked" : "" });
      const name = coordinates(index, this.frame, this.run) + (differs.has(index) ? " ≠" : "");
      row.append(create("th", name, { scope: "row" }), ...this.boards.map((board) => setPhrases(create("td"), describe(board.cells[index], this.run))));
      return row;
    });
    if (listed.length > rows.length) {
      const more = create("tr");
      more.append(create("td", `… +${listed.length - rows.length}`, { colspan: "3" }));
      rows.push(more);
    }
    byId("details").hidden = rows.length === 0;
    byId("detail-rows").replaceChildren(...rows);
  }
}

/**
 * Keys are matched by position, so that they work under a Korean layout too.
 * @type {Record<string, string | undefined>}
 */
const BUTTON_OF_KEY = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last", KeyN: "next-event", KeyD: "to-departure" };

/**
 * Reports whether a key is the browser's, or has a use of its own where it fell.
 * @param {KeyboardEvent} event
 */
function isTaken({ target, code, altKey, ctrlKey, metaKey, shiftKey }) {
  if (altKey || ctrlKey || metaKey || shiftKey || target instanceof HTMLTextAreaElement) return true;
  const scrolls = target instanceof HTMLElement && target.matches("pre, .scroller") && target.scrollWidth > target.clientWidth;
  return scrolls && !code.startsWith("Key");
}

/** @param {Viewer} viewer */
function wireControls(viewer) {
  for (const id of Object.keys(viewer.targets)) document.getElementById(id)?.addEventListener("click", () => viewer.press(id));
  const slider = typed("slider", HTMLInputElement);
  slider.addEventListener("input", () => viewer.show(slider.valueAsNumber));
  document.addEventListener("keydown", (event) => {
    const id = BUTTON_OF_KEY[event.code];
    if (id === undefined || isTaken(event)) return;
    event.preventDefault();
    viewer.press(id);
  });
  const fit = typed("fit", HTMLInputElement);
  fit.addEventListener("change", () => {
    byId("stage").classList.toggle("fit", fit.checked);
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

/** @param {Run} run */
function startViewer(run) {
  const viewer = new Viewer(run);
  const stage = byId("stage");
  stage.style.setProperty("--side", String(run.side));
  stage.style.setProperty("--boards", String(viewer.boards.length));
  stage.style.setProperty("--letters", String(lettersNeeded(run)));
  stage.classList.toggle("large", run.side >= LARGE_SIDE);
  byId("fit-label").hidden = run.side < FIT_SIDE;
  wireControls(viewer);
  followScrolling(viewer);
  viewer.show(Math.max(run.departure, 0));
}

document.getElementById("copy")?.addEventListener("click", copyInput);
const data = document.getElementById("run")?.textContent;
if (data) startViewer(JSON.parse(data));

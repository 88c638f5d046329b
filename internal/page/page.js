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
 */

/** Class names, in the order of story.Tone and story.Role. */
const TONES = ["", "", "strong", "aside"];
const ROLES = ["", "touched", "actor"];

/** @type {Cell} */
const EMPTY = { label: "", arrows: 0, role: 0, values: [] };

const LARGE_SIDE = 7; // from here on, cells are drawn smaller
const FIT_SIDE = 10; // from here on, a grid may need scrolling
const MAX_DETAIL_ROWS = 6;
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
 * Asks for diagonal arrows as letters, which phones would draw as emoji.
 * @param {string} text
 */
function withoutEmoji(text) {
  return text.replace(/[↖↗↘↙]/g, "$&\uFE0E");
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
  if (ROLES[cell.role] === "actor") lines.unshift(byId("stage").dataset.actor ?? "");
  return lines.join("\n") || (byId("stage").dataset.empty ?? "");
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

/** One run's grid. Its table is built once, and only cells that change are redrawn. */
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
    /** @type {string[]} What each element of tds shows. */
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
    byId(`${this.name}-caption`).textContent = packed.caption;
    this.columnHeaders.forEach((th, i) => (th.textContent = String(frame.left + i)));
    this.rowHeaders.forEach((th, i) => (th.textContent = String(frame.top + i)));
  }

  /**
   * @param {Set<number>} differs
   * @param {number} picked
   * @param {number} most The amount that gets the strongest shade.
   */
  draw(differs, picked, most) {
    this.cells.forEach((cell, i) => {
      const held = amount(cell, this.run);
      const shade = held > 0 ? (0.15 + 0.85 * Math.sqrt(held / most)).toFixed(1) : "0";
      const classes = [ROLES[cell.role], cell.label ? "" : "bare", differs.has(i) ? "differs" : "", i === picked ? "picked" : ""];
      const look = [shade, classes, cell.label, cell.arrows, cell.values].join("|");
      if (look === this.drawn[i]) return;
      this.drawn[i] = look;
      this.tds[i].className = classes.join(" ").trim();
      this.tds[i].style.setProperty("--shade", shade);
      this.fill(this.tds[i], cell, differs.has(i));
    });
  }

  /**
   * @param {HTMLElement} td
   * @param {Cell} cell
   * @param {boolean} differs
   */
  fill(td, cell, differs) {
    td.textContent = cell.label;
    for (let dir = 0; dir < 8; dir++) {
      if (cell.arrows & (1 << dir)) td.appendChild(create("i", "", { class: "arrow" })).style.setProperty("--dir", String(dir));
    }
    td.title = describe(cell, this.run) + (differs ? ` (${byId("stage").dataset.differs})` : "");
    td.setAttribute("aria-label", td.title);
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
    this.drawControls();
    this.drawWords();
    this.drawCells();
    this.reveal();
  }

  /** @param {number} index A cell's. Picking it again lets go of it. */
  pick(index) {
    this.picked = index === this.picked ? -1 : index;
    this.drawCells();
  }

  reveal() {
    for (const board of this.boards) board.reveal(this.picked < 0 ? this.frame.focus : this.picked);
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
    byId("turn-summary").textContent = summary;
    byId("gap").textContent = gap;
    byId("narration").hidden = lines.length === 0;
    byId("lines").replaceChildren(...lines.map(([tone, text]) => create("li", withoutEmoji(text), { class: TONES[tone] })));
  }

  drawCells() {
    const cells = this.boards.flatMap((board) => board.cells);
    const most = Math.max(...cells.map((cell) => amount(cell, this.run)));
    const differs = new Set(this.frame.differs);
    byId("stage").style.setProperty("--digits", String(Math.max(...cells.map((cell) => cell.label.length))));
    for (const board of this.boards) board.draw(differs, this.picked, most);
    this.drawDetails(differs);
  }

  /**
   * Lists the picked cell and the first that differ, with all that they hold.
   * @param {Set<number>} differs
   */
  drawDetails(differs) {
    const { focus } = this.frame;
    const listed = [...new Set([this.picked, differs.has(focus) ? focus : -1, ...differs])].filter((index) => index >= 0);
    const rows = listed.slice(0, MAX_DETAIL_ROWS).map((index) => {
      const row = create("tr", "", { class: index === this.picked ? "picked" : "" });
      const name = coordinates(index, this.frame, this.run) + (differs.has(index) ? " ≠" : "");
      row.append(create("th", name, { scope: "row" }), ...this.boards.map((board) => create("td", describe(board.cells[index], this.run))));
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
 * Keeps both grids on the same cells.
 * @param {Board[]} boards
 */
function scrollTogether(boards) {
  for (const { scroller } of boards) {
    scroller.addEventListener("scroll", () => {
      for (const { scroller: other } of boards) {
        // Setting a position that is already held would stop a flick on a phone.
        const apart = Math.abs(other.scrollLeft - scroller.scrollLeft) + Math.abs(other.scrollTop - scroller.scrollTop);
        if (apart > 1) other.scrollTo(scroller.scrollLeft, scroller.scrollTop);
      }
    });
  }
}

/** @param {Run} run */
function startViewer(run) {
  const viewer = new Viewer(run);
  const stage = byId("stage");
  stage.style.setProperty("--side", String(run.side));
  stage.style.setProperty("--boards", String(viewer.boards.length));
  stage.classList.toggle("large", run.side >= LARGE_SIDE);
  byId("fit-label").hidden = run.side < FIT_SIDE;
  wireControls(viewer);
  scrollTogether(viewer.boards);
  viewer.show(Math.max(run.departure, 0));
}

document.getElementById("copy")?.addEventListener("click", copyInput);
const data = document.getElementById("run")?.textContent;
if (data) startViewer(JSON.parse(data));

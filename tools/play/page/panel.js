// One solver's half of the lab.
import { Board } from "./board.js";
import { tellDifference } from "./comparison.js";
import { add, find, formatNumber, setText } from "./dom.js";
import { CELLS, UNITS_OF, clashesIn, digitBit, parseGrid } from "./grid.js";
import { Masks } from "./masks.js";
import { VARIANTS } from "./narration.js";
import { Plot } from "./plot.js";
import { cellAt } from "./search.js";

/**
 * @typedef {import("./api.js").Position} Position
 * @typedef {import("./api.js").SearchEvent} SearchEvent
 * @typedef {import("./narration.js").Beat} Beat
 * @typedef {import("./moment.js").Scene} Scene
 */

const FIRST_UNIT = { row: 0, column: 9, box: 18 };

/**
 * The units that a beat is about.
 * @param {SearchEvent | undefined} event
 * @param {Beat} beat
 */
function unitsOf(event, beat) {
  if (!event || beat.digit === "trial") return [];
  if (event.unit && event.unit_number) return [FIRST_UNIT[event.unit] + event.unit_number - 1];
  return beat.candidates || beat.digit === "passed"
    ? UNITS_OF[cellAt(event.row, event.column)]
    : [];
}

export class Panel {
  #root;
  #menu;
  #board;
  #masks;
  #steps;
  #plot;

  /**
   * @param {string} solver
   * @param {{choose: () => void, seek: (share: number) => void}} actions
   */
  constructor(solver, { choose, seek }) {
    const template = /** @type {HTMLTemplateElement} */ (find("#panel"));
    this.#root = find("#panels").appendChild(
      document.importNode(find(".panel", template.content), true),
    );
    this.#menu = /** @type {HTMLSelectElement} */ (find("select", this.#root));
    for (const name of Object.keys(VARIANTS))
      this.#menu.add(new Option(name, name, false, name === solver));
    this.#menu.addEventListener("change", choose);
    this.#board = new Board(this.#part("stage"), "The solver’s board");
    this.#masks = new Masks(this.#part("stage"));
    this.#steps = VARIANTS[solver].steps.map(() => add(this.#part("steps"), "li"));
    this.#plot = new Plot(this.#part("plot"), seek);
  }

  get solver() {
    return this.#menu.value;
  }

  set solver(name) {
    this.#menu.value = name;
  }

  /**
   * @param {Scene} scene
   * @param {Scene} other The other panel's.
   * @param {boolean} playing
   */
  draw(scene, other, playing) {
    const { search, frame, beat, position } = scene;
    const [ours, theirs] = [frame, other.frame].map(({ event }) => event?.solution);
    const differences = ours && theirs ? CELLS.filter((cell) => ours[cell] !== theirs[cell]) : [];
    const { summary, masks, steps } = VARIANTS[search.solver];
    this.#root.classList.toggle("solved", frame.event?.event === "solved");
    this.#root.classList.toggle("maskless", !masks);
    setText(this.#part("summary"), summary);
    this.#steps.forEach((item, step) => {
      setText(item, steps[step]);
      item.ariaCurrent = String(step === beat.step);
    });
    this.#part("sentence").ariaLive = playing ? "off" : "polite";
    setText(
      this.#part("sentence"),
      differences.length > 0 ? tellDifference(differences) : beat.text,
    );
    this.#drawStage(scene, differences);
    this.#drawCounters(position);
    this.#plot.draw(search, frame.after.step);
  }

  /** @param {string} name */
  #part(name) {
    return find(`.${name}`, this.#root);
  }

  /**
   * @param {Scene} scene
   * @param {number[]} differences Cells in which the two solutions differ.
   */
  #drawStage({ search: { solver, puzzle }, frame: { event }, beat, position }, differences) {
    const grid = parseGrid(puzzle);
    const clashes = clashesIn(grid);
    for (const { cell, digit } of position.path) grid[cell] = digit;
    const current = cellAt(event?.row, event?.column);
    const holder = beat.digit === "refused" ? cellAt(event?.by_row, event?.by_column) : -1;
    const free = beat.candidates
      ? (event?.candidates ?? []).reduce((bits, digit) => bits | digitBit(digit), 0)
      : 0;
    const units = unitsOf(event, beat);
    this.#board.draw((cell) => ({
      digit: (cell === current && beat.digit && event?.digit) || grid[cell],
      marks: cell === current ? free : 0,
      is: {
        given: puzzle[cell] !== ".",
        near: UNITS_OF[cell].some((unit) => units.includes(unit)),
        current: cell === current,
        clash: cell === holder || clashes.includes(cell),
        differs: differences.includes(cell),
        [beat.digit ?? "trial"]: cell === current && beat.digit !== undefined,
      },
    }));
    // With no cell or unit in question, the masks of the first cell stand as an example.
    const near = units.length > 0 ? units : UNITS_OF[Math.max(0, current)];
    this.#masks.draw(grid, near, VARIANTS[solver].masks && units.length > 0, free);
  }

  /** @param {Position} position */
  #drawCounters({ path, placements, rejections }) {
    const counters = {
      depth: path.length,
      placements,
      rejections,
      undos: placements - path.length,
    };
    for (const [name, value] of Object.entries(counters)) {
      setText(this.#part(name), formatNumber(value));
      this.#part(name).classList.toggle("long", value >= 1e6);
    }
  }
}

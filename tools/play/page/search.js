// One solver's search of one puzzle. The page holds an outline of it, some bookmarks and a few
// pages of events, and asks the engine for the rest as it is needed (see tools/play/lab.h).
import { ask } from "./api.js";

/**
 * @typedef {import("./api.js").CountBy} CountBy
 * @typedef {import("./api.js").Position} Position
 * @typedef {import("./api.js").SearchEvent} SearchEvent
 * @typedef {{event?: SearchEvent, before: Position, after: Position}} Frame
 */

const PAGE_SIZE = { event: 1024, placement: 128 };
const MOST_PAGES = 8;

/** @type {Position} */
export const START = { step: 0, placements: 0, rejections: 0, path: [] };

/**
 * The cell at a row and column that count from 1, or -1 for none.
 * @param {number} [row]
 * @param {number} [column]
 */
export const cellAt = (row, column) => (row && column ? 9 * (row - 1) + column - 1 : -1);

/**
 * @param {Position} position
 * @param {CountBy} by
 */
export const countAt = ({ step, placements }, by) => (by === "event" ? step : placements);

/**
 * @param {Position} position
 * @param {SearchEvent} event
 * @returns {Position}
 */
function advance({ step, placements, rejections, path }, { event, row, column, digit = 0 }) {
  if (event === "place") path = [...path, { cell: cellAt(row, column), digit }];
  if (event === "undo") path = path.slice(0, -1);
  return {
    step: step + 1,
    placements: placements + Number(event === "place"),
    rejections: rejections + Number(event === "reject"),
    path,
  };
}

export class Search {
  /** How far the survey has come. */
  end = START;
  finished = false;
  /** @type {(import("./api.js").Outline & {first: number})[]} */
  legs = [];
  #bookmarks = [START];
  /** @type {Map<string, Frame[]>} */
  #pages = new Map();

  /**
   * @param {string} solver
   * @param {string} puzzle
   */
  constructor(solver, puzzle) {
    this.solver = solver;
    this.puzzle = puzzle;
  }

  /**
   * Surveys one more leg.
   * @param {AbortSignal} signal
   */
  async extend(signal) {
    const { solver, puzzle, end: from } = this;
    const { outline, bookmarks, end, finished } = await ask(
      "survey",
      { solver, puzzle, from },
      signal,
    );
    this.legs.push({ ...outline, first: from.step });
    this.#bookmarks.push(...bookmarks);
    this.end = end;
    this.finished = finished;
  }

  /**
   * How far the survey has come. A search that fails before it places a digit still takes one count.
   * @param {CountBy} by
   */
  length(by) {
    return Math.max(countAt(this.end, by), Math.min(1, this.end.step));
  }

  /**
   * The events that lead up to a count, or to the last one surveyed. Those that follow a search's
   * last placement come with it.
   * @param {number} wanted
   * @param {CountBy} by
   * @param {AbortSignal} signal
   * @returns {Promise<Frame[]>}
   */
  async framesAt(wanted, by, signal) {
    const index = Math.min(wanted, this.length(by)) - 1;
    if (index < 0) return [{ before: START, after: START }];
    const skip = index - (index % PAGE_SIZE[by]);
    const page = this.#pages.get(by + skip) ?? (await this.#readPage(skip, by, signal));
    const last = this.finished && wanted >= this.length(by) ? Infinity : index;
    return page.filter(({ before }) => countAt(before, by) >= index && countAt(before, by) <= last);
  }

  /**
   * @param {number} skip
   * @param {CountBy} by
   * @param {AbortSignal} signal
   */
  async #readPage(skip, by, signal) {
    const { solver, puzzle } = this;
    const from = this.#bookmarks.findLast((mark) => countAt(mark, by) <= skip) ?? START;
    const { start, events } = await ask("events", { solver, puzzle, from, skip, by }, signal);
    let position = start;
    const page = events.map((event) => ({
      event,
      before: position,
      after: (position = advance(position, event)),
    }));
    if (this.#pages.size === MOST_PAGES) this.#pages.clear();
    this.#pages.set(by + skip, page);
    return page;
  }
}

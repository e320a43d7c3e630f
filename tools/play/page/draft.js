// Givens as they are typed. The cursor is part of each step, so Undo puts it back, and even passing
// over a blank can be undone.
import { CELLS, gridText, parseGrid } from "./grid.js";

/** @typedef {{digits: number[], cursor: number}} Sheet */

export class Draft {
  /** Every digit can still be changed. */
  givens = CELLS.map(() => 0);
  /** @type {{before: Sheet, after: Sheet}[]} */
  #steps = [];
  #taken = 0;

  /** @param {string} board */
  constructor(board) {
    this.digits = parseGrid(board);
  }

  get board() {
    return gridText(this.digits);
  }

  get canUndo() {
    return this.#taken > 0;
  }

  get canRedo() {
    return this.#taken < this.#steps.length;
  }

  /**
   * This, undo and redo return where the cursor goes, if there was anything to do.
   * @param {number[]} cells
   * @param {number} digit
   * @param {number} from The cursor before the step.
   * @param {number} to The cursor after it.
   */
  write(cells, digit, from, to) {
    const digits = this.digits.map((old, cell) => (cells.includes(cell) ? digit : old));
    if (from === to && gridText(digits) === this.board) return undefined;
    const step = { before: { digits: this.digits, cursor: from }, after: { digits, cursor: to } };
    this.#steps.splice(this.#taken, Infinity, step);
    return this.redo();
  }

  undo() {
    return this.canUndo ? this.#show(this.#steps[--this.#taken].before) : undefined;
  }

  redo() {
    return this.canRedo ? this.#show(this.#steps[this.#taken++].after) : undefined;
  }

  /** @param {Sheet} sheet */
  #show({ digits, cursor }) {
    this.digits = digits;
    return cursor;
  }
}

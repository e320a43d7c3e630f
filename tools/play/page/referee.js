// Where a game stands, and the moves that need the engine: Solve, Hint and finding mistakes.
import { ask } from "./api.js";
import { countOf } from "./dom.js";
import { cellName, clashesIn } from "./grid.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {import("./api.js").Verdict} Verdict
 * @typedef {{tone: "playing" | "stuck" | "invalid" | "solved", text: string}} Standing
 *
 * @typedef {object} Remark What the last request had to say. It lapses when the board changes.
 * @property {string} text
 * @property {number} [cell] The cell to go to.
 * @property {number[]} [mistakes] Entries to point out.
 * @property {boolean} [offer] Whether to offer solving from the givens.
 */

/** @type {(text: string) => Standing} */
const invalid = (text) => ({ tone: "invalid", text });
const CLASHING_GIVENS = invalid("The ringed givens clash, so this puzzle has no solution.");
const HOPELESS_GIVENS = invalid("The givens break no rule, yet this puzzle has no solution.");
const CLASH = invalid("The ringed digits clash: a row, column or box holds each digit once.");
/** @type {Standing} */
const DEAD_END = {
  tone: "stuck",
  text: "Dead end. Your entries break no rule, yet they leave no solution.",
};

/** @param {number} seconds */
export function clockText(seconds) {
  const two = (/** @type {number} */ part) => String(Math.floor(part) % 60).padStart(2, "0");
  const lead =
    seconds < 3600
      ? Math.floor(seconds / 60)
      : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  return `${lead}:${two(seconds)}`;
}

export class Referee {
  /** The last board found to have no solution. @type {string | undefined} */
  #deadEnd;

  /**
   * @param {Game} game
   * @param {Verdict} givens The verdict on the puzzle itself.
   */
  constructor(game, givens) {
    this.game = game;
    this.givens = givens;
  }

  get solved() {
    const { digits } = this.game;
    return !digits.includes(0) && clashesIn(digits).length === 0;
  }

  // Adding digits never leaves a dead end, so that needs no wait for the engine.
  get #stuck() {
    const { board } = this.game;
    return this.#deadEnd?.split("").every((digit, cell) => digit === "." || digit === board[cell]);
  }

  /** Asks whether the board still has a solution. */
  async check() {
    const { board } = this.game;
    const verdict = await ask("solve", { board });
    if (verdict.status === "unsolvable" && board === this.game.board) this.#deadEnd = board;
    return verdict;
  }

  /** @returns {Standing} */
  get standing() {
    const { digits, state } = this.game;
    if (this.givens.status === "conflict") return CLASHING_GIVENS;
    if (this.givens.status === "unsolvable") return HOPELESS_GIVENS;
    if (clashesIn(digits).length > 0) return CLASH;
    if (this.#stuck) return DEAD_END;
    if (this.solved) {
      const hints = state.hints > 0 ? countOf(state.hints, "hint") : "no hints";
      const help = state.assisted ? "the engine’s help" : hints;
      return { tone: "solved", text: `Solved in ${clockText(state.seconds)}, with ${help}.` };
    }
    const left = countOf(digits.filter((digit) => digit === 0).length, "cell");
    const note =
      this.givens.status === "multiple"
        ? "This puzzle has several solutions, and any of them counts."
        : "Each row, column and box takes the digits 1 to 9.";
    return { tone: "playing", text: `${left} to go. ${note}` };
  }

  /** @returns {Promise<Remark | undefined>} */
  async solve() {
    const { board } = this.game;
    const { solution } = await this.check();
    if (board !== this.game.board) return undefined;
    if (!solution) return this.#explain("There is no solution from here");
    this.game.fill(solution);
    return undefined;
  }

  /** @returns {Promise<Remark | undefined>} */
  async hint() {
    const { board } = this.game;
    if (!(await this.check()).solution) return this.#explain("No move helps from here");
    const { cell, digit, reason } = await ask("hint", { board });
    if (board !== this.game.board) return undefined;
    this.game.enter(cell, digit);
    this.game.state.hints += 1;
    return { text: reason, cell };
  }

  /**
   * @param {string} opening
   * @returns {Promise<Remark | undefined>}
   */
  async #explain(opening) {
    const { board, state } = this.game;
    const { cells } = await ask("mistakes", { puzzle: state.puzzle, board });
    if (board !== this.game.board) return undefined;
    const cause =
      cells.length === 1
        ? `the ${board[cells[0]]} in ${cellName(cells[0])} is wrong`
        : `the ${cells.length} entries that are struck out are wrong`;
    return { text: `${opening}: ${cause}.`, mistakes: cells, offer: true };
  }
}

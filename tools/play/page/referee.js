// Where a game stands, and the moves that need the engine: Solve, Hint and finding mistakes.
import { ask } from "./api.js";
import { clockText, countOf } from "./dom.js";
import { cellName, clashText, clashesIn } from "./grid.js";
import { Hint } from "./hint.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {import("./api.js").Verdict} Verdict
 * @typedef {{tone: "playing" | "stuck" | "invalid" | "solved", text: string}} Standing
 */

export const NO_SOLUTION = "The givens break no rule, yet this puzzle has no solution.";

/** @type {(text: string) => Standing} */
const invalid = (text) => ({ tone: "invalid", text });
const CLASH = invalid("The ringed digits clash: a row, column or box holds each digit once.");
/** @type {Standing} */
const DEAD_END = {
  tone: "stuck",
  text: "Dead end. Your entries break no rule, yet they leave no solution.",
};

export class Referee {
  /** The last board whose verdict is known. @type {{board: string, verdict: Verdict} | undefined} */
  #checked;
  /** The last board found to have no solution. @type {string | undefined} */
  #deadEnd;
  /** Wrong entries that were pointed out. @type {import("./api.js").Placement[]} */
  struck = [];

  /**
   * @param {Game} game
   * @param {Verdict} givens The verdict on the puzzle itself.
   */
  constructor(game, givens) {
    this.game = game;
    this.givens = givens;
    this.#checked = { board: game.state.puzzle, verdict: givens };
  }

  /** The cells that are struck out: each for as long as it holds its wrong entry. */
  get mistakes() {
    const { digits } = this.game;
    return this.struck.filter(({ cell, digit }) => digits[cell] === digit).map(({ cell }) => cell);
  }

  // Adding digits never leaves a dead end, so that needs no wait for the engine.
  get #stuck() {
    const { board } = this.game;
    return this.#deadEnd?.split("").every((digit, cell) => digit === "." || digit === board[cell]);
  }

  /** Asks whether the board still has a solution. */
  async check() {
    const { board } = this.game;
    if (this.#checked?.board === board) return this.#checked.verdict;
    const verdict = await ask("solve", { board });
    if (board !== this.game.board) return verdict;
    this.#checked = { board, verdict };
    if (verdict.status === "unsolvable") this.#deadEnd = board;
    if (verdict.solution) this.struck = [];
    return verdict;
  }

  /** @returns {Standing} */
  get standing() {
    const { board, digits, givens, state, solved } = this.game;
    const { mistakes } = this;
    if (!this.givens.solution)
      return invalid(`${clashText(givens) ?? NO_SOLUTION} Press Edit givens to correct them.`);
    if (solved) {
      const hints = state.hints > 0 ? countOf(state.hints, "hint") : "no hints";
      const help = state.assisted ? "the engine’s help" : hints;
      return { tone: "solved", text: `Solved in ${clockText(state.seconds)}, with ${help}.` };
    }
    const clash = clashesIn(digits).length > 0;
    if (mistakes.length > 0) {
      const cause =
        mistakes.length === 1
          ? `the ${board[mistakes[0]]} in ${cellName(mistakes[0])} is wrong`
          : `the ${mistakes.length} entries that are struck out are wrong`;
      return { tone: clash ? "invalid" : "stuck", text: `No solution from here: ${cause}.` };
    }
    if (clash) return CLASH;
    if (this.#stuck) return DEAD_END;
    const left = countOf(digits.filter((digit) => digit === 0).length, "cell");
    const note =
      this.givens.status === "multiple"
        ? "This puzzle has several solutions, and any of them counts."
        : "Each row, column and box takes the digits 1 to 9.";
    return { tone: "playing", text: `${left} to go. ${note}` };
  }

  /** Gives the move that finishes the board, or that points out the mistakes. */
  async solve() {
    const { solution } = await this.check();
    return solution ? () => this.game.fill(solution) : this.#findMistakes();
  }

  /** @param {(hint: Hint) => void} show */
  async hint(show) {
    const { board } = this.game;
    if (!(await this.check()).solution) return this.#findMistakes();
    const { pages } = await ask("hint", { board });
    return () => {
      this.game.state.hints += 1;
      show(new Hint(board, pages));
    };
  }

  /** Learning of a mistake is a hint, whichever button asked. */
  async #findMistakes() {
    const { board, digits, state } = this.game;
    const { cells } = await ask("mistakes", { puzzle: state.puzzle, board });
    return () => {
      if (cells.some((cell) => !this.mistakes.includes(cell))) this.game.state.hints += 1;
      this.struck = cells.map((cell) => ({ cell, digit: digits[cell] }));
    };
  }
}

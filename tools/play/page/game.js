// One game: the player's entries and pencil marks, and the moves that made them.
import { CELLS, PEERS_OF, clashesIn, digitBit, gridText, parseGrid } from "./grid.js";

/**
 * A cell's state is its entry plus 16 times the bits of its pencil marks.
 * @typedef {number[][]} Move A [cell, state before, state after] for each cell that it changed.
 *
 * @typedef {object} SavedGame
 * @property {string} puzzle
 * @property {string} origin A difficulty, "pasted", "typed" or "shared".
 * @property {number[]} cells
 * @property {Move[]} past
 * @property {Move[]} future
 * @property {number} seconds
 * @property {number} hints
 * @property {boolean} assisted Whether Solve has been used.
 */

const MARK = 16;
const MOST_MOVES = 1000;

/**
 * @param {string} puzzle
 * @param {string} origin
 * @returns {SavedGame}
 */
export function freshGame(puzzle, origin) {
  const cells = CELLS.map(() => 0);
  return { puzzle, origin, cells, past: [], future: [], seconds: 0, hints: 0, assisted: false };
}

/**
 * The same game on corrected givens. Its moves go, as they may have filled what is now a given.
 * @param {Game} game
 * @param {string} puzzle
 * @returns {SavedGame}
 */
export function correctedGame({ state }, puzzle) {
  const cells = state.cells.map((value, cell) => (puzzle[cell] === "." ? value : 0));
  return { ...state, puzzle, origin: "typed", cells, past: [], future: [] };
}

export class Game {
  /** The game before Restart, which Undo brings back until a move is made. @type {SavedGame | undefined} */
  #former;

  /** @param {SavedGame} state */
  constructor(state) {
    this.state = state;
    this.givens = parseGrid(state.puzzle);
  }

  /** The givens and the entries together. */
  get digits() {
    return CELLS.map((cell) => this.givens[cell] || this.state.cells[cell] % MARK);
  }

  get board() {
    return gridText(this.digits);
  }

  get solved() {
    const { digits } = this;
    return !digits.includes(0) && clashesIn(digits).length === 0;
  }

  get canUndo() {
    return this.state.past.length > 0 || this.#former !== undefined;
  }

  /** @param {number} cell */
  marksAt(cell) {
    return Math.floor(this.state.cells[cell] / MARK);
  }

  /**
   * Also rubs the digit out of the pencil marks that it rules out.
   * @param {number} cell
   * @param {number} digit
   * @param {import("./api.js").Placement[]} [removed] Other pencil marks to rub out.
   */
  enter(cell, digit, removed = []) {
    if (this.givens[cell]) return;
    const rubbed = [...PEERS_OF[cell].map((peer) => ({ cell: peer, digit })), ...removed];
    this.#move((state, at) => {
      if (at === cell) return digit;
      const here = rubbed.filter((mark) => mark.cell === at);
      return here.reduce((left, mark) => left & ~(digitBit(mark.digit) * MARK), state);
    });
  }

  /**
   * Only a blank cell has pencil marks.
   * @param {number} cell
   * @param {number} digit
   */
  toggleMark(cell, digit) {
    if (this.digits[cell]) return;
    this.#move((state, at) =>
      at === cell ? (this.marksAt(cell) ^ digitBit(digit)) * MARK : state,
    );
  }

  /** @param {number[]} cells */
  erase(cells) {
    this.#move((state, at) => (cells.includes(at) ? 0 : state));
  }

  /** @param {string} solution */
  fill(solution) {
    if (solution !== this.board) this.state.assisted = true;
    this.#move((_, at) => Number(solution[at]));
  }

  restart() {
    if (this.state.past.length > 0 || !this.#former) this.#former = this.state;
    this.state = freshGame(this.state.puzzle, this.state.origin);
  }

  undo() {
    const move = this.state.past.pop();
    if (!move) this.state = this.#former ?? this.state;
    this.#former = undefined;
    if (!move) return;
    for (const [cell, before] of move) this.state.cells[cell] = before;
    this.state.future.push(move);
  }

  redo() {
    const move = this.state.future.pop();
    if (!move) return;
    for (const [cell, , after] of move) this.state.cells[cell] = after;
    this.state.past.push(move);
  }

  /**
   * Changes any cells but the givens, as one move.
   * @param {(state: number, cell: number) => number} change
   */
  #move(change) {
    const move = this.state.cells
      .map((state, cell) => [cell, state, change(state, cell)])
      .filter(([cell, before, after]) => !this.givens[cell] && before !== after);
    if (move.length === 0) return;
    this.#former = undefined;
    this.state.future = [move];
    this.redo();
    this.state.past = this.state.past.slice(-MOST_MOVES);
  }
}

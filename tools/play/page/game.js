// One game: the player's entries and pencil marks, and the moves that made them.
import { CELLS, PEERS_OF, clashesIn, digitBit, gridText, parseGrid } from "./grid.js";

/**
 * A cell's state is its entry plus 16 times the bits of its pencil marks.
 * @typedef {object} Move
 * @property {number[][]} changes A [cell, state before, state after] for each cell that it changed.
 * @property {Tally} [restarted] Of a Restart: the time and the help that it set to nothing.
 *
 * @typedef {Pick<SavedGame, "seconds" | "hints" | "assisted">} Tally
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
 * @property {number} [date] When it was last open, in milliseconds since 1970.
 * @property {import("./api.js").Rating} [rating]
 */

const MARK = 16;
const MOST_MOVES = 1000;
const NO_TALLY = { seconds: 0, hints: 0, assisted: false };

/**
 * @param {string} puzzle
 * @param {string} origin
 * @returns {SavedGame}
 */
export function freshGame(puzzle, origin) {
  const cells = CELLS.map(() => 0);
  return { puzzle, origin, cells, past: [], future: [], ...NO_TALLY };
}

/** @param {SavedGame} game */
export const isPlayed = ({ cells, past, future }) =>
  cells.some(Boolean) || past.length + future.length > 0;

/**
 * The same game on corrected givens, less what it did to cells that are now given.
 * @param {SavedGame} state
 * @param {string} puzzle
 * @param {SavedGame} [other] A game that was saved with just those givens. If it was played, the
 *   entries become a move of that game, so that Undo leads back to its own.
 * @returns {SavedGame}
 */
export function correctedGame(state, puzzle, other) {
  const cells = state.cells.map((value, cell) => (puzzle[cell] === "." ? value : 0));
  if (other && isPlayed(other)) {
    const game = new Game(other);
    if (cells.some(Boolean)) game.change((_, cell) => cells[cell]);
    const { seconds, hints, assisted } = state;
    return {
      ...other,
      seconds: Math.max(seconds, other.seconds),
      hints: Math.max(hints, other.hints),
      assisted: assisted || other.assisted,
    };
  }
  const [past, future] = [state.past, state.future].map((moves) =>
    moves
      .map((move) => ({ ...move, changes: move.changes.filter(([cell]) => puzzle[cell] === ".") }))
      .filter(({ changes, restarted }) => changes.length > 0 || restarted),
  );
  return { ...state, puzzle, origin: "typed", cells, past, future };
}

export class Game {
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
    return this.state.past.length > 0;
  }

  get canRedo() {
    return this.state.future.length > 0;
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
    this.change((state, at) => {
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
    this.change((state, at) =>
      at === cell ? (this.marksAt(cell) ^ digitBit(digit)) * MARK : state,
    );
  }

  /** @param {number[]} cells */
  erase(cells) {
    this.change((state, at) => (cells.includes(at) ? 0 : state));
  }

  /** @param {string} solution */
  fill(solution) {
    if (solution !== this.board) this.state.assisted = true;
    this.change((_, at) => Number(solution[at]));
  }

  restart() {
    const { seconds, hints, assisted } = this.state;
    this.change(() => 0, seconds + hints > 0 || assisted ? NO_TALLY : undefined);
  }

  undo() {
    const { state } = this;
    const move = state.past.pop();
    if (!move) return;
    for (const [cell, before] of move.changes) state.cells[cell] = before;
    // The time and the help since a Restart count too.
    const { seconds, hints, assisted } = move.restarted ?? NO_TALLY;
    state.seconds += seconds;
    state.hints += hints;
    state.assisted ||= assisted;
    state.future.push(move);
  }

  redo() {
    const { state } = this;
    const move = state.future.pop();
    if (!move) return;
    for (const [cell, , after] of move.changes) state.cells[cell] = after;
    if (move.restarted) {
      move.restarted = { seconds: state.seconds, hints: state.hints, assisted: state.assisted };
      Object.assign(state, NO_TALLY);
    }
    state.past.push(move);
  }

  /**
   * Changes any cells but the givens, as one move.
   * @param {(state: number, cell: number) => number} change
   * @param {Tally} [restarted] Makes it a Restart.
   */
  change(change, restarted) {
    const changes = this.state.cells
      .map((state, cell) => [cell, state, change(state, cell)])
      .filter(([cell, before, after]) => !this.givens[cell] && before !== after);
    if (changes.length === 0 && !restarted) return;
    this.state.future = [{ changes, restarted }];
    this.redo();
    this.state.past = this.state.past.slice(-MOST_MOVES);
  }
}

// One hint, read page by page: what the board looks like on each (see tools/play/hint.h).
import { CELLS, PEERS_OF, UNITS_OF, digitBit, parseGrid } from "./grid.js";

/**
 * @typedef {import("./api.js").HintPage} HintPage
 * @typedef {import("./api.js").Placement} Placement
 * @typedef {{digits: number[], marks: number[]}} Sheet A board with every candidate pencilled in.
 */

const ALL_DIGITS = 511;

/**
 * @param {Sheet} sheet
 * @param {{placed: Placement[], removed: Placement[]}} page
 */
function apply({ digits, marks }, { placed, removed }) {
  for (const { cell, digit } of placed) {
    digits[cell] = digit;
    for (const peer of PEERS_OF[cell]) marks[peer] &= ~digitBit(digit);
  }
  for (const { cell, digit } of removed) marks[cell] &= ~digitBit(digit);
}

export class Hint {
  index = 0;
  /** Whether its last page has been reached, and so its cell filled. */
  filled = false;

  /**
   * @param {string} board
   * @param {HintPage[]} pages
   */
  constructor(board, pages) {
    this.board = board;
    this.pages = pages;
  }

  get page() {
    return this.pages[this.index];
  }

  get atEnd() {
    return this.index === this.pages.length - 1;
  }

  /** What the hint comes to, leaving out all that was only supposed. */
  get outcome() {
    const sure = this.pages.filter(({ depth }) => depth === 0);
    return { ...sure[sure.length - 1].placed[0], removed: sure.flatMap(({ removed }) => removed) };
  }

  /** The page that ends the supposition being followed, or -1. */
  get chainEnd() {
    return this.pages.findIndex(({ depth }, i) => i > this.index && depth < this.page.depth);
  }

  /** The sheet that the page starts from. Each supposition is followed on a copy. */
  get #sheet() {
    const digits = parseGrid(this.board);
    const sheets = [{ digits, marks: CELLS.map(() => ALL_DIGITS) }];
    apply(sheets[0], { placed: digits.map((digit, cell) => ({ cell, digit })), removed: [] });
    this.pages.slice(0, this.index + 1).forEach((page, i) => {
      if (page.technique === "suppose")
        sheets[page.depth] = structuredClone(sheets[page.depth - 1]);
      if (i < this.index) apply(sheets[page.depth], page);
    });
    return sheets[this.page.depth];
  }

  /**
   * How the page draws each cell, given its ordinary look.
   * @returns {(look: import("./board.js").Look, cell: number) => import("./board.js").Look}
   */
  get looks() {
    const { digits, marks } = this.#sheet;
    const { technique, depth, cells, units, digits: named, placed, removed } = this.page;
    const ofCell = technique === "naked-single" || technique === "no-digit";
    const ofPlaces = technique === "hidden-single" || technique === "no-place";
    const shaded = ofCell ? UNITS_OF[cells[0]] : units;
    const isShaded = (/** @type {number} */ cell) =>
      UNITS_OF[cell].some((unit) => shaded.includes(unit));
    // The digits that keep a single's digit out of the unit's other blanks.
    const isBlocker = (/** @type {number} */ cell) =>
      digitBit(digits[cell]) === named &&
      PEERS_OF[cell].some((peer) => !digits[peer] && isShaded(peer));
    return (look, cell) => {
      const fresh = placed.find((placement) => placement.cell === cell);
      const digit = fresh?.digit ?? digits[cell];
      const struck = removed.reduce(
        (bits, gone) => (gone.cell === cell ? bits | digitBit(gone.digit) : bits),
        0,
      );
      const is = {
        given: look.is.given,
        near: isShaded(cell),
        twin: ofPlaces && isBlocker(cell),
        current: fresh !== undefined,
        involved: cells.includes(cell),
        supposed: depth > 0 && digit !== 0 && this.board[cell] === ".",
        broken:
          technique === "no-digit"
            ? cells.includes(cell)
            : technique === "no-place" && isShaded(cell) && !digit,
      };
      // A lone single needs no candidates, so the player's own marks stay.
      if (this.pages.length === 1) return { digit, marks: look.marks, is };
      return { digit, marks: marks[cell], stressed: is.involved ? named : 0, struck, is };
    };
  }
}

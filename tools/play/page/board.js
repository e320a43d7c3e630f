// Draws a board, for every view.
import { add } from "./dom.js";
import { CELLS, DIGITS, cellName, columnOf, digitBit, rowOf } from "./grid.js";

/**
 * @typedef {object} Look
 * @property {number} digit
 * @property {number} marks The small digits to show in a blank cell, as bits.
 * @property {Record<string, boolean>} is The classes of board.css that apply.
 */

export class Board {
  /**
   * @param {Element} parent
   * @param {string} label
   */
  constructor(parent, label) {
    this.element = Object.assign(add(parent, "div", "board"), { role: "grid", ariaLabel: label });
    const rows = DIGITS.map(() => Object.assign(add(this.element, "div"), { role: "row" }));
    this.cells = CELLS.map((cell) => {
      const element = Object.assign(add(rows[rowOf(cell)], "div", "cell"), { role: "gridcell" });
      element.style.setProperty("--distance", String(rowOf(cell) + columnOf(cell)));
      return element;
    });
  }

  /** @param {(cell: number) => Look} lookOf */
  draw(lookOf) {
    this.cells.forEach((element, cell) => {
      const { digit, marks, is } = lookOf(cell);
      element.className = ["cell", ...Object.keys(is).filter((name) => is[name])].join(" ");
      element.ariaInvalid = String(is.clash ?? false);

      const marked = DIGITS.filter((mark) => digit === 0 && marks & digitBit(mark));
      const label = `${cellName(cell)}: ${digit || (marked.length > 0 ? `marks ${marked.join(" ")}` : "empty")}`;
      if (element.ariaLabel === label) return;
      element.ariaLabel = label;
      element.textContent = digit ? String(digit) : "";
      if (marked.length === 0) return;
      const small = add(element, "span", "marks");
      for (const mark of DIGITS) add(small, "span", "", marked.includes(mark) ? String(mark) : "");
    });
  }
}

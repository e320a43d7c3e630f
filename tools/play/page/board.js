// Draws a board, for every view.
import { add } from "./dom.js";
import { CELLS, DIGITS, cellName, columnOf, digitBit, rowOf } from "./grid.js";

/**
 * @typedef {object} Look
 * @property {number} digit
 * @property {number} marks The small digits to show in a blank cell, as bits.
 * @property {number} [stressed] Those of the marks that a hint is about.
 * @property {number} [struck] Those that it removes.
 * @property {Record<string, boolean>} is The classes that apply.
 */

export class Board {
  /** What each cell holds, so that it is built again only when that changes. */
  #drawn = CELLS.map(() => "");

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
      const { digit, marks, stressed = 0, struck = 0, is } = lookOf(cell);
      element.className = ["cell", ...Object.keys(is).filter((name) => is[name])].join(" ");
      element.ariaInvalid = String(is.clash ?? false);

      const marked = DIGITS.filter((mark) => digit === 0 && marks & digitBit(mark));
      const label = `${cellName(cell)}: ${digit || (marked.length > 0 ? `marks ${marked.join(" ")}` : "empty")}`;
      const drawn = `${label} ${stressed} ${struck}`;
      if (this.#drawn[cell] === drawn) return;
      this.#drawn[cell] = drawn;
      element.ariaLabel = label;
      element.textContent = digit ? String(digit) : "";
      if (marked.length === 0) return;
      const small = add(element, "span", "marks");
      for (const mark of DIGITS) {
        const bit = marks & digitBit(mark);
        const kind = bit & struck ? "struck" : bit & stressed ? "stressed" : "";
        add(small, "span", kind, bit ? String(mark) : "");
      }
    });
  }
}

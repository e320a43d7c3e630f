// Draws the digits used in each row, column and box, as the nine bits of a mask.
import { add } from "./dom.js";
import { CELLS, DIGITS, UNITS_OF, digitBit, unitName } from "./grid.js";

export class Masks {
  #strips;

  /** @param {Element} parent */
  constructor(parent) {
    this.#strips = ["rows", "columns", "boxes"].flatMap((kind, i) => {
      const group = Object.assign(add(parent, "div", `masks ${kind}`), { ariaHidden: "true" });
      return DIGITS.map((_, j) => {
        const strip = Object.assign(add(group, "div", "mask"), { title: unitName(9 * i + j) });
        return { strip, bits: DIGITS.map((digit) => add(strip, "span", "", String(digit))) };
      });
    });
  }

  /**
   * @param {number[]} grid
   * @param {number[]} near The units in question. A narrow screen shows only their masks.
   * @param {boolean} read Whether the solver is reading those.
   * @param {number} free The digits that it finds free in them, as bits.
   */
  draw(grid, near, read, free) {
    const used = this.#strips.map(() => 0);
    for (const cell of CELLS) {
      for (const unit of UNITS_OF[cell]) used[unit] |= digitBit(grid[cell]);
    }
    this.#strips.forEach(({ strip, bits }, unit) => {
      strip.classList.toggle("near", near.includes(unit));
      strip.classList.toggle("read", read && near.includes(unit));
      bits.forEach((bit, i) => {
        bit.classList.toggle("set", (used[unit] & digitBit(i + 1)) !== 0);
        bit.classList.toggle("free", (free & digitBit(i + 1)) !== 0);
      });
    });
  }
}

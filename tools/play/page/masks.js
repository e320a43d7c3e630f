// Draws the digits used in each row, column and box, as the nine bits of a mask.
import { add } from "./dom.js";
import { CELLS, DIGITS, UNITS_OF, digitBit } from "./grid.js";

export class Masks {
  #strips;

  /** @param {Element} parent */
  constructor(parent) {
    this.#strips = ["rows", "columns", "boxes"].flatMap((kind) => {
      const group = Object.assign(add(parent, "div", `masks ${kind}`), { ariaHidden: "true" });
      return DIGITS.map(() => {
        const strip = add(group, "div", "mask");
        return { strip, bits: DIGITS.map((digit) => add(strip, "span", "", String(digit))) };
      });
    });
  }

  /**
   * @param {number[]} grid
   * @param {number[]} read The units whose masks the solver is reading.
   * @param {number} free The digits that it finds free in them, as bits.
   */
  draw(grid, read, free) {
    const used = this.#strips.map(() => 0);
    for (const cell of CELLS) {
      for (const unit of UNITS_OF[cell]) used[unit] |= digitBit(grid[cell]);
    }
    this.#strips.forEach(({ strip, bits }, unit) => {
      strip.classList.toggle("read", read.includes(unit));
      bits.forEach((bit, i) => {
        bit.classList.toggle("set", (used[unit] & digitBit(i + 1)) !== 0);
        bit.classList.toggle("free", (free & digitBit(i + 1)) !== 0);
      });
    });
  }
}

// The hint on the screen, and the buttons that turn its pages. Its last page fills the cell.
import { enable, find, formatNumber, onClick } from "./dom.js";

/** @typedef {import("./hint.js").Hint} Hint */

/** @type {Record<string, string>} */
const BUTTON_OF_KEY = { ArrowLeft: "#hint-back", ArrowRight: "#hint-next", Escape: "#hint-close" };

/** @param {string} technique Such as "naked-pair" or "xy-wing". */
const nameOf = (technique) =>
  technique.endsWith("-wing")
    ? technique.replace(/^\w+/, (letters) => letters.toUpperCase())
    : technique.replace("-", " ");

export class HintView {
  /** @type {Hint | undefined} */
  hint;
  #actions;

  /** @param {{fill: (outcome: Hint["outcome"]) => void, draw: () => void}} actions */
  constructor(actions) {
    this.#actions = actions;
    onClick("#hint-back", () => this.#turn(({ index }) => index - 1));
    onClick("#hint-next", () => this.next());
    onClick("#hint-skip", () => this.#turn(({ chainEnd }) => chainEnd));
    onClick("#hint-fill", () => this.#turn(({ pages }) => pages.length - 1));
    onClick("#hint-close", () => {
      this.close();
      actions.draw();
    });
  }

  /** Whether there are pages still to read. */
  get unfinished() {
    return this.hint !== undefined && !this.hint.atEnd;
  }

  get #paged() {
    return this.hint !== undefined && this.hint.pages.length > 1;
  }

  /** Where the reader is in a hint of several pages: the step, and how deep its trial is nested. */
  get caption() {
    if (!this.hint || !this.#paged) return undefined;
    const { index, pages, page } = this.hint;
    // The page that concludes a trial is back outside it.
    const depth = page.depth + Number(page.technique === "contradiction");
    const name = depth > 0 ? "trial" : nameOf(page.technique);
    return {
      step: `${formatNumber(index + 1)} of ${formatNumber(pages.length)}: ${name}`,
      nesting: depth > 1 ? `Nested, depth ${depth}` : depth > 0 ? "Depth 1" : "",
    };
  }

  /** @param {Hint} hint */
  open(hint) {
    this.hint = hint;
    this.#turn(() => 0);
  }

  close() {
    this.hint = undefined;
  }

  next() {
    this.#turn(({ index }) => index + 1);
  }

  /** @param {KeyboardEvent} event */
  press({ key }) {
    if (!this.#paged || !(key in BUTTON_OF_KEY)) return false;
    find(BUTTON_OF_KEY[key]).click();
    return true;
  }

  draw() {
    const { hint } = this;
    find("#hint-pages").hidden = !this.#paged;
    if (!hint) return;
    find("#hint-skip").hidden = hint.pages.every(({ depth }) => depth === 0);
    enable("#hint-back", hint.index > 0);
    enable("#hint-next", !hint.atEnd);
    enable("#hint-skip", hint.page.depth > 0);
    enable("#hint-fill", !hint.atEnd);
  }

  /** @param {(hint: Hint) => number} choose Gives the page to turn to. */
  #turn(choose) {
    const { hint } = this;
    if (!hint) return;
    hint.index = choose(hint);
    if (hint.atEnd && !hint.filled) {
      hint.filled = true;
      this.#actions.fill(hint.outcome);
    }
    this.#actions.draw();
  }
}

// The editor on the screen: givens are typed on the board, as from a newspaper.
import { ask } from "./api.js";
import { countOf, enable, find, onClick, setText } from "./dom.js";
import { Draft } from "./draft.js";
import { BLANK_GRID, CELLS, clashText } from "./grid.js";
import { Pad } from "./pad.js";

/** @typedef {import("./api.js").Status} Status */

/** @type {Record<Status, {tone: string, text: string}>} */
const VERDICTS = {
  unique: { tone: "ready", text: "These givens have exactly one solution. Press Play." },
  multiple: {
    tone: "playing",
    text: "Copy the givens, row by row. So far they allow several solutions.",
  },
  unsolvable: {
    tone: "invalid",
    text: "These givens break no rule, yet they have no solution. One may be in the wrong place.",
  },
  conflict: { tone: "invalid", text: "" },
};

export class EditorView {
  #draft = new Draft(BLANK_GRID);
  /** The engine's last verdict. @type {Status} */
  #status = "multiple";
  /** @type {Pad} */
  #pad = new Pad(find("#editor"), "The givens", {
    type: (digit) => (digit === 0 ? this.#erase([this.#pad.selected]) : this.#advance(digit)),
    undo: () => this.#changed(this.#draft.undo()),
    redo: () => this.#changed(this.#draft.redo()),
    select: () => this.#draw(),
  });
  #moved;

  /** @param {() => void} moved Is told of each change to the givens. */
  constructor(moved) {
    this.#moved = moved;
    onClick("#editor-blank", () => this.#advance(0));
    onClick("#editor-clear", () => this.#erase(CELLS, 0));
  }

  get givens() {
    return this.#draft.board;
  }

  /** @param {string} givens */
  open(givens) {
    this.#draft = new Draft(givens);
    this.#pad.selected = 0;
    this.#status = "multiple";
    return this.refresh();
  }

  async refresh() {
    const { givens } = this;
    this.#draw();
    const { status } = await ask("solve", { board: givens });
    if (givens !== this.givens) return;
    this.#status = status;
    this.#draw();
  }

  focus() {
    this.#pad.focus();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { key, target, ctrlKey, metaKey } = event;
    const { selected } = this.#pad;
    const blank =
      key === "0" || key === "." || (key === " " && !(target instanceof HTMLButtonElement));
    if (blank && !ctrlKey && !metaKey) {
      this.#advance(0);
      return true;
    }
    if (key !== "Backspace" || selected === 0 || this.#draft.digits[selected] !== 0)
      return this.#pad.press(event);
    this.#erase([selected - 1], selected - 1);
    return true;
  }

  /** @param {number} digit Goes into the selected cell, and the selection moves on. */
  #advance(digit) {
    const cell = this.#pad.selected;
    return this.#changed(this.#draft.write([cell], digit, cell, Math.min(cell + 1, 80)));
  }

  /** @param {number[]} cells */
  #erase(cells, cursor = this.#pad.selected) {
    return this.#changed(this.#draft.write(cells, 0, this.#pad.selected, cursor));
  }

  #changed(cursor = this.#pad.selected) {
    this.#pad.select(cursor);
    this.#moved();
    return this.refresh();
  }

  #draw() {
    const { digits } = this.#draft;
    const clash = clashText(digits);
    const { tone, text } = VERDICTS[clash ? "conflict" : this.#status];
    this.#pad.draw(this.#draft, (look) => ({ ...look, is: { ...look.is, given: true } }));
    find("#editor").className = `game ${tone}`;
    setText(find("#editor-count"), countOf(digits.filter(Boolean).length, "given"));
    setText(find("#editor-message"), clash ?? text);
    enable("#editor-clear", digits.some(Boolean));
    enable("#editor-play", tone !== "invalid");
  }
}

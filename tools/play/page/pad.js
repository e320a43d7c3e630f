// A board to write on, with its keypad: the selected cell, and the keys and taps that fill it.
import { Board } from "./board.js";
import { add, find, letterOf } from "./dom.js";
import { DIGITS, PEERS_OF, clashesIn, columnOf, rowOf } from "./grid.js";

/**
 * @typedef {import("./board.js").Look} Look
 *
 * @typedef {object} Actions
 * @property {(digit: number, shifted: boolean) => unknown} type A 0 erases.
 * @property {() => unknown} undo
 * @property {() => unknown} redo
 * @property {() => unknown} select The selection has moved.
 */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [8, 0], ArrowDown: [1, 0], ArrowLeft: [0, 8], ArrowRight: [0, 1] };

/**
 * The digit that a key types, if any, and whether Shift made it a pencil mark.
 * @param {KeyboardEvent} event
 */
export function digitOf(event) {
  const { key, code, shiftKey } = event;
  const [, block, digit] = /^(Digit|Numpad)(\d)$/.exec(code) ?? [];
  const plain = /^\d$/.test(key);
  // Shift makes a number pad's key an arrow or the like. Windows then hides that Shift is down.
  if (block === "Numpad" && (shiftKey || (!plain && event.getModifierState("NumLock"))))
    return { digit: Number(digit), shifted: true };
  // In the top row, Shift gives a symbol on most layouts, and a plain digit on those that need it.
  if (plain) return { digit: Number(key), shifted: false };
  return block === "Digit" ? { digit: Number(digit), shifted: shiftKey } : undefined;
}

export class Pad {
  selected = 0;
  #root;
  #board;
  #keys;
  #actions;

  /**
   * @param {Element} root
   * @param {string} label
   * @param {Actions} actions
   */
  constructor(root, label, actions) {
    this.#root = root;
    this.#actions = actions;
    this.#board = new Board(find(".game-board", root), label);
    this.#board.cells.forEach((element, cell) =>
      element.addEventListener("click", () => this.select(cell)),
    );
    this.#keys = DIGITS.map((digit) => {
      const key = add(find(".keypad", root), "button", "", String(digit));
      key.addEventListener("click", () => actions.type(digit, false));
      return Object.assign(key, { ariaLabel: String(digit) });
    });
    find(".undo", root).addEventListener("click", actions.undo);
    find(".redo", root).addEventListener("click", actions.redo);
    find(".erase", root).addEventListener("click", () => actions.type(0, false));
  }

  /** @param {number} cell */
  select(cell) {
    this.selected = cell;
    this.#actions.select();
    this.#board.cells[cell].focus();
  }

  focus() {
    this.#board.cells[this.selected].focus({ preventScroll: true });
  }

  /**
   * Returns whether the key meant something.
   * @param {KeyboardEvent} event
   */
  press(event) {
    const { key, shiftKey, ctrlKey, metaKey } = event;
    const typed = digitOf(event);
    if (ctrlKey || metaKey) {
      const letter = letterOf(event);
      if (letter !== "z" && letter !== "y") return false;
      this.#actions[letter === "z" && !shiftKey ? "undo" : "redo"]();
    } else if (typed) {
      this.#actions.type(typed.digit, typed.shifted);
    } else if (key in ARROWS) {
      const [down, right] = ARROWS[key];
      this.select(
        ((rowOf(this.selected) + down) % 9) * 9 + ((columnOf(this.selected) + right) % 9),
      );
    } else if (key === "Backspace" || key === "Delete") {
      this.#actions.type(0, false);
    } else {
      return false;
    }
    return true;
  }

  /**
   * @param {import("./game.js").Game | import("./draft.js").Draft} game
   * @param {(look: Look, cell: number) => Look} adjust Changes the ordinary look of a cell.
   */
  draw(game, adjust) {
    const { digits, givens } = game;
    const { selected } = this;
    const clashes = clashesIn(digits);
    this.#board.draw((cell) => {
      const is = {
        given: givens[cell] !== 0,
        current: cell === selected,
        near: PEERS_OF[selected].includes(cell),
        twin: digits[cell] !== 0 && digits[cell] === digits[selected],
        clash: clashes.includes(cell),
      };
      return adjust(
        { digit: digits[cell], marks: "marksAt" in game ? game.marksAt(cell) : 0, is },
        cell,
      );
    });
    this.#board.cells.forEach((element, cell) => {
      element.tabIndex = cell === selected ? 0 : -1;
      element.ariaSelected = String(cell === selected);
      element.ariaReadOnly = String(givens[cell] !== 0);
    });
    this.#keys.forEach((key, i) => {
      const left = 9 - digits.filter((digit) => digit === i + 1).length;
      key.dataset.left = left > 0 ? String(left) : "";
      key.classList.toggle("spent", left <= 0);
    });
    find(".undo", this.#root).toggleAttribute("disabled", !game.canUndo);
    find(".redo", this.#root).toggleAttribute("disabled", !game.canRedo);
  }
}

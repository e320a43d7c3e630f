// The dialog that lists the saved games.
import { Board } from "./board.js";
import { add, clockText, countOf, find, onClick } from "./dom.js";
import { Game } from "./game.js";
import { loadGames } from "./saved.js";

/**
 * @param {Element} list
 * @param {Game} game
 */
function addRow(list, { state, givens, digits, solved }) {
  const row = add(add(list, "li"), "button");
  const board = new Board(row, "");
  board.element.ariaHidden = "true";
  board.draw((cell) => ({ digit: digits[cell], marks: 0, is: { given: givens[cell] !== 0 } }));
  const left = countOf(digits.filter((digit) => digit === 0).length, "cell");
  const words = add(row, "span");
  add(words, "strong", "", `${state.origin}, ${countOf(givens.filter(Boolean).length, "given")}`);
  add(words, "span", "label", solved ? "Solved" : `${left} to go`);
  add(row, "span", "timer", clockText(state.seconds));
  return row;
}

/** @param {(puzzle: string) => unknown} resume */
export function setUpSavedList(resume) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#saved-dialog"));
  const list = find("#saved-list");
  onClick("#saved", () => {
    for (const state of loadGames()) {
      addRow(list, new Game(state)).addEventListener("click", () => {
        dialog.close();
        resume(state.puzzle);
      });
    }
    dialog.showModal();
  });
  onClick("#saved-close", () => dialog.close());
  dialog.addEventListener("close", () => list.replaceChildren());
}

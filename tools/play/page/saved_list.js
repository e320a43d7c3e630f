// The dialog that lists the saved games.
import { Board } from "./board.js";
import { add, clockText, countOf, find, onClick, setText } from "./dom.js";
import { Game } from "./game.js";
import { ratingText, titleOf } from "./labels.js";
import { deleteGame, findGame, loadGames, saveGame } from "./saved.js";

/** @typedef {import("./game.js").SavedGame} SavedGame */

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {Element} row
 * @param {Game} game
 */
function addSummary(row, { state, givens, digits, solved }) {
  const button = add(row, "button", "resume");
  const board = new Board(button, "");
  board.element.ariaHidden = "true";
  board.draw((cell) => ({ digit: digits[cell], marks: 0, is: { given: givens[cell] !== 0 } }));
  const left = countOf(digits.filter((digit) => digit === 0).length, "cell");
  const words = add(button, "span");
  add(words, "strong", "", titleOf(state));
  add(
    words,
    "span",
    "label",
    `${solved ? "Solved" : `${left} to go`} · ${clockText(state.seconds)}`,
  );
  add(words, "span", "label", ratingText(state.rating));
  if (state.date) add(words, "time", "label", DATE.format(state.date));
  return button;
}

/** @param {Record<"resume" | "deleted", (puzzle: string) => unknown>} actions */
export function setUpSavedList({ resume, deleted }) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#saved-dialog"));
  const list = find("#saved-list");
  /** The games deleted since the dialog opened, which Undo brings back. @type {SavedGame[]} */
  let bin = [];

  const draw = () => {
    list.replaceChildren();
    for (const state of loadGames()) {
      const row = add(list, "li");
      addSummary(row, new Game(state)).addEventListener("click", () => {
        dialog.close();
        resume(state.puzzle);
      });
      add(row, "button", "delete", "Delete").addEventListener("click", async () => {
        bin.push(findGame(state.puzzle) ?? state);
        deleteGame(state.puzzle);
        draw();
        find("#saved-undo").focus();
        await deleted(state.puzzle);
        if (dialog.open) draw();
      });
    }
    setText(find("#saved-deleted p"), `Deleted ${countOf(bin.length, "game")}.`);
    find("#saved-deleted").hidden = bin.length === 0;
  };
  onClick("#saved", () => {
    bin = [];
    draw();
    dialog.showModal();
  });
  onClick("#saved-undo", () => {
    bin.splice(-1).forEach(saveGame);
    draw();
  });
  onClick("#saved-close", () => dialog.close());
  dialog.addEventListener("close", () => dialog.open || list.replaceChildren());
}

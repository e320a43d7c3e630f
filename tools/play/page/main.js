// Joins the views, and moves between places: a puzzle in one of the views (see address.js).
import { addressOf, linkIn, readAddress } from "./address.js";
import { NoAnswer, ask, causeOf, isAbort, whenEngineReturns } from "./api.js";
import { countOf, dialogIsOpen, find, onClick } from "./dom.js";
import { EditorView } from "./editor_view.js";
import { correctedGame, freshGame } from "./game.js";
import { GameView } from "./game_view.js";
import { BLANK_GRID, clashText, parseGrid } from "./grid.js";
import { LabView } from "./lab_view.js";
import { notify, settle } from "./notices.js";
import { BadGivens, setUpPaste } from "./paste.js";
import { NO_SOLUTION } from "./referee.js";
import { loadGames } from "./saved.js";
import { setUpSavedList } from "./saved_list.js";

/**
 * @typedef {import("./address.js").Place} Place
 * @typedef {import("./api.js").Verdict} Verdict
 * @typedef {import("./game.js").SavedGame} SavedGame
 *
 * @typedef {object} Move
 * @property {AbortSignal} [signal]
 * @property {SavedGame} [fresh] What to play if the puzzle has no saved game.
 * @property {Verdict} [verdict] On the puzzle, if it is known.
 * @property {string} [note] What to say about the puzzle.
 * @property {boolean} [replace] Whether the browser's Back button should skip the place being left.
 */

const game = new GameView();
const lab = new LabView(noteAddress);
const editor = new EditorView(noteAddress);
const VIEWS = { game, lab, type: editor, edit: editor };

/** @type {Place | undefined} */
let place;
/** The givens being typed, until they are played. */
let typed = BLANK_GRID;
let moving = new AbortController();

const view = () => place && VIEWS[place.view];
/** The view in which a new puzzle opens. */
const homeView = () => (place?.view === "lab" ? "lab" : "game");

/** @param {Place} place */
function currentAddress({ puzzle, view }) {
  const shown = view === "lab" ? lab.shown : view === "game" ? {} : { givens: editor.givens };
  return addressOf({ puzzle, view, ...shown });
}

function noteAddress() {
  if (place?.view === "type") typed = editor.givens;
  if (place) history.replaceState(null, "", currentAddress(place));
}

/** Drops any move that still waits for the engine, so that the last one asked for wins. */
function beginMove() {
  moving.abort();
  moving = new AbortController();
  return moving.signal;
}

/**
 * @param {Place} next
 * @param {Move} [move]
 */
async function go(next, { signal = beginMove(), fresh, verdict, note, replace } = {}) {
  const { puzzle } = next;
  if (fresh || puzzle !== place?.puzzle) {
    verdict ??= await ask("solve", { board: puzzle }, signal);
    const saved = loadGames().find((state) => state.puzzle === puzzle);
    game.open(saved ?? fresh ?? freshGame(puzzle, "shared"), verdict);
    settle("puzzle");
  }
  if (note) notify("puzzle", note);
  if (place && !replace) history.pushState(null, "");
  place = next;
  lab.leave();
  if (view() === lab) lab.open(next);
  if (view() === editor) editor.open(next.givens ?? puzzle);
  noteAddress();
  find("#game").hidden = view() !== game;
  find("#lab").hidden = view() !== lab;
  find("#editor").hidden = view() !== editor;
  find("#show-game").ariaCurrent = String(view() === game);
  find("#show-lab").ariaCurrent = String(view() === lab);
  view()?.focus();
}

/**
 * Another view of the same puzzle. Back returns to givens that were being typed.
 * @param {Place["view"]} name
 * @param {string} [givens]
 */
async function showView(name, givens) {
  const replace = view() !== editor && VIEWS[name] !== editor;
  if (place) await go({ puzzle: place.puzzle, view: name, givens }, { replace });
}

/**
 * @param {string} difficulty
 * @param {Move} [move]
 */
async function newGame(difficulty, move) {
  const signal = beginMove();
  const { puzzle } = await ask("new", { difficulty }, signal);
  await go({ puzzle, view: homeView() }, { ...move, signal, fresh: freshGame(puzzle, difficulty) });
}

async function playGivens() {
  const puzzle = editor.givens;
  const edited = place?.view === "edit";
  const fresh = edited ? correctedGame(game.game, puzzle) : freshGame(puzzle, "typed");
  await go({ puzzle, view: "game" }, { fresh });
  if (!edited) typed = BLANK_GRID;
}

/**
 * Has the engine read a puzzle, which may be in any layout that `solve` reads.
 * @param {{place: Place, restored?: number}} source
 * @param {AbortSignal} signal
 */
async function read({ place, restored }, signal) {
  const { puzzle, count } = await ask("read", { text: place.puzzle }, signal);
  let note;
  if (count > 1) note = `That text holds ${countOf(count, "puzzle")}. This is the first.`;
  if (restored) note = `That link ends ${countOf(restored, "cell")} short. The rest is left blank.`;
  return { next: { ...place, puzzle }, note };
}

/**
 * @param {string} text
 * @param {AbortSignal} cancel
 */
async function openPasted(text, cancel) {
  const signal = AbortSignal.any([beginMove(), cancel]);
  const link = readAddress(linkIn(text) ?? "");
  const { next, note } = await read(link ?? { place: { puzzle: text, view: homeView() } }, signal);
  const { puzzle } = next;
  const clash = clashText(parseGrid(puzzle));
  if (clash) throw new BadGivens(clash, puzzle);
  const verdict = await ask("solve", { board: puzzle }, signal);
  // In the lab, a search that fails is worth watching.
  if (!verdict.solution && next.view !== "lab") throw new BadGivens(NO_SOLUTION, puzzle);
  await go(next, { signal, verdict, note, fresh: freshGame(puzzle, link ? "shared" : "pasted") });
}

async function followAddress() {
  const link = readAddress(location.search);
  const move = { signal: beginMove(), replace: true };
  lab.leave();
  let note;
  try {
    if (link) {
      const found = await read(link, move.signal);
      return await go(found.next, { ...move, note: found.note });
    }
  } catch (error) {
    if (error instanceof NoAnswer || isAbort(error)) throw error;
    note = `The puzzle in the address could not be opened: ${causeOf(error)}`;
  }
  const [latest] = loadGames();
  if (!latest) return newGame("easy", { replace: true, note });
  return go({ puzzle: latest.puzzle, view: "game" }, { ...move, note });
}

async function share() {
  noteAddress();
  await navigator.clipboard.writeText(location.href);
  find("#share").textContent = "Copied";
  setTimeout(() => (find("#share").textContent = "Share"), 1500);
}

// Whatever fails, the player hears of it. An engine that does not answer has its own notice.
window.addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof NoAnswer || isAbort(event.reason)) event.preventDefault();
  else notify("failure", causeOf(event.reason));
});
whenEngineReturns(() => (place ? view()?.refresh() : followAddress()));
window.addEventListener("popstate", followAddress);
document.addEventListener("keydown", (event) => {
  if (!dialogIsOpen() && !event.altKey && view()?.press(event)) event.preventDefault();
});
// A button that kept the focus after a click would take the next Enter or Space as another.
document.addEventListener("click", ({ target, detail }) => {
  if (detail > 0 && target instanceof Element && target.closest("button")) view()?.focus();
});

for (const difficulty of ["easy", "medium", "hard"])
  onClick(`#new-${difficulty}`, () => newGame(difficulty));
onClick("#show-game", () => showView("game"));
onClick("#show-lab", () => showView("lab"));
onClick("#type", () => showView("type", typed));
onClick("#edit", () => showView("edit"));
onClick("#editor-cancel", () => showView("game"));
onClick("#editor-play", playGivens);
onClick("#share", share);
setUpPaste({
  load: openPasted,
  correct: (givens) => showView("type", givens),
  closed: () => view()?.focus(),
});
setUpSavedList((puzzle) => go({ puzzle, view: homeView() }));
followAddress();

// Joins the views, and moves between places: a puzzle in one of the views (see address.js).
import { addressOf, readAddress } from "./address.js";
import { NoAnswer, ask, causeOf, isAbort, whenEngineReturns } from "./api.js";
import { dialogIsOpen, find, onClick } from "./dom.js";
import { guardDoubleClicks } from "./double_click.js";
import { EditorView } from "./editor_view.js";
import { correctedGame, freshGame } from "./game.js";
import { GameView } from "./game_view.js";
import { BLANK_GRID } from "./grid.js";
import { LabView } from "./lab_view.js";
import { notify, settle } from "./notices.js";
import { setUpPaste } from "./paste.js";
import { judge, readPasted, readPlace } from "./reading.js";
import { deleteGame, findGame, loadGames } from "./saved.js";
import { setUpSavedList } from "./saved_list.js";
import { recallTab, rememberTab } from "./tab.js";

/**
 * @typedef {import("./address.js").Place} Place
 * @typedef {import("./api.js").Verdict} Verdict
 * @typedef {import("./game.js").SavedGame} SavedGame
 *
 * @typedef {object} Move
 * @property {AbortSignal} [signal]
 * @property {SavedGame} [fresh] What to play if the puzzle has no saved game.
 * @property {SavedGame} [corrected] The game that the puzzle takes over from.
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
  const shown = view === "lab" ? lab.place : view === "game" ? {} : { givens: editor.givens };
  return addressOf({ ...shown, puzzle, view });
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
async function go(next, { signal = beginMove(), verdict, note, replace, ...source } = {}) {
  const { puzzle } = next;
  if (source.fresh || puzzle !== place?.puzzle) {
    verdict ??= await judge(puzzle, signal);
    const saved = loadGames().find((state) => state.puzzle === puzzle);
    const { corrected, fresh = freshGame(puzzle, "shared") } = source;
    game.open(corrected ? correctedGame(corrected, puzzle, saved) : (saved ?? fresh), verdict);
    if (corrected && findGame(puzzle)) deleteGame(corrected.puzzle);
    settle("puzzle");
  }
  const tab = place ? undefined : recallTab();
  if (tab?.puzzle === puzzle) {
    game.restore(tab.game);
    lab.restore(tab.lab);
  }
  if (note) notify("puzzle", note);
  if (place && !replace) history.pushState(null, "");
  place = next;
  lab.leave();
  if (view() === lab) lab.open(next, game.verdict);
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
 * Another view of the same puzzle. Back returns to givens that were being typed afresh, and never
 * to givens that a correction has replaced.
 * @param {Place["view"]} name
 * @param {string} [givens]
 */
async function showView(name, givens) {
  const replace = place?.view !== "type" && name !== "type";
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
  if (place?.view === "edit")
    return go({ puzzle, view: "game" }, { corrected: game.game.state, replace: true });
  await go({ puzzle, view: "game" }, { fresh: freshGame(puzzle, "typed") });
  typed = BLANK_GRID;
}

/**
 * @param {string} text
 * @param {AbortSignal} cancel
 */
async function openPasted(text, cancel) {
  const signal = AbortSignal.any([beginMove(), cancel]);
  const { next, ...move } = await readPasted(text, homeView(), signal);
  await go(next, { ...move, signal });
}

async function followAddress() {
  const link = readAddress(location.search);
  const move = { signal: beginMove(), replace: true };
  lab.leave();
  let note;
  try {
    if (link) {
      const found = await readPlace(link, move.signal);
      return await go(found.next, { ...move, note: found.note });
    }
  } catch (error) {
    if (error instanceof NoAnswer || isAbort(error)) throw error;
    note = `The puzzle in the address could not be opened: ${causeOf(error)}`;
  }
  return openLatest({ ...move, note });
}

/** @param {Move} move */
function openLatest(move) {
  const [latest] = loadGames();
  return latest ? go({ puzzle: latest.puzzle, view: "game" }, move) : newGame("easy", move);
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

for (const difficulty of ["easy", "medium", "hard", "expert"])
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
setUpSavedList({
  resume: (puzzle) => go({ puzzle, view: homeView() }),
  deleted: (puzzle) => puzzle === place?.puzzle && openLatest({ replace: true }),
});
guardDoubleClicks();
rememberTab(() => place && { puzzle: place.puzzle, game: game.snapshot, lab: lab.place });
followAddress();

// Joins the game and the lab. The address names the puzzle and the view: /?puzzle=53..7…&view=lab.
import { ask, causeOf } from "./api.js";
import { find, formatNumber, isForField, notify, onClick } from "./dom.js";
import { Game, freshGame } from "./game.js";
import { GameView } from "./game_view.js";
import { LabView } from "./lab_view.js";
import { setUpPaste } from "./paste.js";
import { Referee } from "./referee.js";
import { loadGames } from "./saved.js";

const labView = new LabView();
/** @type {GameView | undefined} */
let gameView;
let puzzle = "";
let inLab = false;

const address = () => `?puzzle=${puzzle}${inLab ? "&view=lab" : ""}`;

/** @param {boolean} lab */
async function showView(lab) {
  inLab = lab;
  if (!gameView) return;
  history.replaceState(null, "", address());
  find("#game").hidden = lab;
  find("#lab").hidden = !lab;
  find("#show-game").ariaCurrent = String(!lab);
  find("#show-lab").ariaCurrent = String(lab);
  await (lab ? labView.open(puzzle) : labView.leave());
}

/**
 * Opens a puzzle, with its saved game if there is one.
 * @param {string} next
 * @param {string} origin
 * @param {boolean} [remember] Whether the browser's Back button should return to the last puzzle.
 */
async function openPuzzle(next, origin, remember = true) {
  const givens = await ask("solve", { board: next });
  const state = loadGames().find((game) => game.puzzle === next) ?? freshGame(next, origin);
  const referee = new Referee(new Game(state), givens);
  puzzle = next;
  if (remember) history.pushState(null, "", address());
  gameView ??= new GameView(referee);
  await Promise.all([gameView.open(referee), showView(inLab)]);
}

/**
 * @param {string} text
 * @param {string} origin
 */
async function openText(text, origin, remember = true) {
  const { puzzle: first, count } = await ask("read", { text });
  if (count > 1) notify(`That text holds ${formatNumber(count)} puzzles. This is the first.`);
  await openPuzzle(first, origin, remember);
}

/** @param {string} difficulty */
async function newGame(difficulty, remember = true) {
  await openPuzzle((await ask("new", { difficulty })).puzzle, difficulty, remember);
}

async function followAddress() {
  const query = new URLSearchParams(location.search);
  const shared = query.get("puzzle");
  inLab = query.get("view") === "lab";
  if (shared !== null) {
    try {
      return await openText(shared, "shared", false);
    } catch (error) {
      notify(`The puzzle in the address could not be opened. ${causeOf(error)}`);
    }
  }
  const [latest] = loadGames();
  return latest ? openPuzzle(latest.puzzle, latest.origin, false) : newGame("easy", false);
}

async function share() {
  await navigator.clipboard.writeText(location.href);
  find("#share").textContent = "Copied";
  setTimeout(() => (find("#share").textContent = "Share"), 1500);
}

// Whatever fails, the player hears of it.
window.addEventListener("unhandledrejection", ({ reason }) => notify(causeOf(reason)));
window.addEventListener("popstate", followAddress);
document.addEventListener("keydown", (event) => {
  if (isForField(event) || event.altKey) return;
  if ((inLab ? labView : gameView)?.press(event)) event.preventDefault();
});
for (const difficulty of ["easy", "medium", "hard"])
  onClick(`#new-${difficulty}`, () => newGame(difficulty));
onClick("#show-game", () => showView(false));
onClick("#show-lab", () => showView(true));
onClick("#share", share);
onClick("#notice-close", () => notify(""));
setUpPaste((text) => openText(text, "pasted"));
followAddress();

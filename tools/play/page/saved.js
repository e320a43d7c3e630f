// The games kept in the browser, as {version, games}, with the latest first. Several are kept, so
// that opening a shared puzzle loses nothing.
import { notify } from "./dom.js";

/** @typedef {import("./game.js").SavedGame} SavedGame */

const KEY = "ninefold.games";
const VERSION = 1;
const MOST_GAMES = 20;

/** @param {any} value */
const isCount = (value) => Number.isInteger(value) && value >= 0;
/** @param {any} value */
const isState = (value) => isCount(value) && value < 16 * 512 && value % 16 <= 9;
/**
 * @param {any} value
 * @param {(item: any) => boolean} test
 */
const isListOf = (value, test) => Array.isArray(value) && value.every(test);
/** @param {any} value */
const isChange = (value) =>
  isListOf(value, isCount) && value[0] < 81 && isState(value[1]) && isState(value[2]);

/** @param {any} game */
function isGame(game) {
  return (
    typeof game?.puzzle === "string" &&
    /^[.1-9]{81}$/.test(game.puzzle) &&
    typeof game.origin === "string" &&
    isListOf(game.cells, isState) &&
    game.cells.length === 81 &&
    [game.past, game.future].every((moves) =>
      isListOf(moves, (move) => isListOf(move, isChange)),
    ) &&
    [game.seconds, game.hints].every(isCount)
  );
}

/** @returns {{games: SavedGame[], problem?: string, newer?: boolean}} */
function read() {
  const problem = "A saved game could not be read, and was left out.";
  try {
    const { version, games } = JSON.parse(localStorage.getItem(KEY) ?? `{"games":[]}`);
    if (version > VERSION) {
      return {
        games: [],
        newer: true,
        problem:
          "Your saved games come from a newer Ninefold. They are untouched, and this game will not be saved.",
      };
    }
    return games.every(isGame) ? { games } : { games: games.filter(isGame), problem };
  } catch {
    return { games: [], problem };
  }
}

export function loadGames() {
  const { games, problem } = read();
  if (problem) notify(problem);
  return games;
}

/** @param {SavedGame} game */
export function saveGame(game) {
  const { games, newer } = read();
  if (newer) return;
  // A game with no moves is only its puzzle, so it never pushes out one that was played.
  const others = games.filter(
    ({ puzzle, past, future }) => puzzle !== game.puzzle && past.length + future.length > 0,
  );
  try {
    localStorage.setItem(
      KEY,
      JSON.stringify({ version: VERSION, games: [game, ...others].slice(0, MOST_GAMES) }),
    );
  } catch {
    notify("This browser does not let the page save your game, so a reload will lose it.");
  }
}

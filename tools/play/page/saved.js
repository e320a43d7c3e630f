// The games kept in the browser. The clocks have a key of their own, so that a ticking tab never
// writes anyone's moves.
//
//   ninefold.games    {version: 2, games}, with the latest first
//   ninefold.clocks   {version: 1, seconds: {PUZZLE: N}}, which may be ahead of a game's own seconds
//
// In version 1 of the games, a move is the bare list of its changes, and a game has no date or rating.
import { Game, isPlayed } from "./game.js";
import { notify, settle } from "./notices.js";

/** @typedef {import("./game.js").SavedGame} SavedGame */

const GAMES = "ninefold.games";
const GAMES_VERSION = 2;
const CLOCKS = "ninefold.clocks";
const CLOCKS_VERSION = 1;
/** How many games of each kind are kept. Only the player deletes unfinished work. */
const ROOM = { unfinished: Infinity, solved: 20, unplayed: 20 };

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

/** @param {any} value */
const isTally = (value) => [value?.seconds, value?.hints].every(isCount);
/** @param {any} value */
const isMove = (value) =>
  isListOf(value?.changes, isChange) && (!value.restarted || isTally(value.restarted));

/** @param {any} game */
function isGame(game) {
  return (
    typeof game?.puzzle === "string" &&
    /^[.1-9]{81}$/.test(game.puzzle) &&
    typeof game.origin === "string" &&
    isListOf(game.cells, isState) &&
    game.cells.length === 81 &&
    [game.past, game.future].every((moves) => isListOf(moves, isMove)) &&
    isTally(game) &&
    !Number.isNaN(new Date(game.date ?? 0).getTime()) &&
    (!game.rating || isCount(game.rating.score))
  );
}

/** @param {any} game */
function fromVersion1(game) {
  const [past, future] = [game?.past, game?.future].map(
    (moves) => Array.isArray(moves) && moves.map((changes) => ({ changes })),
  );
  return { ...game, past, future };
}

/**
 * What is stored under a key: null if nothing is, and undefined if it cannot be read.
 * @param {string} key
 */
function parse(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return undefined;
  }
}

/**
 * Returns whether the browser took it.
 * @param {string} key
 * @param {object} value
 */
function store(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @returns {{games: SavedGame[], problem?: string, newer?: boolean}} */
function read() {
  const stored = parse(GAMES);
  if (stored?.version > GAMES_VERSION) {
    const problem =
      "Your saved games come from a newer Ninefold. They are untouched, and this game will not be saved.";
    return { games: [], newer: true, problem };
  }
  const clocks = parse(CLOCKS)?.seconds ?? {};
  /** @type {any[]} */
  const found = Array.isArray(stored?.games) ? stored.games : [];
  /** @type {SavedGame[]} */
  const games = (stored?.version === 1 ? found.map(fromVersion1) : found).filter(isGame);
  for (const game of games) {
    if (isCount(clocks[game.puzzle])) game.seconds = Math.max(game.seconds, clocks[game.puzzle]);
  }
  if (stored === null || games.length === stored?.games?.length) return { games };
  return { games, problem: "A saved game could not be read, and was left out." };
}

export function loadGames() {
  const { games, problem } = read();
  if (problem) notify("reading", problem);
  else settle("reading");
  return games;
}

/** @param {string} puzzle */
export const findGame = (puzzle) => read().games.find((game) => game.puzzle === puzzle);

/** @param {SavedGame[]} games */
function storeClocks(games) {
  const seconds = Object.fromEntries(games.map((game) => [game.puzzle, game.seconds]));
  return store(CLOCKS, { version: CLOCKS_VERSION, seconds });
}

/** @param {SavedGame[]} all */
function storeGames(all) {
  const room = { ...ROOM };
  const games = all.filter((game) => {
    const kind = !isPlayed(game) ? "unplayed" : new Game(game).solved ? "solved" : "unfinished";
    return room[kind]-- > 0;
  });
  if (store(GAMES, { version: GAMES_VERSION, games }) && storeClocks(games)) settle("saving");
  else
    notify(
      "saving",
      "This browser does not let the page save your game, so a reload will lose it.",
    );
}

/**
 * Writes the games again, with `replacements` at their head in place of that of `puzzle`.
 * @param {string} puzzle
 * @param {SavedGame[]} replacements
 * @param {(games: SavedGame[]) => unknown} write
 */
function replace(puzzle, replacements, write) {
  const { games, newer } = read();
  if (!newer) write([...replacements, ...games.filter((game) => game.puzzle !== puzzle)]);
}

/** @param {SavedGame} game */
export const saveGame = (game) => replace(game.puzzle, [game], storeGames);
/** @param {SavedGame} game */
export const saveClock = (game) => replace(game.puzzle, [game], storeClocks);
/** @param {string} puzzle */
export const deleteGame = (puzzle) => replace(puzzle, [], storeGames);

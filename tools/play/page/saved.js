// The games kept in the browser. Every tab shares them, so the stored game is the true one: a tab
// catches up with it before each change. The clocks have a key of their own, so that a ticking tab
// never writes anyone's moves.
//
//   ninefold.games    {version, games}, with the latest first
//   ninefold.clocks   {version, seconds: {PUZZLE: N}}, which may be ahead of a game's own seconds
import { notify, settle } from "./notices.js";

/** @typedef {import("./game.js").SavedGame} SavedGame */

const GAMES = "ninefold.games";
const CLOCKS = "ninefold.clocks";
const VERSION = 1;
/** Of those with moves, and again of those without, which so never push out one that was played. */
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
    localStorage.setItem(key, JSON.stringify({ version: VERSION, ...value }));
    return true;
  } catch {
    return false;
  }
}

/** @returns {{games: SavedGame[], problem?: string, newer?: boolean}} */
function read() {
  const stored = parse(GAMES);
  if (stored?.version > VERSION) {
    const problem =
      "Your saved games come from a newer Ninefold. They are untouched, and this game will not be saved.";
    return { games: [], newer: true, problem };
  }
  const clocks = parse(CLOCKS)?.seconds ?? {};
  /** @type {SavedGame[]} */
  const games = Array.isArray(stored?.games) ? stored.games.filter(isGame) : [];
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

/** @param {SavedGame} game */
const isPlayed = ({ cells, past, future }) =>
  cells.some(Boolean) || past.length + future.length > 0;

/** @param {SavedGame[]} games */
const storeClocks = (games) =>
  store(CLOCKS, { seconds: Object.fromEntries(games.map((game) => [game.puzzle, game.seconds])) });

/** Keeps one game and its stored copy alike. */
export class Keeper {
  #game;
  /** The stored copy as last seen. The game is ahead of it if the browser refuses to save. */
  #seen;
  /** The time after this tab's last tick or change. */
  #counted;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.#game = game;
    this.#seen = JSON.stringify(this.#stored);
    this.#counted = game.state.seconds;
  }

  get #stored() {
    return read().games.find(({ puzzle }) => puzzle === this.#game.state.puzzle);
  }

  /** Takes up what another tab has saved. Returns whether there was anything. */
  catchUp() {
    const stored = this.#stored;
    if (!stored || JSON.stringify(stored) === this.#seen) return false;
    this.#seen = JSON.stringify(stored);
    this.#game.state = stored;
    return true;
  }

  /** @param {() => void} move */
  change(move) {
    this.catchUp();
    move();
    this.#save((games) => {
      if (store(GAMES, { games }) && storeClocks(games)) settle("saving");
      else
        notify(
          "saving",
          "This browser does not let the page save your game, so a reload will lose it.",
        );
    });
  }

  /** Counts a second, unless another tab just did. */
  tick() {
    this.catchUp();
    const { state } = this.#game;
    if (state.seconds === this.#counted) state.seconds += 1;
    this.#save(storeClocks);
  }

  /** @param {(games: SavedGame[]) => unknown} write */
  #save(write) {
    const { state } = this.#game;
    const { games, newer } = read();
    const all = [state, ...games.filter(({ puzzle }) => puzzle !== state.puzzle)];
    const isKept = (/** @type {SavedGame} */ game) =>
      all.filter((other) => isPlayed(other) === isPlayed(game)).indexOf(game) < MOST_GAMES;
    if (!newer) write(all.filter(isKept));
    this.#seen = JSON.stringify(this.#stored);
    this.#counted = state.seconds;
  }
}

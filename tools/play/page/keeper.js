// Keeps the open game and its stored copy alike. Every tab shares the saved games, so the stored
// one is the true one: a tab catches up with it before each change.
import { findGame, saveClock, saveGame } from "./saved.js";

export class Keeper {
  #game;
  /** The stored copy as last seen. The game is ahead of it if the browser refuses to save. */
  #seen = "";
  /** The time after this tab's last tick or change. */
  #counted = 0;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.#game = game;
    this.#note();
  }

  /** Takes up what another tab has saved. Returns whether there was anything. */
  catchUp() {
    const stored = findGame(this.#game.state.puzzle);
    if (!stored || JSON.stringify(stored) === this.#seen) return false;
    this.#seen = JSON.stringify(stored);
    this.#game.state = stored;
    return true;
  }

  /** @param {() => void} move */
  change(move) {
    this.catchUp();
    move();
    this.#game.state.date = Date.now();
    saveGame(this.#game.state);
    this.#note();
  }

  /** Counts a second, unless another tab just did. */
  tick() {
    this.catchUp();
    const { state } = this.#game;
    if (state.seconds === this.#counted) state.seconds += 1;
    saveClock(state);
    this.#note();
  }

  #note() {
    const { puzzle, seconds } = this.#game.state;
    this.#seen = JSON.stringify(findGame(puzzle) ?? null);
    this.#counted = seconds;
  }
}

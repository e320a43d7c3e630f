// Has the engine read a puzzle from a link or from pasted text, in any layout that `solve` reads.
import { linkIn, readAddress } from "./address.js";
import { ask } from "./api.js";
import { countOf } from "./dom.js";
import { freshGame } from "./game.js";
import { clashText, parseGrid } from "./grid.js";
import { BadGivens } from "./paste.js";
import { NO_SOLUTION } from "./referee.js";

/** @typedef {import("./address.js").Place} Place */

/**
 * @param {string} puzzle
 * @param {AbortSignal} signal
 */
export const judge = (puzzle, signal) => ask("solve", { board: puzzle, rate: true }, signal);

/**
 * @param {{place: Place, restored?: number}} source
 * @param {AbortSignal} signal
 */
export async function readPlace({ place, restored }, signal) {
  const { puzzle, count } = await ask("read", { text: place.puzzle }, signal);
  let note;
  if (count > 1) note = `That text holds ${countOf(count, "puzzle")}. This is the first.`;
  if (restored) note = `That link ends ${countOf(restored, "cell")} short. The rest is left blank.`;
  return { next: { ...place, puzzle }, note };
}

/**
 * Fails on givens that cannot be played.
 * @param {string} text
 * @param {Place["view"]} view For text that is not a link.
 * @param {AbortSignal} signal
 */
export async function readPasted(text, view, signal) {
  const link = readAddress(linkIn(text) ?? "");
  const { next, note } = await readPlace(link ?? { place: { puzzle: text, view } }, signal);
  const { puzzle } = next;
  const clash = clashText(parseGrid(puzzle));
  if (clash) throw new BadGivens(clash, puzzle);
  const verdict = await judge(puzzle, signal);
  // In the lab, a search that fails is worth watching.
  if (!verdict.solution && next.view !== "lab") throw new BadGivens(NO_SOLUTION, puzzle);
  return { next, note, verdict, fresh: freshGame(puzzle, link ? "shared" : "pasted") };
}

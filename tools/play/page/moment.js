// What the lab shows at one time. Each search has counted the same number of events, or of
// placements, and one that has finished waits at its end.
import { beatsOf } from "./narration.js";
import { START } from "./search.js";

/**
 * @typedef {import("./search.js").Search} Search
 *
 * @typedef {object} Scene What one search shows.
 * @property {Search} search
 * @property {import("./search.js").Frame} frame
 * @property {import("./narration.js").Beat} beat
 * @property {import("./api.js").Position} position
 *
 * @typedef {object} Moment
 * @property {number} count
 * @property {number} beat Which of the beats that lead up to the count, from 0.
 * @property {number} beats
 * @property {boolean} last
 * @property {Scene[]} scenes
 */

/**
 * The givens alone, until the engine has answered.
 * @param {Search[]} searches
 * @returns {Moment}
 */
export function momentBefore(searches) {
  const frame = { before: START, after: START };
  const beat = { step: -1, text: "The engine has not run this search yet." };
  const scenes = searches.map((search) => ({ search, frame, beat, position: START }));
  return { count: 0, beat: 0, beats: 1, last: false, scenes };
}

/**
 * A scene for each beat of some events.
 * @param {Search} search
 * @param {import("./search.js").Frame[]} frames
 * @returns {Scene[]}
 */
const scenesOf = (search, frames) =>
  frames.flatMap((frame) =>
    beatsOf(search, frame).map((beat, i, { length }) => {
      const position = i === length - 1 ? frame.after : frame.before;
      return { search, frame, beat, position };
    }),
  );

/**
 * Plays each search's scenes side by side. One that is about to place or undo a digit waits until
 * the other is too, so that searches which make the same moves always show the same digits.
 * @param {Scene[][]} scripts
 */
function sideBySide(scripts) {
  const rows = [scripts.map((script) => script[0])];
  const ahead = scripts.map((script) => script.slice(1));
  while (ahead.some(({ length }) => length > 0)) {
    const row = rows[rows.length - 1];
    const looking = ahead.map(([next], i) => next?.position.path === row[i].position.path);
    const waits = (/** @type {number} */ i) => looking.includes(true) && !looking[i];
    rows.push(row.map((scene, i) => (waits(i) ? scene : (ahead[i].shift() ?? scene))));
  }
  return rows;
}

/**
 * The moment wanted, or the nearest that one more leg of each survey allows.
 * @param {Search[]} searches
 * @param {{by: import("./api.js").CountBy, count: number, beat: number}} wanted
 * @param {AbortSignal} signal
 * @returns {Promise<Moment>}
 */
export async function momentAt(searches, { by, ...wanted }, signal) {
  const open = () => searches.filter(({ finished }) => !finished);
  const horizon = () => Math.min(...open().map((search) => search.length(by)));
  if (horizon() < Math.max(1, wanted.count)) {
    const behind = open().filter((search) => search.length(by) === horizon());
    await Promise.all(behind.map((search) => search.extend(signal)));
  }

  const longest = Math.max(...searches.map((search) => search.length(by)));
  const count = Math.max(0, Math.min(wanted.count, horizon(), longest));
  const scripts = searches.map(async (search) => {
    const scenes = scenesOf(search, await search.framesAt(count, by, signal));
    // A search that has ended stays on its last beat.
    return scenes.slice(search.length(by) < count ? -1 : 0);
  });
  const rows = sideBySide(await Promise.all(scripts));
  const beat = Math.min(wanted.beat, rows.length - 1);
  const last = open().length === 0 && count === longest && beat === rows.length - 1;
  return { count, beat, beats: rows.length, last, scenes: rows[beat] };
}

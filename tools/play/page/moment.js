// What the lab shows at one time. Each search is at the same event number, and one that has
// finished waits at its end.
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
 * @property {number} step
 * @property {number} beat Which of the event's beats, from 0.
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
  return { step: 0, beat: 0, beats: 1, last: false, scenes };
}

/**
 * The moment wanted, or the nearest that one more leg of each survey allows.
 * @param {Search[]} searches
 * @param {number} wantedStep
 * @param {number} wantedBeat
 * @param {AbortSignal} signal
 * @returns {Promise<Moment>}
 */
export async function momentAt(searches, wantedStep, wantedBeat, signal) {
  const open = () => searches.filter(({ finished }) => !finished);
  const horizon = () => Math.min(...open().map(({ end }) => end.step));
  const behind = open().filter(
    ({ end }) => end.step === horizon() && end.step < Math.max(1, wantedStep),
  );
  await Promise.all(behind.map((search) => search.extend(signal)));

  const longest = Math.max(...searches.map(({ end }) => end.step));
  const step = Math.max(0, Math.min(wantedStep, horizon(), longest));
  const frames = await Promise.all(searches.map((search) => search.frameAt(step, signal)));
  // A search that has ended stays on its last beat.
  const told = frames.map((frame, i) =>
    beatsOf(searches[i], frame).slice(frame.after.step < step ? -1 : 0),
  );
  const beats = Math.max(...told.map(({ length }) => length));
  const beat = Math.min(wantedBeat, beats - 1);
  const scenes = frames.map((frame, i) => ({
    search: searches[i],
    frame,
    beat: told[i][Math.min(beat, told[i].length - 1)],
    position: beat >= told[i].length - 1 ? frame.after : frame.before,
  }));
  const last = open().length === 0 && step === longest && beat === beats - 1;
  return { step, beat, beats, last, scenes };
}

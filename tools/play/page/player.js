// The lab's clock. The searches share it: each is shown at the same event number, and one that has
// finished waits at its end.
import { beatsOf } from "./narration.js";

/**
 * @typedef {import("./search.js").Search} Search
 *
 * @typedef {object} Scene What one search shows now.
 * @property {Search} search
 * @property {import("./search.js").Frame} frame
 * @property {import("./narration.js").Beat} beat
 * @property {import("./api.js").Position} position
 */

const LAST_BEAT = Infinity;

/** Up to this speed, an event is played beat by beat. */
const FASTEST_IN_BEATS = 10;

export class Player {
  step = 0;
  speed = 1;
  /** @type {Search[]} */
  searches = [];
  #beat = 0;
  #beats = 1;
  /** Stands for the run in progress, which stops once this is replaced. @type {object | undefined} */
  #run;
  #queue = Promise.resolve();
  #show;

  /** @param {(scenes: Scene[]) => void} show */
  constructor(show) {
    this.#show = show;
  }

  get playing() {
    return this.#run !== undefined;
  }

  get atEnd() {
    return (
      this.searches.every(({ finished, end }) => finished && end.step <= this.step) &&
      this.#beat === this.#beats - 1
    );
  }

  /** @param {Search[]} searches */
  load(searches) {
    return this.#once(() => {
      this.searches = searches;
      return this.#goTo(0);
    });
  }

  forward() {
    return this.#once(() => this.#nextBeat());
  }

  back() {
    return this.#once(() =>
      this.#beat > 0 ? this.#goTo(this.step, this.#beat - 1) : this.#goTo(this.step - 1),
    );
  }

  pause() {
    return this.#once(() => this.#goTo(this.step, this.#beat));
  }

  /**
   * A far event is reached leg by leg, and a pause stops that.
   * @param {number} step
   */
  seek(step) {
    return this.#repeat(async () => {
      await this.#goTo(step);
      return this.step < step;
    });
  }

  play() {
    let then = performance.now();
    let due = 1;
    return this.#repeat(async () => {
      const now = await new Promise(requestAnimationFrame);
      due += (Math.min(now - then, 250) / 1000) * this.speed;
      then = now;
      if (due < 1) return true;
      await (this.speed > FASTEST_IN_BEATS
        ? this.#goTo(this.step + Math.floor(due))
        : this.#nextBeat());
      due %= 1;
      return true;
    });
  }

  /**
   * Ends any run, and does `action` after those before it, so that quick presses all count.
   * @param {() => Promise<void>} action
   */
  #once(action) {
    this.#run = undefined;
    return this.#enqueue(action);
  }

  /** @param {() => Promise<boolean>} action Returns whether to go on. */
  #repeat(action) {
    const run = (this.#run = {});
    return this.#enqueue(async () => {
      try {
        while ((await action()) && this.#run === run && !this.atEnd);
      } finally {
        if (this.#run === run) this.#run = undefined;
        await this.#goTo(this.step, this.#beat);
      }
    });
  }

  /** @param {() => Promise<void>} action */
  #enqueue(action) {
    const done = this.#queue.then(action);
    this.#queue = done.catch(() => {}); // the caller gets the error
    return done;
  }

  async #nextBeat() {
    if (this.atEnd) return;
    await (this.#beat < this.#beats - 1
      ? this.#goTo(this.step, this.#beat + 1)
      : this.#goTo(this.step + 1, 0));
  }

  /**
   * Goes to an event, or as near as one more leg of each survey allows.
   * @param {number} wanted
   */
  async #goTo(wanted, beat = LAST_BEAT) {
    const { searches } = this;
    const open = () => searches.filter(({ finished }) => !finished);
    const horizon = () => Math.min(...open().map(({ end }) => end.step));
    const behind = open().filter(
      ({ end }) => end.step === horizon() && end.step < Math.max(1, wanted),
    );
    await Promise.all(behind.map((search) => search.extend()));

    const step = Math.max(
      0,
      Math.min(wanted, horizon(), Math.max(...searches.map(({ end }) => end.step))),
    );
    const frames = await Promise.all(searches.map((search) => search.frameAt(step)));
    // A search that has ended stays on its last beat.
    const told = frames.map((frame, i) =>
      beatsOf(searches[i], frame).slice(frame.after.step < step ? -1 : 0),
    );
    this.step = step;
    this.#beats = Math.max(...told.map(({ length }) => length));
    this.#beat = Math.min(beat, this.#beats - 1);
    this.#show(
      frames.map((frame, i) => {
        const last = this.#beat >= told[i].length - 1;
        return {
          search: searches[i],
          frame,
          beat: told[i][Math.min(this.#beat, told[i].length - 1)],
          position: last ? frame.after : frame.before,
        };
      }),
    );
  }
}

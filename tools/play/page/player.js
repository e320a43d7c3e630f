// The lab's clock, which the searches share: it steps, plays and seeks, and says when it cannot.
import { NOTICEABLE_MS } from "./api.js";
import { momentAt, momentBefore } from "./moment.js";

/** @typedef {import("./search.js").Search} Search */

const LAST_BEAT = Infinity;

/** Up to this speed, the search is played beat by beat. */
const FASTEST_IN_BEATS = 10;

export class Player {
  /** @type {import("./api.js").CountBy} */
  by = "event";
  speed = 1;
  playing = false;
  /** The count being sought. It outlasts a failure, for the next try. @type {number | undefined} */
  goal;
  /** Whether the engine is keeping the clock waiting. */
  waiting = false;
  /** What stopped the clock. @type {unknown} */
  failure;
  /** @type {Search[]} */
  searches = [];
  moment = momentBefore([]);
  /** Whether the failure came while it played, so that the next try plays on. */
  #interrupted = false;
  #queue = Promise.resolve();
  /** Ends everything in the queue. */
  #work = new AbortController();
  #show;

  /** @param {() => void} show */
  constructor(show) {
    this.#show = show;
  }

  /**
   * Goes on playing, if it was.
   * @param {Search[]} searches
   * @param {Player["by"]} by
   * @param {number} count
   */
  load(searches, by, count) {
    Object.assign(this, { searches, by, moment: momentBefore(searches) });
    this.retry(count);
  }

  /**
   * A far count is reached leg by leg.
   * @param {number} count
   */
  seek(count) {
    this.halt();
    this.goal = count;
    this.#enqueue(async (signal) => {
      do await this.#goTo(count, LAST_BEAT, signal);
      while (this.moment.count < count && !this.moment.last);
      this.goal = undefined;
    });
  }

  /** Where the clock stands, or is going. */
  get count() {
    return this.goal ?? this.moment.count;
  }

  retry(count = this.count) {
    const playing = this.playing || this.#interrupted;
    this.seek(count);
    if (playing) this.#run();
  }

  pause() {
    this.halt();
    this.#show();
  }

  forward() {
    this.#next((signal) => this.#nextBeat(signal));
  }

  back() {
    this.#next((signal) => {
      const { count, beat } = this.moment;
      return beat > 0
        ? this.#goTo(count, beat - 1, signal)
        : this.#goTo(count - 1, LAST_BEAT, signal);
    });
  }

  /** From the start, if it stands at the end. */
  play() {
    this.#next(async (signal) => {
      if (this.moment.last) await this.#goTo(0, 0, signal);
    });
    this.#run();
  }

  #run() {
    this.#enqueue(async (signal) => {
      let then = performance.now();
      for (let due = 1; !this.moment.last; due %= 1) {
        const now = await new Promise(requestAnimationFrame);
        due += (Math.max(0, Math.min(now - then, 250)) / 1000) * this.speed;
        then = now;
        signal.throwIfAborted();
        if (due < 1) continue;
        await (this.speed > FASTEST_IN_BEATS
          ? this.#goTo(this.moment.count + Math.floor(due), LAST_BEAT, signal)
          : this.#nextBeat(signal));
      }
      this.playing = false;
    });
    this.playing = true;
    this.#show();
  }

  /** Drops all that was asked for. */
  halt() {
    this.#work.abort();
    this.#work = new AbortController();
    this.#queue = Promise.resolve();
    this.playing = this.waiting = this.#interrupted = false;
    this.goal = this.failure = undefined;
  }

  /**
   * Waits its turn, so that quick presses all count, but not behind a run with no end in sight.
   * @param {(signal: AbortSignal) => Promise<void>} action
   */
  #next(action) {
    const endless = this.goal === Infinity && this.searches.some(({ finished }) => !finished);
    if (this.playing || endless) this.halt();
    if (this.failure) this.seek(this.count);
    this.#enqueue(action);
  }

  /** @param {(signal: AbortSignal) => Promise<void>} action */
  #enqueue(action) {
    const { signal } = this.#work;
    this.#queue = this.#queue.then(async () => {
      try {
        signal.throwIfAborted();
        await action(signal);
      } catch (error) {
        if (signal.aborted) return;
        const { goal, playing } = this;
        this.halt();
        Object.assign(this, { goal, failure: error });
        this.#interrupted = playing;
      }
      this.#show();
    });
    this.#show();
  }

  /** @param {AbortSignal} signal */
  async #nextBeat(signal) {
    const { count, beat, beats, last } = this.moment;
    if (last) return;
    await (beat < beats - 1
      ? this.#goTo(count, beat + 1, signal)
      : this.#goTo(count + 1, 0, signal));
  }

  /**
   * @param {number} count
   * @param {number} beat
   * @param {AbortSignal} signal
   */
  async #goTo(count, beat, signal) {
    const timer = setTimeout(() => {
      this.waiting = true;
      this.#show();
    }, NOTICEABLE_MS);
    const moment = await momentAt(this.searches, { by: this.by, count, beat }, signal).finally(() =>
      clearTimeout(timer),
    );
    signal.throwIfAborted();
    this.moment = moment;
    this.waiting = false;
    this.#show();
  }
}

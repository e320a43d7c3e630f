// The lab on the screen: two panels, and the controls of their shared clock.
import { NoAnswer, causeOf } from "./api.js";
import { VERDICTS, compare } from "./comparison.js";
import { countOf, enable, find, formatNumber, onClick, setText } from "./dom.js";
import { VARIANTS } from "./narration.js";
import { Panel } from "./panel.js";
import { Player } from "./player.js";
import { Search, countAt } from "./search.js";

/** @typedef {import("./address.js").Place} Place */

const SOLVERS = ["reference", "mrv"];
const SPEEDS = [1, 2, 4, 10, 30, 100, 1e3, 1e4, 1e5, 1e6];

/** @type {Record<string, string>} */
const BUTTON_OF_KEY = {
  Home: "reset",
  ArrowLeft: "back",
  " ": "play",
  ArrowRight: "step",
  End: "end",
};

/** Browsers ration changes to the address, so a running clock notes its event only this often. */
const NOTE_MS = 1000;

export class LabView {
  #puzzle = "";
  /** @type {import("./api.js").Status} */
  #status = "unique";
  /** Where the lab stood before a reload, until it is opened. @type {Place | undefined} */
  #left;
  #player = new Player(() => this.#draw());
  #panels = SOLVERS.map(
    (solver, i) =>
      new Panel(solver, {
        choose: () => this.#load(this.#player.by, this.#count),
        seek: (share) => {
          const { searches, by } = this.#player;
          this.#player.seek(Math.round(share * searches[i].length(by)));
        },
      }),
  );
  #by = /** @type {HTMLSelectElement} */ (find("#lab-by"));
  #speed = /** @type {HTMLInputElement} */ (find("#lab-speed"));
  #event = /** @type {HTMLInputElement} */ (find("#lab-event"));
  /** Whether the event field is being edited, and so keeps its keys and its text. */
  #typing = false;
  #keyHeld = false;
  #noted = 0;
  #moved;

  /** @param {() => void} moved Is told when `place` may have changed. */
  constructor(moved) {
    const player = this.#player;
    this.#moved = moved;
    onClick("#lab-reset", () => player.seek(0));
    onClick("#lab-back", () => player.back());
    onClick("#lab-play", () => (player.playing ? player.pause() : player.play()));
    onClick("#lab-step", () => player.forward());
    onClick("#lab-end", () => player.seek(Infinity));
    onClick("#lab-stop", () => player.pause());
    onClick("#lab-retry", () => player.retry());
    this.#event.addEventListener("focus", () => {
      if (player.playing) player.pause();
      this.#typing = true;
      this.#draw();
    });
    this.#event.addEventListener("input", () => (this.#typing = true));
    this.#event.addEventListener("blur", () => (this.#typing = false));
    this.#event.addEventListener("change", () => {
      this.#typing = false;
      const count = this.#event.valueAsNumber;
      player.seek(Number.isNaN(count) ? player.moment.count : Math.max(0, Math.floor(count)));
    });
    this.#by.addEventListener("change", () => {
      // The search that has come furthest keeps its place, and the left one if both have.
      const [left, right] = player.moment.scenes.map(({ frame }) => frame.after);
      const kept = countAt(left, player.by) < countAt(right, player.by) ? right : left;
      const by = this.#by.value === "placement" ? "placement" : "event";
      this.#load(by, countAt(kept, by));
    });
    this.#speed.addEventListener("input", () => this.#setSpeed());
    document.addEventListener("keyup", () => {
      if (this.#keyHeld) moved();
      this.#keyHeld = false;
    });
    this.#setSpeed();
  }

  /** Where the lab stands, if it has been opened. @returns {Place | undefined} */
  get place() {
    if (this.#puzzle === "") return this.#left;
    const solvers = this.#panels.map(({ solver }) => solver);
    return { puzzle: this.#puzzle, view: "lab", solvers, by: this.#player.by, count: this.#count };
  }

  /** @param {Place} [place] */
  restore(place) {
    this.#left = place;
  }

  /**
   * @param {Place} wanted Without solvers, the lab stays as it was.
   * @param {import("./api.js").Verdict} verdict
   */
  open(wanted, { status }) {
    this.#status = status;
    if (wanted.puzzle === this.#puzzle && !wanted.solvers) return this.refresh();
    const resumed = !wanted.solvers && this.place?.puzzle === wanted.puzzle && this.place;
    const { puzzle, solvers, by = this.#player.by, count = 0 } = resumed || wanted;
    this.#puzzle = puzzle;
    solvers?.forEach((name, i) => {
      this.#panels[i].solver = Object.hasOwn(VARIANTS, name) ? name : SOLVERS[i];
    });
    this.#load(by, Math.max(0, count));
  }

  /** Stops the clock, without a word to `moved`: the address may already name another place. */
  leave() {
    this.#player.halt();
  }

  refresh() {
    const { failure, searches, playing } = this.#player;
    const unstarted = searches.some(({ legs }) => legs.length === 0);
    if (failure || (unstarted && !playing)) this.#player.retry();
    else this.#draw();
  }

  focus() {
    find("#lab").focus({ preventScroll: true });
  }

  /**
   * Returns whether the key meant something. The menus and the slider keep the up and down arrows.
   * @param {KeyboardEvent} event
   */
  press({ key, ctrlKey, metaKey, target, repeat }) {
    if (target === this.#event && (key === "Enter" || key === " ")) this.focus();
    if (this.#typing || ctrlKey || metaKey || !(key in BUTTON_OF_KEY)) return false;
    if (key === " " && target instanceof HTMLButtonElement) return false;
    this.#keyHeld = repeat;
    find(`#lab-${BUTTON_OF_KEY[key]}`).click();
    return true;
  }

  /** On the way to the end, this is how far it has come. */
  get #count() {
    const { count, moment } = this.#player;
    return count === Infinity ? moment.count : count;
  }

  /**
   * @param {import("./api.js").CountBy} by
   * @param {number} count
   */
  #load(by, count) {
    const puzzle = this.#puzzle;
    const searches = this.#panels.map(({ solver }, i) => {
      const old = this.#player.searches[i];
      return old?.solver === solver && old.puzzle === puzzle ? old : new Search(solver, puzzle);
    });
    this.#by.value = by;
    this.#player.load(searches, by, count);
  }

  #setSpeed() {
    this.#player.speed = SPEEDS[this.#speed.valueAsNumber];
    this.#speed.ariaValueText = `${formatNumber(this.#player.speed)} a second`;
    setText(find("#lab-rate"), `${formatNumber(this.#player.speed)}/s`);
  }

  #draw() {
    const { moment, searches, by, playing, goal } = this.#player;
    if (searches.length === 0) return;
    const { scenes, count, last } = moment;
    scenes.forEach((scene, i) => this.#panels[i].draw(scene, scenes[1 - i], playing));
    const total = formatNumber(Math.max(...searches.map((search) => search.length(by))));
    const finished = searches.every(({ finished }) => finished);
    if (!this.#typing) this.#event.value = String(count);
    setText(
      find("#lab-total"),
      total === "0" && !finished ? "" : `of ${total}${finished ? "" : " so far"}`,
    );
    setText(find("#lab-play"), playing ? "Pause" : "Play");
    setText(find("#lab-puzzle"), VERDICTS[this.#status]);
    find("#lab-puzzle").dataset.status = this.#status;
    setText(find("#verdict"), compare(searches, this.#status));
    // A number that is being typed or sought leads away from either end.
    const leaving = this.#typing || goal !== undefined;
    for (const name of ["reset", "back"]) enable(`#lab-${name}`, count > 0 || leaving);
    for (const name of ["step", "end"]) enable(`#lab-${name}`, !last || leaving);
    this.#drawState();

    const running = playing || this.#keyHeld || goal === Infinity;
    if (running && performance.now() < this.#noted + NOTE_MS) return;
    this.#noted = performance.now();
    this.#moved();
  }

  #drawState() {
    const { moment, searches, by, goal = 0, waiting, failure } = this.#player;
    const far = searches.some(
      (search) => !search.finished && search.end.step > 0 && search.length(by) < goal,
    );
    const aim = goal === Infinity ? "the end" : `${by} ${formatNumber(goal)}`;
    let text = "";
    if (failure instanceof NoAnswer) text = "Stopped until the engine answers.";
    else if (failure) text = `Stopped: ${causeOf(failure)}`;
    else if (far) text = `Working towards ${aim}: ${countOf(moment.count, by)} so far…`;
    else if (waiting) text = "Waiting for the engine…";
    setText(find("#lab-state p"), text);
    find("#lab-state").hidden = text === "";
    find("#lab-state").classList.toggle("failed", failure !== undefined);
    find("#lab-retry").hidden = !failure;
    find("#lab-stop").hidden = Boolean(failure);
  }
}

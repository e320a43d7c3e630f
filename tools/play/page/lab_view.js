// The lab on the screen: two panels, and the controls of their shared clock.
import { NoAnswer, causeOf } from "./api.js";
import { compare } from "./comparison.js";
import { countOf, enable, find, formatNumber, onClick, setText } from "./dom.js";
import { VARIANTS } from "./narration.js";
import { Panel } from "./panel.js";
import { Player } from "./player.js";
import { Search } from "./search.js";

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
  #player = new Player(() => this.#draw());
  #panels = SOLVERS.map(
    (solver) =>
      new Panel(solver, { choose: () => this.#load(0), seek: (step) => this.#player.seek(step) }),
  );
  #speed = /** @type {HTMLInputElement} */ (find("#lab-speed"));
  #event = /** @type {HTMLInputElement} */ (find("#lab-event"));
  /** Whether the event field is being edited, and so keeps its keys and its text. */
  #typing = false;
  #keyHeld = false;
  #noted = 0;
  #moved;

  /** @param {() => void} moved Is told when `shown` may have changed. */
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
      const step = this.#event.valueAsNumber;
      player.seek(Number.isNaN(step) ? player.moment.step : Math.max(0, Math.floor(step)));
    });
    this.#speed.addEventListener("input", () => this.#setSpeed());
    document.addEventListener("keyup", () => {
      if (this.#keyHeld) moved();
      this.#keyHeld = false;
    });
    this.#setSpeed();
  }

  /** What a link to the lab holds, besides the puzzle. */
  get shown() {
    const { goal = Infinity, moment } = this.#player;
    const event = goal === Infinity ? moment.step : goal;
    return { solvers: this.#panels.map(({ solver }) => solver), event };
  }

  /** @param {import("./address.js").Place} place Without solvers, the lab stays as it was. */
  open({ puzzle, solvers, event = 0 }) {
    if (puzzle === this.#puzzle && !solvers) return this.refresh();
    this.#puzzle = puzzle;
    solvers?.forEach((name, i) => {
      this.#panels[i].solver = Object.hasOwn(VARIANTS, name) ? name : SOLVERS[i];
    });
    this.#load(Math.max(0, event));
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

  /** @param {number} step */
  #load(step) {
    const searches = this.#panels.map(({ solver }) => new Search(solver, this.#puzzle));
    this.#player.load(searches, step);
  }

  #setSpeed() {
    this.#player.speed = SPEEDS[this.#speed.valueAsNumber];
    this.#speed.ariaValueText = `${formatNumber(this.#player.speed)} a second`;
    setText(find("#lab-rate"), `${formatNumber(this.#player.speed)}/s`);
  }

  #draw() {
    const { moment, searches, playing, goal } = this.#player;
    if (searches.length === 0) return;
    const { scenes, step, last } = moment;
    scenes.forEach((scene, i) => this.#panels[i].draw(scene, scenes[1 - i], playing));
    const total = formatNumber(Math.max(...searches.map(({ end }) => end.step)));
    const finished = searches.every(({ finished }) => finished);
    if (!this.#typing) this.#event.value = String(step);
    setText(
      find("#lab-total"),
      total === "0" && !finished ? "" : `of ${total}${finished ? "" : " so far"}`,
    );
    setText(find("#lab-play"), playing ? "Pause" : "Play");
    setText(find("#verdict"), compare(searches));
    // A number that is being typed or sought leads away from either end.
    const leaving = this.#typing || goal !== undefined;
    for (const name of ["reset", "back"]) enable(`#lab-${name}`, step > 0 || leaving);
    for (const name of ["step", "end"]) enable(`#lab-${name}`, !last || leaving);
    this.#drawState();

    const running = playing || this.#keyHeld || goal === Infinity;
    if (running && performance.now() < this.#noted + NOTE_MS) return;
    this.#noted = performance.now();
    this.#moved();
  }

  #drawState() {
    const { moment, searches, goal = 0, waiting, failure } = this.#player;
    const far = searches.some(({ finished, end }) => !finished && end.step > 0 && end.step < goal);
    const aim = goal === Infinity ? "the end" : `event ${formatNumber(goal)}`;
    let text = "";
    if (failure instanceof NoAnswer) text = "Stopped until the engine answers.";
    else if (failure) text = `Stopped: ${causeOf(failure)}`;
    else if (far) text = `Working towards ${aim}: ${countOf(moment.step, "event")} so far…`;
    else if (waiting) text = "Waiting for the engine…";
    setText(find("#lab-state p"), text);
    find("#lab-state").hidden = text === "";
    find("#lab-state").classList.toggle("failed", failure !== undefined);
    find("#lab-retry").hidden = !failure;
    find("#lab-stop").hidden = Boolean(failure);
  }
}

// The lab on the screen: two panels, and the controls of their shared clock.
import { find, formatNumber, onClick, setText } from "./dom.js";
import { compare } from "./narration.js";
import { Panel } from "./panel.js";
import { Player } from "./player.js";
import { Search } from "./search.js";

const SPEEDS = [1, 2, 4, 10, 30, 100, 1e3, 1e4, 1e5, 1e6];

/** @type {Record<string, string>} */
const BUTTON_OF_KEY = {
  Home: "reset",
  ArrowLeft: "back",
  " ": "play",
  ArrowRight: "step",
  End: "end",
};

export class LabView {
  #puzzle = "";
  #player = new Player((scenes) => this.#draw(scenes));
  #panels = ["reference", "mrv"].map(
    (solver) =>
      new Panel(solver, { choose: () => this.#restart(), seek: (step) => this.#player.seek(step) }),
  );
  #speed = /** @type {HTMLInputElement} */ (find("#lab-speed"));
  #event = /** @type {HTMLInputElement} */ (find("#lab-event"));

  constructor() {
    const player = this.#player;
    onClick("#lab-reset", () => player.seek(0));
    onClick("#lab-back", () => player.back());
    onClick("#lab-play", () => (player.playing ? player.pause() : player.play()));
    onClick("#lab-step", () => player.forward());
    onClick("#lab-end", () => player.seek(Infinity));
    this.#event.addEventListener("focus", () => player.playing && player.pause());
    this.#event.addEventListener("change", () =>
      player.seek(Math.floor(Number(this.#event.value))),
    );
    this.#speed.addEventListener("input", () => this.#setSpeed());
    this.#setSpeed();
  }

  /** @param {string} puzzle */
  async open(puzzle) {
    if (puzzle === this.#puzzle) return;
    this.#puzzle = puzzle;
    await this.#restart();
  }

  async leave() {
    if (this.#player.playing) await this.#player.pause();
  }

  /**
   * Returns whether the key meant something.
   * @param {KeyboardEvent} event
   */
  press({ key, ctrlKey, metaKey, target }) {
    if (ctrlKey || metaKey || !(key in BUTTON_OF_KEY)) return false;
    if (key === " " && target instanceof HTMLButtonElement && target.id !== "show-lab")
      return false;
    find(`#lab-${BUTTON_OF_KEY[key]}`).click();
    return true;
  }

  #restart() {
    return this.#player.load(this.#panels.map(({ solver }) => new Search(solver, this.#puzzle)));
  }

  #setSpeed() {
    this.#player.speed = SPEEDS[this.#speed.valueAsNumber];
    this.#speed.ariaValueText = `${formatNumber(this.#player.speed)} a second`;
    setText(find("#lab-rate"), `${formatNumber(this.#player.speed)}/s`);
  }

  /** @param {import("./player.js").Scene[]} scenes */
  #draw(scenes) {
    const { step, searches, playing, atEnd } = this.#player;
    scenes.forEach((scene, i) => this.#panels[i].draw(scene, playing));
    const total = formatNumber(Math.max(...searches.map(({ end }) => end.step)));
    this.#event.value = String(step);
    setText(
      find("#lab-total"),
      `of ${total}${searches.every(({ finished }) => finished) ? "" : " so far"}`,
    );
    setText(find("#lab-play"), playing ? "Pause" : "Play");
    setText(find("#verdict"), compare(searches));
    for (const name of ["reset", "back"])
      find(`#lab-${name}`).toggleAttribute("disabled", step === 0);
    for (const name of ["play", "step", "end"])
      find(`#lab-${name}`).toggleAttribute("disabled", atEnd);
  }
}

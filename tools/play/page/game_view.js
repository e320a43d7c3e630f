// The game on the screen: draws it, and turns keys and taps into moves.
import { Board } from "./board.js";
import { add, find, onClick, setText } from "./dom.js";
import { CELLS, DIGITS, PEERS_OF, clashesIn, columnOf, rowOf } from "./grid.js";
import { clockText } from "./referee.js";
import { saveGame } from "./saved.js";

/**
 * @typedef {import("./referee.js").Referee} Referee
 * @typedef {import("./referee.js").Remark} Remark
 */

const STATUS = { playing: "Playing", stuck: "Playing", invalid: "Invalid", solved: "Solved" };

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [8, 0], ArrowDown: [1, 0], ArrowLeft: [0, 8], ArrowRight: [0, 1] };

export class GameView {
  #board = new Board(find("#game-board"), "Sudoku board");
  #keys = DIGITS.map((digit) =>
    Object.assign(add(find("#keypad"), "button", "", String(digit)), { ariaLabel: String(digit) }),
  );
  #selected = 0;
  #pencil = false;
  /** @type {Remark | undefined} */
  #remark;
  #referee;

  /** @param {Referee} referee */
  constructor(referee) {
    this.#referee = referee;
    this.#board.cells.forEach((element, cell) =>
      element.addEventListener("click", () => this.#select(cell)),
    );
    this.#keys.forEach((key, i) =>
      key.addEventListener("click", () => this.#type(i + 1, this.#pencil)),
    );
    onClick("#undo", () => this.#play(() => this.#game.undo()));
    onClick("#redo", () => this.#play(() => this.#game.redo()));
    onClick("#erase", () => this.#erase([this.#selected]));
    onClick("#clear", () => this.#erase(CELLS));
    onClick("#drop-mistakes", () => this.#erase(this.#remark?.mistakes ?? []));
    onClick("#pencil", () => this.#togglePencil());
    onClick("#hint", () => this.#consult(this.#referee.hint()));
    onClick("#solve", () => this.#consult(this.#referee.solve()));
    onClick("#solve-givens", () =>
      this.#play(() => this.#game.fill(this.#referee.givens.solution ?? this.#game.board)),
    );
    setInterval(() => this.#tick(), 1000);
  }

  get #game() {
    return this.#referee.game;
  }

  /** @param {Referee} referee */
  open(referee) {
    this.#referee = referee;
    this.#selected = Math.max(0, this.#game.digits.indexOf(0));
    return this.#play(() => {});
  }

  /**
   * Returns whether the key meant something.
   * @param {KeyboardEvent} event
   */
  press({ key, code, shiftKey, ctrlKey, metaKey }) {
    const letter = key.toLowerCase();
    // With Shift, the key is a symbol on most layouts, and a plain digit on those that need Shift.
    const digit = /^\d$/.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1];
    if (ctrlKey || metaKey) {
      if (letter !== "z" && letter !== "y") return false;
      find(letter === "z" && !shiftKey ? "#undo" : "#redo").click();
    } else if (key in ARROWS) {
      const [down, right] = ARROWS[key];
      this.#select(
        ((rowOf(this.#selected) + down) % 9) * 9 + ((columnOf(this.#selected) + right) % 9),
      );
    } else if (digit === "0" || key === "Backspace" || key === "Delete") {
      this.#erase([this.#selected]);
    } else if (digit) {
      this.#type(Number(digit), this.#pencil || (shiftKey && digit !== key));
    } else if (letter === "p" || letter === "h") {
      find(letter === "p" ? "#pencil" : "#hint").click();
    } else {
      return false;
    }
    return true;
  }

  /** @param {number} cell */
  #select(cell) {
    this.#selected = cell;
    this.#draw();
    this.#board.cells[cell].focus();
  }

  #togglePencil() {
    this.#pencil = !this.#pencil;
    this.#draw();
  }

  /**
   * @param {number} digit
   * @param {boolean} asMark
   */
  #type(digit, asMark) {
    return this.#play(() =>
      asMark
        ? this.#game.toggleMark(this.#selected, digit)
        : this.#game.enter(this.#selected, digit),
    );
  }

  /** @param {number[]} cells */
  #erase(cells) {
    return this.#play(() => this.#game.erase(cells));
  }

  /** @param {() => void} move */
  async #play(move) {
    move();
    this.#remark = undefined;
    saveGame(this.#game.state);
    this.#draw();
    await this.#referee.check();
    this.#draw();
  }

  /** @param {Promise<Remark | undefined>} request */
  async #consult(request) {
    const referee = this.#referee;
    const remark = await request;
    if (referee !== this.#referee) return;
    this.#remark = remark;
    this.#selected = remark?.cell ?? this.#selected;
    saveGame(this.#game.state);
    this.#draw();
  }

  // The clock runs only while the game is in sight and unfinished.
  #tick() {
    if (document.hidden || find("#game").hidden || this.#referee.solved) return;
    this.#game.state.seconds += 1;
    setText(find("#timer"), clockText(this.#game.state.seconds));
    if (document.hasFocus()) saveGame(this.#game.state); // an idle window must not overwrite one in use
  }

  #draw() {
    this.#drawBoard();
    this.#drawStanding();
    this.#drawControls();
  }

  #drawBoard() {
    const { digits, givens } = this.#game;
    const clashes = clashesIn(digits);
    const selected = this.#referee.solved ? undefined : this.#selected;
    this.#board.draw((cell) => ({
      digit: digits[cell],
      marks: this.#game.marksAt(cell),
      is: {
        given: givens[cell] !== 0,
        current: cell === this.#selected,
        near: selected !== undefined && PEERS_OF[selected].includes(cell),
        twin: selected !== undefined && digits[cell] !== 0 && digits[cell] === digits[selected],
        clash: clashes.includes(cell),
        mistake: this.#remark?.mistakes?.includes(cell) ?? false,
      },
    }));
    this.#board.cells.forEach((element, cell) => {
      element.tabIndex = cell === this.#selected ? 0 : -1;
      element.ariaSelected = String(cell === this.#selected);
    });
  }

  #drawStanding() {
    const { tone, text } = this.#referee.standing;
    const { origin, seconds } = this.#game.state;
    find("#game").className = `game ${tone}`;
    setText(find("#status"), STATUS[tone]);
    setText(find("#origin"), `${origin}, ${this.#game.givens.filter(Boolean).length} givens`);
    setText(find("#timer"), clockText(seconds));
    setText(find("#message"), (tone !== "solved" && this.#remark?.text) || text);
    find("#solve-givens").hidden = find("#drop-mistakes").hidden = !this.#remark?.offer;
  }

  #drawControls() {
    const { digits, state } = this.#game;
    this.#keys.forEach((key, i) => {
      const left = 9 - digits.filter((digit) => digit === i + 1).length;
      key.dataset.left = left > 0 ? String(left) : "";
      key.classList.toggle("spent", left <= 0);
    });
    find("#keypad").classList.toggle("pencil", this.#pencil);
    find("#pencil").ariaPressed = String(this.#pencil);
    const open = !this.#referee.solved && this.#referee.givens.solution !== undefined;
    const enabled = {
      undo: state.past.length > 0,
      redo: state.future.length > 0,
      clear: state.cells.some(Boolean),
      hint: open,
      solve: open,
    };
    for (const [id, on] of Object.entries(enabled)) find(`#${id}`).toggleAttribute("disabled", !on);
  }
}

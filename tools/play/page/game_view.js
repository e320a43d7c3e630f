// The game on the screen: draws it, and turns keys and taps into moves.
import { clockText, countOf, enable, find, letterOf, onClick, setText } from "./dom.js";
import { Game, freshGame } from "./game.js";
import { BLANK_GRID, CELLS } from "./grid.js";
import { Pad } from "./pad.js";
import { Referee } from "./referee.js";
import { Keeper } from "./saved.js";

const STATUS = { playing: "Playing", stuck: "Playing", invalid: "Invalid", solved: "Solved" };

export class GameView {
  game = new Game(freshGame(BLANK_GRID, ""));
  #referee = new Referee(this.game, { status: "multiple" });
  #keeper = new Keeper(this.game);
  #pencil = false;
  /** Whether a Hint or a Solve is on its way. */
  #asking = false;
  #pad = new Pad(find("#game"), "Sudoku board", {
    type: (digit, shifted) => this.#play(() => this.#type(digit, shifted)),
    undo: () => this.#play(() => this.game.undo()),
    redo: () => this.#play(() => this.game.redo()),
    draw: () => this.#draw(),
  });

  constructor() {
    /** @type {(selector: string, move: () => void) => void} */
    const onMove = (selector, move) => onClick(selector, () => this.#play(move));
    onMove("#clear", () => this.game.erase(CELLS));
    onMove("#restart", () => this.game.restart());
    onMove("#drop-mistakes", () => this.game.erase(this.#referee.mistakes));
    onMove("#solve-givens", () => this.game.fill(this.#referee.givens.solution ?? this.game.board));
    onClick("#pencil", () => this.#togglePencil());
    // The second half of a double click would replace a reason that nobody has read.
    onClick("#hint", ({ detail }) => detail < 2 && this.#consult(() => this.#referee.hint()));
    onClick("#solve", () => this.#consult(() => this.#referee.solve()));
    setInterval(() => this.#tick(), 1000);
    window.addEventListener("storage", () => this.#keeper.catchUp() && this.refresh());
  }

  /**
   * @param {import("./game.js").SavedGame} state
   * @param {import("./api.js").Verdict} givens
   */
  open(state, givens) {
    this.game = new Game(state);
    this.#referee = new Referee(this.game, givens);
    this.#keeper = new Keeper(this.game);
    this.#pad.selected = Math.max(0, this.game.digits.indexOf(0));
    return this.#play(() => {});
  }

  async refresh() {
    this.#draw();
    await this.#referee.check();
    this.#draw();
  }

  focus() {
    this.#pad.focus();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (this.#pad.press(event)) return true;
    const button = { p: "#pencil", h: "#hint" }[letterOf(event)];
    if (!button || event.ctrlKey || event.metaKey) return false;
    if (!event.repeat) find(button).click();
    return true;
  }

  #togglePencil() {
    this.#pencil = !this.#pencil;
    this.#draw();
  }

  /**
   * @param {number} digit
   * @param {boolean} shifted
   */
  #type(digit, shifted) {
    const cell = this.#pad.selected;
    if (digit === 0) this.game.erase([cell]);
    else if (this.#pencil || shifted) this.game.toggleMark(cell, digit);
    else this.game.enter(cell, digit);
  }

  /** @param {() => void} move */
  #play(move) {
    this.#keeper.change(move);
    return this.refresh();
  }

  /** @param {() => Promise<(() => number | void)>} request Gives a move, which may name a cell. */
  async #consult(request) {
    if (this.#asking) return;
    const { game } = this;
    const { board } = game;
    this.#asking = true;
    const move = await request().finally(() => (this.#asking = false));
    if (game !== this.game) return;
    await this.#play(() => {
      if (board === game.board) this.#pad.selected = move() ?? this.#pad.selected;
    });
  }

  // The clock runs only while the game is in sight and unfinished.
  #tick() {
    if (document.hidden || find("#game").hidden || this.game.solved) return;
    if (this.#keeper.tick()) this.refresh();
    setText(find("#timer"), clockText(this.game.state.seconds));
  }

  #draw() {
    const { solved } = this.game;
    const { mistakes } = this.#referee;
    this.#pad.draw(this.game, (look, cell) => ({
      ...look,
      is: {
        ...look.is,
        mistake: mistakes.includes(cell),
        ...(solved && { near: false, twin: false }),
      },
    }));
    this.#drawStanding();
    this.#drawControls();
  }

  #drawStanding() {
    const { tone, text } = this.#referee.standing;
    const { origin, seconds } = this.game.state;
    const givens = countOf(this.game.givens.filter(Boolean).length, "given");
    find("#game").className = `game ${tone}`;
    setText(find("#status"), STATUS[tone]);
    setText(find("#origin"), `${origin}, ${givens}`);
    setText(find("#timer"), clockText(seconds));
    setText(find("#message"), text);
    find("#offers").hidden = this.#referee.mistakes.length === 0;
  }

  #drawControls() {
    const { cells } = this.game.state;
    const open = !this.game.solved && this.#referee.givens.solution !== undefined;
    find("#game .keypad").classList.toggle("pencil", this.#pencil);
    find("#pencil").ariaPressed = String(this.#pencil);
    enable("#clear", cells.some(Boolean));
    enable("#hint", open);
    enable("#solve", open);
  }
}

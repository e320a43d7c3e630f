// The game on the screen: draws it, and turns keys and taps into moves.
import { NOTICEABLE_MS } from "./api.js";
import { clockText, enable, find, letterOf, onClick, setText } from "./dom.js";
import { Game, freshGame } from "./game.js";
import { BLANK_GRID, CELLS } from "./grid.js";
import { Hint } from "./hint.js";
import { HintView } from "./hint_view.js";
import { Keeper } from "./keeper.js";
import { ratingText, titleOf } from "./labels.js";
import { Pad, digitOf } from "./pad.js";
import { Referee } from "./referee.js";

const WAITING = "Waiting for the engine…";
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
    select: () => {
      if (!this.#hints.unfinished) this.#hints.close();
      this.#draw();
    },
  });
  #hints = new HintView({
    fill: ({ cell, digit, removed }) => {
      this.#pad.selected = cell;
      this.#keeper.change(() => this.game.enter(cell, digit, removed));
    },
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
    onClick("#hint", ({ detail }) => detail < 2 && this.#hint());
    onClick("#solve", () => this.#consult(() => this.#referee.solve()));
    setInterval(() => this.#tick(), 1000);
    window.addEventListener("storage", () => this.#catchUp());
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
    return this.#play(() => (this.game.state.rating = givens.rating));
  }

  /** The engine's, on the givens. */
  get verdict() {
    return this.#referee.givens;
  }

  /** What is on the screen, but no part of the saved game. */
  get snapshot() {
    const { board } = this.game;
    const { struck } = this.#referee;
    return {
      pencil: this.#pencil,
      selected: this.#pad.selected,
      board,
      struck,
      hint: this.#hints.hint,
    };
  }

  /** @param {GameView["snapshot"]} snapshot Of the same puzzle. Another tab may have played on. */
  restore({ pencil, selected, board, struck, hint }) {
    this.#pencil = pencil;
    this.#pad.selected = selected;
    this.#referee.struck = struck;
    if (hint && board === this.game.board)
      this.#hints.hint = Object.assign(new Hint(hint.board, hint.pages), hint);
    this.#draw();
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
    if ((!digitOf(event) && this.#hints.press(event)) || this.#pad.press(event)) return true;
    const button = { p: "#pencil", h: "#hint" }[letterOf(event)];
    if (!button || event.ctrlKey || event.metaKey) return false;
    if (!event.repeat) find(button).click();
    return true;
  }

  async #hint() {
    if (this.#hints.unfinished) this.#hints.next();
    else await this.#consult(() => this.#referee.hint((hint) => this.#hints.open(hint)));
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
    this.#hints.close();
    this.#keeper.change(move);
    return this.refresh();
  }

  /** @param {() => Promise<() => void>} request Gives a move, which lapses if the board changes. */
  async #consult(request) {
    if (this.#asking) return;
    const { game } = this;
    const { board } = game;
    this.#asking = true;
    const slow = setTimeout(() => setText(find("#message"), WAITING), NOTICEABLE_MS);
    const move = await request().finally(() => {
      this.#asking = false;
      clearTimeout(slow);
      this.#draw();
    });
    if (game === this.game && board === game.board) await this.#play(move);
  }

  /** Shows what another tab has played. */
  #catchUp() {
    const { board } = this.game;
    if (!this.#keeper.catchUp()) return;
    if (board !== this.game.board) this.#hints.close();
    this.refresh();
  }

  // The clock runs only while the game is in sight and unfinished.
  #tick() {
    if (document.hidden || find("#game").hidden || this.game.solved) return;
    this.#catchUp();
    this.#keeper.tick();
    setText(find("#timer"), clockText(this.game.state.seconds));
  }

  #draw() {
    const { solved } = this.game;
    const { mistakes } = this.#referee;
    /** @type {Parameters<Pad["draw"]>[1]} */
    const plain = (look, cell) => ({
      ...look,
      is: {
        ...look.is,
        mistake: mistakes.includes(cell),
        ...(solved && { near: false, twin: false }),
      },
    });
    this.#pad.draw(this.game, (!solved && this.#hints.hint?.looks) || plain);
    this.#hints.draw();
    this.#drawStanding();
    this.#drawControls();
  }

  #drawStanding() {
    const { tone, text } = this.#referee.standing;
    const { state } = this.game;
    const { caption } = this.#hints;
    find("#game").className = `game ${tone}`;
    setText(find("#status"), STATUS[tone]);
    setText(find("#origin"), caption?.step ?? titleOf(state));
    setText(find("#rating"), caption?.nesting ?? ratingText(this.verdict.rating));
    setText(find("#timer"), clockText(state.seconds));
    const reason = this.#hints.hint?.page.text;
    setText(find("#message"), reason && tone === "solved" ? `${reason} ${text}` : (reason ?? text));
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

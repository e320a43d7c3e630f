// The dialog that takes a puzzle as text. It keeps the text until a puzzle has come of it.
import { causeOf } from "./api.js";
import { dialogIsOpen, find, onClick } from "./dom.js";

/** Givens that were read, but cannot be played. */
export class BadGivens extends Error {
  /**
   * @param {string} cause
   * @param {string} givens
   */
  constructor(cause, givens) {
    super(cause);
    this.givens = givens;
  }
}

/**
 * @param {object} actions
 * @param {(text: string, signal: AbortSignal) => Promise<void>} actions.load Fails with the cause.
 * @param {(givens: string) => unknown} actions.correct
 * @param {() => void} actions.closed
 */
export function setUpPaste({ load, correct, closed }) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#paste-dialog"));
  const field = /** @type {HTMLTextAreaElement} */ (find("#paste-text"));
  let loading = new AbortController();
  let givens = "";

  /** @param {unknown} [error] */
  const show = (error, button = "Load") => {
    givens = error instanceof BadGivens ? error.givens : "";
    find("#paste-problem").textContent = error ? causeOf(error) : "";
    find("#paste-correct").hidden = givens === "";
    find("#paste-load").textContent = button;
  };
  const open = (text = field.value) => {
    field.value = text;
    show();
    dialog.showModal();
    field.select();
  };
  const close = () => {
    loading.abort();
    dialog.close();
    closed();
  };
  onClick("#paste", () => open());
  onClick("#paste-cancel", close);
  dialog.addEventListener("cancel", close);
  onClick("#paste-correct", () => {
    close();
    correct(givens);
  });
  document.addEventListener("paste", (event) => {
    if (dialogIsOpen() || event.target === find("#lab-event")) return;
    event.preventDefault();
    open(event.clipboardData?.getData("text"));
  });

  find("#paste-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    loading.abort();
    const { signal } = (loading = new AbortController());
    show(undefined, "Loading…");
    try {
      await load(field.value, signal);
      field.value = "";
      close();
    } catch (error) {
      if (!signal.aborted) show(error);
    }
  });
}

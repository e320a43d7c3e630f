// The dialog that takes a puzzle as text. The engine reads it, in any layout that `solve` reads.
import { causeOf } from "./api.js";
import { find, isForField, onClick } from "./dom.js";

/** @param {(text: string) => Promise<void>} load Fails with the cause if the text is no puzzle. */
export function setUpPaste(load) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#paste-dialog"));
  const field = /** @type {HTMLTextAreaElement} */ (find("#paste-text"));
  const problem = find("#paste-problem");

  /** @param {string} text */
  const open = (text) => {
    field.value = text;
    problem.textContent = "";
    dialog.showModal();
  };
  onClick("#paste", () => open(""));
  onClick("#paste-cancel", () => dialog.close());
  document.addEventListener("paste", (event) => {
    if (isForField(event)) return;
    event.preventDefault();
    open(event.clipboardData?.getData("text") ?? "");
  });

  find("#paste-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      await load(field.value);
      dialog.close();
    } catch (error) {
      problem.textContent = causeOf(error);
    }
  });
}

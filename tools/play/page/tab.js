// What one tab keeps across a reload, besides its address and the saved games.

/**
 * @typedef {object} TabState
 * @property {string} puzzle
 * @property {import("./game_view.js").GameView["snapshot"]} game
 * @property {import("./address.js").Place} [lab]
 */

// A page of another version finds nothing under its own key.
const KEY = "ninefold.tab.1";

/** @returns {TabState | undefined} */
export function recallTab() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {() => TabState | undefined} describe Is asked whenever the tab may be about to go. */
export function rememberTab(describe) {
  const store = () => {
    const state = describe();
    try {
      if (state) sessionStorage.setItem(KEY, JSON.stringify(state));
    } catch {
      // No move is at stake, and a browser that saves nothing has its notice already.
    }
  };
  window.addEventListener("pagehide", store);
  document.addEventListener("visibilitychange", store);
}

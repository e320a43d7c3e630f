// What a link holds: /?puzzle=530070…, then the view and what that view shows.

/**
 * @typedef {object} Place
 * @property {string} puzzle
 * @property {"game" | "lab" | "type" | "edit"} view Givens are typed afresh, or edited.
 * @property {string[]} [solvers] The lab's, left and right.
 * @property {import("./api.js").CountBy} [by] What the lab's clock counts.
 * @property {number} [count] How many it has counted.
 * @property {string} [givens] Those being typed or edited.
 */

const VIEWS = /** @type {const} */ (["lab", "type", "edit"]);

// Chat programs trim the dots from the end of a link, and leave zeros.
/** @param {string} grid */
const withZeros = (grid) => grid.replaceAll(".", "0");

/** @param {Place} place */
export function addressOf({ puzzle, view, solvers, by = "event", count, givens }) {
  const fields = {
    puzzle: withZeros(puzzle),
    view: view !== "game" && view,
    left: solvers?.[0],
    right: solvers?.[1],
    [by]: by === "event" ? count : String(count), // even 0 placements name the clock
    givens: givens && withZeros(givens),
  };
  const filled = Object.entries(fields).filter(([, value]) => value);
  return `?${filled.map((field) => field.join("=")).join("&")}`;
}

/**
 * The place that a query names, with its puzzle as text for the engine to read. `restored` counts
 * the blanks put back at the end of a link that was written with dots, as release 1 wrote them.
 * @param {string} search
 * @returns {{place: Place, restored: number} | undefined}
 */
export function readAddress(search) {
  const query = new URLSearchParams(search);
  const text = query.get("puzzle");
  if (text === null) return undefined;
  const trimmed = text.replace(/\.+$/, "");
  const puzzle = text.includes(".") && /^[.1-9]*$/.test(text) ? trimmed.padEnd(81, ".") : trimmed;
  const by = query.has("placement") ? "placement" : "event";
  /** @type {Place} */
  const place = {
    puzzle,
    view: VIEWS.find((view) => view === query.get("view")) ?? "game",
    solvers: [query.get("left") ?? "", query.get("right") ?? ""],
    by,
    count: Number.parseInt(query.get(by) ?? "") || 0,
    givens: /^\d{81}/.exec(query.get("givens") ?? "")?.[0].replaceAll("0", "."),
  };
  return { place, restored: Math.max(0, puzzle.length - text.length) };
}

/**
 * The query of the link in a line of text, if it has one.
 * @param {string} text
 */
export const linkIn = (text) => /^.*?(\?puzzle=[\w.&=%]*).*$/.exec(text.trim())?.[1];

// The engine, which does all generating and solving. The routes are in tools/play/routes.cc.

/**
 * @typedef {"unique" | "multiple" | "unsolvable" | "conflict"} Status
 * @typedef {{status: Status, solution?: string}} Verdict
 * @typedef {{cell: number, digit: number}} Placement
 * @typedef {{step: number, placements: number, rejections: number, path: Placement[]}} Position
 *   Where a search stands. Its path holds the placements not yet undone.
 * @typedef {{stride: number, low: number[], high: number[]}} Outline
 * @typedef {{solver: string, puzzle: string, from: Position}} Bookmarked
 *
 * @typedef {object} SearchEvent A line of `ninefold trace --format jsonl`.
 * @property {"select" | "reject" | "place" | "undo" | "solved"} event
 * @property {number} depth
 * @property {number} [row]
 * @property {number} [column]
 * @property {number} [digit]
 * @property {number[]} [candidates]
 * @property {"row" | "column" | "box"} [unit]
 * @property {number} [unit_number]
 * @property {number} [by_row]
 * @property {number} [by_column]
 *
 * @typedef {object} Routes The request and the reply of each.
 * @property {[{difficulty: string}, {puzzle: string}]} new
 * @property {[{text: string}, {puzzle: string, count: number}]} read
 * @property {[{board: string}, Verdict]} solve
 * @property {[{puzzle: string, board: string}, {cells: number[]}]} mistakes
 * @property {[{board: string}, {cell: number, digit: number, reason: string}]} hint
 * @property {[Bookmarked, {outline: Outline, bookmarks: Position[], end: Position, finished: boolean}]} survey
 * @property {[Bookmarked & {skip: number}, {start: Position, events: SearchEvent[]}]} events
 */

/**
 * @template {keyof Routes} R
 * @param {R} route
 * @param {Routes[R][0]} request
 * @returns {Promise<Routes[R][1]>}
 */
export async function ask(route, request) {
  const response = await fetch(`api/${route}`, {
    method: "POST",
    body: JSON.stringify(request),
  }).catch(() => {
    throw new Error("The engine does not answer. Is “ninefold play” still running?");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** @param {unknown} error */
export const causeOf = (error) => (error instanceof Error ? error.message : String(error));

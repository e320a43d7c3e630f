// The engine, which does all generating and solving. The routes are in tools/play/routes.cc.
import { notify, settle } from "./notices.js";

/**
 * @typedef {"unique" | "multiple" | "unsolvable" | "conflict"} Status
 * @typedef {{tier: string, score: number}} Rating As `ninefold rate` prints it.
 * @typedef {{status: Status, solution?: string, rating?: Rating}} Verdict
 * @typedef {"event" | "placement"} CountBy What the lab's clock counts.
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
 * @property {string} [solution]
 *
 * @typedef {object} HintPage See tools/play/hint.h.
 * @property {string} technique
 * @property {string} text
 * @property {number} depth
 * @property {number[]} cells
 * @property {number[]} units
 * @property {number} digits
 * @property {Placement[]} placed
 * @property {Placement[]} removed
 *
 * @typedef {object} Routes The request and the reply of each.
 * @property {[{difficulty: string}, {puzzle: string}]} new
 * @property {[{text: string}, {puzzle: string, count: number}]} read
 * @property {[{board: string, rate?: boolean}, Verdict]} solve
 * @property {[{puzzle: string, board: string}, {cells: number[]}]} mistakes
 * @property {[{board: string}, {pages: HintPage[]}]} hint
 * @property {[Bookmarked, {outline: Outline, bookmarks: Position[], end: Position, finished: boolean}]} survey
 * @property {[Bookmarked & {skip: number, by: CountBy}, {start: Position, events: SearchEvent[]}]} events
 */

/** A wait for the engine is shown once it has lasted this long. */
export const NOTICEABLE_MS = 300;
const PATIENCE_MS = 10_000;
const KNOCK_MS = 1500;

/** The engine has stopped, or hangs. */
export class NoAnswer extends Error {
  message = "The engine does not answer. Is “ninefold play” still running?";
}

/** @param {unknown} error */
export const isAbort = (error) => error instanceof DOMException && error.name === "AbortError";

/** @param {unknown} error */
export const causeOf = (error) => (error instanceof Error ? error.message : String(error));

let missing = false;
let returned = () => {};

/** @param {() => void} action */
export function whenEngineReturns(action) {
  returned = action;
}

/**
 * The reply, or nothing if none came in time.
 * @param {string} route
 * @param {object} request
 * @param {AbortSignal[]} signals
 */
async function post(route, request, ...signals) {
  try {
    const response = await fetch(`api/${route}`, {
      method: "POST",
      body: JSON.stringify(request),
      signal: AbortSignal.any([AbortSignal.timeout(PATIENCE_MS), ...signals]),
    });
    return { ok: response.ok, text: await response.text() };
  } catch {
    return undefined;
  }
}

async function awaitReturn() {
  missing = true;
  do await new Promise((wake) => setTimeout(wake, KNOCK_MS));
  while (!(await post("solve", { board: ".".repeat(81) })));
  missing = false;
  settle("engine");
  returned();
}

/**
 * @template {keyof Routes} R
 * @param {R} route
 * @param {Routes[R][0]} request
 * @param {AbortSignal} [signal] Once this aborts, the call can only fail.
 * @returns {Promise<Routes[R][1]>}
 */
export async function ask(route, request, signal = new AbortController().signal) {
  const reply = await post(route, request, signal);
  signal.throwIfAborted();
  if (!reply) {
    const error = new NoAnswer();
    notify("engine", error.message);
    if (!missing) awaitReturn();
    throw error;
  }
  settle("engine");
  if (!reply.ok) throw new Error(reply.text);
  settle("failure");
  return JSON.parse(reply.text);
}

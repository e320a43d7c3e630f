// The lab's words. Each variant has five steps, and an event is told as one to three beats, one
// for each step that it takes.
import { countOf } from "./dom.js";
import { cellName, clashText, parseGrid } from "./grid.js";
import { cellAt } from "./search.js";

/**
 * @typedef {import("./api.js").SearchEvent} SearchEvent
 * @typedef {import("./search.js").Search} Search
 *
 * @typedef {object} Beat
 * @property {number} step Which of the five is running, from 0; or -1.
 * @property {string} text
 * @property {"trial" | "passed" | "refused" | "undone"} [digit] How to draw the event's digit.
 * @property {boolean} [candidates] Whether to draw the event's candidates.
 *
 * @typedef {object} Variant
 * @property {string} summary
 * @property {boolean} masks
 * @property {string[]} steps
 * @property {(event: SearchEvent, cell: string) => Beat[]} tell For select, reject and place.
 */

const [FIND, TRY, CHECK, PLACE, UNDO] = [0, 1, 2, 3, 4];
const LAST_STEPS = ["Place it and recurse", "Undo"];

/** @param {number[]} digits */
const listOf = (digits) => new Intl.ListFormat("en-GB").format(digits.map(String));

/**
 * @param {SearchEvent} event
 * @param {string} cell
 * @returns {Beat}
 */
const placing = ({ digit, depth }, cell) => ({
  step: PLACE,
  text: `Place ${digit} in ${cell}, and recurse to depth ${depth}.`,
});

/** @type {Variant["tell"]} */
function tellReference(event, cell) {
  const { digit, unit, by_row: row, by_column: column } = event;
  if (event.event === "select")
    return [{ step: FIND, text: `Reading from the top left, the first empty cell is ${cell}.` }];
  /** @type {Beat} */
  const trying = { step: TRY, text: `Try ${digit} in ${cell}.`, digit: "trial" };
  if (event.event === "place") {
    return [
      trying,
      { step: CHECK, text: `There is no ${digit} in its row, column or box.`, digit: "passed" },
      placing(event, cell),
    ];
  }
  const last = digit === 9 ? " That was the last digit to try." : "";
  const text = `Its ${unit} already has ${digit}, in ${cellName(cellAt(row, column))}, so ${digit} is rejected.${last}`;
  return [trying, { step: CHECK, text, digit: "refused" }];
}

/** @type {Variant["tell"]} */
function tellBitmask(event, cell) {
  const { digit, candidates = [] } = event;
  if (event.event === "place") {
    return [
      {
        step: CHECK,
        text: `The lowest free digit not yet tried is ${digit}. It needs no check.`,
        digit: "passed",
      },
      placing(event, cell),
    ];
  }
  const text =
    candidates.length === 0
      ? "Together its three masks hold all nine digits: a dead end, seen without trying any."
      : `Its three masks leave ${listOf(candidates)} free. No other digit is ever tried.`;
  return [
    { step: FIND, text: `The next empty cell is ${cell}.` },
    { step: TRY, text, candidates: true },
  ];
}

/** @type {Variant["tell"]} */
function tellMrv(event, cell) {
  const { digit, candidates = [] } = event;
  const unit = `${event.unit} ${event.unit_number}`;
  if (event.event === "place") return [placing(event, cell)];
  if (event.event === "reject")
    return [
      {
        step: TRY,
        text: `There is no place left for ${digit} in ${unit}: a dead end, seen early.`,
      },
    ];
  /** @type {(step: number, text: string) => Beat[]} */
  const say = (step, text) => [{ step, text, candidates: true }];
  if (event.unit)
    return say(
      TRY,
      `In ${unit}, the only place for ${candidates[0]} is ${cell}. That is no guess.`,
    );
  if (candidates.length === 0)
    return say(FIND, `No digit fits in ${cell}: a dead end, seen early.`);
  if (candidates.length === 1)
    return say(FIND, `Only ${candidates[0]} fits in ${cell}. That is no guess.`);
  return say(
    CHECK,
    `No single is left, so guess where the candidates are fewest: ${listOf(candidates)} in ${cell}.`,
  );
}

/** @type {Record<string, Variant>} */
export const VARIANTS = {
  reference: {
    summary: "The lesson as taught: every digit, in every cell, in order.",
    masks: false,
    steps: ["Find the first empty cell", "Try a digit", "Check row, column and box", ...LAST_STEPS],
    tell: tellReference,
  },
  bitmask: {
    summary: "The same search, but masks say at once which digits are free.",
    masks: true,
    steps: [
      "Take the next empty cell",
      "Combine its three masks",
      "Take the lowest free digit",
      ...LAST_STEPS,
    ],
    tell: tellBitmask,
  },
  mrv: {
    summary: "A better order: forced moves first, and the safest guess last.",
    masks: true,
    steps: [
      "Find a cell with one candidate",
      "Or a digit with one place",
      "Or the fewest candidates",
      ...LAST_STEPS,
    ],
    tell: tellMrv,
  },
};

/**
 * @param {Search} search
 * @param {import("./search.js").Frame} frame
 * @returns {Beat[]}
 */
export function beatsOf({ solver, puzzle, finished, end }, { event, after }) {
  if (event?.event === "solved") {
    const effort = `${countOf(after.step, "event")} and ${countOf(after.placements, "placement")}`;
    return [{ step: -1, text: `No cell is empty. Solved, after ${effort}.` }];
  }
  if (end.step === 0)
    return [
      {
        step: -1,
        text: `The givens clash, so there is nothing to search. ${clashText(parseGrid(puzzle))}`,
      },
    ];
  if (!event)
    return [
      { step: -1, text: "Press Step or Play to start the search, or pick a moment in the plot." },
    ];

  const cell = cellName(cellAt(event.row, event.column));
  /** @type {Beat[]} */
  const beats =
    event.event === "undo"
      ? [
          {
            step: UNDO,
            text: `Nothing works after ${event.digit} in ${cell}, so take it back.`,
            digit: "undone",
          },
        ]
      : VARIANTS[solver].tell(event, cell);
  if (finished && after.step === end.step)
    beats[beats.length - 1].text += " Nothing is left to try: there is no solution.";
  return beats;
}

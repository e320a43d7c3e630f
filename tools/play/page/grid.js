// The shape of the board, and its one rule. A grid is 81 digits in row order, with 0 for a blank.

export const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const BLANK_GRID = ".".repeat(81);

/** @param {number} cell */
export const rowOf = (cell) => Math.floor(cell / 9);
/** @param {number} cell */
export const columnOf = (cell) => cell % 9;
/** @param {number} cell */
export const boxOf = (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);

/** Units 0 to 8 are the rows, 9 to 17 the columns and 18 to 26 the boxes. */
export const UNITS_OF = CELLS.map((cell) => [rowOf(cell), 9 + columnOf(cell), 18 + boxOf(cell)]);

export const PEERS_OF = CELLS.map((a) =>
  CELLS.filter((b) => a !== b && UNITS_OF[a].some((unit) => UNITS_OF[b].includes(unit))),
);

/** @param {number} digit A blank gives the empty set. */
export const digitBit = (digit) => (1 << digit) >> 1;

/** @param {string} text */
export const parseGrid = (text) => Array.from(text, (cell) => (cell === "." ? 0 : Number(cell)));
/** @param {number[]} grid */
export const gridText = (grid) => grid.map((digit) => digit || ".").join("");

/** @param {number} cell */
export const cellName = (cell) => `row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`;
/** @param {number} unit */
export const unitName = (unit) =>
  `${["row", "column", "box"][Math.floor(unit / 9)]} ${(unit % 9) + 1}`;

/**
 * The cells whose digit stands twice in a row, column or box.
 * @param {number[]} grid
 */
export const clashesIn = (grid) =>
  CELLS.filter(
    (cell) => grid[cell] !== 0 && PEERS_OF[cell].some((peer) => grid[peer] === grid[cell]),
  );

/**
 * A sentence that names the first clash, if there is one.
 * @param {number[]} grid
 */
export function clashText(grid) {
  const clashes = clashesIn(grid);
  const [a] = clashes;
  const b = clashes.find((cell) => grid[cell] === grid[a] && PEERS_OF[a].includes(cell));
  if (b === undefined) return undefined;
  const [unit] = UNITS_OF[a].filter((unit) => UNITS_OF[b].includes(unit));
  const more = clashes.length > 2 ? " Other digits clash too." : "";
  return `There are two ${grid[a]}s in ${unitName(unit)}: at ${cellName(a)} and at ${cellName(b)}.${more}`;
}

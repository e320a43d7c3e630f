// The lab's words on the puzzle, and on how its two searches differ.
import { countOf, formatNumber } from "./dom.js";
import { VARIANTS } from "./narration.js";

/** What the engine knows before either search starts. @type {Record<import("./api.js").Status, string>} */
export const VERDICTS = {
  unique: "This puzzle has exactly one solution.",
  multiple: "This puzzle has several solutions, and each solver stops at its first.",
  unsolvable: "This puzzle has no solution, so each search ends with every digit taken back.",
  conflict: "The givens clash, so this puzzle has no solution.",
};

/** @param {number[]} cells Those in which two solutions differ. */
export const tellDifference = (cells) =>
  `Solved. These two of its several solutions differ in the ${cells.length} shaded cells.`;

/**
 * Why two searches differ, with their figures once those are final.
 * @param {import("./search.js").Search[]} searches
 * @param {import("./api.js").Status} status
 */
export function compare(searches, status) {
  const order = Object.keys(VARIANTS);
  const [plain, other] = searches.toSorted(
    (a, b) => order.indexOf(a.solver) - order.indexOf(b.solver),
  );
  if (plain.solver === other.solver) return "Choose two different solvers to compare them.";
  if (searches.some(({ end }) => end.step === 0)) return "";
  const open = searches.filter(({ finished }) => !finished).map(({ solver }) => solver);
  if (open.length > 0) {
    const advice =
      status === "unsolvable"
        ? "There is no solution to wait for, and a search can take very long to find that out."
        : "Press End to run both searches through.";
    return `The totals cannot be compared until ${open.join(" and ")} ${open.length > 1 ? "have" : "has"} finished. ${advice}`;
  }
  if (other.solver === "bitmask")
    return `Both place the same digits in the same order, as counting by Placement shows. But reference also tries and rejects ${countOf(plain.end.rejections, "digit")}, which the masks rule out at a glance.`;
  const [inOrder, byChoice] = [plain, other].map(({ end }) => end.placements);
  const first = `${plain.solver} makes ${countOf(inOrder, "placement")}`;
  const second = `Going wherever the choice is smallest, mrv makes ${formatNumber(byChoice)}`;
  if (byChoice < inOrder)
    return `In reading order, a wrong digit may show only much later, and ${first}. ${second}.`;
  if (byChoice === inOrder) return `The order makes no difference here: ${first}. So does mrv.`;
  return `Reading order wins on this puzzle: ${first}. ${second}. That rule helps on most puzzles, but not on all.`;
}

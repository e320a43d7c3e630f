// The lab's words on how its two searches differ.
import { countOf, formatNumber } from "./dom.js";
import { VARIANTS } from "./narration.js";

/** @param {number[]} cells Those in which two solutions differ. */
export const tellDifference = (cells) =>
  `Solved, but this puzzle has several solutions, and each solver stops at its first. These two differ in the ${cells.length} shaded cells.`;

/**
 * Why two searches differ, with their figures once those are final.
 * @param {import("./search.js").Search[]} searches
 */
export function compare(searches) {
  const order = Object.keys(VARIANTS);
  const [plain, better] = searches.toSorted(
    (a, b) => order.indexOf(a.solver) - order.indexOf(b.solver),
  );
  if (plain.solver === better.solver) return "Choose two different solvers to compare them.";
  if (searches.some(({ end }) => end.step === 0)) return "";
  const open = searches.filter(({ finished }) => !finished).map(({ solver }) => solver);
  if (open.length > 0)
    return `The totals cannot be compared until ${open.join(" and ")} ${open.length > 1 ? "have" : "has"} finished. Press End to run both searches through.`;
  if (better.solver === "bitmask")
    return `Both place the same digits in the same order, so their plots have one shape. But reference also tries and rejects ${countOf(plain.end.rejections, "digit")}, which the masks rule out at a glance.`;
  return `In reading order, a wrong digit may show only much later, and ${plain.solver} makes ${countOf(plain.end.placements, "placement")}. Going wherever the choice is smallest, mrv makes ${formatNumber(better.end.placements)}.`;
}

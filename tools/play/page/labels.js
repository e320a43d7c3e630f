// How a game is described, beside its board and in the list of saved games.
import { countOf, formatNumber } from "./dom.js";

/** The tiers of `ninefold rate`. @type {Record<string, string>} */
const NEEDS = {
  singles: "only singles",
  locked: "locked digits",
  subsets: "subsets",
  fish: "a fish",
  guess: "wings or trials",
};

/** @param {import("./game.js").SavedGame} game */
export const titleOf = ({ origin, puzzle }) =>
  `${origin}, ${countOf(puzzle.replaceAll(".", "").length, "given")}`;

/** @param {import("./api.js").Rating} [rating] Only a puzzle with one solution has one. */
export const ratingText = (rating) =>
  rating ? `Rated ${formatNumber(rating.score)}: ${NEEDS[rating.tier]}` : "";

// The depth of a search over time. Each plot spans its own search, however long that is.
import { countOf, find } from "./dom.js";

/** @typedef {import("./search.js").Search} Search */

const WIDTH = 1000;
const HEIGHT = 100;

/**
 * The least and greatest depth at each whole x that has events.
 * @param {Search} search
 */
function columnsOf({ legs, end }) {
  const columns = [{ x: 0, low: 0, high: 0 }];
  for (const { first, stride, low, high } of legs) {
    low.forEach((_, i) => {
      const x = Math.min(WIDTH, Math.round(((first + (i + 1) * stride) / end.step) * WIDTH));
      if (columns[columns.length - 1].x !== x) columns.push({ x, low: low[i], high: high[i] });
      const column = columns[columns.length - 1];
      column.low = Math.min(column.low, low[i]);
      column.high = Math.max(column.high, high[i]);
    });
  }
  return columns;
}

export class Plot {
  #figure;
  #events = 0;
  /** @type {Search | undefined} */
  #search;

  /**
   * @param {Element} figure
   * @param {(share: number) => void} seek Is told how far along a click was, from 0 to 1.
   */
  constructor(figure, seek) {
    this.#figure = figure;
    const picture = find("svg", figure);
    picture.addEventListener("click", ({ clientX }) => {
      const { left, width } = picture.getBoundingClientRect();
      seek((clientX - left) / width);
    });
  }

  /**
   * @param {Search} search
   * @param {number} step
   */
  draw(search, step) {
    if (search !== this.#search || search.end.step !== this.#events) this.#drawCurve(search);
    const x = (step / Math.max(1, this.#events)) * WIDTH;
    find(".ahead", this.#figure).setAttribute("x", String(x));
    find(".now", this.#figure).setAttribute("d", `M${x},0V${HEIGHT}`);
  }

  /** @param {Search} search */
  #drawCurve(search) {
    this.#search = search;
    this.#events = search.end.step;
    const blanks = search.puzzle.split(".").length - 1;
    /** @type {(x: number, depth: number) => string} */
    const point = (x, depth) =>
      `${x},${(HEIGHT - (depth / Math.max(1, blanks)) * (HEIGHT - 1)).toFixed(1)}`;
    const columns = columnsOf(search);
    const tops = columns.map(({ x, high }) => point(x, high));
    const bottoms = columns.map(({ x, low }) => point(x, low)).reverse();
    find(".area", this.#figure).setAttribute("d", `M${tops.join(" ")}V${HEIGHT}H0Z`);
    find(".curve", this.#figure).setAttribute("d", `M${[...tops, ...bottoms].join(" ")}Z`);
    find(".scale", this.#figure).textContent = `Depth over time, from 0 to ${blanks}`;
    find(".total", this.#figure).textContent =
      countOf(this.#events, "event") + (search.finished ? "" : " so far");
  }
}

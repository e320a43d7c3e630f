// Small helpers for the document. Text only ever goes in through textContent.

/**
 * The element that matches, which must exist.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {T}
 */
export function find(selector, root = document) {
  const element = root.querySelector(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return /** @type {T} */ (element);
}

/**
 * Appends a new element to `parent`.
 * @param {Element} parent
 * @param {string} tag
 */
export function add(parent, tag, className = "", text = "") {
  const element = parent.appendChild(document.createElement(tag));
  element.className = className;
  element.textContent = text;
  return element;
}

/**
 * Leaves equal text alone, so that a screen reader does not announce it again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {string} selector
 * @param {(event: MouseEvent) => unknown} action
 */
export function onClick(selector, action) {
  find(selector).addEventListener("click", action);
}

/**
 * @param {string} selector
 * @param {boolean} on
 */
export function enable(selector, on) {
  find(selector).toggleAttribute("disabled", !on);
}

export const dialogIsOpen = () => document.querySelector("dialog[open]") !== null;

/**
 * The letter of a shortcut. On a keyboard of another alphabet, it goes by the place of the key.
 * @param {KeyboardEvent} event
 */
export function letterOf({ key, code }) {
  return (/^[ -~]$/.test(key) ? key : (/^Key(.)$/.exec(code)?.[1] ?? "")).toLowerCase();
}

/** @param {number} number */
export const formatNumber = (number) => number.toLocaleString("en-US");

/**
 * Such as "1 event" or "4,208 events".
 * @param {number} number
 * @param {string} noun
 */
export const countOf = (number, noun) =>
  `${formatNumber(number)} ${noun}${number === 1 ? "" : "s"}`;

/** @param {number} seconds */
export function clockText(seconds) {
  const two = (/** @type {number} */ part) => String(Math.floor(part) % 60).padStart(2, "0");
  const lead =
    seconds < 3600
      ? Math.floor(seconds / 60)
      : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  return `${lead}:${two(seconds)}`;
}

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
 * @param {() => unknown} action
 */
export function onClick(selector, action) {
  find(selector).addEventListener("click", action);
}

/**
 * Shows a message above the views. An empty one hides it.
 * @param {string} text
 */
export function notify(text) {
  find("#notice-text").textContent = text;
  find("#notice").hidden = text === "";
}

/**
 * Whether a key or a paste is meant for a form field or the dialog.
 * @param {Event} event
 */
export function isForField({ target }) {
  return target instanceof Element && target.closest("input, select, dialog") !== null;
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

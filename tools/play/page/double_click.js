// Keeps the second half of a double click, or of a double tap, off whatever the first half brought
// under the pointer: another view, a dialog, or the next row of a list.

// Not every browser counts taps, so two that are this close in time and place are a pair too.
const PAIR_MS = 500;
const PAIR_PIXELS = 12;

/** The last click of a pointer. @type {{control: Element, x: number, y: number, time: number} | undefined} */
let first;

/** @param {MouseEvent} event */
function isStray({ detail, clientX, clientY, timeStamp }) {
  if (!first || detail === 0) return false;
  const { control, x, y, time } = first;
  const close = timeStamp - time < PAIR_MS && Math.hypot(clientX - x, clientY - y) < PAIR_PIXELS;
  return (detail > 1 || close) && !control.contains(document.elementFromPoint(x, y));
}

/** @param {MouseEvent} event */
function screen(event) {
  const { type, detail, target, clientX: x, clientY: y, timeStamp: time } = event;
  if (isStray(event)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (type === "click") {
    const control = detail > 0 && target instanceof Element && target.closest("button");
    first = control ? { control, x, y, time } : undefined;
  }
}

export function guardDoubleClicks() {
  // The press counts too: it would focus a button or open a menu.
  window.addEventListener("mousedown", screen, { capture: true });
  window.addEventListener("click", screen, { capture: true });
}

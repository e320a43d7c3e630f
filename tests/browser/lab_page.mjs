// What the tests do to the lab, and read from it.
import { CLASSIC, reads } from "./harness.mjs";

// Wikipedia's puzzle against brute force.
export const HOSTILE =
  "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

export const eventNumber = (page) => () => page.inputValue("#lab-event");
export const state = (page, text) => reads(page.locator("#lab-state p"), text);
export const running = (panel, text) => reads(panel.locator(".steps [aria-current=true]"), text);

export async function open(page, puzzle = CLASSIC) {
  await page.goto(`/?puzzle=${puzzle}&view=lab`);
  await reads(page.locator("#lab-total"), /\d/);
  return page.locator(".panel").all();
}

export async function goTo(page, number) {
  await page.fill("#lab-event", String(number));
  await page.keyboard.press("Enter");
}

// What the tests do to the game, and read from it.
import { CLASSIC, boardIn, cellsIn, reads, sees } from "./harness.mjs";

export const cell = (page, i) => page.locator("#game .cell").nth(i);
export const board = (page) => boardIn(page.locator("#game"));
export const cells = (page, name) => cellsIn(page.locator("#game"), name);
export const status = (page, text) => reads(page.locator("#status"), text);
export const message = (page, text) => reads(page.locator("#message"), text);
export const withThird = (digit) => `53${digit}${CLASSIC.slice(3)}`;

export async function open(page, puzzle = CLASSIC) {
  await page.goto(`/?puzzle=${puzzle}`);
  await sees(board(page), puzzle);
}

export async function enter(page, i, key) {
  await cell(page, i).click();
  await page.keyboard.press(key);
}

export async function paste(page, text) {
  await page.click("#paste");
  await page.fill("#paste-text", text);
  await page.getByRole("button", { name: "Load" }).click();
}

export const notices = (page, texts) =>
  sees(async () => (await page.locator("#notices p").allTextContents()).join("\n"), texts);

/** Puts text into the browser's store, and opens the page on it. */
export async function openStored(page, games, address = "/", clocks = "null") {
  await page.goto("/icon.svg");
  const stored = { "ninefold.games": games, "ninefold.clocks": clocks };
  await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
  await page.goto(address);
}

export const savedRows = (page, count) => sees(() => page.locator("#saved-list li").count(), count);

/** Changes one given through Edit givens. */
export async function correct(page, i, key) {
  await page.click("#edit");
  await page.locator("#editor .cell").nth(i).click();
  await page.keyboard.press(key);
  await page.click("#editor-play");
  await page.locator("#game").waitFor();
}

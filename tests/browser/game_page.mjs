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
export async function openStored(page, text, address = "/") {
  await page.goto("/icon.svg");
  await page.evaluate((text) => localStorage.setItem("ninefold.games", text), text);
  await page.goto(address);
}

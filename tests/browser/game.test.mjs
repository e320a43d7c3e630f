import assert from "node:assert/strict";
import { CLASSIC, PHONE, SOLUTION, boardIn, cellsIn, pageTest, reads, sees } from "./harness.mjs";

const cell = (page, i) => page.locator("#game .cell").nth(i);
const board = (page) => boardIn(page.locator("#game"));
const cells = (page, name) => cellsIn(page.locator("#game"), name);
const status = (page, text) => reads(page.locator("#status"), text);
const message = (page, text) => reads(page.locator("#message"), text);
const withThird = (digit) => `53${digit}${CLASSIC.slice(3)}`;

async function open(page, puzzle = CLASSIC) {
  await page.goto(`/?puzzle=${puzzle}`);
  await sees(board(page), puzzle);
}

async function enter(page, i, key) {
  await cell(page, i).click();
  await page.keyboard.press(key);
}

async function paste(page, text) {
  await page.click("#paste");
  await page.fill("#paste-text", text);
  await page.getByRole("button", { name: "Load" }).click();
}

pageTest("a game is played to the end with the keyboard", async (page) => {
  await open(page);
  await status(page, "Playing");
  await cell(page, 0).click();
  for (let i = 0; i < 81; i++) {
    await page.keyboard.press(CLASSIC[i] === "." ? SOLUTION[i] : "9"); // givens ignore it
    await page.keyboard.press("ArrowRight");
    if (i % 9 === 8) await page.keyboard.press("ArrowDown");
  }
  await sees(board(page), SOLUTION);
  await status(page, "Solved");
  await message(page, /with no hints/);
  const weight = (i) => cell(page, i).evaluate((element) => getComputedStyle(element).fontWeight);
  assert.deepEqual([await weight(0), await weight(2)], ["700", "400"]);
});

pageTest("a clash rings every cell in it, until it is erased", async (page) => {
  await open(page);
  await enter(page, 3, "8");
  await sees(cells(page, "clash"), [3, 39]);
  await status(page, "Invalid");
  assert.equal(await cell(page, 39).getAttribute("aria-invalid"), "true");
  assert.equal(
    await cell(page, 39).evaluate((e) => getComputedStyle(e, "::after").borderStyle),
    "solid",
  );
  await page.keyboard.press("Backspace");
  await sees(cells(page, "clash"), []);
  await status(page, "Playing");
});

pageTest("a dead end is announced, and Solve offers to start from the givens", async (page) => {
  await open(page);
  await enter(page, 2, "1");
  await message(page, /break no rule, yet they leave no solution/);
  await page.click("#solve");
  await message(page, /the 1 in row 1, column 3 is wrong/);
  assert.equal(await board(page)(), withThird(1));
  await page.click("#solve-givens");
  await sees(board(page), SOLUTION);
  await message(page, /engine’s help/);
});

pageTest("Solve continues from the player's entries", async (page) => {
  await open(page, ".".repeat(81));
  await message(page, /several solutions/);
  await enter(page, 0, "9");
  await page.click("#solve");
  await sees(board(page), /^912345678\d{72}$/);
});

pageTest("a hint points out mistakes, and then makes a right move", async (page) => {
  await open(page);
  await enter(page, 2, "1");
  await page.keyboard.press("h");
  await sees(cells(page, "mistake"), [2]);
  await page.click("#drop-mistakes");
  await page.click("#hint");
  await message(page, /Only 5 fits in row 5, column 5/);
  assert.equal((await board(page)())[40], SOLUTION[40]);
});

pageTest("undo and redo cover entries, pencil marks and Clear", async (page) => {
  await open(page);
  await enter(page, 10, "Shift+Digit4");
  await page.keyboard.press("p");
  await page.keyboard.press("7");
  await page.keyboard.press("p");
  await reads(cell(page, 10), "47");
  await enter(page, 2, "4");
  await reads(cell(page, 10), "7");
  await page.click("#clear");
  await sees(board(page), CLASSIC);
  await page.click("#undo");
  await sees(board(page), withThird(4));
  await page.keyboard.press("Control+z");
  await reads(cell(page, 10), "47");
  await page.click("#redo");
  await sees(board(page), withThird(4));
});

pageTest(
  "a reload keeps the game, its clock and its moves, also past a shared one",
  async (page) => {
    await page.clock.install();
    await open(page);
    await page.clock.runFor(61_000);
    await enter(page, 2, "4");
    await page.reload();
    await sees(board(page), withThird(4));
    await reads(page.locator("#timer"), /^[1-9]:\d\d$/);
    await open(page, `.${SOLUTION.slice(1)}`);
    await page.goBack();
    await sees(board(page), withThird(4));
    await page.click("#undo");
    await sees(board(page), CLASSIC);
  },
);

pageTest("version 1 of the saved form opens, and a newer one is left untouched", async (page) => {
  const store = async (text) => {
    await page.goto("/icon.svg");
    await page.evaluate((text) => localStorage.setItem("ninefold.games", text), text);
    await page.goto("/");
  };
  const game = {
    puzzle: CLASSIC,
    origin: "easy",
    cells: Array(81).fill(0).fill(4, 2, 3),
    past: [[[2, 0, 4]]],
    future: [],
    seconds: 5,
    hints: 0,
    assisted: false,
  };
  await store(JSON.stringify({ version: 1, games: [game, { puzzle: "broken" }] }));
  await sees(board(page), withThird(4));
  await reads(page.locator("#notice-text"), /could not be read/);

  await store('{"version":2}');
  await status(page, "Playing");
  await reads(page.locator("#notice-text"), /newer Ninefold/);
  assert.equal(await page.evaluate(() => localStorage.getItem("ninefold.games")), '{"version":2}');
});

pageTest(
  "a new game goes into the address, which Share copies",
  async (page) => {
    await open(page);
    await page.click("#new-hard");
    await reads(page.locator("#origin"), /^hard, 2[1-6] givens$/);
    await page.click("#share");
    await reads(page.locator("#share"), "Copied");
    const copied = new URL(await page.evaluate(() => navigator.clipboard.readText()));
    assert.equal(copied.searchParams.get("puzzle"), await board(page)());
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

pageTest("a pasted grid opens, and other pasted text stays text", async (page) => {
  await page.goto("/?puzzle=<b>bold</b>");
  await reads(page.locator("#notice-text"), /could not be opened/);
  await paste(page, `<img src=x>${CLASSIC.slice(0, 75)}`);
  await reads(page.locator("#paste-problem"), /./);
  assert.equal(await page.locator("b, img[src=x]").count(), 0);
  await page.click("#paste-cancel");
  await paste(page, CLASSIC.replaceAll(".", "0").replace(/./g, "$& ").replace(/.{18}/g, "$&\n"));
  await sees(board(page), CLASSIC);
  await paste(page, withThird(1));
  await status(page, "Invalid");
  await message(page, /givens break no rule, yet this puzzle has no solution/);
});

pageTest("an engine that has stopped is reported, and the move is kept", async (page, faults) => {
  await open(page);
  await page.route("**/api/*", (route) => route.abort());
  await enter(page, 2, "4");
  await reads(page.locator("#notice-text"), /does not answer/);
  await sees(board(page), withThird(4));
  await sees(() => faults.splice(0).join(), /does not answer/);
});

pageTest(
  "a phone plays by touch, and neither view scrolls sideways",
  async (page) => {
    await open(page);
    await cell(page, 2).tap();
    await page.getByRole("button", { name: "4", exact: true }).tap();
    await sees(board(page), withThird(4));
    await page.tap("#erase");
    await sees(board(page), CLASSIC);
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    assert.equal(await width(), PHONE.viewport.width);
    await page.tap("#show-lab");
    await reads(page.locator("#lab-total"), /\d/);
    assert.equal(await width(), PHONE.viewport.width);
  },
  PHONE,
);

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  board,
  cell,
  enter,
  message,
  notices,
  open,
  openStored,
  status,
  withThird,
} from "./game_page.mjs";
import { CLASSIC, SOLUTION, pageTest, reads, sees, stopClock } from "./harness.mjs";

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

pageTest("an older tab overwrites neither the moves nor the time of a newer one", async (page) => {
  await stopClock(page);
  // A tab that the browser has frozen hears of no change.
  await page.addInitScript(() => addEventListener("storage", (e) => e.stopImmediatePropagation()));
  await open(page);
  await enter(page, 2, "4");
  const second = await page.context().newPage();
  await second.goto(page.url());
  await sees(board(second), withThird(4));
  for (const i of [3, 5, 6, 7, 8, 10, 11, 15, 16, 17]) await enter(second, i, SOLUTION[i]);
  const eleven = SOLUTION.slice(0, 18) + CLASSIC.slice(18);
  await sees(
    () => page.evaluate(() => JSON.parse(localStorage["ninefold.games"]).games[0].past.length),
    11,
  );
  await page.clock.runFor(3000);
  await page.reload();
  await sees(board(page), eleven);
  await reads(page.locator("#timer"), /^0:0[3-6]$/);

  await enter(page, 18, "1");
  await sees(board(second), SOLUTION.slice(0, 19) + CLASSIC.slice(19));
});

pageTest(
  "a saved game is resumed from the list, with its time even if it has no moves",
  async (page) => {
    await stopClock(page);
    await open(page);
    await page.clock.runFor(7000);
    await page.click("#new-easy");
    await reads(page.locator("#origin"), /^easy/);
    await page.reload();
    await reads(page.locator("#origin"), /^easy/);
    await page.click("#saved");
    await page.getByRole("button", { name: "shared, 30 givens 51 cells to go 0:07" }).click();
    await sees(board(page), CLASSIC);
    await reads(page.locator("#timer"), "0:07");
  },
);

pageTest("Restart empties the board and the timer, and Undo takes it back", async (page) => {
  await stopClock(page);
  await open(page);
  await enter(page, 2, "4");
  await page.clock.runFor(5000);
  await page.click("#restart");
  await page.click("#undo");
  await sees(board(page), withThird(4));
  await reads(page.locator("#timer"), "0:05");
  await page.click("#restart");
  await page.reload();
  await sees(board(page), CLASSIC);
  await reads(page.locator("#timer"), "0:00");
});

// The file is what release 1 left in Chromium's localStorage after these two games.
const RELEASE_1 = readFileSync(new URL("saved_by_release_1.json", import.meta.url), "utf8");

pageTest("the games that release 1 saved open whole", async (page) => {
  await stopClock(page);
  await openStored(page, RELEASE_1);
  await sees(board(page), `${withThird(4).slice(0, 40)}5${CLASSIC.slice(41)}`);
  await reads(page.locator("#origin"), "pasted, 30 givens");
  await reads(page.locator("#timer"), "3:22");
  await reads(cell(page, 10), "7");
  await reads(cell(page, 11), "2");
  await notices(page, "");
  assert.equal(await page.evaluate(() => localStorage["ninefold.games"]), RELEASE_1);
  await page.click("#redo");
  await reads(cell(page, 3), "6");
  for (let move = 0; move < 3; move++) await page.click("#undo");
  await sees(board(page), CLASSIC);
  await reads(cell(page, 10), "47");

  await page.click("#saved");
  await page.getByRole("button", { name: /hard.*Solved/ }).click();
  await message(page, "Solved in 0:13, with the engine’s help.");
});

pageTest("a new game pushes out none of twenty that were played", async (page) => {
  const [game] = JSON.parse(RELEASE_1).games;
  const games = Array.from({ length: 20 }, (_, i) => ({
    ...game,
    puzzle: SOLUTION.slice(60 + i).padStart(81, "."),
  }));
  await openStored(page, JSON.stringify({ version: 1, games }), `/?puzzle=${CLASSIC}`);
  await sees(board(page), CLASSIC);
  await page.click("#saved");
  await sees(() => page.locator("#saved-list li").count(), 21);
});

pageTest("a damaged save is reported, and a newer one is left untouched", async (page) => {
  await openStored(page, RELEASE_1.replace('"hard"', "null"));
  await reads(page.locator("#origin"), /^pasted/);
  await notices(page, /could not be read/);

  await openStored(page, '{"version":2}');
  await status(page, "Playing");
  await notices(page, /newer Ninefold/);
  assert.equal(await page.evaluate(() => localStorage["ninefold.games"]), '{"version":2}');
});

pageTest("a browser that refuses to save is reported, and the game goes on", async (page) => {
  await open(page);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await enter(page, 2, "4");
  await enter(page, 3, "6");
  await notices(page, /does not let the page save/);
  await sees(board(page), `5346${CLASSIC.slice(4)}`);
});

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
  savedRows,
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
    await page.getByRole("button", { name: "shared, 30 givens 51 cells to go · 0:07" }).click();
    await sees(board(page), CLASSIC);
    await reads(page.locator("#timer"), "0:07");
  },
);

pageTest(
  "Restart is a move like any other, which empties the board and the timer",
  async (page) => {
    await stopClock(page);
    await open(page);
    await enter(page, 2, "4");
    await page.clock.runFor(5000);
    await page.click("#restart");
    await page.reload();
    await sees(board(page), CLASSIC);
    await reads(page.locator("#timer"), "0:00");
    await enter(page, 3, "6");
    await page.clock.runFor(2000);
    for (let move = 0; move < 2; move++) await page.click("#undo");
    await sees(board(page), withThird(4));
    await reads(page.locator("#timer"), "0:07");
    await page.click("#redo");
    await sees(board(page), CLASSIC);
    await reads(page.locator("#timer"), "0:00");
  },
);

const fixture = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

/** Checks that the store still holds every field of each game of version 1. */
async function keepsWhole(page, games) {
  const stored = await page.evaluate(() => JSON.parse(localStorage["ninefold.games"]));
  const bare = (moves) => moves.map(({ changes }) => changes);
  const kept = stored.games.map((game) => {
    const fields = Object.entries(game).filter(([name]) => name !== "date" && name !== "rating");
    return { ...Object.fromEntries(fields), past: bare(game.past), future: bare(game.future) };
  });
  assert.deepEqual(kept, games);
}

// The file is what release 1 left in Chromium's localStorage after these two games.
const RELEASE_1 = fixture("saved_by_release_1.json");

pageTest("the games that release 1 saved open whole", async (page) => {
  await stopClock(page);
  await openStored(page, RELEASE_1);
  await sees(board(page), `${withThird(4).slice(0, 40)}5${CLASSIC.slice(41)}`);
  await reads(page.locator("#origin"), "pasted, 30 givens");
  await reads(page.locator("#timer"), "3:22");
  await reads(cell(page, 10), "7");
  await reads(cell(page, 11), "2");
  await notices(page, "");
  await keepsWhole(page, JSON.parse(RELEASE_1).games);
  await page.click("#redo");
  await reads(cell(page, 3), "6");
  for (let move = 0; move < 3; move++) await page.click("#undo");
  await sees(board(page), CLASSIC);
  await reads(cell(page, 10), "47");

  await page.click("#saved");
  await page.getByRole("button", { name: /hard.*Solved/ }).click();
  await message(page, "Solved in 0:13, with the engine’s help.");
});

pageTest("the games and clocks that release 1.1 saved open whole", async (page) => {
  // Its localStorage after three games. The first clock ran on after the last move.
  const { "ninefold.games": games, "ninefold.clocks": clocks } = JSON.parse(
    fixture("saved_by_release_1_1.json"),
  );
  await stopClock(page);
  await openStored(page, JSON.stringify(games), "/", JSON.stringify(clocks));
  await sees(board(page), withThird(4));
  await reads(page.locator("#timer"), "1:05");
  await reads(cell(page, 10), "7");
  await notices(page, "");
  await keepsWhole(
    page,
    games.games.map((game) => ({ ...game, seconds: clocks.seconds[game.puzzle] })),
  );
  await page.click("#redo");
  await reads(cell(page, 3), "6");
});

pageTest("solved games make room, and unfinished ones are never pushed out", async (page) => {
  const [game] = JSON.parse(RELEASE_1).games;
  const games = Array.from({ length: 42 }, (_, i) => ({
    ...game,
    puzzle: `${SOLUTION.slice(0, i)}.${SOLUTION.slice(i + 1, 80)}.`,
    cells: [...SOLUTION].map((digit, at) =>
      at === i || (at === 80 && i < 21) ? Number(digit) : 0,
    ),
  }));
  await openStored(page, JSON.stringify({ version: 1, games }), `/?puzzle=${CLASSIC}`);
  await sees(board(page), CLASSIC);
  await page.click("#saved");
  const rows = (text) => page.locator("#saved-list li", { hasText: text }).count();
  assert.deepEqual(
    [await rows("Solved"), await rows("1 cell to go"), await rows("51 cells")],
    [20, 21, 1],
  );
});

pageTest(
  "a saved game has a date, and can be deleted and brought back",
  async (page) => {
    await page.clock.setFixedTime(new Date("2026-03-04T15:06Z"));
    await openStored(page, RELEASE_1);
    await page.click("#saved");
    await reads(page.locator("#saved-list time"), /^Mar 4, 2026, 3:06/);
    await page.dblclick("#saved-list .delete >> nth=0", { delay: 100 }); // the open game
    await status(page, "Solved");
    await savedRows(page, 1);
    await page.click("#saved-undo");
    await savedRows(page, 2);
    await page.getByRole("listitem").filter({ hasText: "Solved" }).getByText("Delete").click();
    await reads(page.locator("#timer"), /^3:2/);
    await page.reload();
    await page.click("#saved");
    await savedRows(page, 1);
  },
  { locale: "en-US", timezoneId: "UTC" },
);

pageTest("a damaged save is reported, and a newer one is left untouched", async (page) => {
  await openStored(page, RELEASE_1.replace('"hard"', "null"));
  await reads(page.locator("#origin"), /^pasted/);
  await notices(page, /could not be read/);

  await openStored(page, '{"version":3}');
  await status(page, "Playing");
  await notices(page, /newer Ninefold/);
  assert.equal(await page.evaluate(() => localStorage["ninefold.games"]), '{"version":3}');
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

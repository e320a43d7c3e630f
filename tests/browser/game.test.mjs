import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  board,
  cell,
  cells,
  enter,
  message,
  notices,
  open,
  paste,
  status,
  withThird,
} from "./game_page.mjs";
import { CLASSIC, NINEFOLD, SOLUTION, pageTest, reads, sees, stopClock } from "./harness.mjs";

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
  await message(page, /the only place for/);
  const [filled] = await cells(page, "current")();
  assert.deepEqual([CLASSIC[filled], (await board(page)())[filled]], [".", SOLUTION[filled]]);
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

pageTest("Enter and Space do not press a button again after a click", async (page) => {
  await open(page);
  let games = 0;
  page.on("request", (request) => (games += request.url().endsWith("/api/new")));
  await page.click("#new-hard");
  await reads(page.locator("#origin"), /^hard, 2[1-6] givens$/);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Space");
  await page.click("#pencil");
  await page.keyboard.press("Space");
  assert.equal(await page.getAttribute("#pencil", "aria-pressed"), "true");
  await page.focus("#new-easy"); // as with Tab
  await page.keyboard.press("Enter");
  await reads(page.locator("#origin"), /^easy/);
  await page.keyboard.press("Enter");
  await page.click("#pencil");
  assert.equal(games, 2);
});

pageTest("a pencil mark leaves an entry alone, and Ctrl+Z works in any alphabet", async (page) => {
  await open(page);
  await enter(page, 3, "6");
  await page.keyboard.press("Shift+Digit3");
  await reads(cell(page, 3), "6");
  await cell(page, 3).dispatchEvent("keydown", { key: "я", code: "KeyZ", ctrlKey: true });
  await reads(cell(page, 3), "");
  await cell(page, 3).dispatchEvent("keydown", { key: "y", code: "KeyZ", ctrlKey: true }); // QWERTZ
  await reads(cell(page, 3), "6");
});

pageTest("a mistake stays struck out until it is erased itself", async (page) => {
  await open(page);
  await enter(page, 2, "1");
  await enter(page, 3, "2");
  await page.click("#hint");
  await sees(cells(page, "mistake"), [2, 3]);
  await page.keyboard.press("Backspace");
  await sees(cells(page, "mistake"), [2]);
  await message(page, /the 1 in row 1, column 3 is wrong/);
});

pageTest("a double click on Hint gives one hint, with its reason", async (page) => {
  await open(page);
  for (const [delay, blanks] of [
    [0, 50],
    [200, 49],
  ]) {
    await page.dblclick("#hint", { delay });
    await sees(async () => (await board(page)()).split(".").length - 1, blanks);
    await message(page, /only/i);
  }
});

pageTest("a notice goes with its cause, and no move is lost meanwhile", async (page) => {
  await stopClock(page);
  await open(page);
  await page.route("**/api/*", (route) => route.abort());
  await enter(page, 2, "1");
  await notices(page, /does not answer/);
  await sees(board(page), withThird(1));
  await page.unrouteAll();
  await page.clock.runFor(2000);
  await notices(page, "");
  await message(page, /Dead end/);

  await paste(page, `${withThird(4)}\n${CLASSIC}`);
  await notices(page, /holds 2 puzzles/);
  await page.click("#new-easy");
  await notices(page, "");
});

pageTest("having a mistake pointed out counts as one hint", async (page) => {
  await open(page, `..${SOLUTION.slice(2)}`);
  await enter(page, 0, "3");
  await page.keyboard.press("h");
  await sees(cells(page, "mistake"), [0]);
  await page.keyboard.press("5");
  await enter(page, 1, "3");
  await message(page, /with 1 hint\./);
});

pageTest("Shift with the number pad pencils, however the system reports it", async (page) => {
  await open(page);
  const press = (event) => cell(page, 2).dispatchEvent("keydown", event);
  await press({ code: "Numpad1", key: "1", shiftKey: true }); // macOS
  await press({ code: "Numpad2", key: "ArrowDown", shiftKey: true, modifierNumLock: true }); // Linux
  await press({ code: "Numpad4", key: "ArrowLeft", modifierNumLock: true }); // Windows
  assert.equal(await cell(page, 2).getAttribute("aria-label"), "row 1, column 3: marks 1 2 4");
  await press({ code: "Numpad6", key: "ArrowRight" }); // with Num Lock off
  await press({ code: "Numpad6", key: "6", modifierNumLock: true });
  await sees(board(page), `53.6${CLASSIC.slice(4)}`);
});

pageTest(
  "a game shows the rating that rate gives, and Expert needs more than singles",
  async (page) => {
    const rate = (puzzle) =>
      JSON.parse(execFileSync(NINEFOLD, ["rate", puzzle, "--format=jsonl", "--quiet"]));
    await open(page);
    await reads(page.locator("#rating"), `Rated ${rate(CLASSIC).score}: only singles`);
    await page.click("#new-expert");
    await reads(page.locator("#origin"), /^expert/);
    const { tier, score } = rate(await board(page)());
    const needs = { subsets: "subsets", fish: "a fish", guess: "wings or trials" }[tier];
    await reads(page.locator("#rating"), `Rated ${score.toLocaleString("en-US")}: ${needs}`);
  },
);

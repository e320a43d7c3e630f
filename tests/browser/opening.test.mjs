import assert from "node:assert/strict";
import {
  board,
  cells,
  correct,
  enter,
  message,
  notices,
  open,
  paste,
  savedRows,
  status,
  withThird,
} from "./game_page.mjs";
import {
  CLASSIC,
  SOLUTION,
  boardIn,
  cellsIn,
  hold,
  pageTest,
  reads,
  sees,
  stopClock,
} from "./harness.mjs";

const ENDS_BLANK = `${SOLUTION.slice(0, 9)}${CLASSIC.slice(9, 79)}..`;
const inLines = (grid) => grid.replace(/.{9}/g, "$&\n");
const draft = (page) => boardIn(page.locator("#editor"));
const problem = (page, text) => reads(page.locator("#paste-problem"), text);

pageTest(
  "Share copies a link that ends in no dot, and Paste takes it",
  async (page) => {
    await open(page, ENDS_BLANK); // as release 1 wrote it
    await notices(page, "");
    await page.click("#share");
    await reads(page.locator("#share"), "Copied");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(new URL(link).search, `?puzzle=${ENDS_BLANK.replaceAll(".", "0")}`);
    await paste(page, `http://127.0.0.1:9981/?puzzle=${CLASSIC}`);
    await sees(board(page), CLASSIC);
    await paste(page, `Try this one: ${link}.`);
    await sees(board(page), ENDS_BLANK);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

pageTest("a link of release 1 opens after its dots were trimmed, and in the lab", async (page) => {
  await page.goto(`/?puzzle=${ENDS_BLANK.slice(0, 79)}`);
  await sees(board(page), ENDS_BLANK);
  await notices(page, /2 cells short/);
  await page.goto(`/?puzzle=${ENDS_BLANK}&view=lab`);
  await sees(boardIn(page.locator(".panel").first()), ENDS_BLANK);
});

pageTest("a pasted grid opens, and other pasted text stays text", async (page) => {
  await page.goto("/?puzzle=<b>bold</b>");
  await notices(page, /could not be opened/);
  await paste(page, `<img src=x>${CLASSIC.slice(0, 75)}`);
  await problem(page, /./);
  assert.equal(await page.locator("#notices b, img[src=x]").count(), 0);
  await page.click("#paste-cancel");
  await paste(page, CLASSIC.replaceAll(".", "0").replace(/./g, "$& ").replace(/.{18}/g, "$&\n"));
  await sees(board(page), CLASSIC);
});

pageTest("Paste keeps givens that have no solution, and says what is wrong", async (page) => {
  await open(page, ENDS_BLANK);
  await paste(page, withThird(1));
  await problem(page, /break no rule, yet this puzzle has no solution/);
  await page.keyboard.press("Escape");
  await paste(page, inLines(withThird(7)));
  await problem(page, "There are two 7s in row 1: at row 1, column 3 and at row 1, column 5.");
  assert.equal(await page.inputValue("#paste-text"), inLines(withThird(7)));
  assert.equal(await board(page)(), ENDS_BLANK);

  await page.click("#paste-correct");
  await sees(cellsIn(page.locator("#editor"), "clash"), [2, 4]);
  assert.ok(await page.isDisabled("#editor-play"));
  await page.locator("#editor .cell").nth(2).click();
  await page.keyboard.press("Delete");
  await page.click("#editor-play");
  await sees(board(page), CLASSIC);
});

pageTest("givens are typed on the board, and outlast a reload", async (page) => {
  await open(page, ENDS_BLANK);
  await page.click("#type");
  await page.keyboard.type("53 07.9");
  await page.keyboard.press("Backspace");
  await page.reload();
  await sees(draft(page), "53..7".padEnd(81, "."));
  await page.locator("#editor .cell").nth(9).click();
  await page.keyboard.type(CLASSIC.slice(9));
  await reads(page.locator("#editor-message"), /exactly one solution/);
  await page.click("#editor-play");
  await reads(page.locator("#origin"), "typed, 30 givens");
  await sees(board(page), CLASSIC);
});

pageTest("a wrong given is corrected without losing the entries", async (page) => {
  await open(page, withThird(1));
  await status(page, "Invalid");
  await message(page, /no solution. Press Edit givens/);
  await enter(page, 3, "6");
  await correct(page, 2, "4");
  await sees(board(page), `5346${CLASSIC.slice(4)}`);
  await status(page, "Playing");
  await reads(page.locator("#origin"), /31 givens/);
});

pageTest("Cancel stops a slow Load, and keeps the text", async (page) => {
  await open(page);
  const release = await hold(page, "read");
  await paste(page, ENDS_BLANK);
  await reads(page.locator("#paste-load"), "Loading…");
  const dropped = page.waitForEvent("requestfailed");
  await page.click("#paste-cancel");
  await release();
  await dropped;
  await page.click("#paste");
  assert.equal(await page.inputValue("#paste-text"), ENDS_BLANK);
  assert.equal(await board(page)(), CLASSIC);
  await notices(page, "");
});

pageTest(
  "a given that is added and removed again leaves one game, with its moves",
  async (page) => {
    await open(page);
    await correct(page, 2, "4");
    await enter(page, 3, "6");
    await correct(page, 2, "Delete");
    await sees(board(page), `53.6${CLASSIC.slice(4)}`);
    await page.click("#undo");
    await sees(board(page), CLASSIC);
    await page.click("#saved");
    await savedRows(page, 1);
  },
);

pageTest("a correction that meets another saved game loses neither", async (page) => {
  await open(page);
  await enter(page, 5, "8");
  await open(page, withThird(4));
  await enter(page, 3, "6");
  await correct(page, 2, "Delete");
  await sees(board(page), `53.6${CLASSIC.slice(4)}`);
  await page.click("#undo");
  await sees(board(page), `53..78${CLASSIC.slice(6)}`);
});

pageTest("Undo takes the cursor back too, over a digit or a blank", async (page) => {
  await open(page);
  await page.click("#type");
  await page.keyboard.type("59");
  await page.keyboard.press("Control+z");
  await page.keyboard.type("3   ");
  await page.click("#editor .undo");
  await page.keyboard.type("7");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+y");
  await page.keyboard.type("8");
  await sees(draft(page), "53..78".padEnd(81, "."));
});

pageTest(
  "the second click of a double click misses whatever the first brought up",
  async (page) => {
    // The second click waits for the game, so that it surely lands there.
    async function doubleClick(selector, clickCount = 2) {
      await page.hover(selector);
      await page.mouse.down();
      await page.mouse.up();
      await page.locator("body:not(:has(dialog[open])) #game").waitFor();
      const before = [await board(page)(), await cells(page, "current")()];
      await page.evaluate(() => document.addEventListener("click", () => (window.landed = true)));
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      assert.equal(await page.evaluate(() => window.landed), undefined);
      assert.deepEqual([await board(page)(), await cells(page, "current")()], before);
    }
    await stopClock(page);
    await page.goto(`/?puzzle=${ENDS_BLANK}&view=type&givens=${CLASSIC.replaceAll(".", "0")}`);
    await doubleClick("#editor-play");
    await enter(page, 2, "4");
    await page.reload();
    await page.click("#edit");
    await doubleClick("#editor-cancel");
    await page.reload();
    await page.click("#saved");
    await doubleClick("#saved-list .resume >> nth=0", 1); // as a browser that does not count taps
    await sees(board(page), withThird(4));
  },
);

import assert from "node:assert/strict";
import { board, cell, cells, enter, message, open } from "./game_page.mjs";
import { pageTest, reads, sees } from "./harness.mjs";

// In the middle-left box, 1 must go in row 6. That leaves it one place in the centre box.
const POINTING =
  ".17.38.94.....73818.3....7.78265..395.6..37.8.3.87.....7834..6.4.57.681336..8...7";
// A little later, only a trial helps.
const TRIAL = ".17.38.94.....73818.3....7.7826541395.6..37.8.3.87.....7834..6.4.57.681336..8...7";

// Here a trial needs trials of its own, and one of those fails at once.
const NESTED = "2.1..4.8..4.128........7214.3.....2792..1......62.....61...28.3..2.6..4....5....2";

const blanks = (text) => text.split(".").length - 1;
const marks = (page, i, kind) => cell(page, i).locator(kind).allTextContents();

pageTest("a hint shows its cells and what they remove, then fills a cell", async (page) => {
  await open(page, POINTING);
  await enter(page, 51, "Shift+Digit1");
  await page.keyboard.press("Shift+Digit2");
  await page.keyboard.press("h");
  await message(page, /middle-left box, the only places for 1 .* Remove 1 from/);
  await reads(page.locator("#origin"), "1 of 2: pointing");
  await sees(cells(page, "involved"), [45, 47]);
  await page.setViewportSize({ width: 375, height: 667 });
  assert.ok(await page.$eval("#message", (text) => text.scrollHeight <= text.clientHeight));
  assert.deepEqual(await marks(page, 45, ".stressed"), ["1"]);
  assert.deepEqual(await marks(page, 51, ".struck"), ["1"]);

  await page.keyboard.press("Escape");
  await reads(cell(page, 51), "12");
  assert.equal(await board(page)(), POINTING);

  await page.click("#hint");
  await message(page, /Remove 1/);
  await page.click("#hint");
  await message(page, /the only place for/);
  await cell(page, 0).click();
  await reads(cell(page, 51), "2");
  assert.equal(blanks(await board(page)()), blanks(POINTING) - 1);
  await page.click("#undo");
  await reads(cell(page, 51), "12");
  await sees(board(page), POINTING);
});

pageTest("a trial is stepped through on the board, and leaves no digit behind", async (page) => {
  await open(page, TRIAL);
  await page.click("#hint");
  await message(page, /Suppose that row 6 column 3 is 4/);
  await sees(cells(page, "supposed"), [47]);
  let supposed = 1;
  for (
    await page.keyboard.press("ArrowRight");
    !/^That leaves/.test(await page.textContent("#message"));
    await page.keyboard.press("ArrowRight")
  )
    assert.equal((await cells(page, "supposed")()).length, ++supposed);
  assert.notDeepEqual(await cells(page, "broken")(), []);

  await page.click("#hint-back");
  await page.click("#hint-skip");
  await message(page, /Remove 4 from row 6 column 3/);
  assert.deepEqual(await marks(page, 47, ".struck"), ["4"]);
  assert.equal(await board(page)(), TRIAL);
  await page.click("#hint-fill");
  await page.reload();
  await sees(async () => blanks(await board(page)()), blanks(TRIAL) - 1);
});

pageTest(
  "a hint says what it rests on and how deep it is, and is never cut off",
  async (page) => {
    await open(page, NESTED);
    await page.click("#hint");
    await reads(page.locator("#origin"), /^1 of/);
    const steps = await page.evaluate(() => {
      const [next, text, depth] = ["hint-next", "message", "rating"].map((id) =>
        document.getElementById(id),
      );
      const steps = [];
      do {
        next.click();
        const cut = [text, text.parentNode].some((box) => box.scrollHeight > box.clientHeight);
        steps.push(`${depth.textContent}|${text.textContent}${cut ? " CUT" : ""}`);
      } while (!next.disabled);
      return steps.join("\n");
    });
    assert.match(steps, /^Depth 1\|.*\nNested, depth 2\|The trial is stuck/m);
    assert.match(steps, /is \d\. Then there is no /);
    assert.doesNotMatch(steps, /After 0|CUT/);
    assert.match(steps, /The only digit left .* rests on earlier steps, which ruled out \d/);
    assert.match(steps, /which ruled out row 1 column 9 and row 5 column 9\.$/);
  },
  { viewport: { width: 320, height: 568 } },
);

pageTest("a reload keeps pencil mode, the selected cell and an open hint", async (page) => {
  await open(page, TRIAL);
  await enter(page, 80, "p");
  await page.keyboard.press("h");
  await message(page, /Suppose/);
  await page.keyboard.press("ArrowRight");
  const text = await page.textContent("#message");
  await page.reload();
  await message(page, text);
  assert.equal(await page.getAttribute("#pencil", "aria-pressed"), "true");
  assert.equal(await cell(page, 80).getAttribute("aria-selected"), "true");
  await page.click("#hint-fill");
  await sees(async () => blanks(await board(page)()), blanks(TRIAL) - 1);
  assert.equal(
    await page.evaluate(() => JSON.parse(localStorage["ninefold.games"]).games[0].hints),
    1,
  );
});

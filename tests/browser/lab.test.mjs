import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  CLASSIC,
  NINEFOLD,
  SOLUTION,
  boardIn,
  cellsIn,
  hold,
  pageTest,
  reads,
  sees,
  stopClock,
} from "./harness.mjs";
import { HOSTILE, eventNumber, goTo, open, running, state } from "./lab_page.mjs";

pageTest("stepping walks through the lesson's five steps, and back", async (page) => {
  const [left] = await open(page);
  for (const step of [/Find/, /Try/, /Check/, /Place/, /Find/, /Try/, /Check/]) {
    await page.click("#lab-step");
    await running(left, step);
  }
  await reads(left.locator(".sentence"), /row already has 1, in row 1, column 3, so 1 is rejected/);
  await sees(cellsIn(left, "current"), [3]);
  await sees(cellsIn(left, "clash"), [2]);
  assert.deepEqual(await left.locator("dd").allTextContents(), ["1", "1", "1", "0"]);

  for (let i = 0; i < 4; i++) await page.keyboard.press("ArrowLeft");
  await reads(left.locator(".sentence"), /There is no 1 in its row, column or box/);
  await reads(left.locator(".depth"), "0");
  await page.click("#lab-reset");
  await sees(boardIn(left), CLASSIC);
});

pageTest("at the end the solvers agree, and their counters differ", async (page) => {
  const [left, right] = await open(page);
  await page.click("#lab-end");
  await sees(boardIn(left), SOLUTION);
  await sees(boardIn(right), SOLUTION);
  assert.deepEqual(await page.locator(".placements").allTextContents(), ["4,208", "51"]);
  await reads(page.locator("#verdict"), /4,208 placements.* 51/);
  assert.ok(await page.isDisabled("#lab-step"));
});

pageTest("bitmask shows the three masks that it reads", async (page) => {
  const [, right] = await open(page);
  await right.locator("select").selectOption("bitmask");
  await reads(page.locator("#verdict"), /same digits/);
  await goTo(page, 1);
  await reads(right.locator(".sentence"), /leave 1, 2 and 4 free/);
  const set = await right.locator(".mask.read .set").allTextContents();
  assert.equal(set.join(""), "357" + "8" + "35689"); // row 1, column 3 and box 1
});

pageTest("it plays, pauses, and reaches the end at speed", async (page) => {
  const [left] = await open(page);
  await page.click("#lab-play");
  await sees(eventNumber(page), /[2-9]/);
  await page.click("#lab-play");
  await reads(page.locator("#lab-play"), "Play");
  const paused = await eventNumber(page)();
  await page.waitForTimeout(800);
  assert.equal(await eventNumber(page)(), paused);
  await page.fill("#lab-speed", "9");
  await page.click("#lab-play");
  await sees(boardIn(left), SOLUTION);
  await reads(page.locator("#lab-play"), "Play");
});

pageTest("a search of millions of events is paged, and agrees with trace", async (page) => {
  const [left] = await open(page, HOSTILE);
  await reads(page.locator("#lab-total"), /so far/);
  for (const number of [9_000_000, 5_120_001, 5_120_000]) {
    const line = execFileSync(NINEFOLD, [
      "trace",
      HOSTILE,
      "--format=jsonl",
      `--skip=${number - 1}`,
      "-n1",
      "--quiet",
    ]);
    const { row, column, depth } = JSON.parse(line);
    await goTo(page, number);
    await sees(async () => {
      const counts = (await left.locator("dd").allTextContents()).map((text) =>
        Number(text.replaceAll(",", "")),
      );
      // Each placement is followed by a selection, so the counters add up to the event's number.
      const [shownDepth, rejected, placed, undone] = counts;
      return [shownDepth, Math.abs(rejected + 2 * placed + undone - number) <= 1];
    }, [depth, true]);
    await sees(cellsIn(left, "current"), [9 * row + column - 10]);
  }
});

pageTest("a search that fails ends with an empty path, and says so", async (page) => {
  const [left] = await open(page, `531${CLASSIC.slice(3)}`);
  await page.click("#lab-end");
  await reads(left.locator(".undos"), /^[1-9]/);
  await reads(left.locator(".sentence"), /there is no solution/);
  await reads(left.locator(".depth"), "0");
  await open(page, `55${CLASSIC.slice(2)}`);
  await reads(left.locator(".sentence"), /givens clash.* two 5s in row 1/);
  await sees(cellsIn(left, "clash"), [0, 1]);
});

pageTest(
  "a failed or hung request shows, and no result stands under another name",
  async (page) => {
    await stopClock(page);
    const [, right] = await open(page);
    await goTo(page, 200);
    await sees(boardIn(right), SOLUTION);
    await page.route("**/api/*", (route) => route.abort());
    await right.locator("select").selectOption("bitmask");
    await state(page, /Stopped until the engine answers/);
    await sees(boardIn(right), CLASSIC);
    await reads(right.locator(".placements"), "0");
    await reads(page.locator("#verdict"), "");
    await page.unrouteAll();
    await page.clock.runFor(2000);
    await reads(page.locator("#verdict"), /same digits/);
    await sees(eventNumber(page), "200");

    const release = await hold(page, "events");
    const asked = page.waitForRequest("**/api/events");
    await page.keyboard.press("End");
    await asked;
    await page.clock.runFor(1000);
    await state(page, /Waiting for the engine/);
    await page.clock.runFor(9500);
    await state(page, /Stopped until/);
    release();
    await page.click("#lab-retry");
    await sees(boardIn(right), SOLUTION);
    await state(page, "");
  },
);

pageTest("Play and Step go on from an event that was only typed", async (page) => {
  await open(page, HOSTILE);
  await page.fill("#lab-event", "9000000");
  await page.click("#lab-play");
  await sees(eventNumber(page), /^9000(?!000)\d{3}$/);
  await reads(page.locator("#lab-play"), "Pause");
  await page.fill("#lab-event", "13000000");
  await page.click("#lab-step");
  await sees(eventNumber(page), "13000001");
});

pageTest("the keys step after a menu, the slider or the event field was used", async (page) => {
  const [left] = await open(page);
  await left.locator("select").focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  await sees(eventNumber(page), "1");
  assert.equal(await left.locator("select").inputValue(), "bitmask");

  await page.click("#lab-speed");
  const speed = await page.inputValue("#lab-speed");
  await page.keyboard.press("ArrowLeft");
  await sees(eventNumber(page), "0");
  assert.equal(await page.inputValue("#lab-speed"), speed);

  await goTo(page, 20);
  await page.keyboard.press("ArrowRight");
  await sees(eventNumber(page), "21");
  await page.keyboard.press("Space");
  await reads(page.locator("#lab-play"), "Pause");
});

pageTest("End on a long search says that it is working, and totals wait", async (page) => {
  await open(page, HOSTILE);
  await reads(page.locator("#verdict"), /cannot be compared until reference has finished/);
  await hold(page, "survey");
  await page.keyboard.press("End");
  await state(page, /Working towards the end/);
  await page.click("#lab-stop");
  await state(page, "");
});

pageTest("two different solutions are explained, and one placement is singular", async (page) => {
  const [left, right] = await open(page, ".".repeat(81));
  await page.keyboard.press("End");
  await reads(left.locator(".sentence"), /several solutions/);
  const [ours, theirs] = [await boardIn(left)(), await boardIn(right)()];
  await sees(
    cellsIn(right, "differs"),
    [...ours].flatMap((digit, i) => (digit === theirs[i] ? [] : [i])),
  );
  await open(page, `.${SOLUTION.slice(1)}`);
  await reads(page.locator("#verdict"), /makes 1 placement\./);
});

pageTest("the address keeps the solvers and the event", async (page) => {
  const [left, right] = await open(page);
  await left.locator("select").selectOption("mrv");
  await right.locator("select").selectOption("bitmask");
  await goTo(page, 77);
  await reads(right.locator(".placements"), /^[1-9]/);
  const board = await boardIn(right)();
  await page.reload();
  await sees(eventNumber(page), "77");
  await sees(boardIn(right), board);
  assert.match(page.url(), /&view=lab&left=mrv&right=bitmask&event=77$/);
});

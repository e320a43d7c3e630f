import assert from "node:assert/strict";
import { CLASSIC, SOLUTION, boardIn, pageTest, reads, sees, stopClock } from "./harness.mjs";
import { HOSTILE, eventNumber, goTo, open, state } from "./lab_page.mjs";

pageTest("the lab gives the engine's verdict before any event", async (page) => {
  const verdict = page.locator("#lab-puzzle");
  await open(page);
  await reads(verdict, /exactly one solution/);
  await open(page, SOLUTION.slice(0, 63).padEnd(81, "."));
  await reads(verdict, /several solutions/);
  await open(page, `${HOSTILE.slice(0, 79)}29`);
  await reads(verdict, /has no solution/);
  await reads(page.locator("#verdict"), /no solution to wait for/);
  assert.equal(await eventNumber(page)(), "0");
});

pageTest("lined up by placement, reference and bitmask show the same digits", async (page) => {
  const [left, right] = await open(page);
  const counters = () => page.locator(".placements, .undos, .depth").allTextContents();
  await right.locator("select").selectOption("bitmask");
  await goTo(page, 1400);
  await reads(left.locator(".placements"), /^1\d\d$/);
  const placed = await left.locator(".placements").textContent();
  await page.selectOption("#lab-by", "placement");
  await reads(right.locator(".placements"), placed);
  assert.equal(await boardIn(left)(), await boardIn(right)());

  await goTo(page, 127); // and on into the next page of events
  await reads(left.locator(".placements"), "127");
  const beats = await page.evaluate(async () => {
    const beats = [];
    while (document.querySelector("#lab-event").value < 130) {
      document.querySelector("#lab-step").click();
      await new Promise((done) => setTimeout(done));
      beats.push([...document.querySelectorAll(".placements, .undos")].map((dd) => dd.textContent));
    }
    return beats;
  });
  for (const beat of beats) assert.deepEqual(beat.slice(0, 2), beat.slice(2));
  assert.notEqual(beats[0][1], beats.at(-1)[1], "some digits were taken back");

  await page.keyboard.press("End");
  await sees(eventNumber(page), "4208");
  await page.reload();
  await sees(counters, ["51", "4,208", "4,157", "51", "4,208", "4,157"]);
  await reads(right.locator(".sentence"), /Solved/);
});

pageTest("the closing sentence credits whichever search placed fewer digits", async (page) => {
  await open(
    page,
    ".8647.1..23.189.7.....238.5.......4...75.238...........7..38......75.2........7..",
  );
  await reads(page.locator("#verdict"), /^Reading order wins.* 146 placements.* 276/);
  await open(page, `.${SOLUTION.slice(1)}`);
  await reads(page.locator("#verdict"), /no difference/);
});

pageTest("the lab keeps its place past a new solver, and a reload in the game", async (page) => {
  const [, right] = await open(page);
  await goTo(page, 77);
  await right.locator("select").selectOption("bitmask");
  await reads(page.locator("#verdict"), /same digits/);
  await sees(eventNumber(page), "77");
  await page.click("#show-game");
  for (let reload = 0; reload < 2; reload++) {
    await page.reload();
    await sees(boardIn(page.locator("#game")), CLASSIC);
  }
  await page.click("#show-lab");
  await sees(async () => page.url(), /&left=reference&right=bitmask&event=77$/);
  await sees(eventNumber(page), "77");
});

pageTest("Play goes on when the engine returns", async (page) => {
  await stopClock(page);
  await open(page);
  await page.route("**/api/*", (route) => route.abort());
  await page.click("#lab-play");
  await page.clock.runFor(100);
  await state(page, /Stopped until the engine answers/);
  await page.unrouteAll();
  await page.clock.resume();
  await sees(eventNumber(page), /[2-9]/);
  await reads(page.locator("#lab-play"), "Pause");
});

import assert from "node:assert/strict";
import { board, cell, cells, enter, open, withThird } from "./game_page.mjs";
import { CLASSIC, pageTest, reads, sees } from "./harness.mjs";

/** Whether the window shows all of every match, as it is scrolled now. */
const inSight = (page, selector) =>
  page.locator(selector).evaluateAll(
    (elements) =>
      elements.length > 0 &&
      elements.every((element) => {
        const { top, bottom, left, right, width } = element.getBoundingClientRect();
        return width > 0 && top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
      }),
  );

const SIZES = [
  {
    width: 320,
    height: 568,
    game: "#game .board, #drop-mistakes",
    lab: ".panel:first-child .board",
  },
  {
    width: 375,
    height: 667,
    game: "#game :is(.board, .advice, .tools)",
    lab: ".panel:first-child :is(.board, .sentence)",
  },
  {
    width: 568,
    height: 320,
    game: "#game .board, .top button",
    lab: ".panel:first-child .board",
  },
  {
    width: 667,
    height: 375,
    game: "#game :is(.board, .advice, .tools)",
    lab: ".panel :is(.board, .sentence)",
  },
  {
    width: 1024,
    height: 768,
    game: "#game :is(.board, .advice, .tools)",
    lab: ".panel :is(.board, .sentence)",
  },
  {
    width: 1366,
    height: 650,
    game: "#game :is(.board, .advice, .tools)",
    lab: ".panel :is(.board, .sentence)",
  },
];

async function checkSizes(page, view, more = async () => {}) {
  for (const { width, height, ...wanted } of SIZES) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => scrollTo(0, 0));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    assert.ok(await inSight(page, wanted[view]), `${wanted[view]} at ${width}×${height}`);
    await more();
  }
}

pageTest("the board and its advice are in sight at every size", async (page) => {
  await open(page);
  await enter(page, 2, "1");
  await page.click("#hint");
  await sees(cells(page, "mistake"), [2]);
  await checkSizes(page, "game");
});

pageTest("the lab's boards, sentences and masks can be read at every size", async (page) => {
  await page.goto(`/?puzzle=${CLASSIC}&view=lab&left=bitmask&event=1`);
  await reads(page.locator(".sentence").first(), /free/);
  await checkSizes(page, "lab", async () => {
    const heights = await page
      .locator(":is(button, select, input):visible")
      .evaluateAll((controls) => controls.map(({ offsetHeight }) => offsetHeight));
    if (page.viewportSize().width < 700) assert.ok(Math.min(...heights) >= 44, String(heights));
    const digit = page.locator(".mask.read .set").first();
    assert.ok(await digit.evaluate((bit) => parseFloat(getComputedStyle(bit).fontSize) >= 11));
    assert.ok((await digit.isVisible()) && (await page.locator(".key").first().isVisible()));
  });
});

pageTest(
  "a phone plays by touch",
  async (page) => {
    await open(page);
    await cell(page, 2).tap();
    await page.getByRole("button", { name: "4", exact: true }).tap();
    await sees(board(page), withThird(4));
    await page.tap("#erase");
    await sees(board(page), CLASSIC);
  },
  { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
);

/** As WCAG 2 defines it, of a colour such as "rgb(1, 2, 3)". */
function luminance(colour) {
  const [red, green, blue] = colour
    .match(/\d+/g)
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

pageTest(
  "a digit on trial, and then placed, has a contrast of 4.5 in light and dark",
  async (page) => {
    await page.goto(`/?puzzle=${CLASSIC}&view=lab&event=1`);
    await reads(page.locator(".sentence").first(), /first empty/);
    for (const step of [/^Try/, /^There is no/, /^Place/]) {
      await page.keyboard.press("ArrowRight");
      await reads(page.locator(".sentence").first(), step);
      for (const colorScheme of ["light", "dark"]) {
        await page.emulateMedia({ colorScheme });
        const colours = await page.$eval(".panel .current", (digit) =>
          ["color", "backgroundColor"].map((name) => getComputedStyle(digit)[name]),
        );
        const [dark, light] = colours.map(luminance).sort((a, b) => a - b);
        assert.ok((light + 0.05) / (dark + 0.05) >= 4.5, `${colours} in ${colorScheme} mode`);
      }
    }
  },
);

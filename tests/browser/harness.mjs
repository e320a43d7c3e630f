// Starts the program and Chromium for one test file, and gives each test a fresh profile.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

// The npm packages are installed beside the page.
const require = createRequire(new URL("../../tools/play/", import.meta.url));
const { chromium } = require("playwright-core");

export const CLASSIC =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const NINEFOLD = process.env.NINEFOLD ?? "build/bin/ninefold";

const PATIENCE_MS = 60_000;
let server, browser, address;

before(async () => {
  server = spawn(NINEFOLD, ["play", "--port", "0"]);
  [address] = await once(createInterface(server.stdout), "line");
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic"],
  });
});

after(async () => {
  server.kill();
  await browser?.close();
});

/** Waits until `read` gives what is expected: an equal value, or text that matches a pattern. */
export async function sees(read, expected) {
  const pattern = expected instanceof RegExp;
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(20)) {
    const value = await read();
    if (pattern ? expected.test(value) : isDeepStrictEqual(value, expected)) return;
  }
  (pattern ? assert.match : assert.deepEqual)(await read(), expected);
}

export const reads = (locator, expected) => sees(() => locator.textContent(), expected);

/** The board within `scope` as 81 characters. */
export const boardIn = (scope) => () =>
  scope
    .locator(".cell")
    .evaluateAll((cells) =>
      cells.map((cell) => (cell.children.length ? "." : cell.textContent || ".")).join(""),
    );

/** The numbers of the cells within `scope` that have a class. */
export const cellsIn = (scope, name) => () =>
  scope
    .locator(".cell")
    .evaluateAll(
      (cells, name) => cells.flatMap((cell, i) => (cell.classList.contains(name) ? [i] : [])),
      name,
    );

/** From here on, the page's timers fire only when the test runs its clock. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/** Keeps the requests to a route waiting, and returns the function that lets them through. */
export async function hold(page, name) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/api/${name}`, (route) => released.then(() => route.continue()));
  return release;
}

/** A test that also fails if the page throws, or asks another server for anything. */
export function pageTest(name, body, options = {}) {
  test(name, async (t) => {
    const context = await browser.newContext({
      baseURL: address,
      reducedMotion: "reduce",
      ...options,
    });
    t.after(() => context.close());
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "request",
      (request) => request.url().startsWith(address) || faults.push(request.url()),
    );
    await body(page);
    assert.deepEqual(faults, []);
  });
}

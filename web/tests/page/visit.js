import assert from "node:assert/strict";
import { after } from "node:test";

import { launch } from "../chromium.js";
import { PAGE, recursion } from "../support.js";

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

/** The screens that every view must suit, as widths and heights. */
export const SCREENS = [
  [320, 568],
  [390, 844],
  [667, 320],
  [844, 340],
  [1200, 760],
].map(([width, height]) => ({ width, height }));

const browser = await launch();
after(() => browser.close());

/** A new browser profile. The test fails if any of its pages logs an error or asks for a file. */
export async function profile(test, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1200, height: 760 }, ...options });
  const troubles = [];
  context.setDefaultTimeout(120_000);
  context.on("weberror", (error) => troubles.push(error.error().stack));
  context.on("console", (message) => troubles.push(message.text()));
  context.on("request", (request) => {
    const isOwn = request.isNavigationRequest() || request.url().startsWith("blob:");
    if (!isOwn) troubles.push(request.url());
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(troubles, []);
  });
  return context;
}

export async function openTab(context, hash, address = PAGE) {
  const page = await context.newPage();
  await page.goto(`${address}#${hash}`);
  await ready(page);
  return page;
}

export async function visit(test, hash, options) {
  return openTab(await profile(test, options), hash);
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

function ready(page) {
  return page.locator("main .disk:visible, #series:visible").first().waitFor();
}

/** The pegs to pick, from 0, that take a tower from the first of three to the last. */
export function winningPicks(disks) {
  return recursion(disks, 0, 2, 1).flatMap(([, from, to]) => [from, to]);
}

export function winByKeys(page, disks) {
  return page.keyboard.type(
    winningPicks(disks)
      .map((peg) => peg + 1)
      .join(""),
  );
}

export async function middleOf(page, peg) {
  const { x, y, width, height } = await page.locator("#board .peg").nth(peg).boundingBox();
  return [x + width / 2, y + height / 2];
}

export function press(within, name) {
  return within.getByRole("button", { name, exact: true }).click();
}

export async function drag(page, from, ...points) {
  await page.mouse.move(...from);
  await page.mouse.down();
  for (const point of points) await page.mouse.move(...point, { steps: 4 });
  await page.mouse.up();
}

/** Presses a button, and gives the path of the file that it downloads. */
export async function download(page, name) {
  const started = page.waitForEvent("download");
  await press(page, name);
  return (await started).path();
}

/** A profile whose clock moves only when it is told to. */
export async function frozenProfile(test, options) {
  const context = await profile(test, options);
  await context.clock.install({ time: 0 });
  await context.clock.pauseAt(3_600_000);
  return context;
}

export function hashOf(page) {
  return page.evaluate(() => location.hash);
}

export function until(page, selector, text) {
  return page.locator(selector).filter({ hasText: text }).waitFor({ state: "attached" });
}

/** Each peg's disks, bottom first, read from where they lie on the screen once they are still. */
export function stacksSeen(page, board = "#board") {
  return page.locator(board).evaluate(async (element) => {
    await Promise.allSettled(element.getAnimations({ subtree: true }).map((it) => it.finished));
    const disks = [...element.querySelectorAll(".disk")].map((disk) => ({
      size: Number(disk.dataset.size),
      box: disk.getBoundingClientRect(),
    }));
    return [...element.querySelectorAll(".post")].map((post) => {
      const { x, width, top, bottom } = post.getBoundingClientRect();
      const isThreaded = ({ box }) =>
        Math.abs(box.x + box.width / 2 - x - width / 2) < 1.5 && box.top > top && box.top < bottom;
      const threaded = disks.filter(isThreaded).sort((one, other) => other.box.y - one.box.y);
      return threaded.map(({ size }) => size);
    });
  });
}

// What must be readable on screens of every shape.

import assert from "node:assert/strict";
import { test } from "node:test";

import { seriesLink } from "../support.js";
import { openTab, PHONE, profile, SCREENS, until, visit } from "./visit.js";

const SERIES = `${seriesLink([{ disks: 7 }], "--time-limit", 600, "--move-limit", 200)}/p`;

/** The texts that stick out of the screen or of their own control, or that lie over one another. */
function cutTexts(page) {
  return page.evaluate(() => {
    const scope = document.querySelector("dialog[open]") ?? document.body;
    const texts = [
      ...scope.querySelectorAll(
        "button:not(.peg, .plain, #goal), nav a, dt, dd, #standing, #notice, h2, .choices label",
      ),
    ]
      .filter((it) => it.checkVisibility() && it.textContent.trim())
      .map((element) => {
        const range = new Range();
        range.selectNodeContents(element);
        return {
          element,
          ink: range.getBoundingClientRect(),
          box: element.getBoundingClientRect(),
        };
      });
    const overlap = (one, other) =>
      Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
      Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 5;
    const isCut = ({ element, ink, box }) =>
      ink.left < Math.max(box.left, 0) - 1 ||
      ink.right > Math.min(box.right, innerWidth) + 1 ||
      (scope === document.body &&
        texts.some((other) => other.element !== element && overlap(ink, other.ink)));
    return texts.filter(isCut).map(({ element }) => element.textContent.trim());
  });
}

for (const viewport of SCREENS) {
  test(`no label or counter is cut at ${viewport.width} by ${viewport.height}`, async (t) => {
    const context = await profile(t, { viewport, reducedMotion: "reduce" });
    for (const id of ["3", "16-linear", "3-4pegs-star-bicolor"]) {
      const page = await openTab(context, id);
      await page.keyboard.type("i");
      await until(page, "#distance", /\d/);
      assert.deepEqual(await cutTexts(page), [], id);
      const size = await page.evaluate(() => [
        document.body.scrollWidth,
        document.body.scrollHeight,
      ]);
      assert.deepEqual(size, [viewport.width, viewport.height], id);
      await page.click("#choose");
      assert.deepEqual(await cutTexts(page), [], id);
      await page.close();
    }
    const page = await openTab(context, SERIES);
    const { y, height } = await page.locator("#series-begin").boundingBox();
    assert.ok(y + height <= viewport.height);
    await page.keyboard.type("\ni");
    await until(page, "#distance", /\d/);
    assert.deepEqual(await cutTexts(page), []);
  });
}

test("ten disks on five pegs have their numbers on every screen", async (t) => {
  const page = await visit(t, "10-5pegs");
  for (const viewport of SCREENS) {
    await page.setViewportSize(viewport);
    // The board is laid out anew before the next frame but one.
    for (let frame = 0; frame < 2; frame++)
      await page.evaluate(() => new Promise(requestAnimationFrame));
    const sizes = await page.$$eval("#board .disk-body", (disks) =>
      disks.map((disk) => parseFloat(getComputedStyle(disk).fontSize)),
    );
    assert.ok(Math.min(...sizes) >= 9, `${viewport.width}: ${sizes}`);
  }
});

test("the chooser shows its options, and says when it has more", async (t) => {
  const page = await visit(t, "3", {
    viewport: { width: 844, height: 340 },
    reducedMotion: "reduce",
  });
  await page.click("#choose");
  const { y, height } = await page.getByLabel("Start from a random position").boundingBox();
  assert.ok(y + height < 340);
  assert.equal(await page.locator("#chooser [data-below]").count(), 0);
  await page.getByRole("radio", { name: /Magnetic/ }).check();
  const { width, height: bottom } = await page.locator("#chooser [data-below]").boundingBox();
  await page.click("#chooser [data-below]", { position: { x: width / 2, y: bottom - 10 } });
  await page.locator("#chooser [data-above]:not([data-below])").waitFor();
});

test("the first screen says how to move a disk, until one is moved", async (t) => {
  const page = await visit(t, "3", PHONE);
  assert.match(await page.textContent("#notice"), /Get the tower to C.*Tap a peg to lift/);
  const before = await page.locator("#board").boundingBox();
  await page.keyboard.type("13");
  assert.doesNotMatch(await page.textContent("#notice"), /Tap a peg/);
  assert.deepEqual(await page.locator("#board").boundingBox(), before);
});

import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { scored, seriesLink } from "../support.js";
import {
  download,
  frozenProfile,
  hashOf,
  openTab,
  press,
  profile,
  stacksSeen,
  visit,
} from "./visit.js";

async function begin(page, trial) {
  await page
    .getByRole("heading", { name: `Puzzle ${trial} of` })
    .and(page.locator("#series-title"))
    .waitFor();
  await page.keyboard.press("Enter");
  await page.locator("#board").waitFor();
}

test("a series asks for a code, ends each trial as it must, and gives one file", async (t) => {
  const context = await frozenProfile(t);
  const link = seriesLink(Array(4).fill({ disks: 2 }), "--time-limit", 30, "--move-limit", 4);
  const page = await openTab(context, link);
  await page.getByLabel("Participant code").fill("Zoë 7");
  await page.keyboard.press("Enter");

  const trials = [
    () => page.keyboard.type("121323"),
    () => page.keyboard.type("12211221"),
    async () => {
      await context.clock.runFor(8000);
      assert.equal(await page.textContent("#clock"), "0:20");
      await context.clock.runFor(20_000);
    },
    async () => {
      await press(page, "Give up");
      await page.locator("#confirm-yes").press("Enter");
      await page.locator("#confirm").waitFor({ state: "hidden" });
    },
  ];
  for (const [index, play] of trials.entries()) {
    await begin(page, index + 1);
    assert.deepEqual(await stacksSeen(page), [[2, 1], [], []]);
    await context.clock.runFor(2000);
    await play();
    while (await page.isVisible("#board")) await context.clock.runFor(1000);
    await context.clock.runFor(60_000);
  }
  const rows = scored(await download(page, "Download results"));
  assert.deepEqual(
    rows.map((row) => [row.participant, row.trial, row.outcome, row.moves_made, row.clock_ms]),
    [
      ["Zoë 7", "1", "solved", "3", "2000"],
      ["Zoë 7", "2", "move-limit", "4", "2000"],
      ["Zoë 7", "3", "time-limit", "0", "30000"],
      ["Zoë 7", "4", "abandoned", "0", "2000"],
    ],
  );
});

test("after a crash, the same code resumes the trial, and another code starts afresh", async (t) => {
  const context = await profile(t);
  const link = seriesLink([{ disks: 1 }, { disks: 3 }]);
  const page = await openTab(context, `${link}/a1`);
  await begin(page, 1);
  await page.keyboard.type("13");
  await begin(page, 2);
  await page.keyboard.type("1312");
  await page.close();

  const again = await openTab(context, link);
  await again.keyboard.type("a1\n");
  assert.equal(await hashOf(again), `#${link}/a1`);
  await begin(again, 2);
  assert.deepEqual(await stacksSeen(again), [[3], [2], [1]]);
  await again.evaluate((hash) => (location.hash = hash), `${link}/a2`);
  await begin(again, 1);
});

test("what is switched off is neither shown nor done by its key", async (t) => {
  const options = ["--participant", "b", "--no-help", "--no-undo", "--hide-least"];
  const page = await visit(t, seriesLink([{ disks: 3 }], ...options), { reducedMotion: "reduce" });
  await page.evaluate(axe.source);
  const faults = () =>
    page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id));
  assert.deepEqual(await faults(), []);
  await begin(page, 1);
  assert.deepEqual(await faults(), []);
  const labels = await page
    .locator("button:visible:not(.peg, .plain), a:visible, dt:visible")
    .allInnerTexts();
  assert.deepEqual(labels, ["TIME", "MOVES", "Pause", "Give up"]);
  await page.keyboard.type("13urhis.nx][");
  assert.deepEqual(await stacksSeen(page), [[3, 2], [], [1]]);
  assert.equal(await page.locator("#board .hinted, #distance:visible").count(), 0);
});

test("a link that was cut short says so, and stays in the address", async (t) => {
  const link = seriesLink([{ disks: 3 }, { disks: 4 }]).slice(0, -9);
  const page = await visit(t, link);
  assert.match(await page.textContent("#series"), /does not work/);
  assert.equal(await hashOf(page), `#${link}`);
});

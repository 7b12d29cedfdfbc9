import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { hanoi, scored } from "../support.js";
import {
  download,
  frozenProfile,
  openTab,
  press,
  profile,
  reload,
  stacksSeen,
  until,
  visit,
  winByKeys,
} from "./visit.js";

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test("a game survives a reload, with its undo and redo", async (t) => {
  const page = await visit(t, "4");
  await page.keyboard.type("121323u");
  await reload(page);
  assert.deepEqual(await stacksSeen(page), [[4, 3], [1], [2]]);
  await page.keyboard.type("y");
  assert.deepEqual(await stacksSeen(page), [[4, 3], [], [2, 1]]);

  const later = await openTab(page.context(), "");
  assert.equal(await later.textContent("#moves"), "3");
  assert.match(later.url(), /#4$/);
});

test("a win survives a reload, and choosing its puzzle starts a new game", async (t) => {
  const page = await visit(t, "3");
  await winByKeys(page, 3);
  await reload(page);
  await page.getByRole("button", { name: "Results" }).click();
  assert.equal(await page.textContent("#result-moves"), "7");
  await page.keyboard.press("Escape");
  await page.click("#choose");
  await page.click("#choose-play");
  assert.deepEqual(await stacksSeen(page), [[3, 2, 1], [], []]);
});

test("the end screen gives the score, a CSV file, and a save that the command checks", async (t) => {
  const context = await profile(t);
  await context.clock.install({ time: 0 });
  const page = await openTab(context, "3");
  await context.clock.pauseAt(3_600_000);
  await page.evaluate(() => (location.hash = "2"));
  await until(page, "#title", "2 disks");
  for (const move of ["13", "13", "32", "13", "23"]) {
    await context.clock.runFor(2000);
    await page.keyboard.type(move);
  }
  await context.clock.resume();
  await page.getByRole("dialog", { name: /Solved/ }).waitFor();
  const shown = (name) => page.textContent(`#result-${name}`);
  const figures = await Promise.all(
    ["time", "moves", "first", "mean", "excess", "violations"].map(shown),
  );
  assert.deepEqual(figures, ["0:08.0", "4", "2.0 s", "2.5 s", "1", "1"]);
  const bars = await page.locator("#times rect").allTextContents();
  assert.deepEqual(bars, ["Move 1: 2.0 s", "Move 2: 4.0 s", "Move 3: 2.0 s", "Move 4: 2.0 s"]);

  assert.match(
    readFileSync(await download(page, "CSV"), "utf8"),
    /^refused,4000,.*larger-on-smaller/m,
  );
  const verdict = hanoi(["check", await download(page, "Save")]);
  assert.deepEqual([verdict.verdict, verdict.moves, verdict.excess], ["solved", 4, 1]);
});

test("the end screen and the command agree, where the fewest moves need a search", async (t) => {
  const context = await frozenProfile(t);
  const page = await openTab(context, "14-4pegs-fromBDACABCADBCABD");
  await until(page, "#least", /\d/);
  // A hint, a move and a restart; an undone move; a broken rule; and a detour.
  for (const keys of ["h41r", "41u", "14", "4114"]) {
    await context.clock.runFor(1500);
    await page.keyboard.type(keys);
  }
  await page.keyboard.type("++++++s");
  await context.clock.runFor(1000);
  await press(page, "Results");
  const [row] = scored(await download(page, "Save"));
  const shown = (name) => page.textContent(`#result-${name}`);
  const columns = {
    least: "shortest",
    excess: "excess",
    made: "moves_made",
    violations: "violations",
  };
  for (const [name, column] of Object.entries(columns))
    assert.equal(await shown(name), row[column], name);
  assert.equal(await shown("first"), `${row.first_move_ms / 1000} s`);
  assert.equal(await shown("mean"), `${(row.mean_move_ms / 1000).toFixed(1)} s`);
  assert.deepEqual(
    [row.excess, row.moves_made, row.violations, row.hints, row.undos, row.restarts],
    ["2", "4", "1", "1", "1", "1"],
  );
  assert.match(await shown("help"), /^1 undo · 1 restart · 1 hint/);
});

for (const [kind, spoil] of [
  ["damaged", (save) => save.slice(0, -20)],
  ["newer", (save) => JSON.stringify({ ...JSON.parse(save), version: 99 })],
]) {
  test(`a ${kind} save is reported and kept`, async (t) => {
    const page = await visit(t, "3");
    await page.keyboard.type("13]");
    const [[name, save]] = Object.entries(await stored(page));
    await page.evaluate((entry) => localStorage.setItem(...entry), [name, spoil(save)]);
    await page.keyboard.type("[");
    assert.match(await page.textContent("#warnings"), new RegExp(`${kind}.*kept: ${name}`));
    await winByKeys(page, 3);
    assert.match(await page.textContent("#notice"), /^Solved in 7/);
    assert.equal((await stored(page))[name], spoil(save));
  });
}

test("two tabs lose no record", async (t) => {
  const context = await profile(t);
  const [one, other] = [await openTab(context, "3"), await openTab(context, "4")];
  await winByKeys(one, 3);
  await winByKeys(other, 4);
  const later = await openTab(context, "5");
  await later.waitForFunction(
    () => Object.keys(localStorage).filter((name) => name.includes("record")).length === 2,
  );
  await later.click("#show-games");
  await later.getByRole("radio", { name: "Records" }).check();
  assert.deepEqual(await later.locator("#record-rows td:nth-of-type(2)").allTextContents(), [
    "7",
    "15",
  ]);
  await later.getByRole("link", { name: /3 disks/ }).click();
  await until(later, "#standing", /^Your best: .* 7 moves/);
});

test("full storage is reported until there is room again", async (t) => {
  const page = await visit(t, "3");
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`${size}`, "x".repeat(size));
      } catch {
        continue;
      }
    }
  });
  await winByKeys(page, 3);
  assert.match(await page.textContent("#warnings"), /cannot be saved.*full/);
  await until(page, "#result-notice", "A first record!");
  await page.keyboard.press("Escape");
  await page.click("#show-games");
  await page.getByRole("radio", { name: "Records" }).check();
  assert.match(await page.textContent("#record-rows"), /^3 disks/);
  await press(page, "Close");
  await page.evaluate(() => localStorage.clear());
  await page.keyboard.type("n12");
  assert.equal(await page.textContent("#warnings"), "");
});

test("with storage forbidden, the game says so and can be won", async (t) => {
  const context = await profile(t);
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  const page = await openTab(context, "3");
  assert.match(await page.textContent("#warnings"), /allows no storage/);
  await page.getByRole("button", { name: "Dismiss" }).click();
  assert.equal(await page.textContent("#warnings"), "");
  await winByKeys(page, 3);
  assert.match(await page.textContent("#notice"), /^Solved/);
});

test("each tab keeps its own game of the same puzzle", async (t) => {
  const context = await profile(t);
  const [one, other] = [await openTab(context, "3"), await openTab(context, "3")];
  await one.keyboard.type("131232");
  await other.keyboard.type("12");
  await reload(one);
  assert.deepEqual(await stacksSeen(one), [[3], [2, 1], []]);

  await other.keyboard.type("n");
  await reload(other);
  assert.equal(await other.textContent("#moves"), "0");
  await winByKeys(other, 3);
  await reload(one);
  assert.deepEqual(await stacksSeen(one), [[3], [2, 1], []]);
});

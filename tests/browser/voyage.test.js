// The voyage, islands and the newer rules, the drama of a shot, and a kept layout.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  awaitTurn,
  cell,
  choose,
  exportAll,
  goHome,
  importFiles,
  isOver,
  isOwnTurn,
  move,
  playMoves,
  press,
  ready,
  resign,
  SMALL,
  startBattle,
  tapAndFire,
  unfired,
  waitForText,
} from "./actions.js";
import { eventually, Harness, PHONE, SIDEWAYS, SMALL_PHONE } from "./harness.js";

const MOVING = { ...SMALL_PHONE, reducedMotion: "no-preference" };

const layoutOf = (page) =>
  page.locator("button.hull").evaluateAll((hulls) => hulls.map((hull) => hull.getAttribute("aria-label")));

/** Pauses and effects then last until they are hurried, however busy the machine is. */
function holdPauses() {
  const later = setTimeout;
  window.setTimeout = (then, ms) => later(then, ms >= 900 && ms < 2000 ? 600_000 : ms);
  navigator.vibrate = (pattern) => (window.buzzed = pattern);
}
const newMovingPage = (harness) => harness.newPage(MOVING, (context) => context.addInitScript(holdPauses));
const closeUp = (page) => page.locator(".close-up.is-shown");

async function fireVolley(page) {
  while (await page.locator(".fire").isDisabled()) await unfired(page).first().tap();
  await page.locator(".fire").tap();
}

test("a mission that is won opens the next, also on another phone", () =>
  Harness.use(async (harness) => {
    const [page, other] = [await harness.newPage(SMALL_PHONE), await harness.newPage(SMALL_PHONE)];
    const { url } = await harness.staticHost();
    await page.goto(url);
    await page.getByRole("link", { name: "The voyage" }).tap();
    await waitForText(page, "0 of 90 stars");
    await press(page, "Set sail");
    await waitForText(page, "16 shots left");
    await playMoves(page, () => tapAndFire(page));
    await page.locator(".ending .stars").waitFor();
    await press(page, "Next");
    await waitForText(page, "2. The millstream");

    await page.goto(`${url}#/games`);
    await other.goto(`${url}#/games`);
    await importFiles(other, await exportAll(page));
    await other.goto(`${url}#/voyage`);
    await waitForText(other, "2. The millstream");
  }));

test("a tap in the editor makes an island, which takes no ship and no shot", () =>
  Harness.use(async (harness) => {
    const [page, { url }] = [await harness.newPage(PHONE), await harness.server()];
    await choose(page, url, SMALL);
    await page.goto(`${url}#/options`);
    for (const name of ["B2", "A4", "C3", "A4"]) await cell(page, name, ".island-editor").tap();
    await press(page, "Done");
    await waitForText(page, "islands");
    await press(page, "Gentle");
    await ready(page);
    await awaitTurn(page);
    assert.equal(await page.locator(".sea.enemy [data-mark=island]").count(), 2);
    await cell(page, "B2, island").tap();
    assert.ok(await page.locator(".fire").isDisabled());
    await playMoves(page, () => tapAndFire(page));
  }));

test("two friends play islands, three shots and only hit or miss to the end", () =>
  Harness.use(async (harness) => {
    const game = { config: `${SMALL}\nislands: B2`, rules: ["three-shots", "quiet-sinkings"], device: PHONE };
    const players = (await startBattle(harness, (await harness.server()).url, game)).slice(0, 2);
    await waitForText(players[0], "5 hits to go");
    for (let turn = 0; await awaitTurn(players[turn % 2]); turn++) {
      const page = players[turn % 2];
      assert.equal(await page.locator(".sea.enemy [data-mark=sunk]").count(), 0);
      await move(page, () => fireVolley(page));
    }
    for (const page of players) await page.locator(".ending").waitFor();
  }));

test("the enemy's shot lands large, can be hurried, and leaves your own result in view", () =>
  Harness.use(async (harness) => {
    const [page, { url }] = [await newMovingPage(harness), await harness.server()];
    await choose(page, url, "1 4 Barge 4");
    await press(page, "Easy");
    await ready(page);
    await awaitTurn(page);
    await move(page, () => tapAndFire(page));
    await eventually(async () => (await closeUp(page).count()) > 0 || page.keyboard.press("Shift"));
    assert.ok(await closeUp(page).locator(".shot-effect").count());
    await cell(page, "A3").tap({ force: true });
    assert.equal(await page.locator(".close-up.is-shown, [data-aimed]").count(), 0);
    await eventually(() => isOwnTurn(page));
    assert.match(await page.locator(".banner p").textContent(), /You fired.*A1.*Computer fired/);
    assert.ok(await page.evaluate("window.buzzed"));
  }));

test("pass and play replays the shot that fell while the phone was in other hands", () =>
  Harness.use(async (harness) => {
    const [page, { url }] = [await newMovingPage(harness), await harness.server()];
    const takeDevice = () => press(page, /^I am/);
    await choose(page, url, SMALL);
    await press(page, "Pass and play");
    await ready(page);
    await takeDevice();
    await ready(page);
    await eventually(async () => {
      if (await page.getByRole("button", { name: /^I am/ }).isVisible()) await takeDevice();
      return isOwnTurn(page);
    });
    await move(page, () => tapAndFire(page));
    await press(page, /^Pass/);
    await takeDevice();
    await closeUp(page).locator(".shot-effect").waitFor({ state: "attached" });
  }));

test("the ending shows both fleets without scrolling", () =>
  Harness.use(async (harness) => {
    const { url } = await harness.server();
    for (const device of [SMALL_PHONE, PHONE, SIDEWAYS]) {
      const page = await harness.newPage(device);
      await page.goto(url);
      await press(page, "Easy");
      await ready(page);
      await awaitTurn(page);
      await resign(page);
      assert.ok(await isOver(page));
      for (const sea of ["enemy", "own"]) {
        const { y, height } = await page.locator(`.sea.${sea} .water`).boundingBox();
        assert.ok(y >= 0 && height > 100 && y + height <= device.viewport.height, `${sea}: ${y}, ${height}`);
      }
    }
  }));

test("a kept layout comes back with one tap, but not for a friend on the same phone", () =>
  Harness.use(async (harness) => {
    const [page, { url }] = [await harness.newPage(SMALL_PHONE), await harness.server()];
    await page.goto(url);
    await press(page, "Easy");
    await press(page, "Keep this layout");
    await waitForText(page, "This layout is kept");
    const kept = await layoutOf(page);
    await goHome(page);
    await press(page, "Pass and play");
    await press(page, "Mine");
    await waitForText(page, "the layout that you kept");
    assert.deepEqual(await layoutOf(page), kept);
    await ready(page);
    await press(page, /^I am/);
    await page.locator("button.hull").first().waitFor();
    assert.equal(await page.getByRole("button", { name: "Mine" }).count(), 0);
  }));

// Real fingers, small screens, slow connections and high contrast.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  awaitTurn,
  cell,
  choose,
  invite,
  move,
  openSave,
  press,
  ready,
  SMALL,
  shotsAt,
  waitForText,
} from "./actions.js";
import { DESKTOP, eventually, Harness, PHONE, SIDEWAYS, SMALL_PHONE } from "./harness.js";

const FINGER_RADIUS_PX = 12;
/** Longer than the page's guard against double taps. */
const PAUSE_MS = 600;
const SLOW_MS = 2000;
const SAMPLE = JSON.parse(readFileSync("tests/samples/format-1.json", "utf8"));

const named = (page, name) => page.getByRole("button", { name }).first();
const labelOf = (locator) => locator.getAttribute("aria-label");
const across = (row, col = 0) => ({ start: [row, col], vertical: false });

/** Ada's turn against Bo or a computer, on 10 x 10. Both have a tug at A1 and a barge at J1. */
function battle({ kind = "easy", rules = [], moves = [] } = {}) {
  const seat = (name, kind) => ({ ...SAMPLE.seats[0], name, kind, layout: [across(0), across(9)] });
  const config = { ...SAMPLE.config, rows: 10, cols: 10 };
  return { ...SAMPLE, config, rules, first: 1, seats: [seat("Ada", "human"), seat("Bo", kind)], moves };
}

/** A finger of some width, `dx` from the left edge or else in the middle. Further taps follow at once, a little to the side. */
async function touch(locator, { dx, times = 1 } = {}) {
  const page = locator.page();
  await locator.waitFor();
  await page.waitForTimeout(PAUSE_MS);
  const [box, session] = [await locator.boundingBox(), await page.context().newCDPSession(page)];
  const taps = Array.from({ length: times }, (_, tap) => {
    const [x, y] = [box.x + (dx ?? box.width / 2) + 2 * tap, box.y + box.height / 2];
    const finger = { x, y, radiusX: FINGER_RADIUS_PX, radiusY: FINGER_RADIUS_PX };
    return [
      { type: "touchStart", touchPoints: [finger] },
      { type: "touchEnd", touchPoints: [] },
    ];
  });
  for (const event of taps.flat()) await session.send("Input.dispatchTouchEvent", event);
}

test("a touch near a square's edge takes that square, whatever was fired at or aimed at beside it", () =>
  Harness.use(async (harness) => {
    const page = await harness.newPage({ ...SMALL_PHONE, tapsTwice: true });
    await openSave(page, (await harness.server()).url, battle());
    await touch(cell(page, "C3"));
    await move(page, () => touch(page.locator(".fire")));
    await awaitTurn(page);
    for (const [name, dx] of [
      ["C4", 9],
      ["C5", 3],
      ["C4", 23],
    ]) {
      await touch(cell(page, name), { dx });
      assert.equal(await labelOf(page.locator("[data-aimed]")), `${name}, aimed`, `${dx} px in`);
    }
    assert.equal(await shotsAt(page, "enemy"), 1);
  }));

test("a double tap on a square, Resign, a quick phrase or the adviser's answer does one thing", () =>
  Harness.use(async (harness) => {
    const [server, page] = [
      await harness.server(),
      await harness.newPage({ ...SMALL_PHONE, tapsTwice: true }),
    ];
    await openSave(page, server.url, battle());
    await touch(cell(page, "C3"), { times: 2 });
    await waitForText(page, "Fire at C3");
    await touch(named(page, "Menu"), { times: 2 });
    await touch(named(page, "Resign"), { dx: 250, times: 2 });
    await page.waitForTimeout(PAUSE_MS);
    assert.ok(await page.getByRole("dialog", { name: "Resign this game?" }).isVisible());
    assert.equal(await shotsAt(page, "enemy"), 0);

    await page.goto(`${server.url}#/adviser`);
    await touch(named(page, "Miss"), { times: 2 });
    await page.locator("[data-mark=miss]").waitFor();
    await page.waitForTimeout(PAUSE_MS);
    assert.equal(await page.locator("[data-mark=miss]").count(), 1);

    await page.goto(server.url);
    await invite(page);
    await touch(named(page, "Chat"));
    server.delayMs = SLOW_MS;
    await touch(named(page, "Good luck!"), { times: 2 });
    await touch(named(page, "Good luck!"));
    await touch(named(page, "Good game"));
    const lines = page.locator(".chat bdi");
    await lines.getByText("Good game").waitFor();
    assert.deepEqual(await lines.allTextContents(), ["Good luck!", "Good game"]);
  }));

test("in pass and play, a double click or Enter on what uncovers the seas fires nothing, and one on Fire does not pass", () =>
  Harness.use(async (harness) => {
    const { url } = await harness.server();
    const desktop = await harness.newPage({ ...DESKTOP, tapsTwice: true });
    await openSave(desktop, url, battle({ kind: "human" }));
    await named(desktop, "I am Ada").dblclick({ position: { x: 330, y: 10 } });
    await desktop.locator(".battle").waitFor();
    await desktop.reload();
    await named(desktop, "I am Ada").focus();
    for (let times = 0; times < 2; times++) await desktop.keyboard.press("Enter");
    await desktop.waitForTimeout(PAUSE_MS);
    assert.equal(
      (await desktop.locator(".enemy [data-aimed]").count()) + (await shotsAt(desktop, "enemy")),
      0,
    );

    const phone = await harness.newPage({ ...SMALL_PHONE, tapsTwice: true });
    await openSave(phone, url, battle({ kind: "human" }));
    await touch(named(phone, "I am Ada"));
    await touch(cell(phone, "A1"));
    await touch(phone.locator(".fire"), { times: 3 });
    await phone.waitForTimeout(PAUSE_MS);
    assert.match(await phone.locator(".battle").textContent(), /A1, Tug hit.*Pass to Bo/);
  }));

test("on a slow or cut connection, Ready and Pass cover the fleet at once, and the cover tells and offers nothing", () =>
  Harness.use(async (harness) => {
    const [server, page] = [await harness.server(), await harness.newPage(SMALL_PHONE)];
    const secrets = async () => [
      await page.locator(".hull").count(),
      await page.locator("#announcements").textContent(),
    ];
    await page.goto(server.url);
    await press(page, "Pass and play");
    await page.locator("button.hull").first().waitFor();
    server.delayMs = SLOW_MS;
    await page.getByLabel("Your name").press("Enter");
    assert.deepEqual(await secrets(), [0, ""]);
    await waitForText(page, "Pass the device");

    server.delayMs = 0;
    await openSave(page, server.url, battle({ kind: "human" }));
    await press(page, "I am Ada");
    await cell(page, "A1").tap();
    await move(page, () => press(page, "Fire at"));
    await server.kill();
    await press(page, "Pass to Bo");
    assert.deepEqual(await secrets(), [0, ""]);
    await press(page, "Menu");
    assert.doesNotMatch(await page.getByRole("dialog").textContent(), /Resign|Export/);
  }));

test("the enemy's sea gets the room either way up, also after a swap, and a reload shows no focus frame", () =>
  Harness.use(async (harness) => {
    const page = await harness.newPage(SMALL_PHONE);
    await openSave(page, (await harness.server()).url, battle());
    const size = async () => (await cell(page, "A1").boundingBox()).width;
    assert.ok((await size()) >= 26, String(await size()));
    await named(page, "Swap").tap();
    await page.setViewportSize(SIDEWAYS.viewport);
    assert.ok((await size()) >= 24, String(await size()));
    await page.reload();
    const frame = () =>
      page.locator(".enemy [data-cursor]").evaluate((it) => getComputedStyle(it).outlineStyle);
    assert.equal(await frame(), "none");
    await page.keyboard.press("ArrowUp");
    assert.equal(await frame(), "dashed");
  }));

test("a long name, a clock, a notch and many lines of chat all fit", () =>
  Harness.use(async (harness) => {
    const name = "Admiral Wilhelmina Featherstonehaugh III";
    const host = harness.start(
      "host",
      "quick",
      "--listen=127.0.0.1:0",
      "--text",
      `--name=${name}`,
      "--time-limit=150",
    );
    host.stdin.write(`${"say a line that is long enough to be wrapped in a bubble\n".repeat(7)}random\n`);
    const page = await harness.newPage({ ...PHONE, viewport: { width: 320, height: 540 } });
    const insets = { top: 30, bottom: 20, left: 0, right: 0 };
    await (await page.context().newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", { insets });
    await page.goto(/http\S+/.exec(await host.waitForOutput("/g/"))[0]);
    await waitForText(page, "Whoever takes over 2:30");
    await press(page, "Join");
    await ready(page);
    await page
      .getByRole("timer")
      .getByText(/2:\d\d/)
      .waitFor();
    const [menu, fire] = [await named(page, "Menu").boundingBox(), await page.locator(".fire").boundingBox()];
    assert.ok(
      menu.y >= insets.top - 2 && menu.x + menu.width <= 320 && fire.y + fire.height <= 540 - insets.bottom,
    );
    assert.deepEqual(
      await page.evaluate(() => [document.documentElement.scrollWidth, innerWidth]),
      [320, 320],
    );
    await press(page, "Chat");
    const bubbles = await page
      .locator(".chat p")
      .evaluateAll((all) => all.map((it) => [it.offsetTop, it.offsetTop + it.scrollHeight]));
    assert.equal(bubbles.length, 7);
    assert.ok(bubbles.slice(1).every(([top], index) => top >= bubbles[index][1]));
  }));

test("in forced colours, every kind of mark shows", () =>
  Harness.use(async (harness) => {
    const page = await harness.newPage({ ...SMALL_PHONE, forcedColors: "active" });
    const moves = [
      [0, 0],
      [0, 1],
      [9, 0],
      [5, 5],
    ].map((at) => ({ fire: [at] }));
    await openSave(
      page,
      (await harness.server()).url,
      battle({ kind: "human", rules: ["hit-again", "no-touch"], moves: [...moves, { fire: [[5, 5]] }] }),
    );
    await press(page, "I am Ada");
    await awaitTurn(page);
    for (const mark of ["miss", "hit", "sunk", "empty"]) {
      const marked = await page.locator(`.enemy [data-mark=${mark}]`).first().elementHandle();
      const drawn = await marked.screenshot();
      await marked.evaluate((it) => it.removeAttribute("data-mark"));
      assert.ok(!drawn.equals(await marked.screenshot()), mark);
    }
  }));

test("a volley's sinkings come first, every turn can be read, and Back closes that sheet", () =>
  Harness.use(async (harness) => {
    const page = await harness.newPage(SMALL_PHONE);
    const moves = [
      [
        [0, 0],
        [5, 5],
      ],
      [
        [4, 4],
        [4, 5],
      ],
    ].map((fire) => ({ fire }));
    await openSave(page, (await harness.server()).url, battle({ kind: "human", rules: ["salvo"], moves }));
    await press(page, "I am Ada");
    for (const name of ["J1", "A2"]) await cell(page, name).tap();
    await press(page, "Fire 2");
    await waitForText(page, "Ada sank the Tug; J1, Barge hit.");
    await press(page, "Every turn");
    assert.deepEqual(await page.getByRole("dialog").getByRole("listitem").allTextContents(), [
      "Ada J1, Barge hit; A2, Tug sunk",
      "Bo E5, miss; E6, miss",
      "Ada A1, Tug hit; F6, miss",
    ]);
    await page.goBack();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    assert.ok(await page.locator(".battle").isVisible());
    await press(page, "Menu");
    await press(page, "Close");
    await page.goBack();
    await waitForText(page, "Play the computer");
  }));

test("a ship turns about the tapped square and comes back, and no-touch shows its margins", () =>
  Harness.use(async (harness) => {
    const [server, page] = [
      await harness.server(),
      await harness.newPage({ ...SMALL_PHONE, tapsTwice: true }),
    ];
    await choose(page, server.url, "9 9 Barge 4", ["no-touch"]);
    await touch(named(page, "Easy"));
    const barge = named(page, /^Barge/);
    await barge.waitFor();
    assert.notEqual(await barge.evaluate((it) => getComputedStyle(it, "::before").backgroundImage), "none");
    if ((await labelOf(barge)).includes("down")) await touch(barge);
    await eventually(async () => (await labelOf(barge)).includes("across"));
    // A ship that has just been turned would turn back.
    await page.reload();
    const [before, box] = [await labelOf(barge), await barge.boundingBox()];
    const dx = box.width - 8;
    await touch(barge, { dx });
    await eventually(async () => (await labelOf(barge)).includes("down"));
    const turned = await barge.boundingBox();
    assert.ok(Math.abs(turned.x + turned.width - box.x - box.width) < 1);
    assert.ok(turned.y <= box.y + 1 && turned.y + turned.height >= box.y + box.height - 1);
    server.stopForwarding();
    await touch(barge);
    await eventually(async () => (await labelOf(barge)) === before);
  }));

test("hatched water is explained, and a shot there is asked about", () =>
  Harness.use(async (harness) => {
    const page = await harness.newPage(DESKTOP);
    const moves = [
      [0, 0],
      [0, 1],
    ].map((at) => ({ fire: [at] }));
    await openSave(page, (await harness.server()).url, battle({ rules: ["hit-again", "no-touch"], moves }));
    await page.locator("#toasts").getByText("Hatched water is empty").waitFor();
    await cell(page, "B1").click();
    await press(page, "Cancel");
    assert.equal(await shotsAt(page, "enemy"), 2);
    await press(page, "Fire at B1");
    await move(page, () => press(page, "Fire anyway"));
  }));

test("sound that a call has interrupted resumes at the next tap, and an old browser is told so", () =>
  Harness.use(async (harness) => {
    const { url } = await harness.server();
    const interrupt = () => {
      Object.defineProperty(AudioContext.prototype, "state", { get: () => "interrupted" });
      AudioContext.prototype.resume = async () => (window.wasResumed = true);
    };
    const page = await harness.newPage(PHONE, (context) => context.addInitScript(interrupt));
    await choose(page, url, SMALL);
    assert.ok(await page.evaluate(() => window.wasResumed));
    const old = await harness.newPage(PHONE, (context) =>
      context.addInitScript(() => delete Array.prototype.with),
    );
    await old.goto(url);
    await old.getByText("This browser is too old").waitFor();
  }));

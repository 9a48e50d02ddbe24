// Online games, including lost connections and other failures.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  awaitTurn,
  invite,
  isOver,
  menu,
  move,
  playMoves,
  press,
  ready,
  shotsAt,
  startBattle,
  tapAndFire,
  unfired,
  waitForText,
} from "./actions.js";
import { DESKTOP, eventually, Harness, LAN_HOST, PHONE } from "./harness.js";

test("two phones play from a link under a path, with a reload half-way, a rematch and a review", () =>
  Harness.use(async (harness) => {
    const { url } = await harness.server({ path: "/games/" });
    const [first, second, link] = await startBattle(harness, url, { device: PHONE });
    assert.ok(link.startsWith(`${url}g/`));
    const play = (moves) =>
      Promise.all([first, second].map((page) => playMoves(page, () => tapAndFire(page), moves)));
    await play(2);
    await eventually(async () => (await first.title()).includes("Your turn"));
    await first.reload();
    await awaitTurn(first);
    assert.deepEqual([await shotsAt(first, "enemy"), await shotsAt(first, "own")], [2, 2]);
    const watcher = await harness.newPage(DESKTOP);
    await watcher.goto(link);
    await press(watcher, "Watch");
    await waitForText(first, "1 watching");
    await watcher.locator(".battle").waitFor();
    assert.equal(await watcher.locator(".hull:not([hidden]):not([data-state=sunk])").count(), 0);
    await play();
    const headings = await Promise.all(
      [first, second].map((page) => page.locator(".ending h2").textContent()),
    );
    assert.deepEqual(headings.sort(), ["Defeat", "Victory"]);
    await eventually(() => isOver(watcher));
    assert.equal(await watcher.locator(".hull:not([hidden])").count(), 4);

    await press(first, "Rematch");
    await press(second, "Accept rematch");
    await waitForText(first, "Place your fleet");
    await waitForText(second, /· (1–0|0–1)/);
    await waitForText(watcher, "is placing ships");
    assert.equal(await first.locator("#toasts").textContent(), "");
    await first.goto(`${url}#/games`);
    await first.getByRole("link", { name: /Won|Lost/ }).click();
    await first.getByRole("slider").fill("3");
    await waitForText(first, "Shot 4");
  }));

test("a browser joins the link of a terminal's own server in two taps, and they play and chat", () =>
  Harness.use(async (harness) => {
    writeFileSync(join(harness.folder, "game.txt"), "3 3 Tug 2");
    const host = harness.start("host", "game.txt", "--listen=127.0.0.1:0", "--text", "--name=Ada");
    host.stdin.write(
      `say ahoy\nh\n0,0\n${[0, 1, 2].flatMap((row) => [0, 1, 2].map((col) => `${row},${col}\n`)).join("")}`,
    );
    const page = await harness.newPage(PHONE);
    await page.goto(/http\S+/.exec(await host.waitForOutput("/g/"))[0]);
    await page.getByRole("button", { name: "Join" }).tap();
    await page.getByRole("button", { name: "Ready" }).tap();
    await page.locator(".battle").waitFor();
    await press(page, "Chat");
    await waitForText(page, "ahoy");
    await page.getByLabel("Your line").fill("ahoy yourself");
    await press(page, "Send");
    await host.waitForOutput("Player 2 says: ahoy yourself");
    await press(page, "Close");
    await playMoves(page, () => tapAndFire(page));
    await host.waitForOutput("won the game!");
  }));

test("through a killed server and a dead connection the board fades, catches up, and fires once", () =>
  Harness.use(async (harness) => {
    const server = await harness.server({ flags: ["--heartbeat=1000"] });
    const [first, second] = await startBattle(harness, server.url);
    await server.kill();
    await waitForText(first, "Reconnecting");
    assert.equal(
      await first.locator("main").evaluate((main) => getComputedStyle(main).pointerEvents),
      "none",
    );
    await server.start();
    await move(first);
    await awaitTurn(second);
    server.stopForwarding();
    await unfired(second).first().click();
    await awaitTurn(first);
    assert.deepEqual([await shotsAt(first, "own"), await shotsAt(first, "enemy")], [1, 1]);
  }));

test("a seat shows in two tabs and on another device, and a double click is one shot", () =>
  Harness.use(async (harness) => {
    const [first, second, link] = await startBattle(harness, (await harness.server()).url, {
      config: "1 5 Barge 5",
      rules: ["hit-again"],
    });
    const tab = await first.context().newPage();
    await tab.goto(link);
    await move(first, () => first.locator(".sea.enemy [role=gridcell]").first().dblclick());
    await eventually(async () => (await shotsAt(tab, "enemy")) === 1);
    await first.close();
    await playMoves(tab, undefined, 1);
    await waitForText(second, "here");
    await menu(tab, "Move to another browser");
    const device = await harness.newPage(PHONE);
    await device.goto(await tab.getByLabel("Your private link").inputValue());
    await awaitTurn(device);
    assert.deepEqual([device.url(), await shotsAt(device, "enemy")], [link, 2]);
    await Promise.all([tab.close(), device.close()]);
    await waitForText(second, "away");
  }));

test("on plain http the link is copied, opening it takes no seat, and of two who join one watches", () =>
  Harness.use(async (harness) => {
    const { url } = await harness.server({ host: LAN_HOST });
    const [host, ...guests] = [
      await harness.newPage(DESKTOP),
      await harness.newPage(PHONE),
      await harness.newPage(PHONE),
    ];
    await host.goto(url);
    assert.equal(await host.evaluate(() => navigator.clipboard), undefined);
    const link = await invite(host);
    await press(host, "Copy");
    await waitForText(host, "Copied");
    await press(host, "Place your fleet");
    await host.getByLabel("Your name").press("Control+V");
    assert.equal(await host.getByLabel("Your name").inputValue(), link.slice(0, 40));
    for (const guest of guests) await guest.goto(link);
    const buttons = await Promise.all(
      guests.map((guest) => guest.getByRole("button", { name: "Join" }).elementHandle()),
    );
    await Promise.all(buttons.map((button) => button.evaluate((it) => it.click())));
    const stages = () => Promise.all(guests.map((guest) => guest.locator("main > *").getAttribute("class")));
    await Promise.any(guests.map((guest) => waitForText(guest, "Both seats are taken")));
    await eventually(async () => (await stages()).sort().join() === "panel,single-sea placing");
  }));

test("markup in a name, a ship or the chat is shown as text", () =>
  Harness.use(async (harness) => {
    const markup = "<img/src=x>";
    const [first, second] = await startBattle(harness, (await harness.server()).url, {
      config: `1 1 ${markup} 1`,
      names: [markup, markup],
    });
    await press(first, "Chat");
    await first.getByLabel("Your line").fill(`${markup}\u202e`);
    await press(first, "Send");
    await press(second, "Chat");
    await second.getByRole("log", { name: "Lines of chat" }).getByText(`${markup}\ufffd`).waitFor();
    await press(second, "Close");
    await press(first, "Close");
    await move(first);
    await waitForText(second, `${markup} `);
    await second.getByRole("gridcell", { name: `A1, ${markup}, sunk` }).waitFor();
    for (const page of [first, second]) assert.equal(await page.locator("img").count(), 0);
  }));

test("whoever lets the time run out loses", () =>
  Harness.use(async (harness) => {
    const host = harness.start("host", "quick", "--listen=127.0.0.1:0", "--bot=easy", "--time-limit=3");
    const page = await harness.newPage(PHONE);
    await page.goto(/http\S+/.exec(await host.waitForOutput("/g/"))[0]);
    await waitForText(page, "Whoever takes over 3 seconds");
    await press(page, "Join");
    await ready(page);
    await waitForText(page, "You ran out of time");
  }));

test("an old page reloads itself against a newer server", () =>
  Harness.use(async (harness) => {
    const [first, , link] = await startBattle(harness, (await harness.server()).url);
    let loads = 0;
    const outdate = async (route) => {
      if (loads > 1) return route.continue();
      const body = (await (await route.fetch()).text()).replace(
        /PAGE_VERSION = "\w+"/,
        'PAGE_VERSION = "older"',
      );
      await route.fulfill({ body, contentType: "text/javascript" });
    };
    await first.route("**/site.js", outdate);
    first.on("request", (request) => (loads += Number(request.isNavigationRequest())));
    await first.goto(link, { waitUntil: "commit" });
    await first.locator("[data-turn=own]").waitFor();
    assert.equal(loads, 2);
  }));

test("the page sets a time limit and forbids hints, and a mistyped private link is refused", () =>
  Harness.use(async (harness) => {
    const [{ url }, host, guest] = [
      await harness.server(),
      await harness.newPage(PHONE),
      await harness.newPage(PHONE),
    ];
    await host.goto(`${url}#/options`);
    await host.getByLabel("Time for a move").selectOption("2 minutes");
    await host.getByLabel("Hints and odds").uncheck();
    await host.getByRole("link", { name: "Home" }).click();
    const link = await invite(host);
    await guest.goto(`${link}#${"0".repeat(32)}`);
    await waitForText(guest, "not the private link");
    await guest.reload();
    await press(guest, "Join");
    await Promise.all([ready(host), ready(guest)]);
    await guest
      .getByRole("timer")
      .getByText(/1:\d\d/)
      .waitFor();
    assert.equal(await guest.getByRole("button", { name: "Hint" }).count(), 0);
  }));

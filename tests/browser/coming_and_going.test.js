// Friends who leave, come back or are elsewhere, strangers, and a club's server.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  awaitTurn,
  choose,
  goHome,
  invite,
  isOwnTurn,
  menu,
  move,
  press,
  ready,
  resign,
  SMALL,
  shotsAt,
  startBattle,
  unfired,
  waitForText,
} from "./actions.js";
import { DESKTOP, eventually, Harness, PHONE } from "./harness.js";

const listed = (page) => page.locator(".waiting .entry").allTextContents();
const waitForList = (page, pattern) =>
  eventually(
    async () => pattern.test((await listed(page)).join("|")),
    () => `no ${pattern} in the list`,
  );
const pressInDialog = (page, name) =>
  page.getByRole("dialog").getByRole("button", { name, exact: true }).click();

async function withTimeLimit(page, url) {
  await page.goto(`${url}#/options`);
  await page.getByLabel("Time for a move").selectOption("2 minutes");
  await goHome(page);
}

test("somebody whose seat is in a browser that is gone is let back in, with the fleet hidden", () =>
  Harness.use(async (harness) => {
    const [first, second, link] = await startBattle(harness, (await harness.server()).url);
    const name = (await second.locator("h1").textContent()).trim();
    const other = await harness.newPage(PHONE);
    await other.goto(link);
    await waitForText(other, "Move to another browser");
    await press(other, `I am ${name}`);
    await press(first, "Is it you?");
    await first.close();
    await other.reload();
    await waitForText(other, "to let you in");
    await press(second, "Let in?");
    await pressInDialog(second, "Let in");
    await awaitTurn(other);
    assert.equal(await other.locator(".hull:not([hidden])").count(), 0);
    await move(other);
    await other.reload();
    await eventually(async () => (await shotsAt(other, "enemy")) === 1);
  }));

test("a game whose opponent has left is called off before the battle, or claimed after the absence", () =>
  Harness.use(async (harness) => {
    const { url } = await harness.server({ flags: ["--absence=2"] });
    const [first, second] = await startBattle(harness, url);
    await move(first);
    await goHome(second);
    await press(first, "Claim?");
    await pressInDialog(first, "Claim the win");
    await waitForText(first, "Victory");
    await waitForList(second, /Finished/);

    await goHome(first);
    await second.goto(await invite(first));
    await press(second, "Join");
    await menu(first, "Call it off");
    await pressInDialog(first, "Call off");
    await waitForText(second, "called the game off");
    await goHome(second);
    await waitForList(second, /^[^|]*Finished$/);
  }));

test("the guest of a host who has left is told so, and no clock runs until the host is back", () =>
  Harness.use(async (harness) => {
    const [{ url }, host, guest] = [
      await harness.server(),
      await harness.newPage(PHONE),
      await harness.newPage(PHONE),
    ];
    await withTimeLimit(host, url);
    const link = await invite(host);
    await press(host, "Place your fleet");
    await ready(host, "Ada");
    await waitForText(host, "Waiting for your friend");
    await goHome(host);
    await guest.goto(link);
    await waitForText(guest, "Ada is away now");
    await press(guest, "Join");
    await waitForText(host, "Your friend has joined");
    await ready(guest);
    await waitForText(guest, "The clock starts once Ada is back");
    assert.equal(await guest.getByRole("timer").textContent(), "");
    await host.locator(".waiting .entry").click();
    await guest
      .getByRole("timer")
      .getByText(/\d:\d\d/)
      .waitFor();
  }));

test("the turn, chat and a rematch reach a player who is elsewhere, and an offer is declined or withdrawn", () =>
  Harness.use(async (harness) => {
    const [first, second] = await startBattle(harness, (await harness.server()).url);
    await goHome(second);
    await waitForList(second, /Their turn/);
    await move(first);
    await waitForList(second, /Your turn/);
    await second.locator("#toasts").getByRole("link", { name: "Open" }).click();
    await resign(second);
    await press(second, "Review");
    await waitForText(second, "What decided it");
    await press(first, "Chat");
    await press(first, "Good game");
    await waitForText(second, ": Good game");
    await press(first, "Close");
    await press(first, "Rematch");
    await waitForText(second, "wants a rematch");
    await goHome(second);
    await second.getByRole("link", { name: /Rematch\?/ }).click();
    await press(second, "Decline");
    await waitForText(first, "The rematch is off");
    await press(second, "Rematch");
    await waitForText(first, "Accept rematch");
    await press(second, "Withdraw");
    await first.getByRole("button", { name: "Rematch", exact: true }).waitFor();
  }));

test("a page in the background raises a notification, but only with leave", () =>
  Harness.use(async (harness) => {
    const { url } = await harness.server();
    const [first, second, link] = await startBattle(harness, url, {
      device: { ...DESKTOP, permissions: ["notifications"] },
    });
    await menu(second, "Notify me");
    await waitForText(second, "Stop notifications");
    const shown = (page) =>
      page.evaluate(async () => {
        const registration = await navigator.serviceWorker.getRegistration("/notifier/");
        return ((await registration?.getNotifications()) ?? []).map(({ body, data }) => [body, data]);
      });
    await press(second, "Close");
    for (const page of [first, second])
      await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
    await move(first);
    await eventually(async () => (await shown(second)).length > 0);
    assert.match(String(await shown(second)), new RegExp(`^Your turn against (Ada|Bo)\\.,${link}$`));
    await move(second);
    await awaitTurn(first);
    assert.deepEqual(await shown(first), []);
  }));

test("the front page puts invitations last, drops a removed game, and a deleted invitation cannot be joined", () =>
  Harness.use(async (harness) => {
    const [first, , game] = await startBattle(harness, (await harness.server()).url);
    const links = [];
    for (let count = 0; count < 3; count++) {
      await goHome(first);
      links.push(await invite(first));
    }
    await goHome(first);
    await waitForList(first, /^[^|]*Your turn(\|Your invitation[^|]*Not joined){2}$/);
    harness.run("admin", "remove", game.split("/").at(-1));
    await waitForList(first, /^(\|?Your invitation[^|]*){3}$/);
    await first.getByRole("link", { name: "Your games" }).click();
    await waitForText(first, "Gone");
    await press(first, "Delete");
    await waitForText(first, "its link stops working");
    await pressInDialog(first, "Delete");
    await eventually(async () => (await first.getByText("Your invitation").count()) === 2);
    await first.goto(links[2]);
    await waitForText(first, "called the game off");
  }));

test("news of a seat that comes while it is deleted does not bring it back", () =>
  Harness.use(async (harness) => {
    const [{ url }, page] = [await harness.server(), await harness.newPage(PHONE)];
    await page.goto(url);
    const id = (await invite(page)).split("/").at(-1);
    await goHome(page);
    const deleteAmidNews = async ([workerUrl, id]) => {
      const { call } = await import(workerUrl);
      await Promise.all([call("updateSeat", id, { isGone: true }), call("remove", id)]);
      return call("entry", id);
    };
    assert.equal(await page.evaluate(deleteAmidNews, [`${url}link/worker.js`, id]), undefined);
  }));

test("a shot into a dead socket shows as sending, and does not wait for the heartbeat", () =>
  Harness.use(async (harness) => {
    const server = await harness.server({ flags: ["--heartbeat=60000"] });
    const [first] = await startBattle(harness, server.url);
    server.stopForwarding();
    await unfired(first).first().click();
    await waitForText(first, "Sending…");
    await eventually(async () => (await shotsAt(first, "enemy")) === 1);
  }));

test("while the server is down the clock stands still, and a line of chat is pending", () =>
  Harness.use(async (harness) => {
    const [server, host, guest] = [
      await harness.server(),
      await harness.newPage(PHONE),
      await harness.newPage(PHONE),
    ];
    await withTimeLimit(host, server.url);
    await guest.goto(await invite(host));
    await press(guest, "Join");
    await Promise.all([ready(host), ready(guest)]);
    await host
      .getByRole("timer")
      .getByText(/1:\d\d/)
      .waitFor();
    await server.kill();
    await waitForText(host, "Reconnecting");
    const shown = await host.getByRole("timer").textContent();
    await press(host, "Chat");
    await host.getByLabel("Your line").fill("still there?");
    await press(host, "Send");
    await host.locator(".pending").getByText("still there?").waitFor();
    await host.waitForTimeout(1500);
    assert.equal(await host.locator(".clock").textContent(), shown);
    await server.start();
    await waitForText(guest, "still there?");
    await host.locator(".pending").waitFor({ state: "detached" });
  }));

test("a link opens with what a chat app adds to it, and one that is cut short says so", () =>
  Harness.use(async (harness) => {
    const [{ url }, host, guest] = [
      await harness.server({ path: "/games/" }),
      await harness.newPage(PHONE),
      await harness.newPage(PHONE),
    ];
    await host.goto(url.slice(0, -1));
    const link = await invite(host);
    for (const end of [".", ")", ",", "/"]) {
      await guest.goto(link + end);
      await waitForText(guest, "challenges you");
      assert.equal(guest.url(), link);
    }
    for (const cut of [link.slice(0, -3), link.slice(0, -16), `${link}#0123`]) {
      await guest.goto(cut);
      await waitForText(guest, "This link is incomplete");
    }
  }));

test("strangers are paired, though one plays the computer meanwhile, and chat needs the leave of both", () =>
  Harness.use(async (harness) => {
    const [{ url }, ada, bo] = [
      await harness.server(),
      await harness.newPage(PHONE),
      await harness.newPage(PHONE),
    ];
    for (const page of [ada, bo]) await choose(page, url, SMALL);
    await press(ada, "Play anyone");
    await waitForText(ada, "Nobody else is on this server");
    await press(ada, "Play the computer meanwhile");
    await ready(ada);
    await awaitTurn(ada);
    await ada.reload();
    await press(bo, "Play anyone");
    await pressInDialog(ada, "Play");
    await Promise.all([ready(ada, "Ada"), ready(bo, "Bo")]);
    await eventually(async () => (await isOwnTurn(ada)) || (await isOwnTurn(bo)));
    await bo
      .getByRole("timer")
      .getByText(/\d:\d\d/)
      .waitFor();
    for (const page of [ada, bo]) await press(page, "Chat");
    await press(ada, "Allow chat");
    await waitForText(bo, "Ada would like to chat");
    assert.equal(await ada.getByLabel("Your line").isVisible(), false);
    await press(bo, "Allow chat");
    await ada.getByLabel("Your line").waitFor();
    await press(bo, "Mute");
    await waitForText(ada, "Bo has muted the chat");
  }));

test("a club's password is asked for once, and not of a guest", () =>
  Harness.use(async (harness) => {
    writeFileSync(join(harness.folder, "password.txt"), "open sesame\n");
    const { url } = await harness.server({ flags: ["--password-file=password.txt"] });
    const [host, guest] = [await harness.newPage(PHONE), await harness.newPage(PHONE)];
    const enter = async (page, text, password) => {
      await waitForText(page, text);
      await page.getByRole("dialog").getByLabel("Password").fill(password);
      await press(page, "Go on");
    };
    await host.goto(url);
    await press(host, "Send a link");
    await enter(host, "needs its password", "guess");
    await enter(host, "not this server's password", "open sesame");
    await host.getByLabel("The game's link").waitFor();
    await host.goto(url);
    await guest.goto(await invite(host));
    await press(guest, "Join");
    await waitForText(guest, "Place your fleet");
    await goHome(guest);
    await press(guest, "Play anyone");
    await enter(guest, "needs its password", "open sesame");
    await waitForText(guest, "Nobody else");
  }));

test("a review is one request", () =>
  Harness.use(async (harness) => {
    const [first] = await startBattle(harness, (await harness.server()).url, {
      config: "50 50 Barge 5 Tug 2",
    });
    const questions = [];
    first
      .context()
      .on("request", (request) =>
        questions.push(request.url().includes("/ask") && request.postDataJSON().type),
      );
    await move(first);
    await resign(first);
    await press(first, "Review");
    await waitForText(first, "What decided it");
    assert.equal(questions.filter((type) => type === "review").length, 1);
  }));

// What a player keeps: the export of everything, imports, the daily, and the adviser's boards.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  asFile,
  awaitTurn,
  cell,
  choose,
  exportAll,
  goHome,
  importFiles,
  invite,
  playMoves,
  press,
  ready,
  SMALL,
  waitForText,
} from "./actions.js";
import { DESKTOP, Harness, PHONE } from "./harness.js";

const sample = (name) => JSON.parse(readFileSync(`tests/samples/${name}.json`, "utf8"));
const json = (value) => asFile(JSON.stringify(value));
const DAY_MS = 86_400_000;
const dayOf = (ms) => new Date(ms).toISOString().slice(0, 10);
const UTC = { ...PHONE, timezoneId: "UTC" };

function archiveOf(saves) {
  const games = saves.map((save) => ({ played_ms: save.started * 1000, is_yours: true, save }));
  return { ...sample("export-1"), games, seats: [], positions: [] };
}

/** The sample's fleet and shots, as the first try of another day. */
function wonDaily(daysAgo) {
  const [save, ms] = [sample("format-3"), Date.now() - daysAgo * DAY_MS];
  return { ...save, started: Math.floor(ms / 1000), daily: { ...save.daily, day: dayOf(ms), counts: true } };
}

async function open(page, url, screen) {
  await page.goto(`${url}#/${screen}`);
  await page.locator(".card, .entries, .panel").first().waitFor();
  return page.locator("main").innerText();
}

test("everything moves to a new phone, also by way of the terminal, and a second import changes nothing", () =>
  Harness.use(async (harness) => {
    const [{ url }, old, fresh] = [
      await harness.server(),
      await harness.newPage(UTC),
      await harness.newPage(UTC),
    ];
    await open(old, url, "games");
    await importFiles(old, "tests/samples/export-1.json");
    await importFiles(old, json(archiveOf([wonDaily(1), wonDaily(2)])));
    await choose(old, url, SMALL);
    await press(old, "Rival");
    await old.locator("button.hull").first().tap();
    await ready(old);
    await playMoves(old);
    await open(old, url, "stats");
    await press(old, "Make it forget");
    await old.getByRole("dialog").getByRole("button", { name: "Forget" }).click();
    await waitForText(old, "It has forgotten");
    await open(old, url, "games");
    const first = await exportAll(old);
    assert.match(harness.run("games", "--import", first), /^Added 8 games/);
    assert.match(harness.run("forget"), /knows nothing/);
    harness.run("games", "--export", "terminal.json");
    const second = join(harness.folder, "terminal.json");

    await open(fresh, url, "games");
    assert.match(await importFiles(fresh, second), /^Added 8 games.*seat in 1 online game.*1 position/);
    assert.equal(await importFiles(fresh, first), "You had 8 games already.");
    assert.deepEqual(...[await exportAll(fresh), first].map((path) => JSON.parse(readFileSync(path))));
    for (const page of [old, fresh]) await page.reload();
    assert.equal(await open(fresh, url, "games"), await open(old, url, "games"));
    const stats = await open(fresh, url, "stats");
    assert.equal(stats, await open(old, url, "stats"));
    assert.match(stats, /Streak: 2.*knows nothing of you/s);
    await fresh.goto(`${url}#/adviser`);
    await fresh.locator("[data-mark=miss]").first().waitFor();
  }));

test("a seat moves with the export, and the game goes on there", () =>
  Harness.use(async (harness) => {
    const [{ url }, old, fresh] = [
      await harness.server(),
      await harness.newPage(PHONE),
      await harness.newPage(PHONE),
    ];
    await old.goto(url);
    await invite(old);
    await open(old, url, "games");
    await open(fresh, url, "games");
    await importFiles(fresh, await exportAll(old));
    await fresh.getByRole("link", { name: /online/ }).click();
    await waitForText(fresh, "Send this link");
  }));

test("a friend's win or daily can be reviewed, and counts only once it is claimed", () =>
  Harness.use(async (harness) => {
    const [{ url }, page] = [await harness.staticHost(), await harness.newPage(UTC)];
    const friends = json({ ...archiveOf([wonDaily(0)]), names: ["Zoe", ""] });
    await open(page, url, "games");
    assert.match(await importFiles(page, friends, "Somebody else's"), /as not yours/);
    await page.getByRole("link", { name: /Not yours/ }).click();
    await waitForText(page, "What decided it");
    assert.match(await open(page, url, "stats"), /Nothing to count yet/);
    await page.goto(`${url}#/daily`);
    await waitForText(page, "Shot 1");
    assert.doesNotMatch(await page.getByRole("heading", { level: 1 }).textContent(), /practice/);
    await open(page, url, "games");
    assert.equal(await importFiles(page, friends), "Made 1 game count as yours.");
    assert.match(await open(page, url, "stats"), /Streak: 1/);
  }));

test("an import loses nothing, and a bad file changes nothing", () =>
  Harness.use(async (harness) => {
    const [{ url }, page, save] = [
      await harness.server(),
      await harness.newPage(DESKTOP),
      sample("format-1"),
    ];
    await open(page, url, "games");
    const unfinished = { ...save, moves: save.moves.slice(0, 2) };
    assert.equal(
      await importFiles(page, [json(save), json(unfinished), json(save)]),
      "Added 1 game. You had 2 games already.",
    );
    const many = Array.from({ length: 150 }, (_, index) => ({ ...save, started: save.started + 1 + index }));
    const good = JSON.stringify(archiveOf(many));
    for (const [file, cause] of [
      [asFile(good.slice(0, -9)), /It is cut short/],
      [asFile(""), /It is empty/],
      [json(archiveOf([...many, { ...save, moves: [{ fire: [[9, 9]] }] }])), /One of its games/],
      [json({ ...archiveOf(many), export_version: 2 }), /newer release/],
      [
        json({ ...archiveOf(many), seats: [{ ...sample("export-1").seats[0], server: "javascript:1//" }] }),
        /not a web address/,
      ],
    ]) {
      const report = await importFiles(page, file);
      assert.ok(report.startsWith("Nothing was changed.") && cause.test(report), report);
    }
    const huge = join(harness.folder, "huge.json");
    writeFileSync(huge, Buffer.alloc(129 << 20));
    assert.match(await importFiles(page, huge), /limit of 128 MiB/);
    await page.reload();
    assert.match(await page.getByRole("listitem").textContent(), /Lost/);
  }));

test("10,000 finished games are imported, listed and counted", () =>
  Harness.use(async (harness) => {
    const [{ url }, page, save] = [
      await harness.server(),
      await harness.newPage(DESKTOP),
      sample("format-1"),
    ];
    page.setDefaultTimeout(180_000);
    await open(page, url, "games");
    const saves = Array.from({ length: 10_000 }, (_, index) => ({ ...save, started: save.started - index }));
    assert.equal(await importFiles(page, json(archiveOf(saves))), "Added 10,000 games.");
    await page.getByRole("button", { name: "Show older games" }).waitFor();
    assert.match(await open(page, url, "stats"), /10000/);
  }));

test("the daily says what is at stake, offers no future day or unfinished save, and follows midnight", () =>
  Harness.use(async (harness) => {
    const [{ url }, page] = [await harness.server(), await harness.newPage(UTC)];
    await open(page, url, "games");
    const again = { ...wonDaily(1), started: wonDaily(1).started + 1 };
    await importFiles(page, json(archiveOf([wonDaily(3), wonDaily(2), wonDaily(1), again])));
    await page.getByRole("button", { name: "Delete" }).nth(2).click();
    await waitForText(page, "Your streak falls from 3 days to 1");
    await press(page, "Cancel");
    assert.match(await open(page, url, "stats"), /3 days played/);
    assert.equal(await page.getByLabel("An earlier day").getAttribute("max"), dayOf(Date.now() - DAY_MS));
    await page.goto(`${url}#/daily/${dayOf(Date.now() + DAY_MS)}`);
    await waitForText(page, "That day has not come yet");

    await page.goto(`${url}#/daily`);
    await waitForText(page, "is what the Hard computer needs");
    await playMoves(page, undefined, 1);
    await press(page, "Menu");
    assert.doesNotMatch(await page.getByRole("dialog").textContent(), /Export/);
    await press(page, "Give up");
    await waitForText(page, "your streak of 3 days ends");
    await press(page, "Cancel");
    await open(page, url, "games");
    assert.equal(
      await page
        .getByRole("listitem")
        .first()
        .getByRole("button", { name: /Export/ })
        .count(),
      0,
    );
    const [unfinished] = JSON.parse(readFileSync(await exportAll(page))).games;
    assert.deepEqual(unfinished.save.seats[1].layout, []);

    await goHome(page);
    await page.getByRole("link", { name: /^The daily.*Continue/ }).waitFor();
    await page.clock.setFixedTime(Date.now() + DAY_MS);
    await page.getByRole("link", { name: /^The daily.*Play/ }).waitFor();
    await page.getByRole("link", { name: /^Daily \d.*Continue/ }).click();
    await waitForText(page, "Shot 2");
  }));

test("a game is offered once a fleet is placed, and not before", () =>
  Harness.use(async (harness) => {
    const [{ url }, page] = [await harness.server(), await harness.newPage(PHONE)];
    await page.goto(url);
    for (const mode of ["Pass and play", "Pass and play", "Hard", "Easy", "Rival"]) {
      await press(page, mode);
      await page.locator("button.hull").first().waitFor();
      if (["Easy", "Rival"].includes(mode)) await ready(page).then(() => awaitTurn(page));
      await goHome(page);
    }
    await page.getByRole("link", { name: /Easy computer.*Continue/ }).waitFor();
    assert.deepEqual(await page.locator(".waiting .entry b").allTextContents(), [
      "Rival computer",
      "Easy computer",
    ]);
  }));

test("when the storage cannot be read, the page says so, and claims no loss", () =>
  Harness.use(async (harness) => {
    const [host, page] = [
      await harness.staticHost(),
      await harness.newPage({ ...DESKTOP, serviceWorkers: "block" }),
    ];
    await open(page, host.url, "games");
    await importFiles(page, "tests/samples/format-1.json");
    const review = await page.locator(".entry").getAttribute("href");
    const fail = `IDBObjectStore.prototype.get = IDBObjectStore.prototype.getAll = () => { throw new Error("lost"); };`;
    host.edit = (name, bytes) => (name === "site.js" ? fail + bytes : bytes);
    await page.reload();
    for (const address of [`${host.url}#/games`, review, `${host.url}#/stats`, host.url]) {
      await page.goto(address);
      await page.locator("main").getByText("could not read your games").waitFor();
    }
  }));

test("the adviser refuses what cannot be, changes one earlier answer, and stays on an undone square", () =>
  Harness.use(async (harness) => {
    const [{ url }, page] = [await harness.server(), await harness.newPage(PHONE)];
    const answer = async (name, result, shown = result.toLowerCase()) => {
      await cell(page, name, ".sea").tap();
      await press(page, new RegExp(`^${result}`));
      await cell(page, `${name}, ${shown}`, ".sea").waitFor();
    };
    await choose(page, url, "1 3 Tug 2", [], "options/adviser");
    await waitForText(page, "100% chance");
    await press(page, "Miss");
    await waitForText(page, "A2 cannot be a miss");
    await choose(page, url, "5 5 Tug 2 Yawl 3", [], "options/adviser");
    for (const name of ["A1", "C3", "E5"]) await answer(name, "Miss");
    await press(page, "Undo");
    await waitForText(page, "Fire at E5");
    await answer("A1", "Hit");
    await page.reload();
    await cell(page, "C3, miss", ".sea").tap();
    await press(page, "Clear this square");
    await page.getByRole("gridcell", { name: /^C3, \d+%/ }).waitFor();
    await cell(page, "A1, hit", ".sea").waitFor();
  }));

test("the adviser takes a board as it stands, keeps one for each board, and the newer tab wins", () =>
  Harness.use(async (harness) => {
    const [{ url }, page] = [await harness.server(), await harness.newPage(PHONE)];
    await choose(page, url, "5 5 Tug 2 Yawl 3", [], "options/adviser");
    await press(page, "Fill in");
    for (const [mark, names] of Object.entries({ Miss: ["C3"], Hit: ["E1"], Sunk: ["A1", "A3", "A2"] })) {
      await press(page, mark);
      for (const name of names) await cell(page, name, ".sea").tap();
    }
    await page.reload();
    await press(page, "Done");
    await cell(page, "A2, Yawl, sunk", ".sea").waitFor();
    await page.getByRole("gridcell", { name: /^D1, 50%/ }).waitFor();

    await choose(page, url, "4 4 Tug 2", [], "options/adviser");
    await press(page, "Miss");
    await page.locator("[data-mark=miss]").waitFor();
    await choose(page, url, "5 5 Tug 2 Yawl 3", [], "options/adviser");
    const tab = await page.context().newPage();
    await tab.goto(`${url}#/adviser`);
    await cell(tab, "D1", ".sea").tap();
    await press(tab, "Miss");
    await cell(tab, "D1, miss", ".sea").waitFor();
    await press(page, "Sunk");
    await waitForText(page, "changed in another tab");
    await cell(page, "D1, miss", ".sea").waitFor();
    await goHome(page);
    await waitForText(page, "Classic");
  }));

// The served page, played on one device.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  awaitTurn,
  choose,
  importFiles,
  isOver,
  menu,
  move,
  playMoves,
  press,
  ready,
  SMALL,
  shotsAt,
  tapAndFire,
  unfired,
  waitForText,
} from "./actions.js";
import { DESKTOP, eventually, Harness, PHONE } from "./harness.js";

const labelOf = (locator) => locator.getAttribute("aria-label");

test("by touch, the third tap aims, a turn fits the screen, and a classic game is played out", () =>
  Harness.use(async (harness) => {
    const page = await harness.newPage(PHONE);
    await page.goto((await harness.server()).url);
    await page.getByRole("button", { name: "Hard" }).tap();
    await page.getByRole("button", { name: "Ready" }).tap();
    const cell = page.getByRole("grid", { name: "Computer's sea" }).getByRole("gridcell", { name: /^B7/ });
    await cell.tap();
    await awaitTurn(page);
    assert.deepEqual([await labelOf(cell), await shotsAt(page, "enemy")], ["B7, aimed", 0]);
    assert.ok((await cell.boundingBox()).width >= 30);
    assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 640);
    await move(page, () => page.getByRole("button", { name: "Fire at B7" }).tap());
    assert.match(await labelOf(cell), /^B7, (miss|hit)$/);
    assert.match(await page.locator("#announcements").textContent(), /You fired: B7, /);
    await playMoves(page, () => tapAndFire(page));
    await waitForText(page, /sank the fleet in \d+ shots/);
  }));

test("by mouse, ships are dragged and turned, a bad place shows before the drop, and a click fires", () =>
  Harness.use(async (harness) => {
    const page = await harness.newPage(DESKTOP);
    await choose(page, (await harness.server()).url, "5 5 Tug 2 Buoy 1");
    await press(page, "Easy");
    const [tug, buoy] = [/^Tug/, /^Buoy/].map((name) => page.getByRole("button", { name }));
    const dragTo = async (to) => {
      await buoy.hover();
      await page.mouse.down();
      await page.mouse.move(to.x + 20, to.y + 20, { steps: 3 });
    };
    const [tugBefore, buoyBefore] = [await labelOf(tug), await labelOf(buoy)];
    await dragTo(await tug.boundingBox());
    await page.locator("[data-state=illegal]").waitFor();
    await page.mouse.up();
    await waitForText(page, "no room");
    assert.equal(await labelOf(buoy), buoyBefore);

    const vacated = await tug.boundingBox();
    await tug.click();
    await eventually(async () => (await labelOf(tug)).includes("down") !== tugBefore.includes("down"));
    const water = await page.locator(".water").boundingBox();
    const corner =
      (await tug.boundingBox()).y < water.y + water.height / 2
        ? { x: water.x + vacated.width / 9, y: water.y + water.height * 0.8 }
        : water;
    await dragTo(corner);
    await page.mouse.up();
    await eventually(async () => (await labelOf(buoy)).endsWith(corner === water ? "A1" : "E1"));
    const arranged = await labelOf(buoy);
    await page.reload();
    assert.equal(await labelOf(buoy), arranged);
    await ready(page);
    await page
      .getByRole("grid", { name: "Your sea" })
      .getByRole("gridcell", { name: `${arranged.slice(-2)}, Buoy` })
      .waitFor();
    await playMoves(page);
  }));

test("by keyboard alone, from the home screen to the review, and Back and Forward work", () =>
  Harness.use(async (harness) => {
    const page = await harness.newPage(DESKTOP);
    await choose(page, (await harness.server()).url, SMALL);
    const focused = () =>
      page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    const tabTo = (name) =>
      eventually(async () => name.test(await focused()) || void (await page.keyboard.press("Tab")));
    const keys = async (...names) => {
      for (const name of names) await page.keyboard.press(name);
    };
    await tabTo(/^Medium.{0,12}$/);
    await keys("Enter");
    await tabTo(/^Tug, /);
    const before = await focused();
    await keys("Enter");
    await eventually(async () => (await focused()) !== before);
    await keys("ArrowUp", "ArrowLeft");
    await tabTo(/^Ready$/);
    await keys("Enter");
    await awaitTurn(page);
    await keys("PageUp", "Home");
    for (let cell = 1; await awaitTurn(page); cell++) {
      await move(page, async () => {
        const isHatched = await page.locator(".enemy [data-cursor][data-mark=empty]").isVisible();
        await keys("Enter");
        if (isHatched) await tabTo(/^Fire anyway$/).then(() => keys("Enter"));
      });
      await keys(...(cell % 4 ? ["ArrowRight"] : ["ArrowDown", "Home"]));
    }
    await tabTo(/^Review$/);
    await keys("Enter");
    await tabTo(/^Shot$/);
    await keys("Home", "ArrowRight");
    await waitForText(page, "Shot 2: A2");
    await page.goBack();
    await page.locator(".ending").waitFor();
    await page.goForward();
    await waitForText(page, /^Shot \d+: /);
  }));

test("two people pass one device under salvo, and no fleet shows in between or after a reload", () =>
  Harness.use(async (harness) => {
    const page = await harness.newPage(PHONE);
    await choose(page, (await harness.server()).url, SMALL, ["salvo"]);
    await press(page, "Pass and play");
    const takeOver = async () => {
      await waitForText(page, "Pass the device");
      assert.equal(await page.locator(".hull").count(), 0);
      await press(page, /^I am/);
    };
    await ready(page, "Ada");
    await takeOver();
    await ready(page, "Bo");
    await takeOver();
    await waitForText(page, "Ada, your turn: 2 shots");
    await page.reload();
    while (!(await isOver(page))) {
      await takeOver();
      await move(page, async () => {
        const filler = page.locator(".enemy [data-mark=empty]:not([data-aimed])");
        while (await page.locator(".fire").isDisabled())
          await ((await unfired(page).count()) > 0 ? unfired(page) : filler).first().tap();
        await page.locator(".fire").click();
      });
      if (!(await isOver(page))) await press(page, /^Pass to/);
    }
    await press(page, "Rematch");
    await waitForText(page, /Ada v Bo · (1–0|0–1)/);
  }));

test("save files pass both ways between the page and the terminal", () =>
  Harness.use(async (harness) => {
    const page = await harness.newPage(DESKTOP);
    const game = harness.start("play", "quick", "--text", "--name=Ada", "--vs=hard", "--save=half.json");
    game.stdin.end("random\n0,0\n0,1\nquit\n");
    await eventually(() => game.exitCode === 0);
    await page.goto(`${(await harness.server()).url}#/games`);
    const files = [
      "tests/samples/format-1.json",
      "tests/samples/format-2.json",
      join(harness.folder, "half.json"),
      "README.md",
    ];
    assert.match(
      await importFiles(page, files),
      /^Added 3 games\.README.md was not imported\. It is another kind of file/,
    );
    await page
      .getByRole("link", { name: /Hard computer.* 2 shots/ })
      .first()
      .click();
    await awaitTurn(page);
    assert.equal(await shotsAt(page, "enemy"), 2);
    await playMoves(page, undefined, 1);
    await awaitTurn(page);
    const [download] = await Promise.all([page.waitForEvent("download"), menu(page, "Export")]);
    const save = JSON.parse(readFileSync(await download.path()));
    assert.equal(save.moves.length, 6);
    const resumed = harness.start("resume", await download.path(), "--text");
    await resumed.waitForOutput("Ada, enter the location");
    resumed.stdin.end("resign\n");
    await eventually(() => resumed.exitCode === 0);
    await page.goto(page.url().replace(/#.*/, "#/games"));
    assert.equal(await importFiles(page, await download.path()), "Brought 1 game up to date.");
    await page.getByRole("link", { name: /Hard computer.* 3 shots · Quick.*Lost/ }).click();
    await waitForText(page, "Computer won: you resigned");
  }));

test("a game that a tournament saved is imported and opened", () =>
  Harness.use(async (harness) => {
    harness.run(
      "arena",
      "--bot=random",
      "--bot=easy",
      "--bot=medium",
      "--games=2",
      "--seed=1",
      "--save=kept",
    );
    const file = readdirSync(join(harness.folder, "kept")).find((name) => /random.*medium-won/.test(name));
    const page = await harness.newPage(PHONE);
    await page.goto(`${(await harness.server()).url}#/games`);
    await importFiles(page, join(harness.folder, "kept", file));
    await page.getByRole("link", { name: /random/ }).click();
    await waitForText(page, /medium won/);
  }));

test("the editor explains a refusal and keeps its draft, a preset brings its rules, and Enter goes home", () =>
  Harness.use(async (harness) => {
    const page = await harness.newPage(PHONE);
    await page.goto(`${(await harness.server()).url}#/options`);
    await page.getByLabel("Length of ship 1", { exact: true }).fill("11");
    await waitForText(page, "The length of “Patrol” goes from 1 to 10");
    assert.ok(await page.getByRole("button", { name: "Done" }).isDisabled());
    await page.getByLabel("Columns", { exact: true }).fill("51");
    await waitForText(page, "Rows and columns go from 1 to 50");
    await page.reload();
    await waitForText(page, "Rows and columns go from 1 to 50");
    assert.equal(await page.getByLabel("Length of ship 1", { exact: true }).inputValue(), "11");
    await page.getByLabel("Columns", { exact: true }).fill("12");
    await press(page, "Add a ship");
    await waitForText(page, "10 × 12, 6 ships");
    await page
      .getByLabel("Load from a file")
      .setInputFiles({ name: "bad.txt", mimeType: "text/plain", buffer: Buffer.from("5 5\nTug two") });
    await waitForText(page, /bad.txt was not loaded. Line 2/);
    await press(page, "Sea Battle 8x8");
    await waitForText(page, "Sea Battle 8x8 (8 × 8, 7 ships)");
    await page.getByLabel("A shot for each ship").check();
    await eventually(async () => !(await page.getByLabel("Fire again").isChecked()));
    await page.getByLabel("Rows", { exact: true }).press("Enter");
    await page.getByRole("link", { name: /^Sea Battle|ships never touch/ }).waitFor();
  }));

test("a large board pans and zooms", () =>
  Harness.use(async (harness) => {
    const page = await harness.newPage(PHONE);
    await choose(page, (await harness.server()).url, "50 50 Tug 2");
    await press(page, "Easy");
    await ready(page);
    await awaitTurn(page);
    const corner = page.locator(".sea.enemy [role=gridcell]").last();
    const width = async () => (await corner.boundingBox()).width;
    assert.ok((await width()) > 29.5);
    await page.locator(".enemy .scroller").evaluate((view) => view.scrollTo(9999, 9999));
    await corner.tap();
    await move(page, () => press(page, "Fire at 49, 49"));
    await press(page, "Zoom out");
    assert.ok((await width()) < 21);
  }));

test("the daily has the terminal's fleet, counts once, and ends with a result to share", () =>
  Harness.use(async (harness) => {
    const page = await harness.newPage({ ...DESKTOP, timezoneId: "Pacific/Auckland" });
    const { url } = await harness.server();
    const sample = JSON.parse(readFileSync("tests/samples/format-3.json", "utf8"));
    await page.goto(`${url}#/daily/${sample.daily.day}`);
    await waitForText(page, "(practice)");
    assert.equal(await page.getByRole("button", { name: "Hint" }).count(), 0);
    const cells = page.locator(".sea.enemy [role=gridcell]");
    for (const { fire } of sample.moves)
      await move(page, async () => {
        const target = cells.nth(fire[0][0] * 10 + fire[0][1]);
        const isHatched = (await target.getAttribute("data-mark")) === "empty";
        await target.click();
        if (isHatched) await press(page, "Fire anyway");
      });
    await waitForText(page, `You sank the fleet in ${sample.moves.length} shots`);

    await page.goto(`${url}#/daily`);
    await playMoves(page);
    await waitForText(page, "Streak: 1 day");
    await press(page, "Share");
    assert.match(
      await page.getByLabel("Your result").last().inputValue(),
      new RegExp(`^Battleship Daily [\\d-]+\\n\\d+ shots, [^]*\\n${url}#/daily$`),
    );
    await page.goto(`${url}#/daily`);
    await press(page, "Practise");
    await waitForText(page, "(practice)");
    await page.goto(`${url}#/games`);
    await page
      .getByRole("listitem")
      .filter({ hasNotText: "practice" })
      .getByRole("button", { name: "Delete" })
      .click();
    await waitForText(page, "stays until tomorrow");
  }));

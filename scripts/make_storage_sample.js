// Plays each kind of game and prints the browser's storage, as the sample for a new storage format.

import {
  choose,
  importFiles,
  invite,
  move,
  playMoves,
  press,
  ready,
  waitForText,
} from "../tests/browser/actions.js";
import { DESKTOP, Harness } from "../tests/browser/harness.js";

await Harness.use(async (harness) => {
  const [{ url }, page, friend] = [
    await harness.server(),
    await harness.newPage(DESKTOP),
    await harness.newPage(DESKTOP),
  ];
  const home = () => page.getByRole("link", { name: "Home" }).click();
  await choose(page, url, "3 3 Tug 2");
  await press(page, "Mute");
  await press(page, "Easy");
  await ready(page);
  await playMoves(page);
  await page.locator(".why:not(:empty)").waitFor();
  await home();
  await friend.goto(await invite(page));
  await press(friend, "Join");
  await Promise.all([ready(page, "Ada"), ready(friend, "Bo")]);
  await waitForText(page, "Bo's fleet");
  await home();
  await press(page, "Pass and play");
  for (const name of ["Ada", "Cy"]) {
    await ready(page, name);
    await press(page, /^I am/);
  }
  await move(page);
  await page.goto(`${url}#/adviser`);
  await press(page, "Miss");
  await page.locator("[data-mark=miss]").waitFor();
  await page.goto(`${url}#/games`);
  await importFiles(page, "tests/samples/export-1.json");
  const stored = await page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("battleship:/"));
    const store = (name) => database.transaction(name).objectStore(name);
    const [ids, texts] = [await result(store("saves").getAllKeys()), await result(store("saves").getAll())];
    const saves = Object.fromEntries(ids.map((id, index) => [id, texts[index]]));
    return {
      settings: JSON.parse(localStorage["battleship:/"]),
      entries: await result(store("entries").getAll()),
      saves,
      positions: await result(store("positions").getAll()),
      rival: await result(store("rival").getAll()),
    };
  });
  console.log(JSON.stringify(stored));
});

// Plays each kind of game and prints the browser's storage, as the sample for a new storage format.

import { choose, invite, move, playOut, press, ready, sees } from "../tests/browser/play.js";
import { DESKTOP, Rig } from "../tests/browser/rig.js";

await Rig.around(async (rig) => {
  const [{ url }, page, friend] = [
    await rig.server(),
    await rig.visitor(DESKTOP),
    await rig.visitor(DESKTOP),
  ];
  const home = () => page.getByRole("link", { name: "Home" }).click();
  await choose(page, url, "3 3 Tug 2");
  await press(page, "Mute");
  await press(page, "Easy");
  await ready(page);
  await playOut(page);
  await page.locator(".why:not(:empty)").waitFor();
  await home();
  await friend.goto(await invite(page));
  await press(friend, "Join");
  await Promise.all([ready(page, "Ada"), ready(friend, "Bo")]);
  await sees(page, "Bo's fleet");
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
  const kept = await page.evaluate(async () => {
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
    };
  });
  console.log(JSON.stringify(kept));
});

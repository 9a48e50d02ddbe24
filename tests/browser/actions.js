// What a player does on the page.

import { eventually } from "./harness.js";

export const SMALL = "4 4 Tug 2 Yawl 3";

export const press = (page, name) => page.getByRole("button", { name }).first().click();
export const waitForText = (page, text) =>
  page.locator("#screen, #toasts, #outage").getByText(text).first().waitFor();
export const isOver = (page) => page.locator(".ending").isVisible();
export const isOwnTurn = (page) => page.locator("[data-turn=own]").isVisible();
export const shotsAt = (page, side) =>
  page.locator(`.sea.${side} :is([data-mark=miss], [data-mark=hit], [data-mark=sunk])`).count();
export const unfired = (page) =>
  page.locator(".sea.enemy :is([data-mark=open], [data-mark=empty]):not([data-aimed])");

export async function choose(page, url, config, rules = []) {
  await page.goto(`${url}#/options`);
  await page
    .getByLabel("Load a config file")
    .setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(config) });
  await waitForText(page, new RegExp(`^${config.split(/\s/, 2).join(" × ")}`));
  for (const rule of rules) {
    await page.getByLabel(new RegExp(`^${rule.replace("-", " ")}`, "i")).check();
    await waitForText(page, `· ${rule}`);
  }
  await page.getByRole("link", { name: "Home" }).click();
}

export async function ready(page, name) {
  await page.locator("button.hull").first().waitFor();
  if (name) await page.getByLabel("Your name").fill(name);
  await press(page, "Ready");
}

/** Presses Shift to skip pauses until it is this player's turn. Returns false if the game is over. */
export async function awaitTurn(page) {
  await eventually(async () => {
    await page.keyboard.press("Shift");
    return (await isOver(page)) || (await isOwnTurn(page));
  });
  return !(await isOver(page));
}

/** `fire` makes one move. */
export async function move(page, fire = () => unfired(page).first().click()) {
  const before = await shotsAt(page, "enemy");
  await fire();
  await eventually(async () => (await shotsAt(page, "enemy")) > before);
}

export async function tapAndFire(page) {
  await unfired(page).first().tap();
  await page.locator(".fire").tap();
}

export async function fireByHint(page) {
  await press(page, "Hint");
  await page.locator("[data-hint]").first().waitFor();
  await page.locator(".fire").click();
}

export async function playMoves(page, fire, maxMoves = Infinity) {
  for (let made = 0; made < maxMoves && (await awaitTurn(page)); made++) await move(page, fire);
}

export async function invite(page) {
  await press(page, "Send a link");
  return page.getByLabel("The game's link").inputValue();
}

export async function menu(page, item) {
  await press(page, "Menu");
  await page.getByRole("dialog").getByRole("button", { name: item }).click();
}

export async function resign(page) {
  await menu(page, "Resign");
  await page
    .getByRole("dialog", { name: "Resign this game?" })
    .getByRole("button", { name: "Resign" })
    .click();
  await page.locator(".ending").waitFor();
}

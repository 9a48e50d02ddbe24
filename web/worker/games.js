// Creating, importing and reading stored games, and seats in games on the server.

import { Refusal } from "../site.js";
import { ask, seedAndTime, today } from "./ask.js";
import * as storage from "./storage.js";

/** @import { GameForm, Occupant, Side, StoredGame } from "../types.js" */

/** @param {string} id */
export async function loadSave(id) {
  const save = await storage.save(id);
  if (!save) throw new Refusal("this browser has no such game. It was deleted, or played in another browser");
  return save;
}

/** @param {StoredGame} game */
async function add({ id, save, summary }) {
  await storage.put({ id, digest: summary }, save);
  return id;
}

/** Returns the new game's id. @param {GameForm} game @param {Occupant} opponent */
export async function start(game, opponent) {
  return add(await ask({ type: "start", game, opponent, ...seedAndTime() }));
}

export async function todaysDaily() {
  return (await storage.entries()).find(({ digest }) => digest.daily?.counts && digest.daily.day === today());
}

/** Returns the game's id. Without a `day`, that is today's first try, whether finished or not. @param {string | null} day @param {string} name */
export async function daily(day, name) {
  const tries = (await storage.entries()).flatMap(({ id, digest: { daily, winner } }) =>
    daily ? { id, daily, is_over: winner !== null } : [],
  );
  const { game, kept } = await ask({ type: "daily", day, today: today(), tries, name, ...seedAndTime() });
  return game ? add(game) : tries[kept ?? 0]?.id;
}

/** @param {string} id */
export async function checkDeletion(id) {
  const daily = (await storage.entry(id))?.digest.daily;
  if (daily) await ask({ type: "may_delete", daily, today: today() });
}

/** Stores a save, unless a copy with as many moves is stored. A watched game is left out of the stats. @param {string} text @param {Side | null} seat */
export async function importSave(text, seat) {
  const { id, save, summary: digest } = await ask({ type: "import", save: text, seat: seat ?? 1 });
  const existing = await storage.entry(id);
  if (!existing || existing.digest.moves < digest.moves) {
    await storage.put({ id, digest: seat ? digest : { ...digest, played: null, lessons: [] } }, save);
  }
  return id;
}

/** Never overwrites a confirmed seat with a different token. @param {Omit<storage.Entry, "updated">} entry */
export async function storeSeat(entry) {
  const existing = await storage.entry(entry.id);
  if (!existing?.seat || existing.token === entry.token) await storage.put(entry);
}

/** @param {string} id @param {string | null} token Removed only if the server never accepted it. */
export async function forgetToken(id, token) {
  const existing = await storage.entry(id);
  if (existing?.token === token && !existing.seat) await storage.remove(id);
}

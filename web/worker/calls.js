// All that the screen can ask of the worker. A game is stored before it is shown.

import { Refusal, randomNumber } from "../site.js";
import { consult } from "./engine.js";
import * as shelf from "./shelf.js";

/** @import { Action, GameForm, LocalGame, Occupant, PageAnswer, PageQuestion, Side } from "../types.js" */

export { entries, entry, remove } from "./shelf.js";

/** More would not fit into one question to a server. */
const MOST_LESSONS = 500;
/** So that one player's games on one board do not crowd out all the others. */
const MOST_LESSONS_OF_A_KIND = 30;

/** @template {PageQuestion} Q @param {Q} question @returns {Promise<Extract<PageAnswer, {type: Q["type"]}>>} */
export async function ask(question) {
  const answer = JSON.parse(await consult(JSON.stringify(question)));
  if (answer.type === "refused") throw new Refusal(answer.message);
  return answer;
}

/** @param {string} id */
export async function saveOf(id) {
  const save = await shelf.save(id);
  if (!save) throw new Refusal("this browser has no such game. It was deleted, or played in another browser");
  return save;
}

const freshDice = () => ({ seed: randomNumber(), started: Math.floor(Date.now() / 1000) });

/** The player's own date, as the engine spells it. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {LocalGame} game */
async function add({ id, save, digest }) {
  await shelf.put({ id, digest }, save);
  return id;
}

/** Returns the new game's id. @param {GameForm} game @param {Occupant} opponent */
export async function start(game, opponent) {
  return add(await ask({ type: "start", game, opponent, ...freshDice() }));
}

/** @param {string} id */
export async function rematch(id) {
  return add(await ask({ type: "rematch", save: await saveOf(id), ...freshDice() }));
}

export async function todaysDaily() {
  return (await shelf.entries()).find(({ digest }) => digest.daily?.counts && digest.daily.day === today());
}

/** Without a `day`, it is today's first try, wherever that stands. @param {string | null} day @param {string} name */
export async function daily(day, name) {
  const tries = (await shelf.entries()).flatMap(({ id, digest: { daily, winner } }) =>
    daily ? { id, daily, is_over: winner !== null } : [],
  );
  const { game, kept } = await ask({ type: "daily", day, today: today(), tries, name, ...freshDice() });
  return game ? add(game) : tries[kept ?? 0]?.id;
}

/** @param {string} id */
export async function checkDeletion(id) {
  const daily = (await shelf.entry(id))?.digest.daily;
  if (daily) await ask({ type: "may_delete", daily, today: today() });
}

/** One that an earlier release kept is worked out again from its save. A watcher's is left out. */
async function finishedEntries() {
  const entries = (await shelf.entries()).filter(({ digest }) => digest.played);
  for (const entry of entries.filter(({ digest }) => !Object.hasOwn(digest, "lessons"))) {
    const save = await shelf.save(entry.id);
    // One that cannot be read just now teaches nothing, and is tried again next time.
    const told = save && (await ask({ type: "digest", save, seat: 1 }).catch(() => null));
    entry.digest = told ? told.digest : { ...entry.digest, lessons: [] };
    if (told) await shelf.amend(entry);
  }
  return entries;
}

async function finishedGames() {
  return (await finishedEntries()).flatMap(({ digest }) => digest.played ?? []);
}

/** For the rival, the oldest first. */
export async function lessons() {
  const all = (await finishedEntries()).flatMap(({ digest }) => digest.lessons);
  /** @type {Map<string, number>} */
  const counts = new Map();
  const recent = all.filter(({ name, sea }) => {
    const kind = `${sea} ${name}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return (counts.get(kind) ?? 0) <= MOST_LESSONS_OF_A_KIND;
  });
  return recent.slice(0, MOST_LESSONS).reverse();
}

export async function forgetLessons() {
  for (const entry of await finishedEntries()) {
    if (entry.digest.lessons.length > 0)
      await shelf.amend({ ...entry, digest: { ...entry.digest, lessons: [] } });
  }
}

export async function stats() {
  return ask({ type: "stats", games: await finishedGames(), today: today() });
}

/** @param {string} id */
export async function honours(id) {
  return ask({ type: "honours", save: await saveOf(id), games: await finishedGames() });
}

/** @type {Map<string, Promise<unknown>>} */
const lastSteps = new Map();

/** One at a time for each game, each from the stored save. @param {string} id @param {(save: string) => Promise<LocalGame>} change */
function step(id, change) {
  const run = async () => {
    const before = await saveOf(id);
    const changed = await change(before);
    const { save, digest, ...shown } = changed.is_untaught
      ? await ask({ type: "teach", save: changed.save, lessons: await lessons() })
      : changed;
    if (save !== before) await shelf.put({ id, digest }, save);
    return shown;
  };
  const done = (lastSteps.get(id) ?? Promise.resolve()).then(run, run);
  lastSteps.set(id, done);
  return done;
}

/** @param {string} id @param {Side | null} seat */
export function look(id, seat) {
  return step(id, (save) => ask({ type: "look", save, seat }));
}

/** If another tab has moved since, it only looks. @param {string} id @param {Side} seat @param {number} moves @param {Action} action */
export function act(id, seat, moves, action) {
  return step(id, async (save) => {
    const isStale = (await shelf.entry(id))?.digest.moves !== moves && action !== "resign";
    return ask(isStale ? { type: "look", save, seat } : { type: "act", save, seat, action });
  });
}

/** @param {string} id */
export function computersTurn(id) {
  return step(id, (save) => ask({ type: "computers_turn", save }));
}

/** Keeps a save from a file or the server, once. A watcher's counts in no stats. @param {string} text @param {Side | null} seat */
export async function keep(text, seat) {
  const { id, save, digest } = await ask({ type: "digest", save: text, seat: seat ?? 1 });
  const known = await shelf.entry(id);
  if (!known || known.digest.moves < digest.moves) {
    await shelf.put({ id, digest: seat ? digest : { ...digest, played: null, lessons: [] } }, save);
  }
  return id;
}

/** A seat that is held gives way to no other token. @param {Omit<shelf.Entry, "updated">} entry */
export async function keepSeat(entry) {
  const known = await shelf.entry(entry.id);
  if (!known?.seat || known.token === entry.token) await shelf.put(entry);
}

/** @param {string} id @param {string | null} token One that never got the seat. */
export async function forgetToken(id, token) {
  const known = await shelf.entry(id);
  if (known?.token === token && !known.seat) await shelf.remove(id);
}

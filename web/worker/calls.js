// All that the screen can ask of the worker. A game is stored before it is shown.

import { Refusal, randomNumber } from "../site.js";
import { consult } from "./engine.js";
import * as shelf from "./shelf.js";

/** @import { Action, GameForm, LocalGame, Occupant, PageAnswer, PageQuestion, Side } from "../types.js" */

export { entries, entry, remove } from "./shelf.js";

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

/** @param {LocalGame} game @param {[number, number]} score */
async function add({ id, save, digest }, score) {
  await shelf.put({ id, digest, score }, save);
  return id;
}

/** Returns the new game's id. @param {GameForm} game @param {Occupant} opponent */
export async function start(game, opponent) {
  return add(await ask({ type: "start", game, opponent, ...freshDice() }), [0, 0]);
}

/** @param {shelf.Entry | undefined} entry @returns {[number, number]} */
function scoreAfter(entry) {
  const [one, two] = entry?.score ?? [0, 0];
  return [one + Number(entry?.digest.winner === 1), two + Number(entry?.digest.winner === 2)];
}

/** @param {string} id */
export async function rematch(id) {
  const game = await ask({ type: "rematch", save: await saveOf(id), ...freshDice() });
  return add(game, scoreAfter(await shelf.entry(id)));
}

/** @type {Map<string, Promise<unknown>>} */
const lastSteps = new Map();

/** One at a time for each game, each from the stored save. @param {string} id @param {(save: string) => Promise<LocalGame>} change */
function step(id, change) {
  const run = async () => {
    const before = await saveOf(id);
    const { save, digest, ...shown } = await change(before);
    const entry = { ...(await shelf.entry(id)), id, digest, updated: 0 };
    if (save !== before) await shelf.put(entry, save);
    return { ...shown, score: scoreAfter(entry) };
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
    await shelf.put({ id, digest: seat ? digest : { ...digest, played: null } }, save);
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

// Runs the steps of a stored game through the engine, and saves each before returning its messages.

import { ask, seedAndTime } from "./ask.js";
import { saveOf } from "./games.js";
import { lessons } from "./records.js";
import * as storage from "./storage.js";

/** @import { PlayResult, PlayStep } from "../types.js" */

/** A save up to this length is always sent, to avoid a second request if the engine has dropped the session. */
const SHORT_SAVE = 4096;

/** The key of the engine's cached session, and the save that it matches. @type {{key: string, save: string} | undefined} */
let latest;
/** @type {Promise<unknown>} */
let lastStep = Promise.resolve();

/** Queues the step, so that each starts from the save that the previous one stored. @param {string} id @param {PlayStep} step */
export function play(id, step) {
  const run = async () => {
    const result = await take(id, step);
    if (!result.wants_lessons) return result;
    const taught = await take(result.id, { teach: await lessons() });
    return { ...taught, messages: [...result.messages, ...taught.messages] };
  };
  const done = lastStep.then(run, run);
  lastStep = done;
  return done;
}

/** @param {string} id @param {PlayStep} step @returns {Promise<Omit<PlayResult, "store" | "summary">>} */
async function take(id, step) {
  const before = await saveOf(id);
  const { seed, started: date } = seedAndTime();
  const next_key = newKey();
  const request = async (/** @type {string | null} */ key) => {
    const save = key && before.length > SHORT_SAVE ? null : before;
    return (await ask({ type: "play", key, save, next_key, step, seed, date })).result;
  };
  // The save differs if another tab has moved, or this is another game.
  const key = step !== "open" && latest?.save === before ? latest.key : null;
  const result = (await request(key)) ?? (await request(null));
  if (!result) throw new Error("the engine did not take the save");
  const { store, summary, ...shown } = result;
  const save = !store ? before : "whole" in store ? store.whole : withMoves(before, store.moves);
  if (store) await storage.put({ id: shown.id, digest: summary }, save);
  latest = { key: next_key, save };
  return shown;
}

/** @param {string} save @param {string[]} moves */
function withMoves(save, moves) {
  const game = JSON.parse(save);
  game.moves.push(...moves.map((move) => JSON.parse(move)));
  return JSON.stringify(game);
}

function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

// Runs the steps of a stored game through the engine, and saves each before returning its messages.

import { ask, seedAndTime } from "./ask.js";
import { loadSave, put } from "./entries.js";
import { lessons } from "./history.js";

/** @import { PlayStep } from "../types.js" */

/** A save up to this length is always sent, to avoid a second request if the engine has dropped the session. */
const MAX_SHORT_SAVE_LENGTH = 4096;

/** The key of the engine's cached session, and the save that it matches. @type {{key: string, save: string} | undefined} */
let cached;
/** @type {Promise<unknown>} */
let lastStep = Promise.resolve();

/** Queues the step, so that each starts from the save that the previous one stored. @param {string} id @param {PlayStep} step */
export function play(id, step) {
  const run = async () => {
    const result = await runStep(id, step);
    if (!result.wants_lessons) return result;
    const afterLessons = await runStep(result.id, { teach: await lessons() });
    return { ...afterLessons, messages: [...result.messages, ...afterLessons.messages] };
  };
  const done = lastStep.then(run, run);
  lastStep = done;
  return done;
}

/** @param {string} id @param {PlayStep} step */
async function runStep(id, step) {
  const before = await loadSave(id);
  const { seed, started: date } = seedAndTime();
  const next_key = newKey();
  const request = async (/** @type {string | null} */ key) => {
    const save = key && before.length > MAX_SHORT_SAVE_LENGTH ? null : before;
    return (await ask({ type: "play", key, save, next_key, step, seed, date })).result;
  };
  // The save differs if another tab has moved, or this is another game.
  const key = step !== "open" && cached?.save === before ? cached.key : null;
  const result = (await request(key)) ?? (await request(null));
  if (!result) throw new Error("the engine did not take the save");
  const { store, summary, new_id, ...rest } = result;
  const shown = { ...rest, id: new_id ?? id };
  const save = !store ? before : "whole" in store ? store.whole : withMoves(before, store.moves);
  if (store) await put({ id: shown.id, digest: summary }, save);
  cached = { key: next_key, save };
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

// Has the engine judge a finished game, a few turns at a time.

import { ask } from "../link/worker.js";

/** @import { Side, Verdict } from "../types.js" */

/** @param {string} save @param {Side | null} reader Who is called "you". @param {AbortSignal} signal @param {(share: number) => void} [onProgress] */
export async function analyse(save, reader, signal, onProgress) {
  /** @type {Verdict[]} */
  const verdicts = [];
  for (let [from, turns] = [0, 1]; from < turns && !signal.aborted; ) {
    const judged = await ask({ type: "judge", save, from });
    verdicts.push(...judged.verdicts);
    [from, turns] = [judged.next, judged.turns];
    onProgress?.(from / Math.max(turns, 1));
  }
  return ask({ type: "review", save, verdicts, reader });
}

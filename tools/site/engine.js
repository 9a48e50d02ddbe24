// Replaces web/worker/engine.js on the static site: the engine runs as WebAssembly.

import load, { answer } from "./site.js";

const loaded = load();

/** @param {string} question */
export async function askEngine(question) {
  await loaded;
  return answer(question);
}

// On the static site, this takes the place of the file that asks a server.

import load, { answer } from "./site.js";

const loaded = load();

/** @param {string} question */
export async function askEngine(question) {
  await loaded;
  return answer(question);
}

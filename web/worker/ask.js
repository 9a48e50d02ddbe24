// Typed requests to the engine, and the seed and date that they need.

import { Refusal, randomNumber } from "../site.js";
import { askEngine } from "./engine.js";

/** @import { PageAnswer, PageQuestion } from "../types.js" */

/** @template {PageQuestion} Q @param {Q} question @returns {Promise<Extract<PageAnswer, {type: Q["type"]}>>} */
export async function ask(question) {
  const answer = JSON.parse(await askEngine(JSON.stringify(question)));
  if (answer.type === "refused") throw new Refusal(answer.message);
  return answer;
}

export function seedAndTime() {
  return { seed: randomNumber(), started: Math.floor(Date.now() / 1000) };
}

/** The local date, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

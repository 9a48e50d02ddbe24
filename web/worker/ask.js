// Typed requests to the engine, and the seed and date that they need.

import { Refusal, randomNumber } from "../site.js";
import { askEngine } from "./engine.js";

/** @import { PageAnswer, PageQuestion } from "../types.js" */

/** @template {PageQuestion} Q @param {Q} question @param {import("./engine.js").Progress} [progress] @returns {Promise<Extract<PageAnswer, {type: Q["type"]}>>} */
export async function ask(question, progress) {
  const answer = JSON.parse(await askEngine(JSON.stringify(question), progress));
  if (answer.type === "refused") throw new Refusal(answer.message);
  return answer;
}

export function seedAndTime() {
  return { seed: randomNumber(), started: Math.floor(Date.now() / 1000) };
}

const MAX_GAMES_IN_A_QUESTION = 100;
/** A question has room for this twice over, for the stored copies that go with an import. */
export const MAX_SAVE_LENGTH = 600_000;

/** Splits items into parts that each fit into one question. @template T @param {T[]} items @param {(item: T) => number} lengthOf */
export function inParts(items, lengthOf) {
  /** @type {T[][]} */
  const parts = [];
  let room = 0;
  for (const item of items) {
    const length = Math.max(lengthOf(item), MAX_SAVE_LENGTH / MAX_GAMES_IN_A_QUESTION);
    if (length > room) {
      parts.push([]);
      room = MAX_SAVE_LENGTH;
    }
    parts.at(-1)?.push(item);
    room -= length;
  }
  return parts;
}

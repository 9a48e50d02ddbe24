// The worker's entry point. Stored games are handled here, so hidden fleets never reach the page's thread.

import { Refusal } from "../site.js";
import { ask } from "./ask.js";
import * as games from "./games.js";
import { play } from "./play.js";
import * as records from "./records.js";
import { entries, entry, remove } from "./storage.js";

/** The functions that the page can call. */
export const CALLS = { ask, play, entries, entry, remove, ...games, ...records };

addEventListener("message", async ({ data: { ticket, name, args } }) => {
  try {
    const call = /** @type {(...args: unknown[]) => unknown} */ (Reflect.get(CALLS, name));
    postMessage({ ticket, value: await call(...args) });
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    postMessage({ ticket, [error instanceof Refusal ? "refusal" : "error"]: message });
  }
});

// The worker's entry point. Stored games are handled here, so hidden fleets never reach the page's thread.

import { Refusal } from "../site.js";
import * as calls from "./calls.js";

const CALLS = new Map(Object.entries(calls));

addEventListener("message", async ({ data: { ticket, name, args } }) => {
  try {
    const call = /** @type {(...args: unknown[]) => unknown} */ (CALLS.get(name));
    postMessage({ ticket, value: await call(...args) });
  } catch (error) {
    postMessage({
      ticket,
      [error instanceof Refusal ? "refusal" : "fault"]:
        error instanceof Error ? error.message : String(error),
    });
  }
});

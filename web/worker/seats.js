// The seats that this browser holds in games on the server.

import * as storage from "./storage.js";

/** Never overwrites a confirmed seat with a different token. @param {Omit<storage.Entry, "updated">} entry */
export async function keepSeat(entry) {
  const known = await storage.entry(entry.id);
  if (!known?.seat || known.token === entry.token) await storage.put(entry);
}

/** @param {string} id @param {string | null} token Removed only if the server never accepted it. */
export async function forgetToken(id, token) {
  const known = await storage.entry(id);
  if (known?.token === token && !known.seat) await storage.remove(id);
}

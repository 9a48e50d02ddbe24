// The seats that this browser holds in games on the server.

import * as storage from "./storage.js";

/** A seat that is held gives way to no other token. @param {Omit<storage.Entry, "updated">} entry */
export async function keepSeat(entry) {
  const known = await storage.entry(entry.id);
  if (!known?.seat || known.token === entry.token) await storage.put(entry);
}

/** @param {string} id @param {string | null} token One that never got the seat. */
export async function forgetToken(id, token) {
  const known = await storage.entry(id);
  if (known?.token === token && !known.seat) await storage.remove(id);
}

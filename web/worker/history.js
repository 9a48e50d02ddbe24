// Stats and the rival's lessons, computed from the finished games.

import { ask, today } from "./ask.js";
import { loadSave } from "./games.js";
import * as storage from "./storage.js";

/** More would not fit into one question to a server. */
const MAX_LESSONS = 500;
/** So that one player's games on one board do not crowd out all the others. */
const MAX_LESSONS_PER_KIND = 30;

/** Leaves out watched games. Recomputes any summary that an earlier release stored without `lessons`. */
async function finishedEntries() {
  const entries = (await storage.entries()).filter(({ digest }) => digest.played);
  for (const entry of entries.filter(({ digest }) => !Object.hasOwn(digest, "lessons"))) {
    const save = await storage.save(entry.id);
    // If the save cannot be read now, it gives no lessons and is retried next time.
    const imported = save && (await ask({ type: "import", save, seat: 1 }).catch(() => null));
    entry.digest = imported ? imported.summary : { ...entry.digest, lessons: [] };
    if (imported) await storage.update(entry);
  }
  return entries;
}

async function finishedGames() {
  return (await finishedEntries()).flatMap(({ digest }) => digest.played ?? []);
}

/** For the rival, the oldest first. */
export async function lessons() {
  const all = (await finishedEntries()).flatMap(({ digest }) => digest.lessons);
  /** @type {Map<string, number>} */
  const counts = new Map();
  const recent = all.filter(({ name, sea }) => {
    const kind = `${sea} ${name}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return (counts.get(kind) ?? 0) <= MAX_LESSONS_PER_KIND;
  });
  return recent.slice(0, MAX_LESSONS).reverse();
}

export async function forgetLessons() {
  for (const entry of await finishedEntries()) {
    if (entry.digest.lessons.length > 0)
      await storage.update({ ...entry, digest: { ...entry.digest, lessons: [] } });
  }
}

export async function stats() {
  return ask({ type: "stats", games: await finishedGames(), today: today() });
}

/** @param {string} id */
export async function highlights(id) {
  return ask({ type: "highlights", save: await loadSave(id), games: await finishedGames() });
}

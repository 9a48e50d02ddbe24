// Creating and listing stored games, and seats in games on the server.

import { today } from "../site.js";
import { ask, seedAndTime } from "./ask.js";
import { asNotYours, entries, entry, isYours, put, remove } from "./entries.js";
import { orWarn, updateEntry } from "./storage.js";

/** @import { GameForm, Occupant, Side, StoredGame } from "../types.js" */
/** @import { Entry } from "./storage.js" */

/** For how long after a game its rematch and its chat are followed. */
const REMATCH_MS = 7 * 86_400_000;

/** Leaves out seats that are finished or unconfirmed, and games in which nobody has done anything yet. */
export async function listedEntries() {
  const isListed = (/** @type {Entry} */ { token, seat, digest }) => {
    const hasBegun = digest.has_begun || digest.moves > 0;
    return token ? seat && !digest.winner && (hasBegun || digest.opponent === "human") : hasBegun;
  };
  return (await entries()).filter(isListed).map((it) => ({ ...it, digest: { ...it.digest, lessons: [] } }));
}

/** @param {StoredGame} game */
async function add({ id, save, summary }) {
  await put({ id, digest: summary }, save);
  return id;
}

/** Returns the new game's id. @param {GameForm} game @param {Occupant} opponent */
export async function start(game, opponent) {
  return add(await ask({ type: "start", game, opponent, ...seedAndTime() }));
}

/** Returns the game's id. Without a `day`, that is today's first try, whether finished or not. @param {string | null} day @param {string} name */
export async function daily(day, name) {
  const own = (await entries().catch(orWarn([]))).filter(({ digest }) => digest.daily && isYours(digest));
  // A try that was only opened comes last, and practice without a shot has shown nothing.
  const tries = own
    .sort((a, b) => Number(!a.digest.moves) - Number(!b.digest.moves))
    .flatMap(({ id, digest: { daily, winner, moves } }) =>
      daily && (daily.counts || moves > 0) ? { id, daily, is_over: winner !== null } : [],
    );
  const { game, kept } = await ask({ type: "daily", day, today: today(), tries, name, ...seedAndTime() });
  return game ? add(game) : tries[kept ?? 0]?.id;
}

/** Returns the id of an unfinished try, or else of a new one. @param {number} number @param {string} name */
export async function mission(number, name) {
  const isOpen = (/** @type {Entry} */ { digest }) => digest.mission?.number === number && !digest.winner;
  const open = (await entries().catch(orWarn([]))).find(isOpen);
  return open?.id ?? add(await ask({ type: "start_mission", number, name, ...seedAndTime() }));
}

/** Stores the save of an online game, unless a copy with as many moves is stored. A watched game is not yours. @param {string} text @param {Side | null} seat */
export async function importSave(text, seat) {
  const { id, save, summary } = await ask({ type: "import", save: text, seat: seat ?? 1 });
  const existing = (await entry(id))?.digest;
  if (!existing || existing.moves < summary.moves || (seat && !isYours(existing)))
    await put({ id, digest: seat ? summary : asNotYours(summary), wasOnline: true }, save);
  return id;
}

/** Never overwrites a seat that holds with a different token. @param {Omit<Entry, "updated">} seat */
export async function storeSeat(seat) {
  const existing = await entry(seat.id);
  if (!existing?.seat || existing.isGone || existing.token === seat.token)
    await put({ chatRead: existing?.chatRead, ...seat });
}

/** It does not count as playing, so the seat keeps its place in the list. */
export const updateSeat = updateEntry;

/** A token that once held is kept, since a server may be restored from a backup. @param {string} id @param {string | null} token */
export async function forgetToken(id, token) {
  const existing = await entry(id);
  if (existing?.token === token) await (existing.seat ? updateSeat(id, { isGone: true }) : remove(id));
}

/** The seats on this page's server of which there may be news, unfinished games against people first. */
export async function seatsToFollow() {
  const mayHaveNews = (/** @type {Entry} */ { seat, server, isGone, digest, updated }) =>
    seat &&
    !server &&
    !isGone &&
    (digest.opponent === "human"
      ? !digest.winner || Date.now() - updated < REMATCH_MS
      : digest.has_begun && !digest.winner);
  const rank = (/** @type {Entry} */ { digest }) => (digest.opponent !== "human" ? 2 : digest.winner ? 1 : 0);
  return (await entries()).filter(mayHaveNews).sort((a, b) => rank(a) - rank(b));
}

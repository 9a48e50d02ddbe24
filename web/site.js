// Where the page is, and what stands behind it.

/** The server or the static build fills it in. A server tells an old page by it. @type {string} */
export const PAGE_VERSION = "@PAGE_VERSION@";
export const HAS_SERVER = PAGE_VERSION !== "static";
export const ROOT = new URL(".", import.meta.url);
/** Several sites may share an origin, under different paths. */
export const STORAGE_NAME = `battleship:${ROOT.pathname}`;

/** An answer of no, in words for the player. */
export class Refusal extends Error {
  /** @param {string} message @param {string} [reason] */
  constructor(message, reason) {
    super(message);
    this.reason = reason;
  }
}

/** A whole number below 2^53. Plain http has this source of chance, but not `randomUUID`. */
export function randomNumber() {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 11) * 2 ** 32 + low;
}

const FIRST_PAUSE_MS = 150;
const LONGEST_PAUSE_MS = 3000;

/** Spread by chance, so that not all pages come back at once. @param {number} failures */
export function pauseBeforeRetry(failures) {
  return Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
}

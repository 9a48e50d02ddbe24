// Formatting cells, results and numbers as text.

/** @import { Cell, GameForm, Outcome, Shot } from "../types.js" */

/** The server's limit for the name of a player or a ship. */
export const MAX_NAME_LENGTH = 40;
const MAX_SHOWN_NAME_LENGTH = 14;
const MAX_STARS = 3;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** A board too tall for letters has numbers from 0, as in the terminal. @param {GameForm} game */
export function labelsOf(game) {
  const hasLetters = game.config.rows <= LETTERS.length;
  const row = (/** @type {number} */ index) => (hasLetters ? LETTERS.charAt(index) : String(index));
  const col = (/** @type {number} */ index) => String(index + Number(hasLetters));
  const cell = (/** @type {Cell} */ [down, across]) => `${row(down)}${hasLetters ? "" : ", "}${col(across)}`;
  return { row, col, cell };
}

/** @param {Outcome} outcome @returns {"miss" | "hit" | "sunk"} */
export function resultOf(outcome) {
  if (outcome === "miss") return outcome;
  return "sunk" in outcome ? "sunk" : "hit";
}

/** @param {Outcome} outcome */
export function shipOf(outcome) {
  if (outcome === "miss") return null;
  return "sunk" in outcome ? outcome.sunk : outcome.hit;
}

/** Such as `B7, miss` or `B7, Carrier sunk`. @param {Shot} shot @param {GameForm} game */
export function describeShot({ cell, outcome }, game) {
  const ship = game.config.ships[shipOf(outcome) ?? -1];
  return `${labelsOf(game).cell(cell)}, ${ship ? `${ship.name} ` : ""}${resultOf(outcome)}`;
}

/** It is 0 or 100 only when it is certain. @param {number} chance */
export function percent(chance) {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1";
  return rounded === 100 && chance < 1 ? ">99" : String(rounded);
}

/** @param {import("../types.js").Odds} odds @param {Cell} cell */
export function describeChance(odds, [row, col]) {
  const figure = `${percent(odds.chance[row]?.[col] ?? 0)}%`;
  if (odds.exact || ["0%", "100%"].includes(figure)) return figure;
  return `about ${figure} (${odds.margin === null ? "a guess" : `± ${Math.ceil(odds.margin * 100)}`})`;
}

/** @param {number} number @param {string} noun */
export function plural(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {string} text */
export function capitalize(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} text */
export function sentence(text) {
  return capitalize(text).replace(/\.?$/, ".");
}

/** @param {string[]} items */
export function formatList(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

/** Such as `Sea Battle (10 × 10, 10 ships)`. A game without a name has its size in its title already. @param {string} title @param {GameForm} game */
export function describeGame(title, { config }) {
  const size = `${config.rows} × ${config.cols}, ${plural(config.ships.length, "ship")}`;
  return typeset(title).startsWith(size) ? typeset(title) : `${typeset(title)} (${size})`;
}

/** @param {import("../types.js").Daily} daily */
export function dailyTitle({ day, counts }) {
  return `Daily ${day}${counts ? "" : " (practice)"}`;
}

/** Such as `★★☆`. @param {number} count */
export function starsOf(count) {
  return "★".repeat(count).padEnd(MAX_STARS, "☆");
}

/** @type {[number, string][]} */
const TIME_UNITS = [
  [86400, "day"],
  [3600, "hour"],
  [60, "minute"],
];

/** Such as `45 seconds`, `2 minutes` or `2:30`. @param {number} seconds */
export function formatDuration(seconds) {
  if (seconds < 60) return plural(seconds, "second");
  const unit = TIME_UNITS.find(([length]) => seconds % length === 0);
  return unit ? plural(seconds / unit[0], unit[1]) : formatClock(seconds);
}

/** Rounded up to whole minutes, hours or days. @param {number} seconds */
export function formatWait(seconds) {
  const [length, unit] = TIME_UNITS.find(([length]) => seconds > 1.5 * length) ?? [60, "minute"];
  return plural(Math.max(1, Math.ceil(seconds / length)), unit);
}

/** Such as `2:30` or `71:59:59`. @param {number} seconds */
export function formatClock(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** Replaces control and bidi characters, which could hide or reorder nearby text. @param {string} text */
export function sanitize(text) {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "\ufffd");
}

/** @param {string} text */
export function truncate(text, maxLength = MAX_SHOWN_NAME_LENGTH) {
  const letters = [...sanitize(text)];
  if (letters.length <= maxLength) return letters.join("");
  const start = letters.slice(0, maxLength - 1).join("");
  return `${start.trimEnd()}…`;
}

/** Turns the engine's ASCII backticks and `x` into curly quotes and `×`. @param {string} text */
export function typeset(text) {
  return sanitize(text)
    .replace(/`([^`]*)`/g, "“$1”")
    .replace(/(\d) x (\d)/g, "$1 × $2");
}

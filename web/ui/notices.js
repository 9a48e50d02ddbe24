// Toasts, the outage banner and screen reader announcements.

import { Refusal } from "../site.js";
import { byId, el } from "./dom.js";
import { sentence } from "./words.js";

const TOAST_MS = 3500;
const MS_TO_READ_A_LETTER = 40;
const SPOKEN_LINES_KEPT = 5;

/** Only screen readers present it. @param {string} text */
export function announce(text) {
  const log = byId("spoken");
  log.append(el("p", {}, text));
  if (log.childElementCount > SPOKEN_LINES_KEPT) log.firstElementChild?.remove();
}

/** It is removed on navigation, unless `isLasting`. @param {string} text */
export function toast(text, { isLasting = false } = {}) {
  const note = el("p", { class: isLasting ? null : "of-the-screen" }, text);
  // Screen readers ignore everything outside an open dialog.
  (document.querySelector("dialog[open] .toasts") ?? byId("toasts")).replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MS + text.length * MS_TO_READ_A_LETTER);
}

/** Shows a toast. Returns true for a refusal, and false for a bug. @param {unknown} error */
export function complain(error) {
  const isRefusal = error instanceof Refusal;
  toast(isRefusal ? sentence(error.message) : "Something went wrong. Reload the page: your games are kept.");
  return isRefusal;
}

/** @type {Map<string, string>} */
const outages = new Map();

/** Disables and fades the screen until `text` is null for every source. @param {"game" | "engine"} source @param {string | null} text */
export function showOutage(source, text) {
  if (text) outages.set(source, text);
  else outages.delete(source);
  byId("outage").textContent = [...outages.values()][0] ?? "";
  document.body.classList.toggle("is-stale", outages.size > 0);
}

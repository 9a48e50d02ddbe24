// The top bar of an online game: who else is there, and the turn's clock.

import { forSide, other } from "../link/link.js";
import { el, fill, set } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { formatClock, formatDuration } from "../ui/words.js";

const URGENT_SECONDS = 10;
const CLOCK_TICK_MS = 250;

export class Presence {
  #label = el("span", { class: "presence", role: "status" });
  #clock = el("span", { class: "clock", role: "timer" });
  #link;
  elements = [this.#label, this.#clock];

  /** @param {import("../link/link.js").Link} link @param {AbortSignal} signal */
  constructor(link, signal) {
    this.#link = link;
    const timer = setInterval(() => this.#drawClock(), CLOCK_TICK_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** @param {import("../types.js").GameView} view */
  draw({ seat, occupants }) {
    const { status } = this.#link;
    const state =
      seat !== null && occupants[1] === "human" && status && forSide(status.presence, other(seat));
    const watchers = (status?.watchers ?? 0) - Number(seat === null);
    const parts = [state !== "free" && state, watchers > 0 && `${watchers} watching`];
    fill(set(this.#label, { "data-state": state }), parts.filter(Boolean).join(" · "));
    this.#drawClock();
  }

  #drawClock() {
    const { deadline } = this.#link;
    const left = deadline === null ? null : Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
    const text = left === null ? "" : formatClock(left);
    if (this.#clock.textContent === text) return;
    fill(set(this.#clock, { "data-urgent": left !== null && left <= URGENT_SECONDS }), text);
    if (left === URGENT_SECONDS) announce(`${formatDuration(left)} left.`);
  }
}

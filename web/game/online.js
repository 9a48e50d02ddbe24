// Who else is there, the clock, and the chat.

import { of, other } from "../link/link.js";
import { button, el, fill, set } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { announce, sheet, toast } from "../ui/notices.js";
import { play } from "../ui/sound.js";
import { plain, short, span } from "../ui/words.js";

/** @import { GameView } from "../types.js" */

const PHRASES = ["Good luck!", "Nice shot", "So close!", "Good game"];
const LONGEST_LINE = 500;
const LONGEST_TOAST = 48;
const HURRY_SECONDS = 10;
const CLOCK_TICK_MS = 250;

export class OnlinePanel {
  #presence = el("span", { class: "presence", role: "status" });
  #clock = el("span", { class: "clock", role: "timer" });
  #chatButton = set(
    iconButton("chat", "Chat", () => this.#openChat()),
    { hidden: true },
  );
  #log = el("div", { class: "chat", role: "log", "aria-label": "Lines of chat", tabindex: 0 });
  #typed = el("input", {
    maxlength: LONGEST_LINE,
    "aria-label": "Your line",
    placeholder: "Say something",
    enterkeyhint: "send",
  });
  /** The number of the last line that was put in the log. @type {number | undefined} */
  #told;
  #link;
  elements = [this.#presence, this.#clock, this.#chatButton];

  /** @param {import("../link/remote.js").RemoteLink} link @param {AbortSignal} signal */
  constructor(link, signal) {
    this.#link = link;
    const ticking = setInterval(() => this.#drawClock(), CLOCK_TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  /** @param {GameView} view */
  draw({ seat, occupants, names }) {
    const { status, chat } = this.#link;
    const hasFriend = seat !== null && occupants[1] === "human";
    const state = hasFriend && status && of(status.presence, other(seat));
    const watchers = (status?.watchers ?? 0) - Number(seat === null);
    const text = [state !== "free" && state, watchers > 0 && `${watchers} watching`]
      .filter(Boolean)
      .join(" · ");
    if (this.#presence.textContent !== text) fill(set(this.#presence, { "data-state": state }), text);
    this.#chatButton.hidden = !hasFriend;
    for (const line of chat.filter((line) => line.number > (this.#told ?? 0))) {
      const [name, words] = [plain(of(names, line.side)), plain(line.text)];
      this.#log.append(
        el("p", { class: line.side === seat ? "own" : null }, el("b", {}, name), el("bdi", {}, words)),
      );
      if (this.#told !== undefined && line.side !== seat && !this.#log.isConnected) {
        toast(`${short(name)}: ${short(words, LONGEST_TOAST)}`);
        play("tick");
        set(this.#chatButton, { "data-unread": true, "aria-label": "Chat, unread" });
      }
      this.#log.scrollTop = this.#log.scrollHeight;
    }
    this.#told = chat.at(-1)?.number ?? 0;
    this.#drawClock();
  }

  #drawClock() {
    const { deadline } = this.#link;
    const left = deadline === null ? null : Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
    const text =
      left === null
        ? ""
        : left < 3600
          ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`
          : span(left);
    if (this.#clock.textContent === text) return;
    fill(set(this.#clock, { "data-urgent": left !== null && left <= HURRY_SECONDS }), text);
    if (left === HURRY_SECONDS) announce(`${span(left)} left.`);
  }

  #openChat() {
    const field = this.#typed;
    const send = async (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      const line = field.value.trim();
      field.value = "";
      if (!line) return;
      await this.#link.say(line).catch((error) => {
        field.value ||= line;
        throw error;
      });
    };
    const phrases = PHRASES.map((phrase) =>
      button({ class: "chip", onclick: () => this.#link.say(phrase) }, phrase),
    );
    sheet(
      "Chat",
      this.#log,
      el("div", { class: "chips" }, ...phrases),
      el("form", { class: "row", onsubmit: send }, field, el("button", { class: "primary" }, "Send")),
    );
    set(this.#chatButton, { "data-unread": null, "aria-label": "Chat" });
    this.#log.scrollTop = this.#log.scrollHeight;
    if (matchMedia("(pointer: fine)").matches) field.focus();
  }
}

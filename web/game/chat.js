import { forSide } from "../link/link.js";
import { openDialog } from "../ui/dialogs.js";
import { button, el, set } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { toast } from "../ui/notices.js";
import { play } from "../ui/sound.js";
import { sanitize, truncate } from "../ui/words.js";

const PHRASES = ["Good luck!", "Nice shot", "So close!", "Good game"];
const MAX_LINE_LENGTH = 500;
const MAX_TOAST_LENGTH = 48;

/** The chat of an online game: a button for the top bar, and the dialog that it opens. */
export class Chat {
  #button = iconButton("chat", "Chat", () => this.#open());
  #log = el("div", { class: "chat", role: "log", "aria-label": "Lines of chat", tabindex: 0 });
  #input = el("input", {
    maxlength: MAX_LINE_LENGTH,
    "aria-label": "Your line",
    placeholder: "Say something",
    enterkeyhint: "send",
  });
  /** The number of the last line in the log. @type {number | undefined} */
  #lastShown;
  #link;
  elements = [this.#button];

  /** @param {import("../link/link.js").Link} link */
  constructor(link) {
    this.#link = link;
    this.#button.hidden = true;
  }

  /** @param {import("../types.js").GameView} view */
  draw({ seat, occupants, names }) {
    const { chat } = this.#link;
    this.#button.hidden = seat === null || occupants[1] !== "human";
    for (const line of chat.filter((line) => line.number > (this.#lastShown ?? 0))) {
      const [name, text, isOwn] = [
        sanitize(forSide(names, line.side)),
        sanitize(line.text),
        line.side === seat,
      ];
      this.#log.append(el("p", { class: isOwn ? "own" : null }, el("b", {}, name), el("bdi", {}, text)));
      if (this.#lastShown !== undefined && !isOwn && !this.#log.isConnected) {
        toast(`${truncate(name)}: ${truncate(text, MAX_TOAST_LENGTH)}`);
        play("tick");
        set(this.#button, { "data-unread": true, "aria-label": "Chat, unread" });
      }
      this.#log.scrollTop = this.#log.scrollHeight;
    }
    this.#lastShown = chat.at(-1)?.number ?? 0;
  }

  #open() {
    const input = this.#input;
    const send = async (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      const line = input.value.trim();
      input.value = "";
      if (!line) return;
      await this.#link.say(line).catch((error) => {
        input.value ||= line;
        throw error;
      });
    };
    const phrases = PHRASES.map((text) =>
      button({ class: "chip", onclick: () => this.#link.say(text) }, text),
    );
    const form = el(
      "form",
      { class: "row", onsubmit: send },
      input,
      el("button", { class: "primary" }, "Send"),
    );
    openDialog("Chat", this.#log, el("div", { class: "chips" }, ...phrases), form);
    set(this.#button, { "data-unread": null, "aria-label": "Chat" });
    this.#log.scrollTop = this.#log.scrollHeight;
    if (matchMedia("(pointer: fine)").matches) input.focus();
  }
}

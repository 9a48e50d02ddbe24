// The screens' interface to a game: it sends and receives session messages over any transport.

import { randomNumber } from "../site.js";

/** @import { Action, Advice, ChatLine, ClientMessage, Events, GameView, ServerMessage, Side, Status, Welcome } from "../types.js" */

const MAX_CHAT_LINES = 200;

/**
 * @typedef {object} Listener
 * @property {(view: GameView) => void} onView
 * @property {(advice: Advice) => void} onAdvice
 * @property {() => void} onStatus When presence, chat, the clock or the score has changed.
 * @property {(message: ServerMessage) => void} [onMessage] For a kind that the link keeps no state of.
 * @property {(error: unknown) => void} onFailure The link cannot be used after this.
 */

/** A subclass implements `request`, and passes each incoming message to `receive`. */
export class Link {
  /** @type {Welcome | undefined} */
  welcome;
  /** @type {Status | undefined} */
  status;
  /** @type {ChatLine[]} */
  chat = [];
  /** Every move of this round. @type {import("../types.js").Move[]} */
  moves = [];
  /** When the turn times out, on the `performance.now` clock. @type {number | null} */
  deadline = null;
  /** When the status came, on the same clock. */
  statusTime = 0;
  #number = 0;

  /** @param {string} id @param {Listener} listener */
  constructor(id, listener) {
    this.id = id;
    this.listener = listener;
  }

  /** Identifies this round of this game. */
  get key() {
    return this.id;
  }

  /** @returns {[number, number]} */
  get score() {
    return this.status?.score ?? [0, 0];
  }

  /** Rejects with a `Refusal`. @abstract @param {ClientMessage} _message @returns {Promise<unknown>} */
  request(_message) {
    throw new Error("a link needs a transport");
  }

  /** The game's id in this browser's storage. */
  async storedId() {
    return this.id;
  }

  /** @param {Action} action */
  async act(action) {
    await this.request({ type: "act", after: this.#number, action });
  }

  /** @param {string} text */
  async say(text) {
    await this.request({ type: "say", text, tag: randomNumber() % 2 ** 32 });
  }

  /** @returns {Promise<unknown>} */
  rematch() {
    return this.inRound("rematch");
  }

  /** @param {"rematch" | "cancel_rematch" | "call_off" | "claim"} type */
  inRound(type) {
    return this.request({ type, round: this.welcome?.status.round ?? 1 });
  }

  /** @param {ServerMessage} message */
  receive(message) {
    if (message.type === "welcome") {
      [this.welcome, this.chat, this.moves] = [message, message.chat, []];
      this.#handleEvents(message);
      this.#handleStatus(message.status);
    } else if (message.type === "events") this.#handleEvents(message);
    else if (message.type === "status") this.#handleStatus(message);
    else if (message.type === "view") this.listener.onView(message);
    else if (message.type === "said") {
      this.chat = [...this.chat, message].slice(-MAX_CHAT_LINES);
      this.listener.onStatus();
    } else this.listener.onMessage?.(message);
  }

  /** @param {Events} message */
  #handleEvents({ number, events }) {
    this.#number = number;
    for (const event of events) {
      if ("news" in event && "moved" in event.news) this.moves.push(event.news.moved);
      if ("secret" in event && event.secret !== "cleared" && "advised" in event.secret)
        this.listener.onAdvice(event.secret.advised);
    }
  }

  /** @param {Status} status */
  #handleStatus(status) {
    [this.status, this.statusTime] = [status, performance.now()];
    this.deadline = status.ms_left === null ? null : this.statusTime + status.ms_left;
    this.listener.onStatus();
  }
}

/** @param {Side} side @returns {Side} */
export function other(side) {
  return side === 1 ? 2 : 1;
}

/** @param {import("../types.js").SeaView} sea */
export function countShots({ marks }) {
  return marks.join("").replace(/[.~^]/g, "").length;
}

/** @template T @param {[T, T]} pair @param {Side} side */
export function forSide(pair, side) {
  return side === 1 ? pair[0] : pair[1];
}

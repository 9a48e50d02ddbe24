// A WebSocket that reconnects and resends unanswered requests. The server ignores duplicates.

import { PAGE_VERSION, pauseBeforeRetry, Refusal, ROOT } from "../site.js";
import { reloadForNewerServer } from "../ui/updates.js";

/** @import { ClientMessage, ServerMessage } from "../types.js" */

const SOCKET_URL = new URL(`socket?version=1&page=${PAGE_VERSION}`, ROOT).href.replace(/^http/, "ws");
const USUAL_HEARTBEAT_MS = 8000;
const PASSING_REASONS = ["too_fast", "full", "storage", "stopping"];

/**
 * @typedef {object} Owner
 * @property {() => ClientMessage | null} opening The first message of each connection.
 * @property {(message: ServerMessage) => void} hear
 * @property {(cause: string) => void} onOutage The outage lasts until the next welcome.
 * @property {(refusal: Refusal) => void} onFailure
 */

/** @typedef {{message: ClientMessage, sendings: number, resolve: (answer: ServerMessage) => void, reject: (refusal: Refusal) => void}} Request */

export class Socket {
  /** @type {WebSocket | undefined} */
  #wire;
  /** @type {Request[]} */
  #unanswered = [];
  #isOpening = false;
  #failures = 0;
  #heartbeat = USUAL_HEARTBEAT_MS;
  #timer = 0;
  #owner;
  #signal;

  /** @param {Owner} owner @param {AbortSignal} signal */
  constructor(owner, signal) {
    this.#owner = owner;
    this.#signal = signal;
    const hurry = () => this.#wire || this.connect();
    addEventListener("online", hurry, { signal });
    document.addEventListener("visibilitychange", hurry, { signal });
    addEventListener("offline", () => this.#lose(), { signal });
    signal.addEventListener("abort", () => this.#hangUp());
    this.connect();
  }

  /** @param {ClientMessage} message @returns {Promise<ServerMessage>} */
  request(message) {
    return new Promise((resolve, reject) => {
      const request = { message, sendings: 0, resolve, reject };
      this.#unanswered.push(request);
      if (this.#wire?.readyState === WebSocket.OPEN) this.#send(request);
    });
  }

  /** Drops the current connection, if there is one, and makes a new one. */
  connect() {
    this.#hangUp();
    if (this.#signal.aborted) return;
    const wire = new WebSocket(SOCKET_URL);
    wire.onopen = () => {
      const opening = this.#owner.opening();
      this.#isOpening = opening !== null;
      if (opening) wire.send(JSON.stringify(opening));
      for (const request of this.#unanswered) this.#send(request);
    };
    wire.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    wire.onclose = () => this.#lose();
    this.#wire = wire;
    this.#expectNews();
  }

  /** @param {Request} request */
  #send(request) {
    request.sendings += 1;
    this.#wire?.send(JSON.stringify(request.message));
  }

  /** @param {ServerMessage} message */
  #hear(message) {
    if (message.type === "welcome") [this.#heartbeat, this.#failures] = [message.heartbeat_ms, 0];
    this.#expectNews();
    if (message.type === "ping") this.#wire?.send(JSON.stringify({ type: "pong" }));
    else if (message.type === "closed" || (message.type === "refused" && this.#isOpening))
      this.#turnedAway(message);
    else if (message.type === "done" && this.#isOpening) this.#isOpening = false;
    else if (["done", "created", "refused"].includes(message.type)) this.#answer(message);
    else this.#owner.hear(message);
  }

  /** @param {ServerMessage} answer */
  #answer(answer) {
    const request = this.#unanswered.shift();
    if (answer.type !== "refused" || (answer.reason === "stale" && (request?.sendings ?? 0) > 1))
      request?.resolve(answer);
    else request?.reject(new Refusal(answer.message, answer.reason));
  }

  /** @param {import("../types.js").Denial} denial */
  #turnedAway({ reason, message }) {
    if (PASSING_REASONS.includes(reason)) return this.#lose(`Reconnecting: ${message}.`);
    this.#hangUp();
    if (reason !== "version" || !reloadForNewerServer()) this.#owner.onFailure(new Refusal(message, reason));
  }

  /** Restarts the heartbeat timeout, since a connection can die without a close event. */
  #expectNews() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), 3 * this.#heartbeat + 1000);
  }

  #lose(cause = "Reconnecting…") {
    this.#hangUp();
    this.#owner.onOutage(cause);
    this.#timer = setTimeout(() => this.connect(), pauseBeforeRetry(this.#failures++));
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#wire) Object.assign(this.#wire, { onopen: null, onmessage: null, onclose: null }).close();
    this.#wire = undefined;
  }
}

/**
 * Sends one request on a new socket. Returns the welcome if one comes, or else the answer.
 * @param {ClientMessage} message @returns {Promise<ServerMessage>}
 */
export function askOnce(message) {
  const over = new AbortController();
  return new Promise((resolve, reject) => {
    const hear = (/** @type {ServerMessage} */ heard) => heard.type === "welcome" && resolve(heard);
    const onOutage = () =>
      reject(new Refusal("the server cannot be reached. Check your connection, and try again"));
    new Socket({ opening: () => null, hear, onOutage, onFailure: reject }, over.signal)
      .request(message)
      .then(resolve, reject);
  }).finally(() => over.abort());
}

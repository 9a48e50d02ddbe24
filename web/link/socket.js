// A WebSocket that reconnects and resends unanswered requests. The server ignores duplicates.

import { PAGE_VERSION, Refusal, ROOT, retryDelay } from "../site.js";
import { reloadForNewerServer } from "../ui/updates.js";

/** @import { ClientMessage, ServerMessage } from "../types.js" */

const SOCKET_URL = new URL(`socket?version=1&page=${PAGE_VERSION}`, ROOT).href.replace(/^http/, "ws");
const DEFAULT_HEARTBEAT_MS = 8000;
const TEMPORARY_REASONS = ["too_fast", "full", "storage", "stopping"];

/**
 * @typedef {object} Handlers
 * @property {() => ClientMessage | null} firstMessage The first message of each connection.
 * @property {(message: ServerMessage) => void} onMessage
 * @property {(cause: string) => void} onOutage The outage lasts until the next welcome.
 * @property {(refusal: Refusal) => void} onFailure
 */

/** @typedef {{message: ClientMessage, attempts: number, resolve: (answer: ServerMessage) => void, reject: (refusal: Refusal) => void}} Request */

export class Socket {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Request[]} */
  #pending = [];
  #isOpening = false;
  #failures = 0;
  #heartbeat = DEFAULT_HEARTBEAT_MS;
  #timer = 0;
  #handlers;
  #signal;

  /** @param {Handlers} handlers @param {AbortSignal} signal */
  constructor(handlers, signal) {
    this.#handlers = handlers;
    this.#signal = signal;
    const connectNow = () => this.#socket || this.connect();
    addEventListener("online", connectNow, { signal });
    document.addEventListener("visibilitychange", connectNow, { signal });
    addEventListener("offline", () => this.#reconnectLater(), { signal });
    signal.addEventListener("abort", () => this.#disconnect());
    this.connect();
  }

  /** @param {ClientMessage} message @returns {Promise<ServerMessage>} */
  request(message) {
    return new Promise((resolve, reject) => {
      const request = { message, attempts: 0, resolve, reject };
      this.#pending.push(request);
      if (this.#socket?.readyState === WebSocket.OPEN) this.#send(request);
    });
  }

  /** Drops the current connection, if there is one, and makes a new one. */
  connect() {
    this.#disconnect();
    if (this.#signal.aborted) return;
    const socket = new WebSocket(SOCKET_URL);
    socket.onopen = () => {
      const firstMessage = this.#handlers.firstMessage();
      this.#isOpening = firstMessage !== null;
      if (firstMessage) socket.send(JSON.stringify(firstMessage));
      for (const request of this.#pending) this.#send(request);
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#reconnectLater();
    this.#socket = socket;
    this.#resetTimeout();
  }

  /** @param {Request} request */
  #send(request) {
    request.attempts += 1;
    this.#socket?.send(JSON.stringify(request.message));
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if (message.type === "welcome") [this.#heartbeat, this.#failures] = [message.heartbeat_ms, 0];
    this.#resetTimeout();
    if (message.type === "ping") this.#socket?.send(JSON.stringify({ type: "pong" }));
    else if (message.type === "closed" || (message.type === "refused" && this.#isOpening))
      this.#handleRejection(message);
    else if (message.type === "done" && this.#isOpening) this.#isOpening = false;
    else if (["done", "created", "refused"].includes(message.type)) this.#settleRequest(message);
    else this.#handlers.onMessage(message);
  }

  /** @param {ServerMessage} answer */
  #settleRequest(answer) {
    const request = this.#pending.shift();
    if (answer.type !== "refused" || (answer.reason === "stale" && (request?.attempts ?? 0) > 1))
      request?.resolve(answer);
    else request?.reject(new Refusal(answer.message, answer.reason));
  }

  /** @param {import("../types.js").Denial} denial */
  #handleRejection({ reason, message }) {
    if (TEMPORARY_REASONS.includes(reason)) return this.#reconnectLater(`Reconnecting: ${message}.`);
    this.#disconnect();
    if (reason !== "version" || !reloadForNewerServer())
      this.#handlers.onFailure(new Refusal(message, reason));
  }

  /** Restarts the heartbeat timeout, since a connection can die without a close event. */
  #resetTimeout() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#reconnectLater(), 3 * this.#heartbeat + 1000);
  }

  #reconnectLater(cause = "Reconnecting…") {
    this.#disconnect();
    this.#handlers.onOutage(cause);
    this.#timer = setTimeout(() => this.connect(), retryDelay(this.#failures++));
  }

  #disconnect() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }
}

/**
 * Sends one request on a new socket. Returns the welcome if one comes, or else the answer.
 * @param {ClientMessage} message @returns {Promise<ServerMessage>}
 */
export function requestOnce(message) {
  const controller = new AbortController();
  return new Promise((resolve, reject) => {
    const onMessage = (/** @type {ServerMessage} */ reply) => reply.type === "welcome" && resolve(reply);
    const onOutage = () =>
      reject(new Refusal("the server cannot be reached. Check your connection, and try again"));
    new Socket({ firstMessage: () => null, onMessage, onOutage, onFailure: reject }, controller.signal)
      .request(message)
      .then(resolve, reject);
  }).finally(() => controller.abort());
}

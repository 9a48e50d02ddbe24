// A link to a game on the server, with all that such a game has: presence, chat and a clock.

import { Refusal, ROOT, randomNumber } from "../site.js";
import { showOutage } from "../ui/notices.js";
import { call } from "./desk.js";
import { of } from "./link.js";
import { askOnce, Socket } from "./socket.js";

/** @import { Link, Listener } from "./link.js" */
/** @import { Action, ChatLine, Events, GameForm, Occupant, ServerMessage, Status, Tableau, Terms, Welcome } from "../types.js" */

const CHAT_LINES_KEPT = 200;
/** @type {import("../types.js").Digest} */
const BLANK = {
  title: "",
  names: ["", ""],
  opponent: "human",
  started: 0,
  moves: 0,
  winner: null,
  daily: null,
  played: null,
  lessons: [],
};

/** Keeps a seat of which nothing more is known yet. @param {string} id @param {string} token @param {1} [seat] */
function keepToken(id, token, seat) {
  return call("keepSeat", {
    id,
    token,
    seat,
    digest: BLANK,
  });
}

/** Returns the new game's id. @param {GameForm} game @param {Occupant} opponent @param {Terms} terms */
export async function createGame(game, opponent, terms) {
  const created = await askOnce({ type: "create", game, opponent, terms });
  if (created.type !== "created") throw new Error(`a new game was answered with ${created.type}`);
  await keepToken(created.id, created.token, 1);
  return created.id;
}

/** @implements {Link} */
export class RemoteLink {
  /** @type {Welcome | undefined} */
  welcome;
  /** @type {Status | undefined} */
  status;
  /** @type {ChatLine[]} */
  chat = [];
  /** In the time of `performance.now`. @type {number | null} */
  deadline = null;
  #number = 0;
  /** @type {Tableau | undefined} */
  #latest;
  /** @type {Promise<string> | undefined} */
  #kept;
  #isJoining = false;
  #listener;
  #socket;

  /** @param {string} id @param {string | null} token @param {Listener} listener @param {AbortSignal} signal */
  constructor(id, token, listener, signal) {
    this.id = id;
    this.token = token;
    this.#listener = listener;
    this.#socket = new Socket(
      {
        opening: () => ({ type: "open", id, token: this.token }),
        hear: (message) => this.#hear(message),
        onOutage: (cause) => showOutage("game", cause),
        onFailure: (refusal) => this.#fail(refusal),
      },
      signal,
    );
  }

  get key() {
    return `${this.id}-${this.welcome?.status.round}`;
  }

  /** @returns {[number, number]} */
  get score() {
    return this.status?.score ?? [0, 0];
  }

  get invitation() {
    const told = this.welcome?.link;
    return told?.startsWith("http") ? told : new URL(`g/${this.id}`, ROOT).href;
  }

  get isSeatFree() {
    return this.status?.presence.includes("free") ?? false;
  }

  /** The token is stored before it is used, so that no crash on either side loses the seat. */
  async join() {
    const token = this.welcome?.offer;
    if (!token || this.#isJoining) return;
    const known = await call("entry", this.id);
    // Another tab has joined meanwhile.
    if (known?.seat && known.token) {
      this.token = known.token;
      return this.#socket.reopen();
    }
    this.#isJoining = true;
    await keepToken(this.id, token);
    this.token = token;
    try {
      await this.#socket.request({ type: "join", token });
    } catch (refusal) {
      if (this.welcome?.seat) return;
      await this.#forgetSeat();
      throw refusal;
    } finally {
      this.#isJoining = false;
    }
  }

  /** @param {Action} action */
  async act(action) {
    await this.#socket.request({ type: "act", after: this.#number, action });
  }

  /** @param {string} text */
  async say(text) {
    await this.#socket.request({ type: "say", text, tag: randomNumber() % 2 ** 32 });
  }

  async rematch() {
    await this.#socket.request({ type: "rematch", round: this.welcome?.status.round ?? 1 });
  }

  keptId() {
    return this.#kept ?? Promise.reject(new Refusal("the game is not over"));
  }

  /** @param {ServerMessage} message */
  #hear(message) {
    if (message.type === "welcome") {
      [this.welcome, this.chat, this.#kept] = [message, message.chat, undefined];
      showOutage("game", null);
      this.#noteEvents(message);
      this.#noteStatus(message.status);
    } else if (message.type === "events") this.#noteEvents(message);
    else if (message.type === "status") this.#noteStatus(message);
    else if (message.type === "tableau") this.#noteTableau(message);
    else if (message.type === "said") {
      this.chat = [...this.chat, message].slice(-CHAT_LINES_KEPT);
      this.#listener.onCompany();
    }
  }

  /** @param {Events} told */
  #noteEvents({ number, events, save }) {
    this.#number = number;
    if (save) this.#kept ??= call("keep", JSON.stringify(save), this.welcome?.seat ?? null);
    for (const event of events) {
      if ("secret" in event && event.secret !== "cleared" && "advised" in event.secret)
        this.#listener.onAdvice(event.secret.advised);
    }
  }

  /** @param {Status} status */
  #noteStatus(status) {
    this.status = status;
    this.deadline = status.ms_left === null ? null : performance.now() + status.ms_left;
    if (this.#kept) this.#keepSeat();
    this.#listener.onCompany();
  }

  /** @param {Tableau} tableau */
  #noteTableau(tableau) {
    this.#latest = tableau;
    this.#keepSeat();
    this.#listener.onTableau(tableau);
  }

  /** The seat stays in the list until the save has taken its place, and while a rematch is asked for. */
  async #keepSeat() {
    await this.#kept;
    if (!this.#latest?.seat || !this.token) return;
    const { seat, title, names, occupants, moves, winner } = this.#latest;
    const isAwaited = this.status && of(this.status.wants_rematch, seat);
    const digest = {
      ...BLANK,
      title,
      names,
      opponent: occupants[1],
      moves,
      winner: isAwaited ? null : winner,
    };
    await call("keepSeat", { id: this.id, token: this.token, seat, digest });
  }

  /** @param {Refusal} refusal */
  async #fail(refusal) {
    const entry = await call("entry", this.id);
    // A join that was cut short leaves a token that never had the seat.
    if (refusal.reason === "wrong_token" && entry?.token === this.token && !entry.seat) {
      await this.#forgetSeat();
      this.#socket.reopen();
    } else {
      showOutage("game", null);
      this.#listener.onFailure(refusal);
    }
  }

  #forgetSeat() {
    const { token } = this;
    this.token = null;
    return call("forgetToken", this.id, token);
  }
}

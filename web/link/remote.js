// A link, over a socket, to a game on the server. It also stores this browser's seat in that game.

import { EMPTY_SUMMARY, Refusal, ROOT } from "../site.js";
import { showOutage } from "../ui/notices.js";
import { countShots, forSide, Link, other } from "./link.js";
import { requestOnce, Socket } from "./socket.js";
import { call } from "./worker.js";

/** @import { Listener } from "./link.js" */
/** @import { ClientMessage, GameForm, GameView, Occupant, ServerMessage, Terms } from "../types.js" */

/** Stores a seat's token before the game's details are known. @param {string} id @param {string} token @param {1} [seat] */
function storeToken(id, token, seat) {
  return call("storeSeat", { id, token, seat, digest: EMPTY_SUMMARY });
}

/** Returns the new game's id. @param {GameForm} game @param {Occupant} opponent @param {Terms} terms */
export async function createGame(game, opponent, terms) {
  const created = await requestOnce({ type: "create", game, opponent, terms });
  if (created.type !== "created") throw new Error(`a new game was answered with ${created.type}`);
  await storeToken(created.id, created.token, 1);
  return created.id;
}

export class RemoteLink extends Link {
  /** @type {GameView | undefined} */
  #latest;
  /** @type {Promise<string> | undefined} */
  #stored;
  #isJoining = false;
  #socket;

  /** @param {string} id @param {string | null} token @param {Listener} listener @param {AbortSignal} signal */
  constructor(id, token, listener, signal) {
    super(id, listener);
    this.token = token;
    this.#socket = new Socket(
      {
        firstMessage: () => ({ type: "open", id, token: this.token }),
        onMessage: (message) => this.receive(message),
        onOutage: (cause) => showOutage("game", cause),
        onFailure: (refusal) => this.#fail(refusal),
      },
      signal,
    );
  }

  /** @override */
  get key() {
    return `${this.id}-${this.welcome?.status.round}`;
  }

  get invitation() {
    const publicUrl = this.welcome?.link;
    return publicUrl?.startsWith("http") ? publicUrl : new URL(`g/${this.id}`, ROOT).href;
  }

  get isSeatFree() {
    return this.status?.presence.includes("free") ?? false;
  }

  /** The token is stored before it is used, so that no crash on either side loses the seat. */
  async join() {
    const token = this.welcome?.offer;
    if (!token || this.#isJoining) return;
    const entry = await call("entry", this.id);
    // Another tab has joined meanwhile.
    if (entry?.seat && entry.token) {
      this.token = entry.token;
      return this.#socket.connect();
    }
    this.#isJoining = true;
    await storeToken(this.id, token);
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

  /** @override @param {ClientMessage} message */
  request(message) {
    return this.#socket.request(message);
  }

  /** @override */
  storedId() {
    return this.#stored ?? Promise.reject(new Refusal("the game is not over"));
  }

  /** Also keeps the stored seat up to date, and stores the save when the game ends. @override @param {ServerMessage} message */
  receive(message) {
    if (message.type === "welcome") {
      this.#stored = undefined;
      showOutage("game", null);
    }
    if ("save" in message) {
      const { seat = null } = (message.type === "welcome" ? message : this.welcome) ?? {};
      this.#stored ??= call("importSave", JSON.stringify(message.save), seat);
    }
    if (message.type === "view") this.#latest = message;
    super.receive(message);
    if (message.type === "view" || (message.type === "status" && this.#stored)) this.#storeSeat();
  }

  /** The seat is listed as unfinished until the save is stored, and while its rematch offer is open. */
  async #storeSeat() {
    await this.#stored;
    if (!this.#latest?.seat || !this.token) return;
    const { seat, title, names, occupants, moves, duties, seas } = this.#latest;
    const [shots, has_begun] = [
      countShots(forSide(seas, other(seat))),
      ["fire", "wait"].includes(forSide(duties, seat)),
    ];
    const winner = this.status && forSide(this.status.wants_rematch, seat) ? null : this.#latest.winner;
    const digest = {
      ...EMPTY_SUMMARY,
      title,
      names,
      opponent: occupants[1],
      moves,
      shots,
      has_begun,
      winner,
    };
    await call("storeSeat", { id: this.id, token: this.token, seat, digest });
  }

  /** @param {Refusal} refusal */
  async #fail(refusal) {
    const entry = await call("entry", this.id);
    // An interrupted join leaves a stored token that the server never accepted.
    if (refusal.reason === "wrong_token" && entry?.token === this.token && !entry.seat) {
      await this.#forgetSeat();
      this.#socket.connect();
    } else {
      showOutage("game", null);
      this.listener.onFailure(refusal);
    }
  }

  #forgetSeat() {
    const { token } = this;
    this.token = null;
    return call("forgetToken", this.id, token);
  }
}

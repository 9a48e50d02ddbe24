// A link to a game that this browser keeps.

import { go } from "../ui/navigation.js";
import { call } from "./desk.js";

/** @import { Link, Listener } from "./link.js" */

/** @implements {Link} */
export class LocalLink {
  /** @type {[number, number]} */
  score = [0, 0];
  /** @type {import("../types.js").Tableau | undefined} */
  #latest;
  #listener;
  #signal;

  /** @param {string} id @param {Listener} listener @param {AbortSignal} signal */
  constructor(id, listener, signal) {
    this.key = id;
    this.#listener = listener;
    this.#signal = signal;
  }

  /** Turns to whoever has something to do. */
  async pass() {
    this.#take(await call("look", this.key, null));
  }

  /** @param {import("../types.js").Action} action */
  async act(action) {
    const shown = await call("act", this.key, this.#latest?.seat ?? 1, this.#latest?.moves ?? 0, action);
    if (shown.advice) this.#listener.onAdvice(shown.advice);
    else this.#take(shown);
  }

  async rematch() {
    go(`#/play/${await call("rematch", this.key)}`, { replace: true });
  }

  async keptId() {
    return this.key;
  }

  /** @param {Awaited<ReturnType<typeof import("../worker/calls.js").look>>} shown */
  #take({ tableau, is_computers_turn }) {
    if (this.#signal.aborted) return;
    [this.#latest, this.score] = [tableau, tableau.score];
    this.#listener.onTableau(tableau);
    if (is_computers_turn)
      call("computersTurn", this.key).then((next) => this.#take(next), this.#listener.onFailure);
  }
}

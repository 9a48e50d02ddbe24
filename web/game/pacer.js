// Lets each turn be seen before the next is shown. A tap or a key hurries it.

/** @import { Tableau } from "../types.js" */

/** With more than this waiting, the player is behind and wants the present. */
const MOST_WAITING = 30;

export class Pacer {
  /** @type {Tableau[]} */
  #waiting = [];
  #timer = 0;
  #show;

  /** @param {(tableau: Tableau) => number} show Returns for how long it should stand. @param {AbortSignal} signal */
  constructor(show, signal) {
    this.#show = (/** @type {Tableau} */ tableau) => (signal.aborted ? 0 : show(tableau));
    // These come after the sea has had the tap, so that hurrying cannot fire a shot.
    addEventListener("click", () => this.hurry(), { signal });
    addEventListener("keydown", () => this.hurry(), { signal });
  }

  /** @param {Tableau} tableau */
  add(tableau) {
    this.#waiting.push(tableau);
    if (!this.#timer || document.hidden || this.#waiting.length > MOST_WAITING) this.hurry();
  }

  hurry() {
    if (this.#waiting.length > 0) this.#next();
  }

  #next() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const tableau = this.#waiting.shift();
    if (!tableau) return;
    const pause = this.#show(tableau);
    if (pause > 0) this.#timer = setTimeout(() => this.#next(), pause);
    else this.hurry();
  }
}

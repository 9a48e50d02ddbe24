// Lets each turn be seen before the next is shown. A tap or a key hurries it.

/** @import { GameView } from "../types.js" */

/** With more than this waiting, the player is behind and wants the present. */
const MOST_WAITING = 30;

export class Pacer {
  /** @type {GameView[]} */
  #waiting = [];
  #timer = 0;
  #show;

  /** @param {(view: GameView) => number} show Returns for how long it should stand. @param {AbortSignal} signal */
  constructor(show, signal) {
    this.#show = (/** @type {GameView} */ view) => (signal.aborted ? 0 : show(view));
    // These come after the sea has had the tap, so that hurrying cannot fire a shot.
    addEventListener("click", () => this.hurry(), { signal });
    addEventListener("keydown", () => this.hurry(), { signal });
  }

  /** @param {GameView} view */
  add(view) {
    this.#waiting.push(view);
    if (!this.#timer || document.hidden || this.#waiting.length > MOST_WAITING) this.hurry();
  }

  hurry() {
    if (this.#waiting.length > 0) this.#next();
  }

  #next() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const view = this.#waiting.shift();
    if (!view) return;
    const pause = this.#show(view);
    if (pause > 0) this.#timer = setTimeout(() => this.#next(), pause);
    else this.hurry();
  }
}

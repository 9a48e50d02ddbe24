// Queues views, with a pause after each turn. A tap or a key skips the pause.

/** @import { GameView } from "../types.js" */

/** With more views than this queued, pauses are skipped to catch up. */
const MAX_QUEUED = 30;

export class ViewQueue {
  /** @type {GameView[]} */
  #views = [];
  #timer = 0;
  #show;

  /** @param {(view: GameView) => number} show Returns the pause in milliseconds. @param {AbortSignal} signal */
  constructor(show, signal) {
    this.#show = (/** @type {GameView} */ view) => (signal.aborted ? 0 : show(view));
    // These run after the sea's own listeners, so the tap that skips a pause cannot also fire.
    addEventListener("click", () => this.skipPause(), { signal });
    addEventListener("keydown", () => this.skipPause(), { signal });
  }

  /** @param {GameView} view */
  add(view) {
    this.#views.push(view);
    if (!this.#timer || document.hidden || this.#views.length > MAX_QUEUED) this.skipPause();
  }

  skipPause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const view = this.#views.shift();
    if (!view) return;
    const pause = this.#show(view);
    if (pause > 0) this.#timer = setTimeout(() => this.skipPause(), pause);
    else this.skipPause();
  }
}

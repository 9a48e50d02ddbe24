// The cells that a player has aimed at, and the hint or odds that they asked for.

import { holds, isUnfired } from "../sea/sea.js";
import { StoredValue } from "../ui/stored-value.js";

/** @import { Advice, Cell, SeaView } from "../types.js" */

/** A second tap sooner than this is taken as accidental, and does not fire. */
const LEAST_MS_TO_CONFIRM = 250;

export class Aim {
  /** @type {Cell[]} */
  cells;
  /** @type {Advice | null} */
  advice = null;
  wantsHint = false;
  showsOdds = false;
  #aimedAt = 0;
  #moves;
  /** @type {StoredValue<{moves: number, cells: Cell[]}>} */
  #kept;

  /** @param {string} key @param {number} moves */
  constructor(key, moves) {
    this.#kept = new StoredValue("sessionStorage", `aim:${key}`);
    const kept = this.#kept.get();
    this.#moves = moves;
    this.cells = kept?.moves === moves ? kept.cells : [];
  }

  /** @returns {import("../sea/sea.js").Overlay} */
  get overlay() {
    return {
      hints: this.wantsHint ? this.advice?.best : [],
      odds: this.showsOdds ? this.advice?.odds : null,
    };
  }

  /** Starts a new turn, and keeps the cells aimed during the opponent's. @param {number} moves @param {SeaView} sea @param {number} due */
  turnTo(moves, sea, due) {
    [this.#moves, this.advice, this.wantsHint] = [moves, null, false];
    this.#point(this.cells.filter((cell) => isUnfired(sea, cell)).slice(0, due));
  }

  /** @param {Advice} advice @param {number} due */
  advise(advice, due) {
    this.advice = advice;
    if (this.wantsHint) this.#point(advice.best.slice(0, due));
  }

  /**
   * Returns whether to fire now: on a click, a key, or a second touch of the same cell.
   * @param {Cell} cell @param {import("../sea/sea.js").Means} means @param {number} due
   */
  choose(cell, means, due) {
    const [wasAimed, since] = [holds(this.cells, cell), performance.now() - this.#aimedAt];
    if (due > 1) {
      this.#point(
        wasAimed ? this.cells.filter((other) => !holds([cell], other)) : [...this.cells, cell].slice(-due),
      );
      return false;
    }
    this.#point([cell]);
    return means !== "touch" || (wasAimed && since > LEAST_MS_TO_CONFIRM);
  }

  /** @param {Cell[]} cells */
  #point(cells) {
    [this.cells, this.#aimedAt] = [cells, performance.now()];
    this.#kept.set({ moves: this.#moves, cells });
  }
}

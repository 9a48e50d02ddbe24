// The cells that a player has aimed at, and the hint or odds that they asked for.

import { includesCell, isUnfired } from "../sea/sea.js";
import { StoredValue } from "../ui/stored-value.js";

/** @import { Advice, Cell, SeaView } from "../types.js" */

export class Aim {
  /** @type {Cell[]} */
  cells;
  /** @type {Advice | null} */
  advice = null;
  wantsHint = false;
  showsOdds = false;
  #moves;
  /** @type {StoredValue<{moves: number, cells: Cell[]}>} */
  #stored;

  /** @param {string} key @param {number} moves */
  constructor(key, moves) {
    this.#stored = new StoredValue("sessionStorage", `aim:${key}`);
    const stored = this.#stored.get();
    this.#moves = moves;
    this.cells = stored?.moves === moves ? stored.cells : [];
  }

  /** @returns {import("../sea/sea.js").Overlay} */
  get overlay() {
    return {
      hints: this.wantsHint ? this.advice?.best : [],
      odds: this.showsOdds ? this.advice?.odds : null,
    };
  }

  /** Starts a new turn, and keeps the cells aimed during the opponent's. @param {number} moves @param {SeaView} sea @param {number} due */
  startTurn(moves, sea, due) {
    [this.#moves, this.advice, this.wantsHint] = [moves, null, false];
    this.#setCells(this.cells.filter((cell) => isUnfired(sea, cell)).slice(0, due));
  }

  /** @param {Advice} advice @param {number} due */
  advise(advice, due) {
    this.advice = advice;
    if (this.wantsHint) this.#setCells(advice.best.slice(0, due));
  }

  /**
   * Returns whether to fire now: on a click, a key, or a second touch of the same cell.
   * @param {Cell} cell @param {import("../sea/sea.js").InputType} inputType @param {number} due
   */
  choose(cell, inputType, due) {
    const wasAimed = includesCell(this.cells, cell);
    if (due > 1) {
      this.#setCells(
        wasAimed
          ? this.cells.filter((other) => !includesCell([cell], other))
          : [...this.cells, cell].slice(-due),
      );
      return false;
    }
    this.#setCells([cell]);
    return inputType !== "touch" || wasAimed;
  }

  /** @param {Cell[]} cells */
  #setCells(cells) {
    this.cells = cells;
    this.#stored.set({ moves: this.#moves, cells });
  }
}

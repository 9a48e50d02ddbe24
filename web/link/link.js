// A screen's only way to a game: actions go up the link, and tableaux come down.

/** @import { Action, Advice, Side, Tableau } from "../types.js" */

/**
 * @typedef {object} Listener
 * @property {(tableau: Tableau) => void} onTableau
 * @property {(advice: Advice) => void} onAdvice
 * @property {() => void} onCompany When presence, chat, the clock or the score has changed.
 * @property {(error: unknown) => void} onFailure The link is then dead.
 */

/**
 * @typedef {object} Link
 * @property {string} key Names this round of this game.
 * @property {[number, number]} score
 * @property {(action: Action) => Promise<void>} act
 * @property {() => Promise<void>} rematch
 * @property {() => Promise<string>} keptId Of the finished game, in this browser.
 */

/** @param {Side} side @returns {Side} */
export function other(side) {
  return side === 1 ? 2 : 1;
}

/** @template T @param {[T, T]} pair @param {Side} side */
export function of(pair, side) {
  return side === 1 ? pair[0] : pair[1];
}

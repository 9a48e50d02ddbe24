// Turns in words: the latest for the banner, and all of them in a sheet.

import { openDialog } from "../ui/dialogs.js";
import { el } from "../ui/dom.js";
import { describeShot, formatList, resultOf, shipOf } from "../ui/words.js";

/** @import { GameForm, Move, Shot, Side } from "../types.js" */

export const HATCHING = "Hatched water is empty: no ship that is left can be there.";

/** Sinkings come first, since a narrow banner cuts off the end. @param {string} shooter @param {Shot[]} shots @param {GameForm} game */
export function describeTurn(shooter, shots, game, verb = "fired") {
  const having = (/** @type {string} */ result) => shots.filter((shot) => resultOf(shot.outcome) === result);
  const inWords = (/** @type {Shot} */ shot) => describeShot(shot, game);
  if (shots.length < 2) return `${shooter} ${verb}: ${shots.map(inWords)}.`;
  const sunk = having("sunk").map(({ outcome }) => game.config.ships[shipOf(outcome) ?? -1]?.name ?? "");
  const misses = having("miss").length;
  const rest = [
    ...having("hit").map(inWords),
    ...(misses ? [`${misses} ${misses > 1 ? "misses" : "miss"}`] : []),
  ];
  if (sunk.length === 0) return `${shooter} ${verb}: ${rest.join("; ")}.`;
  return `${[`${shooter} sank the ${formatList(sunk)}`, ...rest].join("; ")}.`;
}

/** @param {Move[]} moves @param {GameForm} game @param {(side: Side) => string} nameOf */
export function showTurnLog(moves, game, nameOf) {
  const turns = moves.flatMap((move) => ("fire" in move ? move.fire : []));
  const items = turns
    .reverse()
    .map(({ side, shots }) =>
      el("li", {}, el("b", {}, nameOf(side)), " ", shots.map((shot) => describeShot(shot, game)).join("; ")),
    );
  openDialog(
    "Every turn",
    el("p", { class: "muted" }, `A frame on the sea marks the latest shots. ${HATCHING}`),
    items.length > 0
      ? el(
          "ol",
          { class: "turn-log", reversed: true, tabindex: 0, "aria-label": "Turns, the latest first" },
          ...items,
        )
      : el("p", {}, "Nobody has fired yet."),
  );
}

// Islands, drawn as on a chart. Neighbouring cells join up, since each layer is one thick, round line.

import { svg } from "../ui/dom.js";

/** @import { Cell } from "../types.js" */

/** How far a coast strays from the grid, in cells. */
const WOBBLE = 0.07;

/** @param {Cell} cell */
function centre([row, col]) {
  const stray = (/** @type {number} */ phase) => 0.5 + WOBBLE * Math.sin(row * 12.9 + col * 7.2 + phase);
  return `${(col + stray(0)).toFixed(2)} ${(row + stray(2)).toFixed(2)}`;
}

/** @param {import("../types.js").ConfigForm} config */
export function land({ rows, cols, islands = [] }) {
  const cells = new Set(islands.map(String));
  const isLand = (/** @type {Cell} */ cell) => cells.has(String(cell));
  const lines = islands.flatMap(([row, col]) => {
    /** @type {Cell[]} */
    const sides = [
      [row, col + 1],
      [row + 1, col],
    ];
    /** @type {Cell[]} */
    const joined = sides.every(isLand) ? [...sides, [row + 1, col + 1]] : sides;
    return [/** @type {Cell} */ ([row, col]), ...joined.filter(isLand)].map(
      (to) => `M${centre([row, col])}L${centre(to)}`,
    );
  });
  const hills = islands.map((cell) => `M${centre(cell)}m-.17 .09l.13-.19l.09 .12l.04-.05l.08 .12`);
  return svg(
    "svg",
    { class: "land", viewBox: `0 0 ${cols} ${rows}`, "aria-hidden": true },
    ...["coast", "beach", "grass"].map((layer) => svg("path", { class: layer, d: lines.join("") })),
    svg("path", { class: "hills", d: hills.join("") }),
  );
}

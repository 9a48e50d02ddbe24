// The list of a fleet's ships, with the damage to each.

import { el, fill, set } from "../ui/dom.js";
import { hullDrawing } from "./hull.js";

export class Fleet {
  #ships;
  #caption = el("p");
  #items;
  #drawn = "";

  /** @param {import("../types.js").GameForm} game */
  constructor(game) {
    this.#ships = game.config.ships;
    this.#items = this.#ships.map((ship) =>
      el("li", { "--length": ship.length, title: ship.name }, hullDrawing(ship), el("i")),
    );
    this.element = el("div", { class: "fleet" }, this.#caption, el("ul", {}, ...this.#items));
  }

  /** @param {string} owner @param {import("../types.js").SeaView} view */
  draw(owner, { ships, afloat }) {
    const state = JSON.stringify([owner, ships, afloat]);
    if (state === this.#drawn) return;
    this.#drawn = state;
    const isLast = afloat === 1 && ships.length > 1;
    fill(this.#caption, el("b", {}, owner), el("span", {}, isLast ? "Last ship!" : `${afloat} afloat`));
    set(this.element, { "data-last": isLast });
    ships.forEach(({ hits, is_sunk }, index) => {
      const [item, ship] = [this.#items[index], this.#ships[index]];
      const damage = is_sunk ? "sunk" : `${hits} of ${ship?.length} hit`;
      if (item)
        set(item, {
          "aria-label": `${ship?.name}, ${damage}`,
          "data-state": is_sunk && "sunk",
          "--hits": hits,
        });
    });
  }
}

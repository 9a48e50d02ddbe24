// The list of a fleet's ships, with the damage to each.

import { el, fill, set } from "../ui/dom.js";
import { plural } from "../ui/words.js";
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
  draw(owner, { ships, afloat, hits_needed }) {
    const state = JSON.stringify([owner, ships, afloat, afloat ?? hits_needed]);
    if (state === this.#drawn) return;
    this.#drawn = state;
    const isLast = afloat === 1 && ships.length > 1;
    const left = afloat === null ? `${plural(hits_needed, "hit")} to go` : `${afloat} afloat`;
    fill(this.#caption, el("b", {}, owner), el("span", {}, isLast ? "Last ship!" : left));
    set(this.element, { "data-last": isLast });
    ships.forEach(({ hits, is_sunk }, index) => {
      const [item, ship] = [this.#items[index], this.#ships[index]];
      const damage = is_sunk
        ? "sunk"
        : afloat === null
          ? `${ship?.length} long`
          : `${hits} of ${ship?.length} hit`;
      if (item)
        set(item, {
          "aria-label": `${ship?.name}, ${damage}`,
          "data-state": is_sunk && "sunk",
          "--hits": hits,
        });
    });
  }
}

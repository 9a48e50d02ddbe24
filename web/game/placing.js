// The placing stage: moving the ships of a random layout. The engine says where each may go.

import { of } from "../link/link.js";
import { ask } from "../link/worker.js";
import { Chart } from "../sea/chart.js";
import { hull, moor } from "../sea/hull.js";
import { ARROWS } from "../sea/sea.js";
import { Refusal, randomNumber } from "../site.js";
import { button, clamp, el, fill, replay, set } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { announce, complain } from "../ui/notices.js";
import { remember, settings } from "../ui/settings.js";
import { play } from "../ui/sound.js";
import { StoredValue } from "../ui/stored-value.js";
import { LONGEST_NAME, labelsOf, plain } from "../ui/words.js";

/** @import { Cell, Placement, Side, GameView } from "../types.js" */
/** @typedef {{layout: Placement[], isByHand: boolean}} Draft */
/** @typedef {(at: Placement) => boolean} Fits */

const DRAG_BEGINS_PX = 6;
const ADVICE = "Drag a ship to move it. Tap it to turn it.";

export class Placing {
  /** @type {Draft} */
  #draft = { layout: [], isByHand: false };
  /** Changes ask the engine, so they are queued to run in order. @type {Promise<unknown>} */
  #changing = Promise.resolve();
  #advice = el("p", {}, ADVICE);
  #link;
  #view;
  #chart;
  #hulls;
  /** @type {StoredValue<Draft>} */
  #kept;
  #name;
  #ready;

  /** @param {import("../link/link.js").Link} link @param {GameView} view @param {boolean} isShared */
  constructor(link, view, isShared) {
    const { game, seat, names, duties, occupants } = view;
    this.#link = link;
    this.#view = view;
    this.#kept = new StoredValue("sessionStorage", `draft:${link.key}:${seat}`);
    this.#chart = new Chart(game);
    this.#hulls = game.config.ships.map((ship, index) =>
      this.#handle(set(hull("button", ship), { type: "button", hidden: true }), index),
    );
    this.#chart.water.append(...this.#hulls);
    const nameSlot = isShared && seat === 2 ? 1 : 0;
    const isNamed = of(duties, seat ?? 1) !== "name";
    this.#name = el("input", {
      value: settings.names[nameSlot],
      maxlength: LONGEST_NAME,
      autocomplete: "nickname",
      placeholder: "Your name, if you like",
      "aria-label": "Your name",
      // The rival tells its opponents apart by name.
      hidden: isNamed || !["human", "rival"].includes(occupants[1]),
    });
    this.#name.addEventListener("input", () => {
      const names = settings.names.with(nameSlot, this.#name.value.trim());
      remember({ names: /** @type {[string, string]} */ (names) });
    });
    this.#ready = button({ class: "primary", onclick: () => this.#finish() }, "Ready");
    const shuffle = button(
      { onclick: () => this.#change(() => this.#shuffle()) },
      icon("shuffle"),
      "Shuffle",
    );
    const title = isShared ? `${plain(of(names, seat ?? 1))}, place your fleet` : "Place your fleet";
    const banner = el("div", { class: "banner" }, el("h2", {}, title), this.#advice);
    const buttons = el("div", { class: "row" }, shuffle, this.#ready);
    const controls = el("div", { class: "controls" }, this.#name, buttons);
    this.element = el("div", { class: "solo placing" }, banner, this.#chart.element, controls);
    const kept = this.#kept.get();
    this.#change(() => (kept ? this.#lay(kept) : this.#shuffle()));
  }

  enter() {
    this.#ready.focus({ preventScroll: true });
    announce("Your fleet is laid out. On a ship, the arrows move it and Enter turns it.");
  }

  /** @param {GameView} view */
  show(view) {
    this.#view = view;
    return 0;
  }

  /** @param {() => unknown} change */
  #change(change) {
    this.#changing = this.#changing.then(change).catch((error) => complain(error) || Promise.reject(error));
    return this.#changing;
  }

  async #shuffle() {
    const { layout } = await ask({ type: "layout", game: this.#view.game, seed: randomNumber() });
    this.#lay({ layout, isByHand: false });
  }

  /** @param {Draft} draft */
  #lay(draft) {
    this.#draft = draft;
    this.#kept.set(draft);
    this.#hulls.forEach((drawn, ship) => {
      moor(drawn, this.#at(ship));
      set(drawn, { hidden: false, "aria-label": this.#inWords(ship), "data-state": null });
    });
  }

  /** @param {number} ship */
  #at(ship) {
    return /** @type {Placement} */ (this.#draft.layout[ship]);
  }

  /** @param {number} ship */
  #inWords(ship) {
    const [{ game }, { start, vertical }] = [this.#view, this.#at(ship)];
    return `${game.config.ships[ship]?.name}, ${game.config.ships[ship]?.length} long, ${vertical ? "down" : "across"} from ${labelsOf(game).cell(start)}`;
  }

  /** @param {number} ship @returns {Promise<Fits>} */
  async #shipStarts(ship) {
    const [{ game }, { layout }] = [this.#view, this.#draft];
    const { across, down } = await ask({ type: "ship_starts", game, layout, ship });
    return ({ start: [row, col], vertical }) => (vertical ? down : across)[row]?.[col] === "+";
  }

  /** Moves the ship to the first of `places` that fits. @param {number} ship @param {(from: Placement) => Placement[]} places @param {Promise<Fits>} [shipStarts] */
  #move(ship, places, shipStarts) {
    return this.#change(async () => {
      const to = places(this.#at(ship)).find(await (shipStarts ?? this.#shipStarts(ship)));
      const drawn = this.#hulls[ship];
      this.#lay(to ? { layout: this.#draft.layout.with(ship, to), isByHand: true } : this.#draft);
      fill(this.#advice, to ? ADVICE : "There is no room for it there.");
      announce(to ? this.#inWords(ship) : "There is no room for it there.");
      if (to) play("tick");
      else if (drawn) replay(drawn, "is-refused");
    });
  }

  /** Every placement in the other orientation, the nearest to the ship's middle first. @param {number} ship @param {Placement} from */
  #turned(ship, { start: [row, col], vertical }) {
    const { rows, cols, ships } = this.#view.game.config;
    const half = ((ships[ship]?.length ?? 1) - 1) >> 1;
    const [aimRow, aimCol] = vertical ? [row + half, col - half] : [row - half, col + half];
    const distance = (/** @type {Cell} */ cell) => Math.hypot(cell[0] - aimRow, cell[1] - aimCol);
    const starts = Array.from(
      { length: rows * cols },
      (_, index) => /** @type {Cell} */ ([Math.floor(index / cols), index % cols]),
    );
    return starts.sort((a, b) => distance(a) - distance(b)).map((start) => ({ start, vertical: !vertical }));
  }

  /** @param {HTMLButtonElement} drawn @param {number} ship */
  #handle(drawn, ship) {
    const { rows, cols } = this.#view.game.config;
    const turn = () => this.#move(ship, (from) => this.#turned(ship, from));
    return set(drawn, {
      onpointerdown: (/** @type {PointerEvent} */ event) =>
        event.button === 0 && event.isPrimary && this.#drag(drawn, ship, event, turn),
      // Keyboard clicks only: `#drag` handles a pointer's tap.
      onclick: (/** @type {MouseEvent} */ event) => event.detail === 0 && turn(),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        const step = ARROWS[event.key];
        if (!step || event.altKey) return;
        event.preventDefault();
        const onward = (/** @type {Placement} */ { start: [row, col], vertical }) =>
          Array.from({ length: Math.max(rows, cols) }, (_, far) => ({
            start: /** @type {Cell} */ ([row + step[0] * (far + 1), col + step[1] * (far + 1)]),
            vertical,
          }));
        this.#move(ship, onward);
      },
    });
  }

  /** @param {HTMLElement} drawn @param {number} ship @param {PointerEvent} down @param {() => unknown} onTap */
  #drag(drawn, ship, down, onTap) {
    const { rows, cols, ships } = this.#view.game.config;
    const [from, size, over] = [this.#at(ship), this.#chart.cellSize, new AbortController()];
    const shipStarts = this.#changing.then(() => this.#shipStarts(ship));
    const length = ships[ship]?.length ?? 1;
    /** @type {Placement | null} */
    let to = null;
    const judge = (/** @type {Fits} */ fits) =>
      over.signal.aborted || set(drawn, { "data-state": to && !fits(to) ? "illegal" : "held" });
    const follow = (/** @type {PointerEvent} */ event) => {
      const [right, lower] = [event.clientX - down.clientX, event.clientY - down.clientY];
      if (!to && Math.hypot(right, lower) < DRAG_BEGINS_PX) return;
      const row = clamp(from.start[0] + Math.round(lower / size), 0, rows - (from.vertical ? length : 1));
      const col = clamp(from.start[1] + Math.round(right / size), 0, cols - (from.vertical ? 1 : length));
      to = { start: [row, col], vertical: from.vertical };
      moor(drawn, to);
      shipStarts.then(judge);
    };
    const drop = (/** @type {PointerEvent} */ event) => {
      over.abort();
      const place = to;
      if (event.type === "pointercancel") this.#lay(this.#draft);
      else if (place) this.#move(ship, () => [place], shipStarts);
      else onTap();
    };
    set(drawn, { "data-state": "held" }).setPointerCapture(down.pointerId);
    drawn.addEventListener("pointermove", follow, { signal: over.signal });
    drawn.addEventListener("pointerup", drop, { signal: over.signal });
    drawn.addEventListener("pointercancel", drop, { signal: over.signal });
  }

  async #finish() {
    if (this.#ready.ariaBusy === "true") return;
    set(this.#ready, { "aria-busy": true });
    await this.#change(async () => {
      const seat = this.#view.seat ?? 1;
      if (of(this.#view.duties, seat) === "name") await this.#giveName(seat);
      await this.#link.act({ place_fleet: { layout: this.#draft.layout, is_by_hand: this.#draft.isByHand } });
    });
    set(this.#ready, { "aria-busy": null });
  }

  /** If the name is taken, the seat's number is appended. @param {Side} seat */
  async #giveName(seat) {
    const typed = this.#name.value.trim();
    const name = typed || `Player ${seat}`;
    await this.#link.act({ name }).catch((error) => {
      if (!(error instanceof Refusal) || (error.reason ?? "rules") !== "rules") throw error;
      return this.#link.act({ name: `${[...name].slice(0, LONGEST_NAME - 2).join("")} ${seat}` });
    });
  }
}

// The battle stage: both seas, aiming, firing and the result of each shot.

import { of, other } from "../link/link.js";
import { RemoteLink } from "../link/remote.js";
import { Fleet } from "../sea/fleet.js";
import { isUnfired, Sea } from "../sea/sea.js";
import { button, el, fill, replay, set } from "../ui/dom.js";
import { setTitle } from "../ui/frame.js";
import { icon, iconButton } from "../ui/icons.js";
import { announce } from "../ui/notices.js";
import { play } from "../ui/sound.js";
import { chanceInWords, count, labelsOf, resultOf, shipOf, short, shotInWords } from "../ui/words.js";
import { Aim } from "./aim.js";
import { Ending } from "./ending.js";

/** @import { Advice, Cell, Shot, Side, GameView } from "../types.js" */

/** How long a result stays before the next turn is shown. */
const PAUSE_MS = { miss: 750, hit: 950, sunk: 1700 };
const LOUDEST_FIRST = /** @type {const} */ (["sunk", "hit", "miss"]);

export class Battle {
  element = el("div", { class: "battle" });
  #title = el("h2");
  #detail = el("p");
  #banner = el("div", { class: "banner" }, this.#title, this.#detail);
  #fire = button({
    class: "fire",
    onclick: () => (this.#view.must_pass ? this.#pass?.() : this.#shoot()),
  });
  #hint = this.#helpButton("hint", "Hint", "wantsHint");
  #odds = this.#helpButton("odds", "Odds", "showsOdds");
  #controls = el(
    "div",
    { class: "controls" },
    el("div", { class: "row" }, this.#hint, this.#odds),
    this.#fire,
  );
  /** The number of moves when this player last fired, or asked for advice. */
  #firedAt = -1;
  #askedAt = -1;
  /** @type {unknown} */
  #welcome;
  /** @type {Ending | undefined} */
  #ending;
  #link;
  #view;
  #pass;
  #signal;
  #aim;
  #near;
  #far;

  /**
   * @param {import("../link/link.js").Link} link @param {GameView} view
   * @param {(() => unknown) | null} pass For two people at one device. @param {AbortSignal} signal
   */
  constructor(link, view, pass, signal) {
    const { game, seat } = view;
    this.#link = link;
    this.#view = view;
    this.#pass = pass;
    this.#signal = signal;
    this.#aim = new Aim(`${link.key}:${seat}`, view.moves);
    const waters = (/** @type {Side} */ owner, /** @type {string} */ place, /** @type {Sea} */ sea) => {
      const fleet = new Fleet(game);
      for (const part of [sea, fleet]) part.element.classList.add(place);
      return { owner, sea, fleet };
    };
    this.#near = waters(seat ?? 1, "near", new Sea(game));
    this.#far = waters(
      other(seat ?? 1),
      "far",
      new Sea(game, seat ? (cell, means) => this.#choose(cell, means) : undefined),
    );
    const toggleSwap = () => this.element.classList.toggle("is-swapped");
    const swap = set(iconButton("swap", "Swap the large and the small sea", toggleSwap), {
      class: "round swap",
    });
    const [near, far] = [this.#near, this.#far].map(({ sea, fleet }) => [fleet.element, sea.element]);
    this.element.append(this.#banner, ...(far ?? []), this.#controls);
    if (view.daily) this.element.className = "solo daily";
    else this.element.append(...(near ?? []), swap);
    const allowsHints = view.allows_help && link.welcome?.terms.hints;
    for (const tool of [this.#hint, this.#odds]) tool.hidden = !seat || !allowsHints;
    this.#fire.hidden = !seat;
  }

  enter() {
    this.#far.sea.zoomForAiming();
    if (!this.#ending && this.#view.seat) this.#far.sea.focus();
    if (!this.#ending) announce(`${this.#detail.textContent} ${this.#title.textContent}.`);
  }

  /** @param {GameView} view */
  show(view) {
    const [before, wasOwnTurn] = [this.#view, this.#isOwnTurn];
    this.#view = view;
    if (view.moves !== before.moves)
      this.#aim.turnTo(view.moves, of(view.seas, this.#far.owner), view.shots_due);
    if (view.winner && !this.#ending) {
      const options = { isShared: this.#pass !== null, isNews: !before.winner };
      this.#ending = new Ending(this.#link, view, options, this.#signal);
      this.#banner.replaceWith(this.#ending.banner);
      this.#controls.replaceWith(this.#ending.controls);
      set(this.element, { "data-ending": this.#ending.mood });
    }
    const pauses = [this.#far, this.#near].map(({ owner, sea }) => {
      const fresh = of(view.seas, owner).latest.filter((shot) =>
        isUnfired(of(before.seas, owner), shot.cell),
      );
      return this.#playOut(fresh, owner, sea);
    });
    if (this.#isOwnTurn && !wasOwnTurn) {
      this.element.classList.remove("is-swapped");
      announce("Your turn.");
      if (document.hidden) play("turn");
    }
    if (view.must_pass && !before.must_pass) queueMicrotask(() => this.#fire.focus({ preventScroll: true }));
    // Pending advice is lost when the connection drops, so ask again after a new welcome.
    const welcome = this.#link instanceof RemoteLink ? this.#link.welcome : undefined;
    if (welcome !== this.#welcome && !this.#aim.advice) this.#askedAt = -1;
    this.#welcome = welcome;
    this.#ending?.draw();
    this.#draw();
    this.#fetchAdvice();
    return view.daily ? 0 : Math.max(...pauses);
  }

  /** @param {Advice} advice */
  advise(advice) {
    if (this.#askedAt !== this.#view.moves) return;
    this.#aim.advise(advice, this.#view.shots_due);
    if (this.#aim.wantsHint)
      announce(`The best shot is ${advice.best.map(labelsOf(this.#view.game).cell).join(" and ")}.`);
    this.#draw();
  }

  get #isOwnTurn() {
    const { seat, duties } = this.#view;
    return seat !== null && of(duties, seat) === "fire";
  }

  get #mayFire() {
    return this.#isOwnTurn && this.#firedAt !== this.#view.moves;
  }

  /** @param {Side} side */
  #nameOf(side) {
    return side === this.#view.seat && !this.#pass ? "You" : short(of(this.#view.names, side));
  }

  /** @param {Side} owner */
  #whose(owner) {
    if (this.#view.daily) return "The hidden";
    return owner === this.#view.seat && !this.#pass ? "Your" : `${short(of(this.#view.names, owner))}'s`;
  }

  /** @param {Shot[]} shots @param {Side} owner */
  #report(shots, owner) {
    const told = shots.length > 1 ? shots.filter((shot) => shot.outcome !== "miss") : shots;
    const misses = shots.length - told.length;
    const parts = told.map((shot) => shotInWords(shot, this.#view.game));
    if (misses > 0) parts.push(`${misses} ${misses > 1 ? "misses" : "miss"}`);
    return `${this.#nameOf(other(owner))} fired: ${parts.join("; ")}.`;
  }

  /** Animates and announces the shots. Returns the pause in milliseconds. @param {Shot[]} shots @param {Side} owner @param {Sea} sea */
  #playOut(shots, owner, sea) {
    const loudest = LOUDEST_FIRST.find((result) => shots.some((shot) => resultOf(shot.outcome) === result));
    if (!loudest) return 0;
    for (const shot of shots) {
      const ship = shipOf(shot.outcome) ?? -1;
      sea.burst(shot);
      if (resultOf(shot.outcome) === "sunk")
        sea.toll(ship, `${this.#view.game.config.ships[ship]?.name} sunk`);
    }
    if (loudest !== "miss") replay(sea.element, "is-struck");
    play(loudest);
    const isLast = loudest === "sunk" && of(this.#view.seas, owner).afloat === 1;
    announce(
      `${this.#report(shots, owner)}${isLast ? ` ${this.#whose(owner)} fleet has one ship left.` : ""}`,
    );
    return PAUSE_MS[loudest];
  }

  /** @param {Cell} cell @param {import("../sea/sea.js").Means} means */
  #choose(cell, means) {
    const { seas, shots_due, winner, must_pass } = this.#view;
    if (winner || must_pass || !isUnfired(of(seas, this.#far.owner), cell)) return;
    const isConfirmed = this.#aim.choose(cell, means, shots_due);
    if (isConfirmed && this.#mayFire) return this.#shoot();
    if (shots_due > 1) announce(`${this.#aim.cells.length} of ${shots_due} aimed.`);
    play("tick");
    this.#draw();
  }

  async #shoot() {
    if (!this.#mayFire || this.#aim.cells.length !== this.#view.shots_due) return;
    this.#firedAt = this.#view.moves;
    if (document.activeElement === this.#fire) this.#far.sea.focus();
    this.#draw();
    await this.#link.act({ fire: this.#aim.cells }).catch((error) => {
      this.#firedAt = -1;
      this.#draw();
      throw error;
    });
  }

  /** @param {"hint" | "odds"} iconName @param {string} label @param {"wantsHint" | "showsOdds"} help */
  #helpButton(iconName, label, help) {
    const onclick = () => this.#askForHelp(help);
    return button({ class: "tool", onclick }, icon(iconName), el("span", {}, label));
  }

  /** @param {"wantsHint" | "showsOdds"} help */
  #askForHelp(help) {
    this.#aim[help] = help === "wantsHint" || !this.#aim.showsOdds;
    if (this.#aim.advice) this.advise(this.#aim.advice);
    this.#draw();
    return this.#fetchAdvice();
  }

  async #fetchAdvice() {
    const isWanted = this.#aim.wantsHint || this.#aim.showsOdds;
    if (!isWanted || !this.#mayFire || this.#askedAt === this.#view.moves) return;
    this.#askedAt = this.#view.moves;
    await this.#link.act("advise").catch((error) => {
      [this.#askedAt, this.#aim.wantsHint, this.#aim.showsOdds] = [-1, false, false];
      this.#draw();
      throw error;
    });
  }

  #draw() {
    const { seas, winner, duties, must_pass, shots_due, game } = this.#view;
    const aimed = winner ? [] : this.#aim.cells;
    for (const { owner, sea, fleet } of [this.#near, this.#far]) {
      const isRevealed = winner !== null && winner === owner;
      sea.draw(of(seas, owner), owner === this.#far.owner ? { ...this.#aim.overlay, aimed, isRevealed } : {});
      sea.label = `${this.#whose(owner)} sea`;
      set(sea.element, { "data-under-fire": of(duties, other(owner)) === "fire" && !must_pass });
      fleet.draw(`${this.#whose(owner)} fleet`, of(seas, owner));
    }
    if (winner) return;
    const isWhole = aimed.length === shots_due;
    const singleShot = aimed[0] ? `Fire at ${labelsOf(game).cell(aimed[0])}` : "Fire";
    const order = shots_due > 1 ? `Fire ${aimed.length} of ${shots_due}` : singleShot;
    fill(this.#fire, must_pass ? `Pass to ${this.#nameOf(this.#far.owner)}` : order);
    set(this.#fire, { disabled: !must_pass && !(this.#mayFire && isWhole), "data-passing": must_pass });
    set(this.#hint, { disabled: !this.#mayFire, "aria-busy": this.#aim.wantsHint && !this.#aim.advice });
    set(this.#odds, { "aria-pressed": this.#aim.showsOdds });
    set(this.#banner, { "data-turn": this.#isOwnTurn ? "own" : "other" });
    fill(this.#title, this.#turnInWords());
    fill(this.#detail, this.#newsInWords());
    setTitle(this.#isOwnTurn && !this.#pass && !this.#view.daily ? "● Your turn" : "");
  }

  #turnInWords() {
    const { duties, must_pass, shots_due, daily, moves } = this.#view;
    if (daily) return `Shot ${moves + 1} · par ${daily.par}`;
    const awaited = duties[0] === "wait" ? 2 : 1;
    if (must_pass) return "Your turn is over";
    if (this.#isOwnTurn)
      return `${this.#pass ? `${this.#nameOf(awaited)}, your` : "Your"} turn${shots_due > 1 ? `: ${count(shots_due, "shot")}` : ""}`;
    return duties.includes("fire")
      ? `${this.#whose(awaited)} turn`
      : `${this.#nameOf(awaited)} is placing ships`;
  }

  #newsInWords() {
    const { seas, seat, game, last_shooter } = this.#view;
    const [{ advice, cells }, labels] = [this.#aim, labelsOf(game)];
    const cell = cells.at(-1);
    if (advice && cell) return `${labels.cell(cell)} has a chance of ${chanceInWords(advice.odds, cell)}.`;
    if (last_shooter) return this.#report(of(seas, other(last_shooter)).latest, other(last_shooter));
    if (!seat) return "You are watching. The fleets show at the end.";
    return this.#isOwnTurn ? "Pick a square of their sea, and fire." : "Stand by.";
  }
}

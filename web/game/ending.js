// The end of a game: who won and why, what was never found, and what to do next.

import { countShots, forSide, other } from "../link/link.js";
import { call } from "../link/worker.js";
import { openDialog } from "../ui/dialogs.js";
import { button, el, fill } from "../ui/dom.js";
import { setTitle } from "../ui/layout.js";
import { go, href } from "../ui/navigation.js";
import { announce, toast } from "../ui/notices.js";
import { sharingButtons } from "../ui/sharing.js";
import { play } from "../ui/sound.js";
import { formatList, plural, sanitize, starsOf } from "../ui/words.js";

/** @import { Side, GameView } from "../types.js" */

const FLAG_COUNT = 14;
const MAX_SHIPS_NAMED = 3;

export class Ending {
  #rematch;
  #cancel = button({ hidden: true, onclick: () => this.#link.inRound("cancel_rematch") });
  #link;
  #round;
  #view;

  /** @param {import("../link/link.js").Link} link @param {GameView} view @param {{isPassAndPlay: boolean, justEnded: boolean}} options */
  constructor(link, view, { isPassAndPlay, justEnded }) {
    const { seat, names, daily, mission, is_solo, giving_up } = view;
    const winner = /** @type {Side} */ (view.winner);
    const isOwn = seat !== null && !isPassAndPlay;
    this.#link = link;
    this.#round = link.key;
    this.#view = view;
    /** @type {"victory" | "defeat"} */
    this.outcome = isOwn && seat !== winner ? "defeat" : "victory";
    const [won, lost] = is_solo
      ? ["Fleet sunk", giving_up ? "Given up" : "Out of shots"]
      : ["Victory", "Defeat"];
    const title = isOwn ? (seat === winner ? won : lost) : `${sanitize(forSide(names, winner))} wins`;
    const nameOf = (/** @type {Side} */ side) =>
      isOwn && side === seat ? "You" : sanitize(forSide(names, side));
    const [facts, why] = [summary(view, winner, nameOf), el("p", { class: "why" })];
    const highlights = el("p", { class: "highlights", role: "status" });
    const flags = Array.from({ length: FLAG_COUNT }, (_, order) => el("i", { "--order": order }));
    const flagRow =
      this.outcome === "victory" && el("div", { class: "flags", "aria-hidden": true }, ...flags);
    const heading = el("h2", { tabindex: -1 }, title);
    this.banner = el(
      "div",
      { class: "banner ending" },
      flagRow,
      heading,
      el("p", {}, facts),
      highlights,
      why,
    );
    this.#rematch = button({
      class: daily || (mission && seat === winner) ? null : "primary",
      hidden: !seat,
      onclick: () => link.rematch(),
    });
    const review = button({ onclick: async () => go(`#/review/${await link.storedId()}`) }, "Review");
    this.controls = el("div", { class: "controls" }, review, this.#cancel, this.#rematch);
    if (mission) {
      const [kind, label] = seat === winner ? ["primary", "Next"] : [null, "Chart"];
      this.controls.append(button({ class: kind, onclick: () => go("#/voyage", { replace: true }) }, label));
    }
    setTitle(title);
    queueMicrotask(() => heading.focus({ preventScroll: true }));
    if (justEnded) play(this.outcome);
    announce(facts);
    if (!seat) return;
    // Without this, a browser that is short of room may remove the games.
    if (justEnded) navigator.storage?.persist?.().catch(() => {});
    const storedId = link.storedId();
    storedId
      .then((id) => call("highlights", id))
      .then(({ stars, new_best, all_time_score, habit, to_share }) => {
        if (stars?.count)
          heading.after(el("p", { class: "stars", "aria-hidden": true }, starsOf(stars.count)));
        const sentences = [...to_share.slice(2), stars?.words, new_best, all_time_score, habit];
        fill(highlights, sanitize(sentences.filter(Boolean).join(" ")));
        if (daily)
          this.controls.append(button({ class: "primary", onclick: () => share(to_share) }, "Share"));
      });
    // In a stored game, this browser's player is always player 1.
    if (view.is_quick_to_review && !giving_up && !mission)
      storedId
        .then((id) => call("review", id, isOwn ? 1 : null))
        // It fails when the next review replaces it.
        .then(
          ({ explanation }) => fill(why, sanitize(explanation.why)),
          () => {},
        );
  }

  draw() {
    const seat = this.#view.seat ?? 1;
    const wanted = this.#link.status?.wants_rematch ?? [false, false];
    let label = this.#view.daily ? "Practise" : this.#view.mission ? "Again" : "Rematch";
    if (forSide(wanted, seat)) label = "Rematch offered";
    else if (forSide(wanted, other(seat))) label = "Accept rematch";
    if (forSide(wanted, other(seat)) && this.#rematch.textContent !== label) {
      announce("A rematch is offered.");
      setTitle("● Rematch?");
    }
    const isOffered = this.#view.seat !== null && wanted.includes(true);
    if (!isOffered && !this.#cancel.hidden && this.#link.key === this.#round) toast("The rematch is off.");
    fill(this.#cancel, forSide(wanted, seat) ? "Withdraw" : "Decline").hidden = !isOffered;
    fill(this.#rematch, label).disabled = forSide(wanted, seat);
  }
}

/** @param {GameView} view @param {Side} winner @param {(side: Side) => string} nameOf */
function summary({ seas, game, giving_up, daily, is_solo }, winner, nameOf) {
  if (giving_up && !is_solo) return `${nameOf(other(winner))} ${giving_up}.`;
  const shots = countShots(forSide(seas, is_solo ? 2 : other(winner)));
  if (giving_up) return `You gave up after ${plural(shots, "shot")}.`;
  if (daily)
    return `You sank the fleet in ${plural(shots, "shot")}. Par, what the Hard computer needs, is ${daily.par}.`;
  if (is_solo && winner === 2) return `You needed ${plural(forSide(seas, 2).hits_needed, "more hit")}.`;
  if (is_solo) return `You sank the fleet in ${plural(shots, "shot")}.`;
  const unfound = forSide(seas, winner).ships.flatMap(
    (ship, index) => (ship.hits === 0 && game.config.ships[index]?.name) || [],
  );
  const which =
    unfound.length > MAX_SHIPS_NAMED ? plural(unfound.length, "ship") : `the ${formatList(unfound)}`;
  const missed = unfound.length > 0 ? ` ${nameOf(other(winner))} never found ${which}.` : "";
  return `${nameOf(winner)} sank the fleet in ${plural(shots, "shot")}.${missed}`;
}

/** @param {string[]} lines */
function share(lines) {
  const text = [...lines, href("#/daily")].join("\n");
  const field = el("textarea", { readonly: true, rows: lines.length + 1, "aria-label": "Your result" }, text);
  openDialog(
    "Your result",
    field,
    el(
      "p",
      { class: "muted" },
      "Each symbol is five shots: 💥 if they sank a ship, 🌊 if not. It gives no ship away.",
    ),
    sharingButtons(field, { text }),
  );
}

// What is out of the ordinary in an online game, and the ways out of it.

import { forSide, other } from "../link/link.js";
import { askToConfirm, openDialog } from "../ui/dialogs.js";
import { button, el, set } from "../ui/dom.js";
import { formatWait, truncate } from "../ui/words.js";
import { showPrivateLink } from "./invitation.js";

/** @import { RemoteLink } from "../link/remote.js" */
/** @import { GameView } from "../types.js" */
/** @typedef {[label: string, action: () => unknown]} Choice */

/** The ways to end the game without resigning that the server would take now. @param {RemoteLink} link @param {GameView} view @returns {Choice[]} */
export function waysOut(link, { seat }) {
  const { status } = link;
  if (!seat || !status) return [];
  const callOff = async () =>
    (await askToConfirm(
      "Call this game off?",
      "Nobody wins or loses, and its link stops working.",
      "Call off",
    )) && link.inRound("call_off");
  /** @type {Choice[]} */
  const choices = forSide(status.may_call_off, seat) ? [["Call it off", callOff]] : [];
  if (status.claim?.side === seat && status.claim.ms_left === 0)
    choices.push(["Claim the win", () => link.inRound("claim")]);
  return choices;
}

/**
 * The most pressing thing to know. One with a `label` needs an answer.
 * @param {RemoteLink} link @param {GameView} view @returns {{label?: string, text: string, choices: Choice[]} | null}
 */
export function situation(link, view) {
  const [{ seat, names, winner }, { status }] = [view, link];
  if (!seat || !status) return null;
  const [name, isAway] = [
    truncate(forSide(names, other(seat))),
    forSide(status.presence, other(seat)) === "away",
  ];
  const letIn =
    (/** @type {import("../types.js").Side} */ seat, allow = false) =>
    () =>
      link.request({ type: "let_in", seat, allow });
  if (forSide(status.may_let_in, seat)) {
    const text = `Somebody asks for ${name}'s seat. Check with ${name} that it is them. They play on with that fleet hidden.`;
    return {
      label: "Let in?",
      text,
      choices: [
        ["Keep out", letIn(other(seat))],
        ["Let in", letIn(other(seat), true)],
      ],
    };
  }
  if (forSide(status.asked_for, seat)) {
    const text =
      "Somebody asks for your seat. If it is you, in another browser, open your private link there.";
    return {
      label: "Is it you?",
      text,
      choices: [
        ["Keep out", letIn(seat)],
        ["Show my link", () => showPrivateLink(link)],
      ],
    };
  }
  const [claim, choices] = [status.claim?.side === seat && status.claim, waysOut(link, view)];
  if (claim && claim.ms_left === 0)
    return { label: "Claim?", text: `${name} has not moved for too long.`, choices };
  if (!isAway || winner) return null;
  const left = claim && formatWait((claim.ms_left - (performance.now() - link.statusTime)) / 1000);
  const sentences = [
    `${name} is away, and can come back by the same link.`,
    link.isClockWaiting && "The clock starts then.",
    left && `If they do not move, you can claim the win or call the game off in ${left}.`,
  ];
  return { text: sentences.filter(Boolean).join(" "), choices };
}

/** @param {NonNullable<ReturnType<typeof situation>>} shown */
export function showSituation({ label = "Away", text, choices }) {
  const buttons = choices.map(([label, onclick]) =>
    set(button({ onclick: () => dialog.close() }, label), { onclick }),
  );
  const dialog = openDialog(label, el("p", {}, text), el("div", { class: "row" }, ...buttons));
}

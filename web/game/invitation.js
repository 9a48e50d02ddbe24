// The stages and the dialog for sharing a game's link and joining by it.

import { ROOT } from "../site.js";
import { sheet } from "../ui/dialogs.js";
import { button, el, fill, svg, withCode } from "../ui/dom.js";
import { placard } from "../ui/frame.js";
import { sharingButtons } from "../ui/sharing.js";
import { gameInWords, plain, span } from "../ui/words.js";

/** @import { RemoteLink } from "../link/remote.js" */
/** @import { Stage } from "../screens/game.js" */

const QUIET_ZONE = 4;
const DATE = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "long" });

/** @param {RemoteLink} link @param {(() => unknown) | null} goOn `null` once the fleet is placed. @returns {Stage} */
export function invitation(link, goOn) {
  const heading = el("h2", { tabindex: -1 }, goOn ? "Send this link to a friend" : "Waiting for your friend");
  const next = goOn && button({ onclick: goOn }, "Place your fleet meanwhile");
  const sharing = shareable(link.invitation, "The game's link");
  const element = el("section", { class: "placard" }, heading, ...sharing, next, smallPrint(link));
  return { element, enter: () => heading.focus() };
}

/** @param {RemoteLink} link @param {import("../types.js").GameView} view @param {() => unknown} watch @returns {Stage} */
export function welcomeAboard(link, { names, duties, game }, watch) {
  const join = button({ class: "primary", onclick: () => link.join() }, "Join the game");
  const host = duties[0] === "name" ? "A friend" : plain(names[0]);
  const element = placard(
    `${host} challenges you`,
    el("p", {}, gameInWords(game)),
    join,
    button({ onclick: watch }, "Only watch"),
    smallPrint(link),
  );
  return { element, enter: () => join.focus() };
}

/** @param {RemoteLink} link */
export function showLinks(link) {
  const warning =
    "It moves your seat to another device, or to a terminal. Whoever has it can see your fleet.";
  const privateLink = link.token && shareable(`${link.invitation}#${link.token}`, "Your private link");
  const body = privateLink && el("div", { class: "stack" }, el("p", {}, warning), ...privateLink);
  const own = body && el("details", {}, el("summary", {}, "Your private link"), body);
  sheet(
    link.isSeatFree ? "Invite a friend" : "Let others watch",
    ...shareable(link.invitation, "The game's link"),
    own,
    smallPrint(link),
  );
}

/** @param {RemoteLink} link */
function smallPrint({ welcome, status, invitation }) {
  const limit = welcome?.terms.time_limit;
  const isOnlyHere = ["localhost", "127.0.0.1", "[::1]"].includes(
    URL.canParse(invitation) ? new URL(invitation).hostname : "",
  );
  const sentences = [
    limit && `Whoever takes over ${span(limit)} for a move loses.`,
    welcome?.terms.hints === false && "There are no hints or odds.",
    isOnlyHere && welcome?.seat === 1
      ? "Only this machine can reach the server. Start it with `battleship serve --lan` to let others in."
      : "Whoever runs the server could look at the fleets.",
    status && `Left alone, the game is removed on ${DATE.format(status.expires * 1000)}.`,
  ];
  return el("p", { class: "quiet" }, ...withCode(sentences.filter(Boolean).join(" ")));
}

/** @param {string} address @param {string} label */
function shareable(address, label) {
  /** @type {HTMLInputElement} */
  const field = el("input", {
    readonly: true,
    value: address,
    "aria-label": label,
    onfocus: () => field.select(),
  });
  return [qrCode(address), field, sharingButtons(field, { title: "A game of Battleship", url: address })];
}

/** @param {string} address */
function qrCode(address) {
  const picture = svg("svg", { class: "qr", role: "img", "aria-label": "The link as a QR code" });
  const draw = (/** @type {boolean[][]} */ rows) => {
    const squares = rows.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
    const side = rows.length + 2 * QUIET_ZONE;
    picture.setAttribute("viewBox", `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`);
    fill(picture, svg("path", { d: squares.join("") }));
  };
  fetch(new URL("qr", ROOT), { method: "POST", body: address })
    .then((response) => response.json())
    .then(draw, () => picture.remove());
  return picture;
}

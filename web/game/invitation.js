// The stages and the dialog for sharing a game's link and joining by it.

import { catalogue } from "../link/worker.js";
import { ROOT } from "../site.js";
import { openDialog } from "../ui/dialogs.js";
import { button, el, fill, svg } from "../ui/dom.js";
import { panel } from "../ui/layout.js";
import { sharingButtons } from "../ui/sharing.js";
import { describeGame, formatDuration, sanitize } from "../ui/words.js";

/** @import { RemoteLink } from "../link/remote.js" */
/** @import { Stage } from "../screens/game.js" */

const QUIET_ZONE = 4;
const DATE = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "long" });

/** @param {RemoteLink} link @param {(() => unknown) | null} onContinue `null` once the fleet is placed. @returns {Stage} */
export function invitation(link, onContinue) {
  const heading = el(
    "h2",
    { tabindex: -1 },
    onContinue ? "Send this link to a friend" : "Waiting for your friend",
  );
  const next = onContinue && button({ onclick: onContinue }, "Place your fleet meanwhile");
  const sharing = shareControls(link.invitation, "The game's link");
  const element = el("section", { class: "panel" }, heading, ...sharing, next, gameNotes(link));
  return { element, enter: () => heading.focus() };
}

/** @param {RemoteLink} link @param {import("../types.js").GameView} view @param {() => unknown} watch @returns {Stage} */
export function joinStage(link, { names, duties, game, title }, watch) {
  const join = button({ class: "primary", onclick: () => link.join() }, "Join the game");
  const host = duties[0] === "name" ? "A friend" : sanitize(names[0]);
  const element = panel(
    `${host} challenges you`,
    gameDescription(title, game),
    join,
    button({ onclick: watch }, "Only watch"),
    gameNotes(link),
  );
  return { element, enter: () => join.focus() };
}

/** Its name, and what each of its rules means. @param {string} title @param {import("../types.js").GameForm} game */
export function gameDescription(title, game) {
  const meanings = el("small");
  if (game.rules.length > 0)
    catalogue().then(({ rules }) =>
      fill(
        meanings,
        rules.flatMap(({ name, meaning }) => (game.rules.includes(name) ? meaning : [])).join(" "),
      ),
    );
  return el("p", { class: "game-description" }, describeGame(title, game), meanings);
}

/** @param {RemoteLink} link */
export function showLinks(link) {
  const warning = "It moves your seat to another device. Whoever has it can see your fleet.";
  const privateLink = link.token && shareControls(`${link.invitation}#${link.token}`, "Your private link");
  const body = privateLink && el("div", { class: "stack" }, el("p", {}, warning), ...privateLink);
  const own = body && el("details", {}, el("summary", {}, "Your private link"), body);
  openDialog(
    link.isSeatFree ? "Invite a friend" : "Let others watch",
    ...shareControls(link.invitation, "The game's link"),
    own,
    gameNotes(link),
  );
}

/** @param {RemoteLink} link */
function gameNotes({ welcome, status, invitation }) {
  const limit = welcome?.terms.time_limit;
  const isLoopback = ["localhost", "127.0.0.1", "[::1]"].includes(el("a", { href: invitation }).hostname);
  const sentences = [
    limit && `Whoever takes over ${formatDuration(limit)} for a move loses.`,
    welcome?.terms.hints === false && "There are no hints or odds.",
    isLoopback && welcome?.seat === 1
      ? "Only this machine can reach the server. To let others in, it must be started with “--lan”."
      : "Whoever runs the server could look at the fleets.",
    status && `Left alone, the game is removed on ${DATE.format(status.expires * 1000)}.`,
  ];
  return el("p", { class: "muted" }, sentences.filter(Boolean).join(" "));
}

/** @param {string} address @param {string} label */
function shareControls(address, label) {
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

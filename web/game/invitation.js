// The stages and the dialog for sharing a game's link and joining by it.

import { forSide, other } from "../link/link.js";
import { catalogue } from "../link/worker.js";
import { ROOT } from "../site.js";
import { openDialog } from "../ui/dialogs.js";
import { button, el, fill, svg } from "../ui/dom.js";
import { panel } from "../ui/layout.js";
import { notificationsButton } from "../ui/notifications.js";
import { sharingButtons } from "../ui/sharing.js";
import { describeGame, formatDuration, sanitize, truncate } from "../ui/words.js";

/** @import { RemoteLink } from "../link/remote.js" */
/** @import { Side } from "../types.js" */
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
  const element = el(
    "section",
    { class: "panel" },
    heading,
    ...sharing,
    next ?? notificationsButton(),
    gameNotes(link),
  );
  return { element, enter: () => heading.focus() };
}

/** @param {RemoteLink} link @param {import("../types.js").GameView} view @param {() => unknown} watch @returns {Stage} */
export function joinStage(link, { names, duties, game, title }, watch) {
  const join = button({ class: "primary", onclick: () => link.join() }, "Join the game");
  const host = duties[0] === "name" ? "A friend" : sanitize(names[0]);
  const clock = link.welcome?.terms.time_limit ? " No clock runs until they are back." : "";
  const away = el("p", {}, `${host} is away now. You can join and place your fleet.${clock}`);
  const element = panel(
    `${host} challenges you`,
    gameDescription(title, game),
    away,
    join,
    button({ onclick: watch }, "Only watch"),
    gameNotes(link),
  );
  const show = () => {
    away.hidden = link.status?.presence[0] !== "away";
    return 0;
  };
  return { element, show, enter: () => join.focus() };
}

/** For somebody without a seat, who may have left theirs in another browser. @param {RemoteLink} link @param {import("../types.js").GameView} view @param {() => unknown} watch @returns {Stage} */
export function watchStage(link, { names, occupants }, watch) {
  const nameOf = (/** @type {Side} */ side) => truncate(forSide(names, side));
  const asked = link.welcome?.asks_for;
  const move =
    "Your seat is in the browser where you first opened this link, such as a chat app's own. Open the link there, and choose “Move to another browser” in the game's menu.";
  const ask = (/** @type {Side} */ side) =>
    button({ onclick: () => link.askForSeat(side) }, `I am ${nameOf(side)}`);
  const letIn = !asked &&
    occupants[1] === "human" &&
    !link.status?.strangers && [
      el("p", {}, "If that browser is gone, the other player can let you back in."),
      el("div", { class: "row" }, ask(1), ask(2)),
    ];
  const element = panel(
    asked ? `Waiting for ${nameOf(other(asked))} to let you in` : "Both seats are taken",
    asked &&
      el("p", {}, "Tell them that it is you. They can let you in once your seat is open nowhere else."),
    button({ class: "primary", onclick: watch }, "Watch"),
    el("h3", {}, asked ? "A quicker way" : "Is one of them yours?"),
    el("p", {}, move),
    ...(letIn || []),
  );
  return { element };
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
export function showLink(link) {
  const title = link.isSeatFree ? "Invite a friend" : "Let others watch";
  openDialog(title, ...shareControls(link.invitation, "The game's link"), gameNotes(link));
}

/** @param {RemoteLink} link */
export function showPrivateLink({ invitation, token }) {
  const advice =
    "Open this private link in the other browser, or on the other device. Whoever has it can see your fleet.";
  openDialog(
    "Move to another browser",
    el("p", {}, advice),
    ...shareControls(`${invitation}#${token}`, "Your private link"),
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
      ? "This link works only on this machine. To let others in, press p in the game's terminal window, or start the server with “--lan” or “--url”. Then reload this page."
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

// Waiting for whoever wants the same game next.

import { pairing, search, startSearch, stopSearch } from "../link/pairing.js";
import { call } from "../link/worker.js";
import { HAS_SERVER } from "../site.js";
import { button, el, fill } from "../ui/dom.js";
import { page, panel } from "../ui/layout.js";
import { go } from "../ui/navigation.js";
import { notificationsButton } from "../ui/notifications.js";
import { formatDuration, formatList, plural, typeset } from "../ui/words.js";
import { chosenGame } from "./options.js";

/** @type {import("../ui/layout.js").Screen} */
export async function anyone({ root, signal }) {
  if (!HAS_SERVER) return go("", { replace: true });
  const { game } = await chosenGame();
  const [heading, wish, others] = [
    el("h2"),
    el("p", { class: "game-description" }),
    el("p", { role: "status" }),
  ];
  const playComputer = async () => go(`#/play/${await call("start", game, "medium")}`);
  const meanwhile = button({ class: "primary", onclick: playComputer }, "Play the computer meanwhile");
  const toggle = button({ onclick: () => (search ? stopSearch() : startSearch(game)) });
  const note = "You keep your place on every screen here. You will never be paired with the computer.";
  const section = panel(
    "",
    wish,
    others,
    meanwhile,
    notificationsButton(),
    toggle,
    el("p", { class: "muted" }, note),
  );
  section.querySelector("h2")?.replaceWith(heading);
  page(root, "Play anyone", "column").append(section);

  function draw() {
    fill(heading, search ? "Waiting for anyone" : "You are not waiting");
    fill(wish, search?.waiting ? describeWanted(search.waiting.own) : "");
    fill(others, search?.outage ?? (search?.waiting ? describeOthers(search.waiting) : ""));
    fill(toggle, search ? "Stop waiting" : "Wait for anyone");
    meanwhile.hidden = !search;
  }
  pairing.addEventListener("change", draw, { signal });
  draw();
}

/** @param {import("../types.js").WantedGame} wanted */
function describeWanted({ title, time_limit }) {
  return `${typeset(title)}, with ${formatDuration(time_limit)} a move`;
}

/** @param {{players: number, wanted: import("../types.js").WantedGame[]}} waiting */
function describeOthers({ players, wanted }) {
  if (wanted.length > 0)
    return `Nobody else wants this game now. Others wait for ${formatList(wanted.map((it) => `“${describeWanted(it)}”`))}.`;
  if (players > 0) return `Nobody else is waiting now. Other games here have ${plural(players, "player")}.`;
  return "Nobody else is on this server now, so it may be a long wait.";
}

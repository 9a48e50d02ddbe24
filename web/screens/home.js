// The home screen: the ways to play, and unfinished games.

import { followed, following, news } from "../link/following.js";
import { pairing, search } from "../link/pairing.js";
import { createGame } from "../link/remote.js";
import { call, catalogue } from "../link/worker.js";
import { hullDrawing } from "../sea/hull.js";
import { asRefusal, HAS_SERVER, OTHER_SERVER, Refusal, today } from "../site.js";
import { openDialog } from "../ui/dialogs.js";
import { button, el, fill, set } from "../ui/dom.js";
import { compass, icon } from "../ui/icons.js";
import { setTitle } from "../ui/layout.js";
import { go, href } from "../ui/navigation.js";
import { themeButton } from "../ui/settings.js";
import { muteButton } from "../ui/sound.js";
import { describeGame, plural } from "../ui/words.js";
import { entryLink } from "./game-list.js";
import { chosenGame } from "./options.js";
import { startOnline } from "./start-online.js";

/** @typedef {import("../worker/storage.js").Entry} Entry */

const MAX_UNFINISHED_SHOWN = 3;
const DATE_CHECK_MS = 1000;

/** @type {[import("../types.js").Occupant, string, string][]} */
const LEVELS = [
  ["gentle", "Gentle", "for a child"],
  ["easy", "Easy", "a beginner"],
  ["medium", "Medium", "careful"],
  ["hard", "Hard", "plays to win"],
  ["rival", "Rival", "learns you"],
];

/** @type {import("../ui/layout.js").Screen} */
export async function home({ root, signal }) {
  const waiting = el("section", { class: "waiting", hidden: true });
  const daily = el("a", { class: "entry featured", href: href("#/daily") });
  const choice = el("a", { class: "game-choice", href: href("#/options") }, "Board and rules");
  /** @param {() => Promise<string>} open Gives the new game's path. */
  const startHandler = (open) => async () => {
    if (modes.hasAttribute("aria-busy")) return;
    set(modes, { "aria-busy": true });
    const path = await open().finally(() => set(modes, { "aria-busy": null }));
    if (!signal.aborted) go(path);
  };
  const level = (/** @type {typeof LEVELS[number]} */ [opponent, name, description]) =>
    button(
      { class: "mode primary", onclick: startHandler(() => startAgainstComputer(opponent)) },
      el("b", {}, name),
      el("small", {}, description),
    );
  const isOnline = HAS_SERVER || OTHER_SERVER !== "";
  const anyoneNote = el("small");
  const drawSearch = () => fill(anyoneNote, search ? "waiting now…" : "who is here");
  pairing.addEventListener("change", drawSearch, { signal });
  drawSearch();
  const modes = el(
    "section",
    { class: "modes" },
    el(
      "a",
      { class: "entry featured", href: href("#/voyage") },
      icon("flag"),
      el("span", {}, el("b", {}, "The voyage"), el("small", {}, "From a pond to the open sea")),
      el("span", { class: "badge" }, "Sail"),
    ),
    el("h2", {}, "Play the computer"),
    el("div", { class: "row levels" }, ...LEVELS.map(level)),
    el("h2", {}, "Play a person"),
    el(
      "div",
      { class: "row" },
      button(
        { class: "mode", onclick: isOnline ? startHandler(() => startOnline("link")) : explainNoServer },
        el("b", {}, "Send a link"),
        el("small", {}, isOnline ? "to a friend" : "needs a server"),
      ),
      isOnline &&
        button(
          { class: "mode", onclick: startHandler(() => startOnline("anyone")) },
          el("b", {}, "Play anyone"),
          anyoneNote,
        ),
      button(
        { class: "mode", onclick: startHandler(() => startLocal("human")) },
        el("b", {}, "Pass and play"),
        el("small", {}, "on this device"),
      ),
    ),
    OTHER_SERVER !== "" &&
      el(
        "a",
        { class: "game-choice", href: OTHER_SERVER },
        el("span", {}, "Your online games"),
        el("u", {}, new URL(OTHER_SERVER).host),
      ),
    choice,
    daily,
  );
  const menu = el("div", { class: "menu" }, waiting, modes, navigation(), howToPlay());
  fill(root, el("main", { class: "home" }, hero(), menu));
  setTitle("");
  chosenGame().then(({ name, game }) =>
    fill(choice, el("span", {}, describeGame(name, game)), el("u", {}, "Change")),
  );
  catalogue();
  let day = "";
  /** @type {Entry[] | undefined} */
  let unfinished;
  following.addEventListener("change", () => unfinished && listWaiting(waiting, unfinished), { signal });
  const drawEachDay = async () => {
    if (day === today()) return;
    day = today();
    drawDaily(daily, "Play", 0);
    const entries = await call("listedEntries").catch(asRefusal);
    if (entries instanceof Refusal)
      return fill(set(waiting, { hidden: false }), el("p", { class: "refusal" }, entries.message));
    const isTodays = (/** @type {Entry} */ { digest: { daily, winner, played } }) =>
      daily?.counts && daily.day === day && (!winner || played);
    unfinished = entries.filter((entry) => !entry.digest.winner && !isTodays(entry));
    listWaiting(waiting, unfinished);
    const tries = entries.filter(isTodays);
    const action = tries.some(({ digest }) => digest.winner)
      ? "Done"
      : tries.length > 0
        ? "Continue"
        : "Play";
    drawDaily(daily, action, 0);
    if (entries.some(({ digest }) => digest.daily))
      drawDaily(daily, action, (await call("stats")).daily.streak);
  };
  const timer = setInterval(drawEachDay, DATE_CHECK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  await drawEachDay();
}

/** @param {HTMLElement} link @param {string} action @param {number} streak */
function drawDaily(link, action, streak) {
  const note =
    streak > 0 ? `Your streak is ${plural(streak, "day")}` : "One fleet a day, the same for everybody";
  const text = el("span", {}, el("b", {}, "The daily"), el("small", {}, note));
  fill(link, icon("sun"), text, el("span", { class: "badge" }, action));
}

function hero() {
  const fleet = [
    { name: "Carrier", length: 5 },
    { name: "Battleship", length: 4 },
    { name: "Submarine", length: 3 },
  ];
  return el(
    "div",
    { class: "hero" },
    el(
      "div",
      { class: "scene", "aria-hidden": true },
      compass(),
      ...fleet.map((ship) => el("div", { class: "scene-ship", "--length": ship.length }, hullDrawing(ship))),
      el("i"),
      el("i"),
      el("i"),
    ),
    el("h1", {}, "Battleship"),
    el("p", {}, "Find their fleet before they find yours"),
    el("div", { class: "hero-buttons" }, muteButton(), themeButton()),
  );
}

function navigation() {
  return el(
    "nav",
    {},
    el("a", { href: href("#/games") }, icon("log"), "Your games"),
    el("a", { href: href("#/stats") }, icon("chart"), "Stats"),
    el("a", { href: href("#/adviser") }, icon("scope"), "Adviser"),
  );
}

function howToPlay() {
  const steps = [
    "Hide your ships on your own sea.",
    "Take turns to fire at a square of theirs. The game says who goes first.",
    "Sink their whole fleet first, and you win.",
  ];
  return el(
    "section",
    { class: "how-to-play" },
    el("h2", {}, "How to play"),
    el("ol", {}, ...steps.map((step) => el("li", {}, step))),
  );
}

/** Prefers the server, where the computer's fleet stays secret. The rival needs this browser's lessons. @param {import("../types.js").Occupant} level */
async function startAgainstComputer(level) {
  if (!HAS_SERVER || level === "rival") return startLocal(level);
  try {
    return `g/${await createGame((await chosenGame()).game, level, { hints: true, time_limit: null })}`;
  } catch (error) {
    if (error instanceof Refusal && ["full", "password"].includes(error.reason ?? ""))
      return startLocal(level);
    throw error;
  }
}

/** @param {import("../types.js").Occupant} opponent */
async function startLocal(opponent) {
  return `#/play/${await call("start", (await chosenGame()).game, opponent)}`;
}

function explainNoServer() {
  const paragraphs = [
    "This copy of the game runs in your browser alone, so it cannot reach a friend or pair you with anyone. Everything else works here, even offline.",
    "The battleship program is a server. Start it on a computer, and choose “Play in a browser”. Everybody on that network can then play.",
    "Whoever runs this site can also give it a server, by building it with “--server”.",
  ];
  openDialog("This needs a server", ...paragraphs.map((text) => el("p", {}, text)));
}

/** How a game stands, and its place in the list: first what awaits the player, and invitations last. @param {Entry} stored */
function standing(stored) {
  const { entry = stored, summary } = followed.get(stored.id) ?? {};
  const isAgainstPerson = summary && entry.digest.opponent === "human";
  const badge = isAgainstPerson && news(entry, summary).find((it) => it.badge)?.badge;
  const named = summary ? { ...entry, digest: { ...entry.digest, names: summary.names } } : entry;
  if (badge) return { entry: named, badge, rank: 0 };
  if (entry.isGone || (entry.digest.winner && summary?.winner !== null)) return null;
  if (entry.isInvitation) return { entry, badge: "Not joined", rank: 3 };
  if (!isAgainstPerson) return { entry, badge: "Continue", rank: 1 };
  return { entry: named, badge: summary.winner ? "Rematch offered" : "Their turn", rank: 2 };
}

/** @param {HTMLElement} section @param {Entry[]} unfinished */
function listWaiting(section, unfinished) {
  const others = [...followed.values()]
    .map(({ entry }) => entry)
    .filter(({ id }) => unfinished.every((it) => it.id !== id));
  const games = [...unfinished, ...others]
    .flatMap((entry) => standing(entry) ?? [])
    .sort((a, b) => a.rank - b.rank);
  const items = games
    .filter(({ rank }, index) => rank === 0 || index < MAX_UNFINISHED_SHOWN)
    .map(({ entry, badge, rank }) => {
      const link = entryLink(entry);
      link.append(el("span", { class: "badge", "data-urgent": rank === 0 }, badge));
      return el("li", {}, link);
    });
  const list = el("ul", { class: "entries" }, ...items);
  // A list that is replaced under a finger loses the tap.
  if (section.lastElementChild?.isEqualNode(list)) return;
  fill(set(section, { hidden: items.length === 0 }), el("h2", {}, "Under way"), list);
}

// Advice on a game that is played elsewhere: fire where it says, and tap the answer.

import { ask, call } from "../link/worker.js";
import { Fleet } from "../sea/fleet.js";
import { isUnfired, markAt, Sea, withMark } from "../sea/sea.js";
import { askToConfirm } from "../ui/dialogs.js";
import { button, el, fill, set } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { page } from "../ui/layout.js";
import { href } from "../ui/navigation.js";
import { toast } from "../ui/notices.js";
import { settings, updateSettings } from "../ui/settings.js";
import { StoredValue } from "../ui/stored-value.js";
import { describeChance, labelsOf, plural, typeset } from "../ui/words.js";
import { chosenGame } from "./options.js";

/** @import { Answer, Cell, Instruction, SeaView } from "../types.js" */

/** A board that is being entered: how it stands so far, and the symbol that a tap puts on it. @typedef {{sea: SeaView, symbol: string}} Entry */

/** @type {StoredValue<{key: string, entry: Entry | null}>} */
const draft = new StoredValue("sessionStorage", "adviser-draft");

/** Each has its label, its symbol in a `SeaView`, and its answer for a ship. @type {[string, string, (ship: number | null) => Answer][]} */
const ANSWERS = [
  ["Miss", "o", () => ({ outcome: "miss" })],
  ["Hit", "x", (hit) => ({ outcome: { hit } })],
  ["Sunk", "#", (sunk) => (sunk === null ? "nameless_sinking" : { outcome: { sunk } })],
];

/** It is chosen apart from the board of the player's own games. */
async function adviserGame() {
  if (settings.adviserGame) return settings.adviserGame;
  const latest = await call("latestAdviserGame");
  const { name, game } =
    (latest && (await ask({ type: "check_game", game: latest }).catch(() => null))) ?? (await chosenGame());
  updateSettings({ adviserGame: { name, game } });
  return { name, game };
}

/** @type {import("../ui/layout.js").Screen} */
export async function adviser({ root, signal }) {
  const { name, game } = await adviserGame();
  const labels = labelsOf(game);
  let view = await call("advise", game, null);
  /** @type {Cell | undefined} */
  let target = view.advice.best[0];
  const draftKey = () => JSON.stringify([game, view.version]);
  const kept = draft.get();
  let entry = kept?.key === draftKey() ? kept.entry : null;
  if (view.refusal) toast(view.refusal);

  /** Without an instruction, it only catches up with other tabs. @param {Instruction | null} instruction */
  async function send(instruction) {
    if (main.hasAttribute("aria-busy")) return;
    set(main, { "aria-busy": true });
    const { version, position } = view;
    view = await call("advise", game, instruction, { version, position }).finally(() =>
      set(main, { "aria-busy": null }),
    );
    if (view.refusal) toast(view.refusal);
    else if (view.version !== version) entry = null;
    if (view.version !== version && !view.refusal)
      [target, ship.value] = [view.undone ?? view.advice.best[0], ""];
    draw();
  }

  const answers = ANSWERS.map(([label, symbol, answer]) => {
    const onclick = () => {
      if (!entry) return target && send({ answer: [target, answer(ship.value ? Number(ship.value) : null)] });
      entry.symbol = symbol;
      draw();
    };
    return { label, symbol, element: button({ class: `answer ${label.toLowerCase()}`, onclick }, label) };
  });
  const shipChoices = game.config.ships.map((it, index) =>
    el("option", { value: index }, `${it.name} (${it.length})`),
  );
  const ship = el(
    "select",
    { "aria-label": "The ship, if you were told" },
    el("option", { value: "" }, "Ship not named"),
    ...shipChoices,
  );
  const volleys = game.config.ships.map((_, index) =>
    el("option", { value: index + 1 }, `${plural(index + 1, "shot")} a turn`),
  );
  /** @type {HTMLSelectElement} */
  const volley = el(
    "select",
    { "aria-label": "Shots in your volley", onchange: () => send({ volley: Number(volley.value) }) },
    ...volleys,
  );
  const undo = iconButton("undo", "Undo", () => send("undo"));
  const clear = iconButton("close", "Clear this square", () => target && send({ clear: target }));
  const reset = iconButton(
    "bin",
    "Start anew",
    async () => (await askToConfirm("Start anew?", "All your answers are cleared.", "Clear")) && send("new"),
  );
  const toggleEntry = () => {
    const marks = view.sea.marks.map((line) => line.replaceAll("~", "."));
    const ships = view.sea.ships.map((it) => ({ ...it, at: null }));
    entry = entry ? null : { sea: { ...view.sea, marks, ships, latest: [] }, symbol: "o" };
    draw();
  };
  const enter = button({ onclick: toggleEntry }, "Fill in");
  const done = button({ class: "primary", onclick: () => entry && send({ board: entry.sea.marks }) }, "Done");
  const entryButtons = [button({ onclick: toggleEntry }, "Cancel"), done];
  const sea = new Sea(game, (cell) => {
    if (markAt(view.sea, cell) === "island") return;
    if (entry) {
      const isMarked = entry.sea.marks[cell[0]]?.[cell[1]] === entry.symbol;
      entry.sea = withMark(entry.sea, cell, isMarked ? "." : entry.symbol);
    } else target = cell;
    draw();
  });
  const [fleet, banner, details] = [
    new Fleet(game),
    el("div", { class: "banner", role: "status" }),
    el("div", { class: "row" }),
  ];
  sea.label = "The enemy's sea";

  /** @returns {[string, string]} */
  function describe() {
    const { advice, shots } = view;
    if (entry)
      return [
        "Fill in your shots so far",
        `Pick a mark below, and tap its squares.${view.asks_for_sinkings ? " Mark every square of a sunk ship as Sunk." : ""}`,
      ];
    if (!target) return ["The fleet is sunk", `It took ${plural(shots, "shot")}.`];
    const cell = labels.cell(target);
    if (!isUnfired(view.sea, target))
      return [`Change ${cell}`, `It is marked “${markAt(view.sea, target)}”. What should it be?`];
    if (advice.best.length > 1)
      return [`Fire at ${cell}`, `The whole volley: ${advice.best.map(labels.cell).join(", ")}`];
    const chance = `${describeChance(advice.odds, target)} chance of a hit`;
    return [
      `Fire at ${cell}`,
      shots === 0
        ? `${chance}. Fire there in your real game, and tap the answer that you get.`
        : `${chance}, as the numbers show for each square. What did they answer?`,
    ];
  }

  function draw() {
    const { advice, shots } = view;
    draft.set({ key: draftKey(), entry });
    if (entry) sea.draw(entry.sea);
    else sea.draw(view.sea, { aimed: target ? [target] : [], hints: advice.best, odds: advice.odds });
    fleet.draw("Their fleet", view.sea);
    if (target && !entry) sea.scrollToCell(target);
    const [title, detail] = describe();
    fill(banner, el("h2", {}, title), el("p", {}, detail));
    for (const { label, symbol, element } of answers) {
      set(element, {
        hidden: symbol === "#" && !view.asks_for_sinkings,
        disabled: !target && !entry,
        "aria-pressed": entry && entry.symbol === symbol,
        "aria-label": target && !entry ? `${label} at ${labels.cell(target)}` : label,
      });
    }
    const isChange = Boolean(target && !isUnfired(view.sea, target));
    [undo.disabled, undo.hidden, clear.hidden, volley.value] = [
      shots === 0,
      isChange,
      !isChange,
      String(view.volley),
    ];
    const tools = entry
      ? entryButtons
      : [ship, ...(view.asks_for_volley ? [volley] : []), enter, undo, clear];
    if (details.firstChild !== tools[0]) fill(details, ...tools);
  }

  const change = {
    class: "button chip",
    href: href("#/options/adviser"),
    "aria-label": `${typeset(name)}: change the board`,
  };
  const main = page(
    root,
    "Adviser",
    "single-sea adviser",
    el("a", change, el("span", {}, typeset(name))),
    reset,
  );
  const controls = el(
    "div",
    { class: "controls" },
    el("div", { class: "row" }, ...answers.map((it) => it.element)),
    details,
  );
  main.append(banner, fleet.element, sea.element, controls);
  const note =
    "The best shot is not always the likeliest, since a good shot also narrows the search. Tap any other square to answer for it, or to change its answer: a ★ then marks the best. If your game is under way already, use Fill in.";
  root.append(el("footer", { class: "muted" }, note));
  document.addEventListener("visibilitychange", () => document.hidden || send(null), { signal });
  sea.zoomForAiming();
  draw();
}

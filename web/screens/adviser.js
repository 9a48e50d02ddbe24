// Advice on a game that is played elsewhere: fire where it says, and tap the answer.

import { ask } from "../link/worker.js";
import { Fleet } from "../sea/fleet.js";
import { isUnfired, Sea } from "../sea/sea.js";
import { Refusal } from "../site.js";
import { askToConfirm } from "../ui/dialogs.js";
import { button, el, fill, set } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { page } from "../ui/layout.js";
import { href } from "../ui/navigation.js";
import { toast } from "../ui/notices.js";
import { settings, updateSettings } from "../ui/settings.js";
import { describeChance, labelsOf, plural } from "../ui/words.js";
import { chosenGame } from "./options.js";

/** @import { Answer, Cell, AdviserView, Instruction } from "../types.js" */

/** @type {import("../ui/layout.js").Screen} */
export async function adviser({ root }) {
  const { name, game } = await chosenGame();
  const labels = labelsOf(game);
  /** @type {AdviserView} */
  let adviserView = await ask({ type: "advise", game, position: settings.logbook, instruction: null }).catch(
    (error) => {
      if (!(error instanceof Refusal)) throw error;
      toast("The position that was kept cannot be read, so this is a new one.");
      return ask({ type: "advise", game, position: null, instruction: null });
    },
  );
  /** @type {Cell | undefined} */
  let target = adviserView.advice.best[0];
  let isBusy = false;

  /** @param {Instruction} instruction */
  async function send(instruction) {
    if (isBusy) return;
    isBusy = true;
    set(main, { "aria-busy": true });
    try {
      adviserView = await ask({ type: "advise", game, position: adviserView.position, instruction });
    } finally {
      isBusy = false;
      set(main, { "aria-busy": null });
    }
    updateSettings({ logbook: adviserView.position });
    if (adviserView.refusal) toast(adviserView.refusal);
    [target, ship.value] = [adviserView.advice.best[0], ""];
    draw();
  }

  /** @param {string} label @param {(ship: number | null) => Answer} answer */
  const answerButton = (label, answer) =>
    button(
      {
        class: `answer ${label.toLowerCase()}`,
        onclick: () => target && send({ answer: [target, answer(ship.value ? Number(ship.value) : null)] }),
      },
      label,
    );
  const answers = [
    answerButton("Miss", () => ({ outcome: "miss" })),
    answerButton("Hit", (hit) => ({ outcome: { hit } })),
    answerButton("Sunk", (sunk) => (sunk === null ? "nameless_sinking" : { outcome: { sunk } })),
  ];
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
  const reset = iconButton(
    "bin",
    "Start anew",
    async () => (await askToConfirm("Start anew?", "All your answers are cleared.", "Clear")) && send("new"),
  );
  const sea = new Sea(game, (cell) => {
    if (isUnfired(adviserView.sea, cell)) target = cell;
    draw();
  });
  const [fleet, banner] = [new Fleet(game), el("div", { class: "banner", role: "status" })];
  sea.label = "The enemy's sea";

  function draw() {
    const { advice, shots } = adviserView;
    sea.draw(adviserView.sea, { aimed: target ? [target] : [], hints: advice.best, odds: advice.odds });
    fleet.draw("Their fleet", adviserView.sea);
    if (target) sea.scrollToCell(target);
    const cells =
      advice.best.length > 1
        ? `Volley: ${advice.best.map(labels.cell).join(", ")}`
        : `${target && describeChance(advice.odds, target)} chance. What did they answer?`;
    fill(
      banner,
      el("h2", {}, target ? `Fire at ${labels.cell(target)}` : "The fleet is sunk"),
      el("p", {}, target ? cells : `It took ${plural(shots, "shot")}.`),
    );
    for (const answer of answers) answer.disabled = !target;
    [undo.disabled, volley.value] = [shots === 0, String(adviserView.volley)];
  }

  const change = { class: "button chip", href: href("#/options"), "aria-label": `${name}: change the game` };
  const main = page(root, "Adviser", "single-sea adviser", el("a", change, name));
  const details = el("div", { class: "row" }, ship, game.rules.includes("salvo") && volley, undo, reset);
  const controls = el("div", { class: "controls" }, el("div", { class: "row" }, ...answers), details);
  const note =
    "The best shot is not always the likeliest, since a good one also narrows the search. Tap a square to answer for another.";
  main.append(banner, fleet.element, sea.element, controls, el("p", { class: "muted" }, note));
  sea.zoomForAiming();
  draw();
}

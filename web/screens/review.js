// A finished game, shot by shot, with the odds as the shooter could know them.

import { analyse } from "../game/analysis.js";
import { forSide } from "../link/link.js";
import { ask, call } from "../link/worker.js";
import { Sea } from "../sea/sea.js";
import { button, clamp, el, fill, set } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { page, panel } from "../ui/layout.js";
import { capitalize, describeShot, labelsOf, resultOf, sanitize, toYou } from "../ui/words.js";
import { exportGame } from "./game-list.js";
import { HitsChart, markOf } from "./hits-chart.js";

/** @import { PageAnswer, ReviewView, Side, Verdict } from "../types.js" */

/** @type {Side[]} */
const SIDES = [1, 2];

/** @type {import("../ui/layout.js").Screen} */
export async function review({ root, id, signal }) {
  const save = await call("loadSave", id);
  const progress = el("progress", { value: 0, "aria-label": "Shots judged" });
  page(root, "Review", "column").append(panel("Working out the odds", progress));
  const reader = (await call("entry", id))?.digest.opponent === "human" ? null : 1;
  const reviewView = await analyse(save, reader, signal, (share) => set(progress, { value: share }));
  const own = reader && reviewView.names[0];
  if (own) reviewView.names[0] = "You";
  if (signal.aborted) return;
  const exportButton = iconButton("save", "Export", () => exportGame(id));
  const main = page(root, "Review", "review", exportButton);
  const verdict = el(
    "div",
    { class: "banner" },
    el("h2", {}, toYou(reviewView.result, own)),
    el("p", {}, sanitize(reviewView.explanation.why)),
  );
  const replay = reviewView.shots.length > 0 ? replayOf(reviewView, save) : null;
  const { besides, habit, example } = reviewView.explanation;
  const shown = reviewView.shots[example ?? -1]?.[0];
  const turn =
    shown &&
    button({ class: "chip", onclick: () => replay?.goTo(shown.side, shown.number - 1) }, "Show that shot");
  if (replay) verdict.append(el("p", { class: "habit" }, sanitize(`${besides} ${habit} `), turn));
  main.append(verdict, ...(replay?.elements ?? []), figures(reviewView));
}

/** @param {ReviewView} reviewView @param {string} save */
function replayOf({ game, names, shots }, save) {
  const shotsOf = (/** @type {Side} */ side) => shots.filter(([verdict]) => verdict.side === side);
  /** @type {Side} */
  let side = shotsOf(1).length > 0 ? 1 : 2;
  let index = 0;
  /** @type {Map<string, Extract<PageAnswer, {type: "review_position"}>>} */
  const positions = new Map();
  let isAsking = false;

  const sea = new Sea(game);
  const chart = new HitsChart(names, [shotsOf(1).map(([it]) => it), shotsOf(2).map(([it]) => it)], (to) =>
    goTo(side, to),
  );
  const caption = el("p", { class: "caption", role: "status" });
  const tabs = SIDES.map((it) =>
    button({ class: `chip side-${it}`, onclick: () => goTo(it, index) }, sanitize(forSide(names, it))),
  );
  const nextMistake = () => {
    const marked = shotsOf(side).flatMap(([verdict], at) => (markOf(verdict) ? [at] : []));
    return marked.find((at) => at > index) ?? marked[0];
  };
  const mistake = button({ onclick: () => goTo(side, nextMistake() ?? index) }, "Next mistake");

  /** @param {Side} toSide @param {number} toIndex */
  function goTo(toSide, toIndex) {
    [side, index] = [toSide, clamp(toIndex, 0, shotsOf(toSide).length - 1)];
    const [verdict, chances] = /** @type {[Verdict, string]} */ (shotsOf(side)[index]);
    const mark = markOf(verdict);
    const lead = el(
      "b",
      {},
      `Shot ${verdict.number}: ${describeShot(verdict.shot, game)}`,
      mark && el("span", { class: "badge", "data-urgent": true }, capitalize(mark)),
    );
    fill(caption, lead, el("span", {}, `${capitalize(chances)}${verdict.was_helped ? ", with help" : ""}`));
    tabs.forEach((tab, at) => void set(tab, { "aria-pressed": SIDES[at] === side }));
    mistake.disabled = nextMistake() === undefined;
    chart.show(side, index, `Shot ${verdict.number}, ${labelsOf(game).cell(verdict.shot.cell)}`);
    sea.label = `${sanitize(forSide(names, side))}: the sea as it was known`;
    drawSea();
  }

  /** Keeps one request in flight. When it returns, draws whichever shot is selected by then. */
  async function drawSea() {
    const [verdict] = /** @type {[Verdict, string]} */ (shotsOf(side)[index]);
    const key = `${side} ${verdict.answers_known}`;
    const position = positions.get(key);
    if (position) {
      const [row, col] = verdict.shot.cell;
      const mark = resultOf(verdict.shot.outcome) === "miss" ? "o" : "x";
      const marks = position.sea.marks.map((line, at) =>
        at === row ? line.slice(0, col) + mark + line.slice(col + 1) : line,
      );
      sea.draw(
        { ...position.sea, marks, latest: [] },
        { aimed: [verdict.shot.cell], hints: [verdict.best], odds: position.odds },
      );
    } else if (!isAsking) {
      isAsking = true;
      try {
        positions.set(
          key,
          await ask({ type: "review_position", save, side, answers: verdict.answers_known }),
        );
      } finally {
        isAsking = false;
      }
      drawSea();
    }
  }

  goTo(side, 0);
  const steps = el(
    "div",
    { class: "row" },
    iconButton("back", "The shot before", () => goTo(side, index - 1)),
    mistake,
    iconButton("next", "The next shot", () => goTo(side, index + 1)),
  );
  const sides = el("div", { class: "row", hidden: SIDES.some((it) => shotsOf(it).length === 0) }, ...tabs);
  return {
    goTo,
    elements: [sea.element, el("div", { class: "controls" }, caption, chart.element, steps, sides)],
  };
}

/** @param {ReviewView} reviewView */
function figures({ names, skill, luck, measures, shots }) {
  const item = (/** @type {string} */ term, /** @type {string} */ value) => [
    el("dt", {}, term),
    el("dd", {}, value),
  ];
  const side = (/** @type {Side} */ it) => {
    const list = el("dl", {}, ...item("Skill", forSide(skill, it)), ...item("Luck", forSide(luck, it)));
    return el("div", {}, el("h3", { class: `side-${it}` }, sanitize(forSide(names, it))), list);
  };
  const meanings = el(
    "details",
    {},
    el("summary", {}, "What these mean"),
    ...measures.map((text) => el("p", {}, text)),
  );
  const shooters = SIDES.filter((it) => shots.some(([verdict]) => verdict.side === it));
  return el("section", { class: "card stack figures" }, ...shooters.map(side), meanings);
}

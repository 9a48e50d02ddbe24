// A finished game, shot by shot, with the odds as the shooter could know them.

import { forSide } from "../link/link.js";
import { ask, call, reviewProgress } from "../link/worker.js";
import { Sea, withMark } from "../sea/sea.js";
import { button, clamp, el, fill, set } from "../ui/dom.js";
import { iconButton, stepButton } from "../ui/icons.js";
import { page, panel } from "../ui/layout.js";
import { capitalize, describeShot, labelsOf, resultOf, sanitize } from "../ui/words.js";
import { exportGame } from "./game-list.js";
import { HitsChart, markOf } from "./hits-chart.js";

/** @import { PageAnswer, ReviewView, Side, Verdict } from "../types.js" */

/** @type {Side[]} */
const SIDES = [1, 2];

/** @type {import("../ui/layout.js").Screen} */
export async function review({ root, id, signal }) {
  const save = await call("loadSave", id);
  page(root, "Review", "column").append(panel("Working out the odds", set(reviewProgress, { value: 0 })));
  const { digest, wasOnline } = (await call("entry", id)) ?? {};
  // Between two people at one device, neither is "you".
  const reader = digest?.played && (digest.opponent !== "human" || wasOnline) ? 1 : null;
  const stop = () => call("stopReview");
  signal.addEventListener("abort", stop);
  const reviewView = await call("review", id, reader).finally(() =>
    signal.removeEventListener("abort", stop),
  );
  if (signal.aborted) return;
  const replay = reviewView.shots.length > 0 ? replayOf(reviewView, save) : null;
  const exportButton = iconButton("save", "Export this game", () => exportGame(id));
  const main = page(root, sanitize(reviewView.result), replay ? "review" : "column", exportButton);
  if (!replay) return void main.append(panel("No shot was fired"));
  const { habit, example } = reviewView.explanation;
  const advice = el("p", { class: "advice" }, sanitize(habit));
  const verdicts = reviewView.shots.map(([it]) => it);
  const shown = verdicts[example ?? -1] ?? verdicts.find(({ side }) => side === 1) ?? verdicts[0];
  if (shown) replay.goTo(shown.side, shown.number - 1);
  main.append(
    el("div", { class: "single-sea" }, advice, replay.sea, replay.controls),
    el("div", { class: "stack" }, ...replay.overview, verdict(reviewView)),
  );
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
  const mistake = button(
    { "data-repeats": true, onclick: () => goTo(side, nextMistake() ?? index) },
    "Next mistake",
  );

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
    set(sea.element, { "aria-busy": !position });
    if (position) {
      const mark = resultOf(verdict.shot.outcome) === "miss" ? "o" : "x";
      sea.draw(withMark(position.sea, verdict.shot.cell, mark), {
        aimed: [verdict.shot.cell],
        hints: [verdict.best],
        odds: position.odds,
      });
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

  const steps = el(
    "div",
    { class: "row" },
    stepButton("back", "The shot before", () => goTo(side, index - 1)),
    mistake,
    stepButton("next", "The next shot", () => goTo(side, index + 1)),
  );
  const sides = el("div", { class: "row", hidden: SIDES.some((it) => shotsOf(it).length === 0) }, ...tabs);
  const key = el("small", {}, "Numbers are chances of a hit, in %. ★ was the likeliest.");
  const controls = el("div", { class: "controls" }, caption, key, steps);
  return { goTo, sea: sea.element, controls, overview: [chart.element, sides] };
}

/** What decided the game, with the figures on request. @param {ReviewView} reviewView */
function verdict({ names, explanation, figures, measures, shots }) {
  const side = (/** @type {Side} */ it) =>
    el(
      "div",
      {},
      el("h3", { class: `side-${it}` }, sanitize(forSide(names, it))),
      el("p", {}, `${forSide(figures, it).join(". ")}.`),
    );
  const shooters = SIDES.filter((it) => shots.some(([verdict]) => verdict.side === it));
  const details = el(
    "details",
    {},
    el("summary", {}, "Details"),
    ...shooters.map(side),
    ...measures.map((text) => el("p", { class: "muted" }, text)),
  );
  const why = sanitize(`${explanation.why} ${explanation.besides}`);
  return el("section", { class: "card figures" }, el("h2", {}, "What decided it"), el("p", {}, why), details);
}

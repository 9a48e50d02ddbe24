// Wins, losses and the trend, for each board and set of rules.

import { ask, call } from "../link/desk.js";
import { el, svg } from "../ui/dom.js";
import { page, placard } from "../ui/frame.js";
import { capital, typeset } from "../ui/words.js";

const WINS_IN_A_TREND = 20;

/** @type {import("../ui/frame.js").Screen} */
export async function stats({ root }) {
  const main = page(root, "Stats", "column");
  const games = (await call("entries")).flatMap((entry) => entry.digest.played ?? []);
  const { boards } = await ask({ type: "stats", games });
  main.append(
    ...boards.map(([title, board]) =>
      el(
        "section",
        { class: "card" },
        el("h2", {}, typeset(title)),
        table(board),
        trend(board.trend.slice(-WINS_IN_A_TREND)),
      ),
    ),
  );
  if (boards.length === 0)
    main.append(placard("Nothing to count yet", el("p", {}, "Finish a game, and your record begins.")));
}

/** @param {import("../types.js").BoardStats} board */
function table(board) {
  const head = el(
    "tr",
    {},
    ...["Against", "Won", "Lost", "Mean shots", "Best"].map((name) => el("th", { scope: "col" }, name)),
  );
  const rows = board.opponents.map(({ opponent, wins, losses, mean_shots, best_shots }) => {
    const figures = [wins, losses, mean_shots?.toFixed(1), best_shots].map((figure) =>
      el("td", {}, String(figure ?? "–")),
    );
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, opponent === "human" ? "Friends" : capital(opponent)),
      ...figures,
    );
  });
  return el("table", {}, el("thead", {}, head), el("tbody", {}, ...rows));
}

/** @param {number[]} shots */
function trend(shots) {
  if (shots.length < 2) return null;
  const [most, fewest, width] = [Math.max(...shots), Math.min(...shots), 300 / Math.max(shots.length, 8)];
  const bars = shots.flatMap((taken, index) => {
    const [x, height] = [index * width, (60 * taken) / most];
    return [
      svg("rect", {
        class: taken === fewest ? "best" : null,
        x: x + 2,
        y: 74 - height,
        width: width - 4,
        height,
      }),
      svg("text", { x: x + width / 2, y: 71 - height }, String(taken)),
    ];
  });
  const chart = svg(
    "svg",
    { class: "trend", viewBox: "0 0 300 75", role: "img", "aria-label": shots.join(", ") },
    ...bars,
  );
  return el(
    "figure",
    {},
    chart,
    el("figcaption", {}, "Shots in each win, the latest last. Fewer is better."),
  );
}

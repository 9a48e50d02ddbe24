// Wins, losses and the trend, for each board and set of rules.

import { call } from "../link/worker.js";
import { today } from "../site.js";
import { askToConfirm } from "../ui/dialogs.js";
import { button, el, fill, svg } from "../ui/dom.js";
import { page, panel } from "../ui/layout.js";
import { go } from "../ui/navigation.js";
import { capitalize, plural, sanitize, typeset } from "../ui/words.js";

const MAX_TREND_WINS = 20;

/** @type {import("../ui/layout.js").Screen} */
export async function stats({ root }) {
  const main = page(root, "Stats", "column");
  const { games, boards, people, daily, voyage_stars } = await call("stats");
  const card = (/** @type {string} */ title, /** @type {import("../ui/dom.js").Child[]} */ ...content) =>
    el("section", { class: "card stack" }, el("h2", {}, title), ...content);
  const score = (/** @type {import("../types.js").HeadToHead} */ { names, wins }) =>
    el("p", {}, `${sanitize(names[0])} ${wins[0]}, ${sanitize(names[1])} ${wins[1]}`);
  fill(
    main,
    games === 0 && panel("Nothing to count yet", el("p", {}, "Finish a game, and your record begins.")),
    ...boards.map((board) =>
      card(typeset(board.name), table(board), trend(board.unaided_trend.slice(-MAX_TREND_WINS))),
    ),
    people.length > 0 && card("Games won between people", ...people.map(score)),
    voyage_stars !== null && card("The voyage", el("p", {}, `You have ${plural(voyage_stars, "star")}.`)),
    card("The daily", ...dailyFigures(daily)),
    card("The rival", ...rivalControls((await call("lessons")).length > 0)),
  );
}

/** @param {boolean} knowsAnything */
function rivalControls(knowsAnything) {
  const state = el(
    "p",
    { role: "status" },
    knowsAnything
      ? "It learns each player's habits, by name, from the finished games in this browser."
      : "It knows nothing of you yet.",
  );
  const forget = async () => {
    const detail = "It learns anew from the games that you play from now on. Your games and stats stay.";
    if (!(await askToConfirm("Make the rival forget everybody?", detail, "Forget"))) return;
    await call("forgetLessons");
    fill(state, "It has forgotten everybody.");
    forgetButton.remove();
  };
  const forgetButton = button({ onclick: forget }, "Make it forget");
  return [state, knowsAnything && forgetButton];
}

/** @param {import("../types.js").DailyStats} daily */
function dailyFigures({ played, streak, longest_streak, mean_over_par: over }) {
  const par =
    over === null
      ? ""
      : ` On average, ${Math.abs(over).toFixed(1)} ${over > 0 ? "over" : "under"} par, which is what the Hard computer needs.`;
  const day = el("input", {
    type: "date",
    required: true,
    max: today(-1),
    value: today(-1),
    "aria-label": "An earlier day to practise on",
  });
  const practise = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    go(`#/daily/${day.value}`);
  };
  return [
    el("p", {}, `${plural(played, "day")} played. Streak: ${streak}. Longest: ${longest_streak}.${par}`),
    el("form", { class: "row", onsubmit: practise }, day, el("button", {}, "Practise")),
  ];
}

/** @param {import("../types.js").BoardStats} board */
function table(board) {
  const head = el(
    "tr",
    {},
    ...["Against", "Won", "Lost", "Shots to win", "Best"].map((name) => el("th", { scope: "col" }, name)),
  );
  const row = (
    /** @type {string} */ name,
    /** @type {import("../types.js").Results} */ { wins, losses, mean_shots, best_shots },
  ) => {
    const figures = [wins, losses, mean_shots?.toFixed(1), best_shots].map((figure) =>
      el("td", {}, String(figure ?? "–")),
    );
    return wins + losses > 0 && el("tr", {}, el("th", { scope: "row" }, name), ...figures);
  };
  const rows = board.opponents.flatMap(({ opponent, unaided, helped }) => {
    const name = opponent === "human" ? "Friends" : capitalize(opponent);
    return [row(name, unaided), row(`${name}, with help`, { ...helped, best_shots: null })];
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
    el("figcaption", {}, "Shots in each win without hints, the latest last. Fewer is better."),
  );
}

// The list of stored games, with export and import.

import { followed, followSeats } from "../link/following.js";
import { forSide, other } from "../link/link.js";
import { callOff } from "../link/remote.js";
import { call } from "../link/worker.js";
import { asRefusal, Refusal, today } from "../site.js";
import { askToChoose, askToConfirm, openDialog } from "../ui/dialogs.js";
import { button, download, el, filePicker, fill, set } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { page, panel } from "../ui/layout.js";
import { href } from "../ui/navigation.js";
import { settings, updateSettings } from "../ui/settings.js";
import {
  capitalize,
  dailyTitle,
  MAX_NAME_LENGTH,
  plural,
  sanitize,
  sentence,
  truncate,
  typeset,
} from "../ui/words.js";

/** @typedef {import("../worker/storage.js").Entry} Entry */

const GAMES_SHOWN_AT_A_TIME = 50;
const DATE = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });
const DATE_WITH_YEAR = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/** @param {Entry} entry */
export function entryLink({ id, token, seat = 1, server, digest, updated, isInvitation }) {
  const { opponent, shots, winner, title, daily, mission } = digest;
  const names = /** @type {[string, string]} */ (digest.names.map((name, at) => name || `Player ${at + 1}`));
  const both = digest.played
    ? `Against ${sanitize(names[1])}`
    : names.map((name) => truncate(name)).join(" and ");
  const challenge = daily ? dailyTitle(daily) : mission && title;
  const who = challenge
    ? challenge
    : opponent !== "human" && opponent !== "bot"
      ? `${capitalize(opponent)} computer`
      : token
        ? isInvitation
          ? "Your invitation"
          : `${sanitize(forSide(names, other(seat)))}, online`
        : both;
  const path = server
    ? `${server}g/${id}#${token}`
    : token
      ? `g/${id}`
      : `#/${winner ? "review" : "play"}/${id}`;
  const date = new Date(updated).getFullYear() === new Date().getFullYear() ? DATE : DATE_WITH_YEAR;
  const facts = [
    date.format(updated),
    shots > 0 && plural(shots, "shot"),
    server ?? (!challenge && typeset(title)),
  ];
  return el(
    "a",
    { class: "entry", href: server ? path : href(path) },
    el("span", {}, el("b", {}, who), el("small", {}, facts.filter(Boolean).join(" · "))),
  );
}

/** @param {Entry} entry */
function resultLabel({ digest: { winner, played, daily } }) {
  if (!played) return "Not yours";
  if (daily) return winner === 1 ? `Par ${daily.par}` : "Given up";
  if (played.mission && winner === 1) return plural(played.mission[1], "star");
  return winner === 1 ? "Won" : "Lost";
}

/** @param {string} id */
export async function exportGame(id) {
  download(new Blob([await call("loadSave", id)], { type: "application/json" }), `battleship-${id}.json`);
}

/** @param {Entry} entry */
function mayCallOff({ id, seat = 1, isInvitation, isGone }) {
  const status = followed.get(id)?.summary?.status;
  return !isGone && (status ? forSide(status.may_call_off, seat) : isInvitation);
}

/** Refuses if the game must stay. @param {Entry} entry */
async function describeLoss(entry) {
  const {
    id,
    token,
    digest: { winner, played },
  } = entry;
  const daily = await call("checkDeletion", id);
  if (entry.isGone) return "The server no longer has your seat in it.";
  if (mayCallOff(entry)) return "It is called off, and its link stops working.";
  if (token) return "Without your private link, you lose your seat in it.";
  if (!winner) return "You cannot go on with it afterwards.";
  if (!played) return "It counts for nothing here, so you lose only its review.";
  const falls = (/** @type {string} */ what, /** @type {"streak" | "longest_streak"} */ key) =>
    daily && daily.after[key] < daily.before[key]
      ? ` Your ${what} falls from ${plural(daily.before[key], "day")} to ${daily.after[key]}.`
      : "";
  const streaks = falls("streak", "streak") || falls("longest streak", "longest_streak");
  return `It leaves your stats, and the rival forgets it.${streaks}`;
}

/** @type {import("../ui/layout.js").Screen} */
export async function gameList({ root }) {
  const lists = el("div", { class: "stack" });
  let finishedShown = GAMES_SHOWN_AT_A_TIME;
  const exportAll = async () =>
    download(
      await call("exportAll", { names: settings.names, layouts: settings.layouts }),
      `battleship-${today()}.json`,
    );
  const picker = filePicker("Import a file", (files) => importAll(files, picker).finally(draw), {
    multiple: true,
  });
  const note =
    "Games are kept only in this browser. To move them, export everything here, and import that file on the other device. It opens your seats in online games too, so keep it private.";
  const transfer = el(
    "section",
    { class: "stack" },
    el("div", { class: "row" }, button({ onclick: exportAll }, "Export everything"), picker),
    el("p", { class: "muted" }, note),
  );
  page(root, "Your games", "column").append(transfer, lists);

  /** @param {Entry} entry */
  function item(entry) {
    const { winner, played, daily } = entry.digest;
    const link = entryLink(entry);
    if (winner)
      link.append(el("span", { class: "badge", "data-won": played && winner === 1 }, resultLabel(entry)));
    if (entry.isGone) link.append(el("span", { class: "badge" }, "Gone"));
    const remove = async () => {
      const callsOff = mayCallOff(entry);
      if (!(await askToConfirm("Delete this game?", await describeLoss(entry), "Delete"))) return;
      const round = followed.get(entry.id)?.summary?.status.round ?? 1;
      if (entry.token && callsOff) await callOff(entry.id, entry.token, round);
      await call("remove", entry.id).then(draw);
      followSeats();
    };
    // The save of an unfinished daily would show its fleet.
    const canExport = !entry.token && (winner || !daily);
    return el(
      "li",
      {},
      link,
      canExport ? iconButton("save", "Export this game", () => exportGame(entry.id)) : null,
      iconButton("bin", "Delete", remove),
    );
  }

  async function draw() {
    const all = await call("listedEntries");
    const unfinished = all.filter((entry) => !entry.digest.winner);
    const finished = all.filter((entry) => entry.digest.winner);
    const list = (/** @type {string} */ title, /** @type {Entry[]} */ entries) =>
      entries.length > 0 &&
      el("section", {}, el("h2", {}, title), el("ul", { class: "entries" }, ...entries.map(item)));
    const showMore = () => {
      finishedShown *= 2;
      return draw();
    };
    fill(
      lists,
      list("Unfinished", unfinished),
      list("Finished", finished.slice(0, finishedShown)),
      finished.length > finishedShown && button({ onclick: showMore }, "Show older games"),
      all.length === 0 && panel("The log is empty", el("p", {}, "Each game that you play is written here.")),
    );
  }
  await draw();
}

/** A bad file is reported, and the others are still imported. @param {File[]} files @param {HTMLElement} picker */
async function importAll(files, picker) {
  const detail = "Your own count in your stats and your streak. Somebody else's can only be reviewed.";
  const answer =
    files.length > 0 &&
    (await askToChoose("Whose games are these?", detail, [["Somebody else's"], ["Mine", "primary"]]));
  if (!answer) return;
  let [report, words] = [{ too_large: 0, seats: 0, positions: 0 }, "Nothing was changed."];
  const errors = [];
  set(picker, { "aria-busy": true });
  for (const file of files) {
    const imported = await call("importFile", file, answer === "Mine", report).catch(asRefusal);
    if (imported instanceof Refusal) {
      errors.push(
        el(
          "p",
          { class: "refusal" },
          typeset(`${file.name} was not imported. ${sentence(imported.message)}`),
        ),
      );
      continue;
    }
    ({ report, words } = imported);
    const names = settings.names.map(
      (name, at) => name || [...(imported.names[at] ?? "")].slice(0, MAX_NAME_LENGTH).join(""),
    );
    const layouts = { ...imported.layouts, ...settings.layouts };
    updateSettings({ names: /** @type {[string, string]} */ (names), layouts });
  }
  set(picker, { "aria-busy": null });
  openDialog("Import", el("p", {}, words), ...errors);
}

// The list of stored games, with import and export of save files.

import { forSide, other } from "../link/link.js";
import { call } from "../link/worker.js";
import { Refusal } from "../site.js";
import { askToConfirm } from "../ui/dialogs.js";
import { el, filePicker, fill, withCode } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { page, panel } from "../ui/layout.js";
import { href } from "../ui/navigation.js";
import { toast } from "../ui/notices.js";
import { capitalize, dailyTitle, plural, sanitize, truncate, typeset } from "../ui/words.js";

/** @typedef {import("../worker/storage.js").Entry} Entry */

/** Ten times the save of the largest game. */
const MAX_FILE_BYTES = 1 << 20;
const DATE = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });

/** Hides finished or unconfirmed seats, and games against the computer with no shot yet. @param {Entry} entry */
export function isListed({ token, seat, digest }) {
  const isUntouched = digest.opponent !== "human" && digest.moves === 0 && !digest.winner;
  return !isUntouched && !(token && (digest.winner || !seat));
}

/** @param {Entry} entry */
export function entryLink({ id, token, seat = 1, digest, updated }) {
  const { opponent, moves, winner, title, daily } = digest;
  const names = /** @type {[string, string]} */ (digest.names.map((name, at) => name || `Player ${at + 1}`));
  const both = digest.played
    ? `Against ${sanitize(names[1])}`
    : names.map((name) => truncate(name)).join(" and ");
  const who = daily
    ? dailyTitle(daily)
    : opponent !== "human" && opponent !== "bot"
      ? `${capitalize(opponent)} computer`
      : token
        ? `${sanitize(forSide(names, other(seat)))}, online`
        : both;
  const path = token ? `g/${id}` : `#/${winner ? "review" : "play"}/${id}`;
  const facts = `${DATE.format(updated)} · ${daily ? plural(moves - Number(winner === 2), "shot") : plural(moves, "move")} · ${typeset(title)}`;
  return el(
    "a",
    { class: "entry", href: href(path) },
    el("span", {}, el("b", {}, who), el("small", {}, facts)),
  );
}

/** @param {Entry} entry */
function resultLabel({ digest: { winner, played, daily } }) {
  if (daily) return winner === 1 ? `Par ${daily.par}` : "Given up";
  if (played) return winner === 1 ? "Won" : "Lost";
  return "Watched";
}

/** @param {string} id */
export async function exportGame(id) {
  const address = URL.createObjectURL(new Blob([await call("loadSave", id)], { type: "application/json" }));
  el("a", { href: address, download: `battleship-${id}.json` }).click();
}

/** @type {import("../ui/layout.js").Screen} */
export async function gameList({ root }) {
  const lists = el("div", { class: "stack" });
  const picker = filePicker("Import a save file", (files) => importAll(files).finally(draw), {
    multiple: true,
  });
  const text =
    "Games are kept in this browser. Their files also open in the terminal, with `battleship review` or `resume`.";
  const note = el("p", { class: "muted" }, ...withCode(text));
  page(root, "Your games", "column").append(lists, picker, note);

  /** @param {Entry} entry */
  function item(entry) {
    const { winner, played } = entry.digest;
    const link = entryLink(entry);
    if (winner)
      link.append(el("span", { class: "badge", "data-won": played && winner === 1 }, resultLabel(entry)));
    const remove = async () => {
      await call("checkDeletion", entry.id);
      const detail = entry.token
        ? "Without your private link, you lose your seat in it."
        : "It leaves your stats too.";
      if (await askToConfirm("Delete this game?", detail, "Delete"))
        await call("remove", entry.id).then(draw);
    };
    return el(
      "li",
      {},
      link,
      !entry.token && iconButton("save", "Export", () => exportGame(entry.id)),
      iconButton("bin", "Delete", remove),
    );
  }

  async function draw() {
    const all = (await call("entries")).filter(isListed);
    const unfinished = all.filter((entry) => !entry.digest.winner);
    const finished = all.filter((entry) => entry.digest.winner);
    const list = (/** @type {string} */ title, /** @type {Entry[]} */ entries) =>
      entries.length > 0 &&
      el("section", {}, el("h2", {}, title), el("ul", { class: "entries" }, ...entries.map(item)));
    fill(
      lists,
      list("Unfinished", unfinished),
      list("Finished", finished),
      all.length === 0 && panel("The log is empty", el("p", {}, "Each game that you play is written here.")),
    );
  }
  await draw();
}

/** A bad file is reported, and the others are still imported. @param {File[]} files */
async function importAll(files) {
  const errors = [];
  for (const file of files) {
    try {
      if (file.size > MAX_FILE_BYTES)
        throw new Refusal("It is too large for the page. Open it in the terminal.");
      await call("importSave", await file.text(), 1);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      errors.push(`${sanitize(file.name)} was not imported. ${error.message}`);
    }
  }
  toast(errors.join(" ") || `Imported ${plural(files.length, "game")}.`);
}

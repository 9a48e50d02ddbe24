// The editor for the board, its islands, the fleet and the rules. The engine validates them.

import { readText } from "../file-text.js";
import { ask, catalogue } from "../link/worker.js";
import { asRefusal, HAS_SERVER, OTHER_SERVER, Refusal } from "../site.js";
import { button, clamp, el, filePicker, fill, onEnter, set } from "../ui/dom.js";
import { iconButton, stepButton } from "../ui/icons.js";
import { page } from "../ui/layout.js";
import { goBack } from "../ui/navigation.js";
import { settings, updateSettings } from "../ui/settings.js";
import { StoredValue } from "../ui/stored-value.js";
import { capitalize, describeGame, formatDuration, MAX_NAME_LENGTH, typeset } from "../ui/words.js";
import { IslandEditor } from "./island-editor.js";

/** @import { GameForm, NamedGame, ShipForm } from "../types.js" */

const TIME_LIMITS = [15, 30, 120, 86400, 3 * 86400];
const ISLANDS = "Tap a square to make it land, on both seas. No ship lies there, and nobody fires at it.";
const MAX_FILE_BYTES = 64 * 1024;

export async function chosenGame() {
  return settings.chosen ?? /** @type {NamedGame} */ ((await catalogue()).games[0]);
}

/** With the id `adviser`, it edits the adviser's board. @type {import("../ui/layout.js").Screen} */
export async function options({ root, id }) {
  const { games: named, rules, max_side } = await catalogue();
  const setting = id === "adviser" ? "adviserGame" : "chosen";
  /** Edits that are not yet known to be valid. @type {StoredValue<GameForm | null>} */
  const unchecked = new StoredValue("sessionStorage", `editor:${setting}`);
  let baseline = settings[setting] ?? (await chosenGame());
  let draft = unchecked.get() ?? structuredClone(baseline.game);
  /** @type {Promise<unknown> | undefined} */
  let latestCheck;
  const status = el("p", { role: "status" });
  const finish = async () => {
    await latestCheck;
    if (!done.disabled && root.isConnected) goBack(setting === "chosen" ? "" : "#/adviser");
  };
  const done = button({ class: "primary", onclick: finish }, "Done");
  const editor = onEnter(el("div", { class: "stack" }), finish);
  const chips = named.map((it) => button({ class: "chip", onclick: () => startFrom(it) }, it.name));
  const map = new IslandEditor((islands) => {
    draft.config.islands = islands;
    check();
  });
  const drawMap = () => {
    const { rows, cols } = draft.config;
    if ([rows, cols].every((side) => side >= 1 && side <= max_side)) map.draw(draft.config);
  };
  const toggles = rules.map((rule) => {
    const onchange = () => {
      const others = draft.rules.filter((name) => name !== rule.name && !rule.conflicts.includes(name));
      draft.rules = box.checked ? [...others, rule.name] : draft.rules.filter((name) => name !== rule.name);
      check();
    };
    const box = el("input", { type: "checkbox", onchange });
    return { rule, box };
  });

  /** @param {NamedGame | Refusal} checked @param {string[]} [notes] */
  function show(checked, notes = []) {
    const valid = checked instanceof Refusal ? null : { name: checked.name, game: checked.game };
    const text = checked instanceof Refusal ? checked.message : describeGame(checked.name, checked.game);
    fill(set(status, { class: valid ? null : "refusal" }), typeset([text, ...notes].join(" ")));
    done.disabled = !valid;
    // An invalid draft also discards the valid edits that led to it.
    updateSettings({ [setting]: valid ?? baseline });
    if (valid) unchecked.set(null);
    for (const chip of chips) set(chip, { "aria-pressed": chip.textContent === valid?.name });
    for (const { rule, box } of toggles) box.checked = draft.rules.includes(rule.name);
  }

  /** @param {NamedGame} game @param {string[]} [notes] */
  function startFrom(game, notes) {
    [baseline, draft, latestCheck] = [game, structuredClone(game.game), undefined];
    drawEditor();
    drawMap();
    show(game, notes);
  }

  function check() {
    unchecked.set(draft);
    drawMap();
    const ships = draft.config.ships.map(({ name, length }) => ({ name: name.trim(), length }));
    const thisCheck = ask({ type: "check_game", game: { ...draft, config: { ...draft.config, ships } } })
      .catch(asRefusal)
      .then((checked) => void (latestCheck === thisCheck && show(checked)));
    latestCheck = thisCheck;
  }

  /** @param {File[]} files */
  async function load([file]) {
    if (!file) return;
    const read = await readConfig(file, draft.rules).catch(asRefusal);
    if (read instanceof Refusal)
      fill(set(status, { class: "refusal" }), typeset(`${file.name} was not loaded. ${read.message}`));
    else startFrom(read, read.notes);
  }

  function drawEditor() {
    const { config } = draft;
    const setShips = (/** @type {ShipForm[]} */ ships) => {
      config.ships = ships;
      drawEditor();
      add.focus();
      check();
    };
    const shipRow = (/** @type {ShipForm} */ ship, /** @type {number} */ index) => {
      const rename = () => Object.assign(ship, { name: name.value }) && check();
      /** @type {HTMLInputElement} */
      const name = el("input", {
        value: ship.name,
        maxlength: MAX_NAME_LENGTH,
        "aria-label": `Name of ship ${index + 1}`,
        oninput: rename,
      });
      const remove = iconButton("close", `Remove ship ${index + 1}`, () =>
        setShips(config.ships.filter((it) => it !== ship)),
      );
      return el(
        "li",
        {},
        name,
        stepper(`Length of ship ${index + 1}`, ship, "length", max_side, check),
        remove,
      );
    };
    const side = (/** @type {string} */ label, /** @type {"rows" | "cols"} */ key) =>
      el("div", { class: "field" }, label, stepper(label, config, key, max_side, check));
    add.onclick = () => setShips([...config.ships, { name: unusedName(config.ships), length: 3 }]);
    fill(
      editor,
      el("div", { class: "row" }, side("Rows", "rows"), side("Columns", "cols")),
      el("ul", { class: "ship-rows" }, ...config.ships.map(shipRow)),
    );
  }

  const add = button({}, "Add a ship");
  const section = (/** @type {string} */ title, /** @type {HTMLElement[]} */ ...content) =>
    el("section", { class: "stack" }, el("h2", {}, title), ...content);
  page(root, setting === "chosen" ? "Board and rules" : "The adviser's board", "column options").append(
    section("Games people know", el("div", { class: "chips" }, ...chips)),
    section(
      "House rules",
      ...toggles.map(({ rule, box }) => toggle(box, capitalize(rule.label), rule.meaning)),
    ),
    section(
      "Your own board and fleet",
      editor,
      el("div", { class: "row" }, add, filePicker("Load from a file", load)),
    ),
    section("Islands", el("p", { class: "muted" }, ISLANDS), map.element),
    (HAS_SERVER || OTHER_SERVER) && setting === "chosen" ? section("With a friend by link", ...terms()) : "",
    el("div", { class: "status-bar" }, status, done),
  );
  if (!unchecked.get()) return startFrom(baseline);
  drawEditor();
  check();
}

/** @param {File} file @param {string[]} rules */
async function readConfig(file, rules) {
  if (file.size > MAX_FILE_BYTES) throw new Refusal("It is too large for a board and a fleet.");
  const { text, isGuess } = await readText(file);
  const { game, notes } = await ask({ type: "read_config", text, rules });
  if (isGuess) notes.unshift("The file is not UTF-8, so it was read as Windows-1252.");
  return { ...(await ask({ type: "check_game", game })), notes };
}

/** @param {ShipForm[]} ships @returns {string} */
function unusedName(ships, number = ships.length + 1) {
  const name = `Ship ${number}`;
  return ships.some((ship) => ship.name === name) ? unusedName(ships, number + 1) : name;
}

/** @template {string} K @param {string} label @param {Record<K, number>} owner @param {K} key @param {number} max @param {() => unknown} onChange */
function stepper(label, owner, key, max, onChange) {
  const note = () => {
    // Whatever is out of range is refused as 0 is, by naming the range.
    const number = Number(field.value);
    owner[key] = Number.isSafeInteger(number) && number > 0 && number < 2 ** 31 ? number : 0;
    onChange();
  };
  const field = el("input", {
    type: "number",
    min: 1,
    max,
    inputmode: "numeric",
    value: owner[key],
    "aria-label": label,
    oninput: note,
  });
  const by = (/** @type {number} */ step) => () => {
    field.value = String(clamp(owner[key] + step, 1, max));
    note();
  };
  return el(
    "div",
    { class: "stepper" },
    stepButton("minus", `${label}: less`, by(-1)),
    field,
    stepButton("plus", `${label}: more`, by(1)),
  );
}

/** @param {HTMLElement} control @param {string} name @param {string} meaning */
function toggle(control, name, meaning) {
  return el(
    "label",
    { class: "toggle" },
    el("span", {}, el("b", {}, name), el("small", {}, meaning)),
    control,
  );
}

function terms() {
  const onchange = () =>
    updateSettings({ terms: { hints: hints.checked, time_limit: Number(limit.value) || null } });
  const hints = el("input", { type: "checkbox", checked: settings.terms.hints, onchange });
  const choice = (/** @type {number} */ seconds) =>
    el(
      "option",
      { value: seconds, selected: seconds === settings.terms.time_limit },
      seconds ? formatDuration(seconds) : "None",
    );
  const limit = el("select", { onchange }, ...[0, ...TIME_LIMITS].map(choice));
  return [
    toggle(limit, "Time for a move", "Whoever takes longer loses."),
    toggle(hints, "Hints and odds", "Both of you may ask for them."),
  ];
}

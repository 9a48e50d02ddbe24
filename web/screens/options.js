// The editor for the board, the fleet and the rules. The engine validates them.

import { catalogue } from "../link/worker.js";
import { HAS_SERVER, Refusal } from "../site.js";
import { button, el, filePicker, fill, set } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { page } from "../ui/layout.js";
import { go } from "../ui/navigation.js";
import { settings, updateSettings } from "../ui/settings.js";
import { capitalize, describeGame, formatDuration, MAX_NAME_LENGTH, typeset } from "../ui/words.js";
import { readConfig, readConfigFile } from "./config-file.js";

/** @import { GameForm, ShipForm } from "../types.js" */

const TIME_LIMITS = [15, 30, 120, 86400, 3 * 86400];

export async function chosenGame() {
  return settings.chosen ?? /** @type {import("../types.js").NamedGame} */ ((await catalogue()).presets[0]);
}

/** @type {import("../ui/layout.js").Screen} */
export async function options({ root }) {
  const { presets, boards, rules } = await catalogue();
  const named = [
    ...presets,
    ...boards
      .filter((board) => !presets.some((it) => isSame(it.game.config, board.game.config)))
      .map((it) => ({ ...it, name: capitalize(it.name) })),
  ];
  let draft = structuredClone((await chosenGame()).game);
  let checks = 0;
  let baseline = settings.chosen;
  const status = el("p", { role: "status" });
  const done = button(
    { class: "primary", onclick: () => (history.length > 1 ? history.back() : go(".")) },
    "Done",
  );
  const editor = el("div", { class: "stack" });
  const chips = named.map(({ name, game }) =>
    button({ class: "chip", onclick: () => startFrom(game) }, name),
  );
  const toggles = rules.map((rule) => {
    const onchange = () => {
      const others = draft.rules.filter((name) => name !== rule.name && !rule.conflicts.includes(name));
      draft.rules = box.checked ? [...others, rule.name] : draft.rules.filter((name) => name !== rule.name);
      check();
    };
    const box = el("input", { type: "checkbox", onchange });
    return { rule, box };
  });

  /** @param {GameForm} game @param {string[]} [notes] */
  function accept(game, notes = []) {
    const name = named.find((it) => isSame(it.game, game))?.name ?? "Your own";
    updateSettings({ chosen: { name, game } });
    show([describeGame(game), ...notes].join(" "), name);
  }

  /** @param {string} text @param {string | null} name `null` if the draft is invalid. */
  function show(text, name) {
    fill(set(status, { class: name ? null : "refusal" }), typeset(text));
    done.disabled = !name;
    // Discard the valid intermediate edits that led to an invalid draft.
    if (!name) updateSettings({ chosen: baseline });
    for (const chip of chips) set(chip, { "aria-pressed": chip.textContent === name });
    for (const { rule, box } of toggles) box.checked = draft.rules.includes(rule.name);
  }

  /** @param {GameForm} game @param {string[]} [notes] */
  function startFrom(game, notes) {
    checks += 1;
    draft = structuredClone(game);
    drawEditor();
    accept(game, notes);
    baseline = settings.chosen;
  }

  async function check() {
    const { rows, cols, ships } = draft.config;
    const lines = [
      `${rows} ${cols}`,
      ...ships.map(({ name, length }) => `"${name.replaceAll('"', "'")}" ${length}`),
    ];
    const thisCheck = ++checks;
    const read = await readConfig(lines.join("\n"), draft.rules);
    if (thisCheck !== checks) return;
    if (read instanceof Refusal) show(capitalize(read.message.replace(/^line \d+: /i, "")), null);
    else accept(read.game);
  }

  /** @param {File[]} files */
  async function load([file]) {
    if (!file) return;
    const read = await readConfigFile(file, draft.rules);
    if (read instanceof Refusal)
      fill(set(status, { class: "refusal" }), typeset(`${file.name} was not loaded. ${read.message}`));
    else startFrom(read.game, read.notes);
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
      return el("li", {}, name, stepper(`Length of ship ${index + 1}`, ship, "length", check), remove);
    };
    const side = (/** @type {string} */ label, /** @type {"rows" | "cols"} */ key) =>
      el("div", { class: "field" }, label, stepper(label, config, key, check));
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
  page(root, "Board and rules", "column").append(
    section("Games people know", el("div", { class: "chips" }, ...chips)),
    section(
      "House rules",
      ...toggles.map(({ rule, box }) => toggle(box, capitalize(rule.name).replace("-", " "), rule.meaning)),
    ),
    section(
      "Your own board and fleet",
      editor,
      el("div", { class: "row" }, add, filePicker("Load a config file", load)),
    ),
    HAS_SERVER ? section("With a friend by link", ...terms()) : "",
    el("div", { class: "status-bar" }, status, done),
  );
  startFrom(draft);
}

/** @param {unknown} one @param {unknown} two */
function isSame(one, two) {
  return JSON.stringify(one) === JSON.stringify(two);
}

/** @param {ShipForm[]} ships @returns {string} */
function unusedName(ships, number = ships.length + 1) {
  const name = `Ship ${number}`;
  return ships.some((ship) => ship.name === name) ? unusedName(ships, number + 1) : name;
}

/** @template {string} K @param {string} label @param {Record<K, number>} owner @param {K} key @param {() => unknown} onChange */
function stepper(label, owner, key, onChange) {
  const note = () => {
    owner[key] = Number(field.value);
    onChange();
  };
  const field = el("input", {
    type: "number",
    min: 1,
    inputmode: "numeric",
    value: owner[key],
    "aria-label": label,
    oninput: note,
  });
  const by = (/** @type {number} */ step) => () => {
    field.value = String(Math.max(1, Number(field.value) + step));
    note();
  };
  return el(
    "div",
    { class: "stepper" },
    iconButton("minus", `${label}: less`, by(-1)),
    field,
    iconButton("plus", `${label}: more`, by(1)),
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

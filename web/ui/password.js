// Asks for a club's password. It is kept with the settings, so it is asked for once.

import { openDialog } from "./dialogs.js";
import { el } from "./dom.js";
import { updateSettings } from "./settings.js";
import { sentence } from "./words.js";

/** Returns whether to try again. @param {import("../site.js").Refusal} refusal @returns {Promise<boolean>} */
export async function askForPassword({ reason, message }) {
  if (reason !== "password") return false;
  const input = el("input", {
    type: "password",
    required: true,
    autocomplete: "current-password",
    "aria-label": "Password",
  });
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    updateSettings({ password: input.value });
    dialog.close("given");
  };
  const form = el("form", { class: "row", onsubmit }, input, el("button", { class: "primary" }, "Go on"));
  const dialog = openDialog("The club's password", el("p", {}, sentence(message)), form);
  input.focus();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "given")),
  );
}

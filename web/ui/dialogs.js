import { button, byId, el } from "./dom.js";
import { iconButton } from "./icons.js";

/** Opens a modal dialog, which is removed when it closes. @param {string} title @param {import("./dom.js").Child[]} content */
export function openDialog(title, ...content) {
  const dialog = el("dialog", { "aria-label": title });
  const close = iconButton("close", "Close", () => dialog.close());
  const header = el("header", {}, el("h2", {}, title), close);
  const toasts = el("div", { class: "toasts", role: "status" });
  dialog.append(el("div", { class: "dialog-body" }, header, ...content, toasts));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  byId("screen").append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {string} question @param {string} detail @param {string} yes @returns {Promise<boolean>} */
export function askToConfirm(question, detail, yes) {
  const cancel = button({ onclick: () => dialog.close() }, "Cancel");
  const confirm = button({ class: "danger", onclick: () => dialog.close("yes") }, yes);
  const dialog = openDialog(question, el("p", {}, detail), el("div", { class: "row" }, cancel, confirm));
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}

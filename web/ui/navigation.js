// Moving between screens. An open sheet has an entry in the history, so that Back closes it.

import { HAS_SERVER, ROOT } from "../site.js";

/** Some static hosts serve `index.html`, but not its folder. */
const BASE = HAS_SERVER ? ROOT : location.href;

/** The address, while the current entry is a sheet's. It stays when the sheet is closed in another way. */
let sheetAddress = history.state?.isSheet ? location.href : null;
let showScreen = () => {};

/** @param {string} path From the site's root, such as `#/games`. */
export function href(path) {
  return new URL(path, BASE).href;
}

/** @param {string} path @param {{replace?: boolean}} [how] */
export function go(path, { replace = false } = {}) {
  const state = { isPushed: !replace || history.state?.isPushed };
  history[replace || sheetAddress ? "replaceState" : "pushState"](state, "", href(path));
  sheetAddress = null;
  showScreen();
}

/** Returns to the screen before, or to `path` if this one was opened directly. @param {string} path */
export function goBack(path) {
  if (history.state?.isPushed) history.back();
  else go(path, { replace: true });
}

export function addSheetEntry() {
  if (!sheetAddress) history.pushState({ ...history.state, isSheet: true }, "");
  sheetAddress = location.href;
}

/** @param {() => void} show */
export function onNavigation(show) {
  showScreen = show;
  addEventListener("popstate", () => {
    const isSameScreen = sheetAddress === location.href;
    sheetAddress = history.state?.isSheet ? location.href : null;
    const sheet = document.querySelector("dialog");
    if (!isSameScreen) show();
    else if (sheet) sheet.close();
    else history.back();
  });
}

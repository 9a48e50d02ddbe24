import { ROOT } from "../site.js";

/** @param {string} path From the site's root, such as `#/games`. */
export function href(path) {
  return new URL(path, ROOT).href;
}

/** @param {string} path @param {{replace?: boolean}} [how] */
export function go(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", href(path));
  dispatchEvent(new PopStateEvent("popstate"));
}

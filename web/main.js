// The entry point: routes the URL to a screen.

import { adviser } from "./screens/adviser.js";
import { daily, localGame, onlineGame } from "./screens/game.js";
import { games } from "./screens/games.js";
import { home } from "./screens/home.js";
import { options } from "./screens/options.js";
import { review } from "./screens/review.js";
import { stats } from "./screens/stats.js";
import { ROOT } from "./site.js";
import { byId, el } from "./ui/dom.js";
import { failure } from "./ui/frame.js";
import { go } from "./ui/navigation.js";
import { complain, showOutage } from "./ui/notices.js";
import { applyTheme } from "./ui/settings.js";
import { keepOffline, updateIfReady } from "./ui/updates.js";

/** @type {[RegExp, import("./ui/frame.js").Screen][]} */
const ROUTES = [
  [/^g\/([^/#]+)/, onlineGame],
  [/#\/play\/(.+)/, localGame],
  [/#\/daily\/?(.*)/, daily],
  [/#\/review\/(.+)/, review],
  [/#\/options/, options],
  [/#\/adviser/, adviser],
  [/#\/games/, games],
  [/#\/stats/, stats],
];

let leaving = new AbortController();

async function showScreen() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const address = location.pathname.slice(ROOT.pathname.length) + location.hash;
  const [pattern, screen = home] = ROUTES.find(([pattern]) => pattern.test(address)) ?? [];
  const root = el("div", { class: "screen" });
  byId("screen").replaceChildren(root);
  showOutage("game", null);
  byId("toasts").querySelector(".of-the-screen")?.remove();
  scrollTo(0, 0);
  if (screen === home) updateIfReady();
  try {
    await screen({ root, signal, id: pattern?.exec(address)?.[1] ?? "" });
  } catch (error) {
    if (!signal.aborted) failure(root, error);
  }
}

/** Clicks on `touchend`, without waiting for the emulated mouse events, which are slow on some phones. */
function enableFastTaps() {
  // Ships are left out, since they tell taps from drags themselves.
  const selector = "button:not(.hull, :disabled), [role=gridcell]";
  let isTap = false;
  addEventListener("pointerdown", (event) => (isTap = event.isPrimary));
  addEventListener("pointercancel", () => (isTap = false));
  addEventListener("touchend", (event) => {
    const target = event.target instanceof Element && event.target.closest(selector);
    if (!isTap || !event.cancelable || !(target instanceof HTMLElement)) return;
    event.preventDefault();
    target.click();
  });
}

addEventListener("popstate", showScreen);
addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (link?.href.startsWith(ROOT.href) && !link.download && isPlain) {
    event.preventDefault();
    go(link.href);
  }
});
addEventListener("unhandledrejection", (event) => {
  if (complain(event.reason)) event.preventDefault();
});
// Make these URLs absolute, since navigation changes the base URL.
for (const link of document.querySelectorAll("link:not([rel=stylesheet])")) {
  link.setAttribute("href", /** @type {HTMLLinkElement} */ (link).href);
}
applyTheme();
enableFastTaps();
keepOffline();
showScreen();

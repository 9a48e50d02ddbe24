// The entry point: routes the URL to a screen.

import { adviser } from "./screens/adviser.js";
import { daily, localGame, onlineGame } from "./screens/game.js";
import { gameList } from "./screens/game-list.js";
import { home } from "./screens/home.js";
import { options } from "./screens/options.js";
import { review } from "./screens/review.js";
import { stats } from "./screens/stats.js";
import { ROOT } from "./site.js";
import { byId, el } from "./ui/dom.js";
import { showFailure } from "./ui/layout.js";
import { go } from "./ui/navigation.js";
import { showError, showOutage } from "./ui/notices.js";
import { applyTheme } from "./ui/settings.js";
import { registerServiceWorker, updateIfReady } from "./ui/updates.js";

/** @type {[RegExp, import("./ui/layout.js").Screen][]} */
const ROUTES = [
  [/^g\/([^/#]+)/, onlineGame],
  [/#\/play\/(.+)/, localGame],
  [/#\/daily\/?(.*)/, daily],
  [/#\/review\/(.+)/, review],
  [/#\/options/, options],
  [/#\/adviser/, adviser],
  [/#\/games/, gameList],
  [/#\/stats/, stats],
];

let navigation = new AbortController();

async function showScreen() {
  navigation.abort();
  navigation = new AbortController();
  const { signal } = navigation;
  const address = location.pathname.slice(ROOT.pathname.length) + location.hash;
  const [pattern, screen = home] = ROUTES.find(([pattern]) => pattern.test(address)) ?? [];
  const root = el("div", { class: "screen" });
  byId("screen").replaceChildren(root);
  showOutage("game", null);
  byId("toasts").querySelector(".transient")?.remove();
  scrollTo(0, 0);
  if (screen === home) updateIfReady();
  try {
    await screen({ root, signal, id: pattern?.exec(address)?.[1] ?? "" });
  } catch (error) {
    if (!signal.aborted) showFailure(root, error);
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
  if (showError(event.reason)) event.preventDefault();
});
// Make these URLs absolute, since navigation changes the base URL.
for (const link of document.querySelectorAll("link:not([rel=stylesheet])")) {
  link.setAttribute("href", /** @type {HTMLLinkElement} */ (link).href);
}
applyTheme();
enableFastTaps();
registerServiceWorker();
showScreen();

import assert from "node:assert/strict";
import { test } from "node:test";
import { visitAllScreens } from "./all_screens.js";
import { axeFindings, Harness, SIDEWAYS, SMALL_PHONE } from "./harness.js";

const CONFIG = "4 4 Tug 2 Yawl 3";

/** Runs in the page. Names whatever sticks out sideways, needs scrolling to during a turn, or would make Safari zoom. */
function layoutFaults() {
  const root = document.documentElement;
  const visible = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const isOffScreen = (element) => {
    const { top, right, bottom } = element.getBoundingClientRect();
    return top + scrollY < 0 || bottom + scrollY > root.clientHeight + 0.5 || right > root.clientWidth + 0.5;
  };
  const needed =
    ":is(.battle, .single-sea) .controls button, :is(.battle, .single-sea):not([data-ending]) .sea";
  return [
    ...(root.scrollWidth > root.clientWidth ? ["it scrolls sideways"] : []),
    ...visible(needed)
      .filter(isOffScreen)
      .map((it) => `${it.className} ${it.ariaLabel ?? it.textContent} is off the screen`),
    ...visible("input, select, textarea")
      .filter((it) => Number.parseFloat(getComputedStyle(it).fontSize) < 16)
      .map((it) => `${it.ariaLabel} is small`),
  ];
}

test("on a small phone, axe finds nothing on any screen in either theme, and a turn needs no scrolling either way up", () =>
  Harness.use(async (harness) => {
    const findings = [];
    const inspect = async (page, screen) => {
      for (const [colorScheme, { viewport }] of [
        ["dark", SIDEWAYS],
        ["light", SMALL_PHONE],
      ]) {
        await page.emulateMedia({ colorScheme });
        await page.setViewportSize(viewport);
        const found = [...(await axeFindings(page)), ...(await page.evaluate(layoutFaults))];
        findings.push(...found.map((finding) => `${screen}, ${colorScheme}, ${viewport.width}: ${finding}`));
      }
    };
    await visitAllScreens(harness, SMALL_PHONE, (await harness.server()).url, inspect, CONFIG);
    assert.deepEqual(findings, []);
  }));

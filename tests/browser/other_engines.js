// A whole game and its review in WebKit and in Firefox 115, served and static. `.ci/browsers` runs it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { test } from "node:test";
import { eventually, Harness, listen } from "./harness.js";

const ENGINES = {
  WebKit: {
    driver: "WebKitWebDriver",
    capabilities: { "webkitgtk:browserOptions": { args: ["--automation"] } },
  },
  Firefox: {
    driver: "geckodriver",
    version: /^115\./,
    capabilities: { "moz:firefoxOptions": { args: ["-headless"], binary: process.env.FIREFOX } },
  },
};
/** Longer than the page's guard against double taps. */
const PAUSE_MS = 600;

/** Returns a function that sends a WebDriver command to a new session. */
async function startSession(harness, { driver, version = /./, capabilities }) {
  const probe = createServer();
  const port = await listen(probe);
  probe.close();
  const child = spawn(driver, [`--port=${port}`], {
    stdio: "ignore",
    env: { ...process.env, HOME: harness.folder },
  });
  harness.onClose(() => child.kill());
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    return response.ok ? value : assert.fail(`${path}: ${value.error} ${value.message}`);
  };
  await eventually(() => send("/status").catch(() => false));
  const session = await send("/session", { capabilities: { alwaysMatch: capabilities } });
  assert.match(session.capabilities.browserVersion, version);
  harness.onClose(() => send(`/session/${session.sessionId}`, undefined, "DELETE"));
  return (path, body) => send(`/session/${session.sessionId}${path}`, body);
}

async function playGame(send, url) {
  const run = (script) => send("/execute/sync", { script: `return ${script}`, args: [] });
  const has = (selector) => run(`Boolean(document.querySelector(${JSON.stringify(selector)}))`);
  const waitFor = (selector) =>
    eventually(
      () => has(selector),
      () => `there is no ${selector}`,
    );
  const click = async (value) => {
    const query = { using: value.startsWith("//") ? "xpath" : "css selector", value };
    await eventually(
      async () => (await send("/elements", query)).length > 0,
      () => `there is no ${value}`,
    );
    await send(`/element/${Object.values(await send("/element", query))[0]}/click`, {});
  };
  const press = async (label) => {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    await click(`//button[starts-with(., "${label}")]`);
  };
  await send("/url", { url: `${url}#/options` });
  await press("Quick");
  await press("Done");
  await press("Medium");
  await waitFor("button.hull:not([hidden])");
  assert.match(
    await run('getComputedStyle(document.querySelector(".water"), "::before").backgroundImage'),
    /gradient/,
  );
  await press("Ready");
  const shots = () =>
    run(
      'document.querySelectorAll(".enemy :is([data-mark=miss], [data-mark=hit], [data-mark=sunk])").length',
    );
  for (await waitFor("[data-turn=own]"); !(await has(".ending")); await waitFor("[data-turn=own], .ending")) {
    const before = await shots();
    await click(".enemy [data-mark=open]");
    await eventually(async () => (await shots()) > before);
  }
  await press("Review");
  await waitFor(".review [data-odds]");
  await send("/url", { url: `${url}#/games` });
  await send("/refresh", {});
  await waitFor(".entry .badge");
}

for (const [name, engine] of Object.entries(ENGINES)) {
  for (const host of ["server", "staticHost"]) {
    test(`${name} plays, reviews and keeps a game (${host})`, () =>
      Harness.use(async (harness) =>
        playGame(await startSession(harness, engine), (await harness[host]()).url),
      ));
  }
}

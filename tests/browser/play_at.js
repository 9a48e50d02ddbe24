// Two browsers play a whole game on a server that is already running: node tests/browser/play_at.js URL

import assert from "node:assert/strict";
import { playMoves, startBattle, waitForText } from "./actions.js";
import { DESKTOP, Harness } from "./harness.js";

const [url] = process.argv.slice(2);

await Harness.use(async (harness) => {
  // A trial's certificate is its own.
  const device = { ...DESKTOP, ignoreHTTPSErrors: true };
  const [first, second, link] = await startBattle(harness, url, { device });
  assert.ok(link.startsWith(url), `${link} is not at ${url}`);
  await Promise.all([playMoves(first), playMoves(second)]);
  await Promise.any([first, second].map((page) => waitForText(page, "Victory")));
  console.log(`ok: a whole game was played at ${link}`);
});

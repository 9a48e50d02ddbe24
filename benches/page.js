// The page's weight, and how soon a tap shows with the CPU slowed four times.
// It needs `cargo build --release` and `python3 scripts/build_site.py`. Then: npm run bench

import { gzipSync } from "node:zlib";
import { awaitTurn, fireByHint, playOut, press, ready, sees, tapAndFire } from "../tests/browser/play.js";
import { PHONE, Rig } from "../tests/browser/rig.js";

const SLOWDOWN = 4;
const MOVES = 12;

/** All that a first visit fetches, each file gzipped. */
function weigh(context) {
  const sizes = new Map();
  context.on("requestfinished", async (request) => {
    const body = request.method() === "GET" && (await (await request.response()).body().catch(() => null));
    if (body) sizes.set(request.url(), gzipSync(body).length);
  });
  return () => [...sizes.values()].reduce((sum, size) => sum + size, 0);
}

/** From each press to the next paint, as the browser itself times it. It reports none under 16 ms. */
function watchTaps() {
  Object.assign(window, { taps: new Map(), tasks: [0] });
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries()) {
      if (id) window.taps.set(id, Math.max(window.taps.get(id) ?? 0, duration));
    }
  }).observe({ type: "event", durationThreshold: 16 });
  new PerformanceObserver((list) =>
    window.tasks.push(...list.getEntries().map((task) => task.duration)),
  ).observe({ type: "longtask" });
}

async function measure(rig, title, url, preset) {
  let weight;
  const page = await rig.visitor(
    { ...PHONE, reducedMotion: "no-preference" },
    (context) => (weight = weigh(context)),
  );
  await page.goto(`${url}#/options`);
  await press(page, new RegExp(`^${preset}$`));
  await page.getByRole("link", { name: "Home" }).tap();
  await sees(page, preset);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.evaluate(watchTaps);
  await press(page, "Hard");
  await page.locator("button.hull").first().tap();
  await ready(page);
  await playOut(page, () => tapAndFire(page), MOVES);
  await awaitTurn(page);
  await press(page, "Odds");
  await playOut(page, () => fireByHint(page), MOVES / 2);
  const [taps, tasks] = await page.evaluate(() => [
    [...window.taps.values()].sort((a, b) => a - b),
    window.tasks,
  ]);
  const within = (share) => taps[Math.floor((taps.length - 1) * share)];
  console.log(
    `${title}, ${preset}: ${Math.round(weight() / 1000)} kB; of ${taps.length} presses, median ${within(0.5)} ms, 95% within ${within(0.95)} ms, slowest ${within(1)} ms; longest task ${Math.round(Math.max(...tasks))} ms`,
  );
  await page.close();
}

await Rig.around(async (rig) => {
  const sites = { served: await rig.server(), static: await rig.staticHost() };
  for (const [title, { url }] of Object.entries(sites)) {
    for (const preset of ["Classic", "Sea Battle"]) await measure(rig, title, url, preset);
  }
});

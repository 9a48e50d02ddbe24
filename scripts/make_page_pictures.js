// Remakes the page's icon, its link preview and the README's picture, from the real page.
// With a folder's name, it instead puts pictures of every screen there, in each theme and size;
// `phone`, `small`, `sideways` or `desktop` after it keeps to that size.

import { readFileSync } from "node:fs";
import { waitForText } from "../tests/browser/actions.js";
import { visitAllScreens } from "../tests/browser/all_screens.js";
import { DESKTOP, Harness, PHONE, SIDEWAYS, SMALL_PHONE } from "../tests/browser/harness.js";

const folder = process.argv[2];

async function captureEveryScreen(harness, url) {
  const devices = Object.entries({ phone: PHONE, small: SMALL_PHONE, sideways: SIDEWAYS, desktop: DESKTOP });
  for (const [size, device] of devices.filter(([size]) => (process.argv[3] ?? size) === size)) {
    await visitAllScreens(harness, device, url, async (page, screen) => {
      for (const theme of ["dark", "forced", "light"]) {
        const forcedColors = theme === "forced" ? "active" : "none";
        await page.emulateMedia({ colorScheme: theme === "light" ? "light" : "dark", forcedColors });
        await page.screenshot({ path: `${folder}/${size}-${theme}-${screen}.png` });
      }
    });
  }
}

async function compose(harness, path, viewport, body) {
  const page = await harness.newPage({ viewport });
  await page.setContent(`<body style="margin: 0">${body}</body>`);
  await page.screenshot({ path, omitBackground: true });
}

async function makeShippedPictures(harness, url) {
  const icon = readFileSync("web/pictures/icon.svg", "utf8");
  await compose(
    harness,
    "web/pictures/icon.png",
    { width: 192, height: 192 },
    `<div style="padding: 15px; background: #14304a; line-height: 0">${icon}</div>`,
  );

  const page = await harness.newPage({ viewport: { width: 600, height: 315 }, bypassCSP: true });
  await page.goto(url);
  await waitForText(page, "Classic");
  await page.addStyleTag({
    content:
      ".menu, .hero-buttons { display: none } .home { width: 560px } .scene { aspect-ratio: 2.7; --water-light: var(--water) }",
  });
  await page.screenshot({ path: "web/pictures/preview.jpg", quality: 70 });

  const themes = { home: "light", battle: "light", ending: "dark", review: "dark" };
  const pictures = [];
  await visitAllScreens(harness, PHONE, url, async (screen, name) => {
    if (!themes[name]) return;
    await screen.emulateMedia({ colorScheme: themes[name] });
    await screen.evaluate(() => {
      document.getElementById("toasts").replaceChildren();
      scrollTo(0, 0);
    });
    pictures.push(
      `<img style="margin: 6px; border: 5px solid #22303c; border-radius: 16px" src="data:image/png;base64,${(await screen.screenshot()).toString("base64")}">`,
    );
  });
  await compose(harness, "docs/page.png", { width: 4 * 382, height: 662 }, pictures.join(""));
}

await Harness.use(async (harness) =>
  (folder ? captureEveryScreen : makeShippedPictures)(harness, (await harness.server()).url),
);

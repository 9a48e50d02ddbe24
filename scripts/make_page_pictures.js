// Remakes the page's icon, its link preview and the README's picture, from the real page.
// With a folder's name, it instead puts pictures of every screen there, in each theme and size;
// `phone`, `sideways` or `desktop` after it keeps to that size.

import { readFileSync } from "node:fs";
import { sees } from "../tests/browser/play.js";
import { DESKTOP, PHONE, Rig } from "../tests/browser/rig.js";
import { tour } from "../tests/browser/tour.js";

const folder = process.argv[2];

async function ofEveryScreen(rig, url) {
  const sideways = { ...PHONE, viewport: { width: 640, height: 360 } };
  const devices = Object.entries({ phone: PHONE, sideways, desktop: DESKTOP });
  for (const [size, device] of devices.filter(([size]) => (process.argv[3] ?? size) === size)) {
    await tour(rig, device, url, async (page, screen) => {
      for (const colorScheme of ["dark", "light"]) {
        await page.emulateMedia({ colorScheme });
        await page.screenshot({ path: `${folder}/${size}-${colorScheme}-${screen}.png` });
      }
    });
  }
}

async function compose(rig, path, viewport, body) {
  const page = await rig.visitor({ viewport });
  await page.setContent(`<body style="margin: 0">${body}</body>`);
  await page.screenshot({ path, omitBackground: true });
}

async function shipped(rig, url) {
  const icon = readFileSync("web/pictures/icon.svg", "utf8");
  await compose(
    rig,
    "web/pictures/icon.png",
    { width: 192, height: 192 },
    `<div style="padding: 15px; background: #14304a; line-height: 0">${icon}</div>`,
  );

  const page = await rig.visitor({ viewport: { width: 600, height: 315 }, bypassCSP: true });
  await page.goto(url);
  await sees(page, "Classic");
  await page.addStyleTag({
    content:
      ".orders, .switches { display: none } .home { width: 560px } .scene { aspect-ratio: 2.7; --shoal: var(--water) }",
  });
  await page.screenshot({ path: "web/pictures/preview.jpg", quality: 70 });

  const themes = { home: "light", battle: "light", ending: "dark", review: "dark" };
  const pictures = [];
  await tour(rig, PHONE, url, async (screen, name) => {
    if (!themes[name]) return;
    await screen.emulateMedia({ colorScheme: themes[name] });
    pictures.push(
      `<img style="margin: 6px; border: 5px solid #22303c; border-radius: 16px" src="data:image/png;base64,${(await screen.screenshot()).toString("base64")}">`,
    );
  });
  await compose(rig, "docs/page.png", { width: 4 * 382, height: 662 }, pictures.join(""));
}

await Rig.around(async (rig) => (folder ? ofEveryScreen : shipped)(rig, (await rig.server()).url));

import assert from "node:assert/strict";
import { test } from "node:test";
import { visitAllScreens } from "./all_screens.js";
import { axeFindings, Harness, PHONE } from "./harness.js";

test("axe finds nothing on any screen, in either theme, and none scrolls sideways", () =>
  Harness.use(async (harness) => {
    const findings = [];
    const inspect = async (page, screen) => {
      for (const colorScheme of ["dark", "light"]) {
        await page.emulateMedia({ colorScheme });
        findings.push(...(await axeFindings(page)).map((finding) => `${screen}, ${colorScheme}: ${finding}`));
      }
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, screen);
    };
    await visitAllScreens(harness, PHONE, (await harness.server()).url, inspect, "4 4 Tug 2 Yawl 3");
    assert.deepEqual(findings, []);
  }));

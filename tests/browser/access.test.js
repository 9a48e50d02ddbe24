import assert from "node:assert/strict";
import { test } from "node:test";
import { axeFindings, PHONE, Rig } from "./rig.js";
import { tour } from "./tour.js";

test("axe finds nothing on any screen, in either theme, and none scrolls sideways", () =>
  Rig.around(async (rig) => {
    const findings = [];
    const inspect = async (page, screen) => {
      for (const colorScheme of ["dark", "light"]) {
        await page.emulateMedia({ colorScheme });
        findings.push(...(await axeFindings(page)).map((finding) => `${screen}, ${colorScheme}: ${finding}`));
      }
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, screen);
    };
    await tour(rig, PHONE, (await rig.server()).url, inspect, "4 4 Tug 2 Yawl 3");
    assert.deepEqual(findings, []);
  }));

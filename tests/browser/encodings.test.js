// The browser decodes the files that a player picks. It must read them as the terminal does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { asFile, importFiles, waitForText } from "./actions.js";
import { DESKTOP, Harness } from "./harness.js";

const NAME = "Éclair€Œ";
const utf16 = (text) => Buffer.from(text, "utf16le");
const ENCODERS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-8 with separate accents": (text) => Buffer.from(text.normalize("NFD")),
  "UTF-16LE": (text) => utf16(`\ufeff${text}`),
  "UTF-16BE": (text) => utf16(`\ufeff${text}`).swap16(),
  "Windows-1252": (text) => Buffer.from(text.replace("€Œ", "\x80\x8c"), "latin1"),
};
const REFUSALS = {
  "damaged UTF-8": Buffer.from("\xef\xbb\xbf5 5\n\xc9clair 2", "latin1"),
  "damaged UTF-16LE": utf16("\ufeff5 5\nTug 2").subarray(0, -1),
  "damaged UTF-16BE": utf16("\ufeff5 5\n\ud800 2").swap16(),
  "not text": utf16("5 5\nTug 2"),
};
const pick = (page, label, buffer) =>
  page.getByLabel(label).setInputFiles({ name: "file", mimeType: "text/plain", buffer });

test("a config gives the same ship names in every encoding, and a damaged one is refused", () =>
  Harness.use(async (harness) => {
    const page = await harness.newPage(DESKTOP);
    await page.goto(`${(await harness.staticHost()).url}#/options`);
    for (const [index, [encoding, encode]] of Object.entries(ENCODERS).entries()) {
      await pick(page, "Load from a file", encode(`${3 + index} 3\r\n${NAME} 2\r\n`));
      await waitForText(page, `${3 + index} × 3`);
      assert.equal(await page.getByLabel("Name of ship 1").inputValue(), NAME, encoding);
      const hasNote = await page.getByText("it was read as Windows-1252").isVisible();
      assert.equal(hasNote, encoding === "Windows-1252", encoding);
    }
    for (const [cause, bytes] of Object.entries(REFUSALS)) {
      await pick(page, "Load from a file", bytes);
      await waitForText(page, `file was not loaded. The file is ${cause}`);
    }
  }));

test("a save keeps its ship names, in each encoding that an editor may give it", () =>
  Harness.use(async (harness) => {
    const { url } = await harness.staticHost();
    const save = JSON.parse(readFileSync("tests/samples/format-1.json", "utf8"));
    save.config.ships[0].name = NAME;
    save.moves = save.moves.slice(0, 2);
    for (const encoding of ["UTF-8", "UTF-8 with a mark", "UTF-16LE"]) {
      const page = await harness.newPage(DESKTOP);
      await page.goto(`${url}#/games`);
      await importFiles(page, asFile(ENCODERS[encoding](JSON.stringify(save))));
      await page.getByRole("link", { name: /1 shot/ }).click();
      await page.getByTitle(NAME).first().waitFor();
    }
  }));

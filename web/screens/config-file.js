// Reading a config, from text or from a file. A bad one is returned as a `Refusal`, not thrown.

import { ask } from "../link/worker.js";
import { Refusal } from "../site.js";

const MAX_FILE_BYTES = 64 * 1024;
const BYTE_ORDER_MARKS = { "UTF-8": [0xef, 0xbb, 0xbf], "UTF-16LE": [0xff, 0xfe], "UTF-16BE": [0xfe, 0xff] };

/** @param {string} text @param {string[]} rules */
export function readConfig(text, rules) {
  return ask({ type: "read_config", text, rules }).catch((/** @type {unknown} */ error) => {
    if (error instanceof Refusal) return error;
    throw error;
  });
}

/**
 * As in the terminal, a byte-order mark decides the encoding. Without one, it is UTF-8 or else Windows-1252.
 * @param {File} file @param {string[]} rules
 */
export async function readConfigFile(file, rules) {
  if (file.size > MAX_FILE_BYTES) return new Refusal("It is too large for a config file.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [marked] =
    Object.entries(BYTE_ORDER_MARKS).find(([, mark]) => mark.every((byte, at) => bytes[at] === byte)) ?? [];
  try {
    return readConfig(new TextDecoder(marked, { fatal: true }).decode(bytes), rules);
  } catch {
    if (marked) return new Refusal(`The file is damaged ${marked}. Save it as plain text in UTF-8.`);
    const read = await readConfig(new TextDecoder("windows-1252").decode(bytes), rules);
    if (!(read instanceof Refusal))
      read.notes.unshift("The file is not UTF-8, so it was read as Windows-1252.");
    return read;
  }
}

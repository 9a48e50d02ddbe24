// The download size of the page.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** In kB, with each file gzipped by itself. Only chat apps fetch the link's preview. */
export function weigh(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true });
  const shipped = files.filter((file) => file.isFile() && !file.name.endsWith(".d.ts"));
  const packed = shipped.map((file) => [
    file.name,
    gzipSync(readFileSync(join(file.parentPath, file.name))).length,
  ]);
  const kilobytes = (part) => Math.round(part.reduce((sum, [, size]) => sum + size, 0) / 1000);
  return { fetched: kilobytes(packed.filter(([name]) => name !== "preview.jpg")), all: kilobytes(packed) };
}

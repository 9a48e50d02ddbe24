// Replaces web/worker/engine.js on the static site: the engine runs as WebAssembly.

import load, { Question } from "./site.js";

/** A long question lets others in this often. */
const SLICE_MS = 30;

const loaded = load();

/** @param {string} text @param {{signal: AbortSignal, onProgress: (share: number) => void}} [progress] */
export async function askEngine(text, progress) {
  await loaded;
  const question = new Question(text);
  try {
    for (let sliceBegan = performance.now(); ; ) {
      const line = question.step();
      if (line.startsWith("{")) return line;
      if (performance.now() - sliceBegan < SLICE_MS) continue;
      progress?.onProgress(Number(line));
      await new Promise((resolve) => setTimeout(resolve));
      progress?.signal.throwIfAborted();
      sliceBegan = performance.now();
    }
  } finally {
    question.free();
  }
}

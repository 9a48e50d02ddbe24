// Reaches the engine on the server. The static site replaces this file with tools/site/engine.js.

import { PAGE_VERSION, Refusal, ROOT, retryDelay } from "../site.js";

const TIMEOUT_MS = 60_000;

/** Retries until it gets an answer. Questions are safe to repeat. @param {string} question */
export async function askEngine(question) {
  for (let failures = 0; ; failures++) {
    const request = { method: "POST", body: question, signal: AbortSignal.timeout(TIMEOUT_MS) };
    const response = await fetch(new URL(`ask?page=${PAGE_VERSION}`, ROOT), request).catch(() => null);
    const isTemporary = !response || response.status === 429 || response.status > 500;
    const text = isTemporary ? null : await response.text().catch(() => null);
    if (response?.status === 409) postMessage({ isOutdated: true });
    else if (text !== null) {
      if (failures > 0) postMessage({ outage: null });
      if (response?.ok) return text;
      throw new Refusal(`The server answers ${response?.status}. Tell whoever runs it.`, "server");
    } else if (failures > 0) {
      postMessage({ outage: response?.status === 429 ? "The server is busy. Waiting…" : "Reconnecting…" });
    }
    await new Promise((resolve) => setTimeout(resolve, retryDelay(failures)));
  }
}

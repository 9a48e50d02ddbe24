// Reviews a finished game. The latest review is kept, since the ending and its screen both want it.

import { ask } from "./ask.js";
import { loadSave } from "./entries.js";

/** @type {{key: string, stop: AbortController, view: Promise<import("../types.js").ReviewView>} | undefined} */
let latest;

/** @param {string} id @param {import("../types.js").Side | null} reader Who is called "you". */
export async function review(id, reader) {
  const save = await loadSave(id);
  const key = `${reader} ${save}`;
  if (latest?.key === key) return latest.view;
  stopReview();
  const [stop, onProgress] = [
    new AbortController(),
    (/** @type {number} */ progress) => postMessage({ progress }),
  ];
  const view = ask({ type: "review", save, reader }, { signal: stop.signal, onProgress });
  latest = { key, stop, view };
  view.catch(() => latest?.view === view && stopReview());
  return view;
}

export function stopReview() {
  latest?.stop.abort();
  latest = undefined;
}

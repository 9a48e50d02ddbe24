// All that the screen can ask of the worker.

export { ask } from "./ask.js";
export * from "./games.js";
export { play } from "./play.js";
export * from "./records.js";
export * from "./seats.js";
export { entries, entry, remove } from "./storage.js";

import { STORAGE_NAME } from "../site.js";

/** A JSON value in Web Storage, which the browser may refuse to read or write. @template T */
export class StoredValue {
  /** @param {"localStorage" | "sessionStorage"} area @param {string} [key] */
  constructor(area, key) {
    this.area = area;
    this.name = key ? `${STORAGE_NAME}:${key}` : STORAGE_NAME;
  }

  /** @returns {T | null} */
  get() {
    try {
      return JSON.parse(window[this.area].getItem(this.name) ?? "null");
    } catch {
      return null;
    }
  }

  /** Returns whether it was stored. @param {T} value */
  set(value) {
    try {
      window[this.area].setItem(this.name, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }
}

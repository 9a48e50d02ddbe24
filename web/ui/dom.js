// DOM helpers. A string child is always inserted as text, never as markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>} Props */

/**
 * A prop is an attribute, a listener (`onclick`) or a CSS variable (`--row`).
 * @template {HTMLElement | SVGElement} E
 * @param {E} element @param {Props} props
 */
export function set(element, props) {
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (name.startsWith("--")) {
      element.style.setProperty(name, String(value));
    } else if (value === null || value === undefined || (value === false && !name.startsWith("aria-"))) {
      element.removeAttribute(name);
    } else {
      const text = value === true && !name.startsWith("aria-") ? "" : String(value);
      if (element.getAttribute(name) !== text) element.setAttribute(name, text);
    }
  }
  return element;
}

/** @template {Element} E @param {E} element @param {Child[]} children */
export function fill(element, ...children) {
  const isSameText =
    children.length === 1 && !element.firstElementChild && element.textContent === children[0];
  if (isSameText) return element;
  element.replaceChildren(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return element;
}

/** @template {keyof HTMLElementTagNameMap} K @param {K} tag @param {Props} [props] @param {Child[]} children */
export function el(tag, props = {}, ...children) {
  return fill(set(document.createElement(tag), props), ...children);
}

/** @template {keyof SVGElementTagNameMap} K @param {K} tag @param {Props} [props] @param {Child[]} children */
export function svg(tag, props = {}, ...children) {
  return fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), props), ...children);
}

/** While a promise from `onclick` is pending, the button is busy and takes no tap. @param {Props} props @param {Child[]} children */
export function button({ onclick, ...props }, ...children) {
  const element = el("button", { type: "button", ...props }, ...children);
  let isBusy = false;
  element.addEventListener("click", async (event) => {
    const result = !isBusy && typeof onclick === "function" && onclick(/** @type {never} */ (event));
    if (!(result instanceof Promise)) return;
    isBusy = true;
    set(element, { "aria-busy": true });
    await result.finally(() => {
      isBusy = false;
      set(element, { "aria-busy": null });
    });
  });
  return element;
}

/** Calls `action` when Enter is pressed in one of the element's fields. @template {HTMLElement} E @param {E} element @param {() => unknown} action */
export function onEnter(element, action) {
  element.addEventListener("keydown", (event) => {
    const isField =
      event.target instanceof HTMLInputElement && ["text", "number"].includes(event.target.type);
    if (event.key === "Enter" && isField && !event.isComposing) action();
  });
  return element;
}

/** @param {Blob} content @param {string} name */
export function download(content, name) {
  el("a", { href: URL.createObjectURL(content), download: name }).click();
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Starts a class's animation from the beginning. @param {Element} element @param {string} name */
export function restartAnimation(element, name) {
  element.classList.remove(name);
  requestAnimationFrame(() => element.classList.add(name));
}

/** @param {number} value @param {number} min @param {number} max */
export function clamp(value, min, max) {
  return Math.max(min, Math.min(value, max));
}

/** A button that opens the file picker. @param {string} label @param {(files: File[]) => unknown} onPick @param {Props} [props] */
export function filePicker(label, onPick, props = {}) {
  const input = el("input", { type: "file", class: "visually-hidden", ...props });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    onPick(files);
  });
  return el("label", { class: "button file-picker" }, label, input);
}

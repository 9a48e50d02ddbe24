// What counts as a tap or a key press, for the whole page.
//
// People tap twice. A second press in the same place is ignored if it comes just after the first, or
// just after the control under it has gone or changed its label. A control opts out with `data-repeats`.

const GUARD_MS = 450;
const SAME_PLACE_PX = 32;
/** The click that belongs to an ignored press follows within this time. */
const MAX_PRESS_MS = 1000;
const CONTROLS = "button, a, label, summary, [role=gridcell]";
/** Ships are left out, since they tell taps from drags themselves. */
const FAST_CONTROLS = "button:not(.hull, :disabled), [role=gridcell]";

/** A key has no place. @typedef {{control: Element, place: [number, number] | null}} Press */

/** @type {(Press & {time: number, label: string | null}) | null} */
let last = null;
/** A pointer's press counts once it has clicked. @type {Press | null} */
let current = null;
let ignoredAt = -Infinity;

/** @param {Element} control */
function labelOf(control) {
  return control.isConnected ? (control.getAttribute("aria-label") ?? control.textContent) : null;
}

/** @param {Press} press */
function isAccidental({ control, place }) {
  if (!last || performance.now() - last.time > GUARD_MS) return false;
  const isSamePlace =
    place && last.place
      ? Math.hypot(place[0] - last.place[0], place[1] - last.place[1]) < SAME_PLACE_PX
      : place === last.place;
  if ([control, last.control].every((it) => it.isConnected && it.hasAttribute("data-repeats"))) return false;
  if (control === last.control) return isSamePlace;
  // Squares are small, and those of one sea are often tapped in a row.
  return isSamePlace && !control.closest("[role=grid]")?.contains(last.control);
}

/** Stops the event if the press is accidental. @param {Event} event @param {Press["place"]} place */
function check(event, place, isAuto = false) {
  const target = /** @type {Element} */ (event.target);
  const press = { control: target.closest(CONTROLS) ?? target, place };
  const isIgnored = isAccidental(press) || (isAuto && !press.control.hasAttribute("data-repeats"));
  ignoredAt = isIgnored ? performance.now() : -Infinity;
  if (isIgnored) stop(event);
  return isIgnored ? null : press;
}

/** @param {Press | null} press */
function remember(press) {
  if (press) last = { ...press, time: performance.now(), label: labelOf(press.control) };
}

/** @param {Event} event */
function stop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Focus rings are shown only to somebody who uses the keyboard. @param {boolean} isKeyboard */
function noteDevice(isKeyboard) {
  document.documentElement.toggleAttribute("data-keyboard", isKeyboard);
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  noteDevice(true);
  const isTyping = event.target instanceof HTMLInputElement && event.key === " ";
  // Space presses a button when it is let go, however long it is held.
  if (
    event.repeat &&
    event.key === " " &&
    event.target === last?.control &&
    event.target instanceof HTMLButtonElement
  )
    return;
  if (["Enter", " "].includes(event.key) && !isTyping && event.target !== document.body)
    remember(check(event, null, event.repeat));
  else [last, ignoredAt] = [null, -Infinity];
}

/** Clicks at once, without waiting for the emulated mouse events, which are slow on some phones. @param {TouchEvent} event */
function onTouchEnd(event) {
  if (!event.cancelable) return;
  if (performance.now() - ignoredAt < MAX_PRESS_MS) return stop(event);
  const control = current && event.target instanceof Element && event.target.closest(FAST_CONTROLS);
  // A finger that has slid away means to cancel.
  const [touch, [x, y]] = [event.changedTouches[0], current?.place ?? [0, 0]];
  if (
    !(control instanceof HTMLElement) ||
    !touch ||
    Math.hypot(touch.clientX - x, touch.clientY - y) > SAME_PLACE_PX
  )
    return;
  event.preventDefault();
  control.click();
}

/** Call it before any other listener is added. @param {Element} screen */
export function watchTaps(screen) {
  const first = { capture: true };
  const onPointerDown = (/** @type {PointerEvent} */ event) => {
    noteDevice(false);
    current = event.isPrimary ? check(event, [event.clientX, event.clientY]) : null;
  };
  const onClick = (/** @type {MouseEvent} */ event) => {
    if (performance.now() - ignoredAt < MAX_PRESS_MS) return stop(event);
    remember(current);
    current = null;
  };
  addEventListener("pointerdown", onPointerDown, first);
  addEventListener("pointercancel", () => (current = null), first);
  addEventListener("touchend", onTouchEnd, first);
  addEventListener("click", onClick, first);
  addEventListener("keydown", onKeyDown, first);
  addEventListener("wheel", () => (last = null), { passive: true });
  // On a slow connection the change comes long after the first tap, just as the player tries again.
  new MutationObserver(() => last && labelOf(last.control) !== last.label && remember(last)).observe(screen, {
    subtree: true,
    childList: true,
    attributeFilter: ["aria-label"],
  });
}

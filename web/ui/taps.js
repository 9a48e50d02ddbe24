// The browser clicks only after it has mimed a mouse, which a slow phone takes long over.

/** A ship is left out, since its taps are told from its drags as they happen. */
const QUICK = "button:not(.hull, :disabled), [role=gridcell]";

export function clickAsTapsEnd() {
  let isTap = false;
  addEventListener("pointerdown", (event) => (isTap = event.isPrimary));
  addEventListener("pointercancel", () => (isTap = false));
  addEventListener("touchend", (event) => {
    const target = event.target instanceof Element && event.target.closest(QUICK);
    if (!isTap || !event.cancelable || !(target instanceof HTMLElement)) return;
    event.preventDefault();
    target.click();
  });
}

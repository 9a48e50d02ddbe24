// Tells a browser that is too old. It is not a module, and uses old syntax, so that any can run it.

// The first came last to Firefox (115), the second to Safari (16.4) and the third to Chrome (111).
if (
  !("with" in [] && "CompressionStream" in window && CSS.supports("color", "color-mix(in srgb, red, red)"))
) {
  document.body.textContent =
    "This browser is too old for the game. It needs Safari 16.4, Firefox 115 or Chrome 111, or a later one. Please update it, or open this address in another.";
}

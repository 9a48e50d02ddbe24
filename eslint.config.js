// Holds the page's scripts to what Safari 16.4, Firefox 115 and Chrome 111 have. biome.json does so for its CSS.

import baseline from "eslint-plugin-baseline-js";

/** What all browsers had by the end of this year, those three have too. */
const YEAR = 2022;
/** Module workers are in those three. Sharing, notifications and buzzing are used only where they exist. */
const EXCEPTIONS = ["js-modules-workers", "share", "notifications", "vibration", "user-activation"];

const options = {
  available: YEAR,
  ignoreFeatures: EXCEPTIONS,
  includeWebApis: { preset: "safe" },
  includeJsBuiltins: { preset: "safe" },
};

export default [{ plugins: { baseline }, rules: { "baseline/use-baseline": ["error", options] } }];

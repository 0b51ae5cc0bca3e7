// Paths are from the top of the repository, where `npm run lint` runs eslint.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["src/tools/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  {
    // Some functions of the tests run in the page.
    files: ["tests/e2e/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];

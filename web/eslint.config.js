import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

export default [
  { files: ["**/*.js"], ...js.configs.recommended },
  { files: ["boot.js"], languageOptions: { globals: { ...globals.browser, wasm_bindgen: "readonly" } } },
  { files: ["offline.js"], languageOptions: { globals: globals.serviceworker } },
  // Parts of a test run in the page.
  { files: ["tests/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      ...css.configs.recommended.rules,
      // A browser that lacks one of these loses only a convenience.
      "css/use-baseline": ["error", { available: "newly", allowProperties: ["accent-color", "resize", "user-select"] }],
      "css/no-invalid-properties": ["error", { allowUnknownVariables: true }],
    },
  },
];

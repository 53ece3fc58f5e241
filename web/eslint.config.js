import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["static/vendor/", "test-results/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "object-shorthand": "error",
      "prefer-const": "error",
    },
  },
  { files: ["static/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["*.js", "tests/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];

import js from "@eslint/js";
import { importX } from "eslint-plugin-import-x";
import globals from "globals";

/** The folders of `static/js`. Each may import only from those before it. */
const LAYERS = [
  "core",
  "net",
  "games",
  "board",
  "state",
  "parts",
  "room",
  "screens",
  "club",
  "contest",
];

const folder = (layer) => `${import.meta.dirname}/static/js/${layer}`;
const zones = LAYERS.slice(1).map((layer, index) => ({
  from: folder(layer),
  target: LAYERS.slice(0, index + 1).map(folder),
}));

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
  {
    files: ["static/**"],
    languageOptions: { globals: globals.browser },
    plugins: { "import-x": importX },
    rules: {
      "import-x/no-cycle": "error",
      "import-x/no-restricted-paths": ["error", { zones }],
      "import-x/order": ["error", { alphabetize: { order: "asc" } }],
    },
  },
  {
    files: ["*.js", "tests/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];

import js from "@eslint/js";
import globals from "globals";

const asText = "Users' text must stay text: build elements with dom.js.";

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2023, globals: globals.browser },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: asText })),
        { object: "document", property: "write", message: asText },
      ],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    // These modules are tested without a browser.
    files: ["cardgen/web/static/logic/*.js"],
    rules: {
      "no-restricted-globals": ["error", "document", "window"],
      "no-restricted-imports": ["error", { patterns: ["../*"] }],
    },
  },
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.node } },
];

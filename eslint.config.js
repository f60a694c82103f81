import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["src/**"], languageOptions: { globals: { createProgram: "readonly" } } },
  { files: ["tests/**", "bench/**"], languageOptions: { globals: globals.node } },
];

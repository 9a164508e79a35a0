import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // TypeScript already reports undefined names in the host, and knows the constants that the build defines.
  { files: ["calculators/host/**"], rules: { "no-undef": "off" } },
  { files: ["build_scripts/**"], languageOptions: { globals: globals.node } },
];

import js from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config({ ignores: ["test-results"] }, js.configs.recommended, typescript.configs.recommended, {
  // Playwright wants a fixture's first parameter destructured, even when it needs nothing.
  rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
});

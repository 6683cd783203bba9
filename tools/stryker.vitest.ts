import { defineConfig } from "vitest/config";

// Only the rules' own examples may kill a mutant. The searches reach every line, so each survivor would wait for them.
export default defineConfig({
  test: {
    include: ["tests/rules/**/*.test.ts"],
    exclude: ["**/*.search.test.ts"],
    isolate: false,
    testTimeout: 120_000,
  },
});

import { defineConfig } from "vitest/config";

// Only the rules' own tests may kill a mutant of the rules.
export default defineConfig({ test: { include: ["tests/rules/**/*.test.ts"], testTimeout: 120_000 } });

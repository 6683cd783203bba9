import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/browser.ts";
import { ROOT, TEST_RESULTS } from "./tools/paths.ts";

const port = process.env.TEST_PORT ?? "31713";
const baseURL = `http://127.0.0.1:${port}`;

export default defineConfig<{ generation: 13 | 14; doubts: string }>({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  outputDir: TEST_RESULTS,
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  // A test often waits, so three run at once even on two cores.
  workers: Math.max(3, Math.floor(availableParallelism() / 2)),
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: [["list"], [join(ROOT, "tools/skip-reporter.ts")]],
  use: {
    baseURL,
    viewport: { width: 1366, height: 768 },
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    launchOptions: launchOptions(),
  },
  projects: [
    // `npm test` runs the first, and `npm run test:release` runs the others.
    { name: "13", use: { generation: 13 }, grepInvert: /@release/ },
    { name: "release", use: { generation: 13 }, grep: /@release/ },
    { name: "14", use: { generation: 14 }, grep: /@both/ },
    { name: "doubts", use: { generation: 14, doubts: "all" }, grep: /@doubts/ },
  ],
  webServer: { command: "node --import tsx tools/commands/serve.ts", env: { PORT: port }, url: baseURL },
});

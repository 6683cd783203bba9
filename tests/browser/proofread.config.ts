import { defineConfig } from "@playwright/test";
import usual from "../../playwright.config.ts";
import { ROOT } from "../../tools/paths.ts";

export default defineConfig({
  ...usual,
  testDir: ".",
  testMatch: "proofread.ts",
  projects: [{ name: "13" }],
  webServer: [usual.webServer ?? []].flat().map((server) => ({ ...server, cwd: ROOT })),
});

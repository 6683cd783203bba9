import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const assets = fileURLToPath(new URL("assets/", import.meta.url));
const fonts = fileURLToPath(new URL("node_modules/@fontsource-variable/", import.meta.url));

// Foundry keys sheets and render hooks on class names.
const keepNames = { class: true, function: false };

const RULE_TESTS = "tests/rules/**/*.test.ts";
const TOOL_TESTS = "tests/tools/**/*.test.ts";

export default defineConfig({
  base: "./",
  publicDir: false,
  resolve: {
    // Without `?no-inline`, library mode writes the font and every picture into the style sheet. A path in a nested
    // style sheet is resolved twice, and must get it only once.
    alias: [
      { find: /^(?:\.\.\/)+assets\/([^?]+)$/, replacement: `${assets}$1?no-inline` },
      { find: /^@fontsource-variable\/(.+\.woff2)$/, replacement: `${fonts}$1?no-inline` },
    ],
  },
  build: {
    target: "es2023",
    // Foundry 13 asks for Chromium 132, so the styles need no older prefixes.
    cssTarget: ["chrome132", "firefox128", "safari17"],
    sourcemap: true,
    lib: { entry: "src/system.ts", formats: ["es"], fileName: () => "idle-hours.js", cssFileName: "idle-hours" },
    rolldownOptions: {
      // The install check is loaded on demand, and imports all else from the one script.
      preserveEntrySignatures: "allow-extension",
      // The build fails on any warning, and this one only says that the machine is slow.
      checks: { bundlerTimings: false },
      optimization: { inlineConst: { mode: "all", pass: 3 } },
      output: {
        topLevelVar: false,
        chunkFileNames: "scripts/[name]-[hash].js",
        assetFileNames: ({ names, originalFileNames }): string =>
          originalFileNames.find((path) => path.startsWith("assets/")) ??
          (names[0]?.endsWith(".woff2") ? "assets/fonts/[name][extname]" : "[name][extname]"),
        // Library mode keeps hints for a later bundler, and there is none.
        comments: false,
        minify: { compress: { keepNames }, mangle: { keepNames }, codegen: { removeWhitespace: true } },
      },
    },
  },
  test: {
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    globalSetup: "tests/setup.ts",
    tags: [
      { name: "release", description: "Left out of `npm test`, and run by `npm run test:release`.", timeout: 240_000 },
    ],
    projects: [
      // Where `isolate` is off, files share their imports, so a worker bundles each package once. Those files must leave
      // no global or spy behind.
      { extends: true, test: { name: "rules", include: [RULE_TESTS], isolate: false } },
      {
        extends: true,
        test: {
          name: "play",
          include: ["tests/**/*.test.ts"],
          exclude: [RULE_TESTS, TOOL_TESTS],
          isolate: false,
          // A headless client is gone before optimising its code would pay, and that took a third of these tests' time.
          execArgv: ["--no-opt"],
        },
      },
      // The pack build puts Foundry's globals on its process, so each of these files has a process of its own.
      { extends: true, test: { name: "tools", include: [TOOL_TESTS] } },
    ],
  },
});

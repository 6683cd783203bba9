import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const assets = fileURLToPath(new URL("assets/", import.meta.url));
const fonts = fileURLToPath(new URL("node_modules/@fontsource-variable/", import.meta.url));

// Foundry keys sheets and render hooks on class names.
const keepNames = { class: true, function: false };

export default defineConfig({
  base: "./",
  publicDir: false,
  resolve: {
    // Without `?no-inline`, library mode writes the font and every picture into the style sheet.
    alias: [
      { find: /^(?:\.\.\/)+assets\/(.+)$/, replacement: `${assets}$1?no-inline` },
      { find: /^@fontsource-variable\/(.+\.woff2)$/, replacement: `${fonts}$1?no-inline` },
    ],
  },
  build: {
    target: "es2023",
    sourcemap: true,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "idle-hours.js", cssFileName: "idle-hours" },
    rolldownOptions: {
      preserveEntrySignatures: "strict",
      // The build fails on any warning, and this one only says that the machine is slow.
      checks: { bundlerTimings: false },
      output: {
        // A module is known by its whole address, so a lazy chunk that imported `idle-hours.js` would start the system
        // again if Foundry had loaded it with a query string. So the entry only imports `start`, which holds the rest.
        codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
        chunkFileNames: "scripts/[name]-[hash].js",
        assetFileNames: ({ names, originalFileNames }): string =>
          originalFileNames.find((path) => path.startsWith("assets/")) ??
          (names[0]?.endsWith(".woff2") ? "assets/fonts/[name][extname]" : "[name][extname]"),
        minify: { compress: { keepNames }, mangle: { keepNames }, codegen: { removeWhitespace: true } },
      },
    },
  },
  test: { include: ["tests/**/*.test.ts"], testTimeout: 120_000, hookTimeout: 120_000 },
});

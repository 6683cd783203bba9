import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";
import { ROOT } from "../paths.ts";
import { buildTable } from "../practice-table/build.ts";
import { buildModule } from "./module.ts";
import { noticesOf } from "./notices.ts";
import { buildSystem } from "./system.ts";

/** What the `idle-hours` command and the practice table bundle, so that the npm package has no dependencies. */
const BUNDLED = ["sirv", "mrmime", "totalist", "@polka/url", "handlebars", "xss", "cssfilter"];

/** Builds, below `out`, everything that `files` in package.json names. */
export async function buildNpmPackage(out: string): Promise<void> {
  const system = join(out, "dist");
  await buildSystem(system);
  await buildModule(join(out, "dist-module"));
  await buildTable({ system, out: join(out, "build", "table") });
  await build({
    configFile: false,
    root: ROOT,
    logLevel: "warn",
    ssr: { noExternal: true },
    build: { ssr: "tools/cli/main.ts", target: "node20", outDir: join(out, "build", "cli"), emptyOutDir: true },
  });
  await writeFile(join(out, "build", "cli", "NOTICES.txt"), noticesOf(BUNDLED));
}

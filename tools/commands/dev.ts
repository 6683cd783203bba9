import { rm } from "node:fs/promises";
import { parseArgs } from "node:util";
import { findDataFolder, thisComputer } from "../cli/data-folder.ts";
import { packageFolder } from "../cli/install.ts";
import { watchSystem } from "../dev/watch.ts";
import { DEV } from "../paths.ts";
import { run } from "../problem.ts";
import { refuseSwallowed, TYPED_IN } from "./npm.ts";

await run(async () => {
  refuseSwallowed("data");
  const { values } = parseArgs({ options: { data: { type: "string" } } });
  const installed = packageFolder(findDataFolder(values.data, thisComputer(TYPED_IN)), "system");
  await rm(DEV, { recursive: true, force: true });
  await watchSystem(DEV, installed);
  console.log(`Watching for changes, and writing them to ${installed} (Ctrl+C stops it).`);
});

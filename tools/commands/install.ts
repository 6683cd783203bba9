import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSystem } from "../build/system.ts";
import { cli } from "../cli/cli.ts";
import { TABLE } from "../paths.ts";
import { run } from "../problem.ts";
import { refuseSwallowed, TYPED_IN } from "./npm.ts";

await run(async () => {
  refuseSwallowed("data");
  // Not `dist`, which another build or installer may be emptying or filling while this one copies it.
  const scratch = await mkdtemp(join(tmpdir(), "idle-hours-build-"));
  try {
    const system = join(scratch, "dist");
    await buildSystem(system);
    await cli(["install", ...process.argv.slice(2)], { system, table: TABLE }, TYPED_IN);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
});

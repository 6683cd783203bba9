import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildModule } from "../build/module.ts";
import { buildSystem } from "../build/system.ts";
import { cli } from "../cli/cli.ts";
import { TABLE } from "../paths.ts";
import { run } from "../problem.ts";
import { refuseSwallowed, TYPED_IN } from "./npm.ts";

await run(async () => {
  refuseSwallowed("data");
  refuseSwallowed("package");
  // Not `dist`, which another build or installer may be emptying or filling while this one copies it.
  const scratch = await mkdtemp(join(tmpdir(), "idle-hours-build-"));
  try {
    const [system, module] = [join(scratch, "dist"), join(scratch, "dist-module")];
    await buildSystem(system);
    await buildModule(module);
    await cli(["install", ...process.argv.slice(2)], { system, module, table: TABLE }, TYPED_IN);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
});

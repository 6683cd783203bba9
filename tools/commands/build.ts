import { buildModule } from "../build/module.ts";
import { buildSystem } from "../build/system.ts";
import { DIST, DIST_MODULE } from "../paths.ts";
import { run } from "../problem.ts";

await run(async () => {
  await buildSystem(DIST);
  await buildModule(DIST_MODULE);
  console.log(`Built the system in ${DIST}, and the module in ${DIST_MODULE}`);
});

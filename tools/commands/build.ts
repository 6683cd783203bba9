import { buildSystem } from "../build/system.ts";
import { DIST } from "../paths.ts";
import { run } from "../problem.ts";

await run(async () => {
  await buildSystem(DIST);
  console.log(`Built the system in ${DIST}`);
});

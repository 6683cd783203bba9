import { cli } from "../cli/cli.ts";
import { DIST, TABLE } from "../paths.ts";
import { run } from "../problem.ts";
import { refuseSwallowed, TYPED_IN } from "./npm.ts";

await run(async () => {
  refuseSwallowed("data");
  await cli(["install", ...process.argv.slice(2)], { system: DIST, table: TABLE }, TYPED_IN);
});

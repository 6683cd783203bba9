import { DIST, TABLE } from "../paths.ts";
import { buildTable } from "../practice-table/build.ts";
import { run } from "../problem.ts";
import { openTable } from "../cli/try.ts";

await run(async () => {
  await buildTable({ system: DIST, out: TABLE });
  await openTable({ system: DIST, table: TABLE }, process.env.PORT);
});

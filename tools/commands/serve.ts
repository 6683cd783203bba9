import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { openTable } from "../cli/try.ts";
import { DIST, TABLE } from "../paths.ts";
import { buildTable } from "../practice-table/build.ts";
import { run } from "../problem.ts";

/** npm runs a script in the checkout, but a folder is meant from where it was typed. */
const typed = (folder: string): string => resolve(process.env.INIT_CWD ?? "", folder);

await run(async () => {
  const { values } = parseArgs({ options: { system: { type: "string" }, module: { type: "string", multiple: true } } });
  const folders = {
    system: values.system === undefined ? DIST : typed(values.system),
    modules: values.module?.map(typed),
  };
  // The tests and the npm package expect the usual folder to hold our system alone.
  const table = Object.keys(values).length ? `${TABLE}-guests` : TABLE;
  await buildTable({ ...folders, out: table });
  await openTable({ ...folders, table }, process.env.PORT);
});

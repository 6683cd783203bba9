import { parseArgs } from "node:util";
import { version } from "../../package.json";
import { KINDS, PACKAGES } from "../packages.ts";
import { Problem } from "../problem.ts";
import { findDataFolder, thisComputer } from "./data-folder.ts";
import { install } from "./install.ts";
import { openTable } from "./try.ts";

const USAGE = `Usage:
  idle-hours install [--data <folder>]  Install the system and the Day Stack module in Foundry's user data folder
    [--package system|module]           (the usual one if not given), or only one of them
  idle-hours try                        Play on the practice table, without Foundry (port from PORT)
  idle-hours --version | --help`;

const NEXT = { system: "choose it for a new world", module: "switch it on in a world of another system" };

export async function cli(
  args: string[],
  built: Record<"system" | "module" | "table", string>,
  cwd?: string,
): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      data: { type: "string" },
      package: { type: "string" },
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "v" },
    },
  });
  const [command = "help", ...extra] = positionals;

  if (values.version) return console.log(version);
  if (values.help || command === "help") return console.log(USAGE);
  if (command !== "install" && command !== "try") throw new Problem(`There is no command "${command}".\n${USAGE}`);
  if (extra.length > 0) {
    throw new Problem(`Unexpected "${extra.join(" ")}". A folder goes after --data, in quotes if it has spaces.`);
  }
  if (command === "try") {
    if (values.data !== undefined) throw new Problem(`The practice table takes no --data.\n${USAGE}`);
    return openTable({ system: built.system, table: built.table }, process.env.PORT);
  }
  const kinds = KINDS.filter((kind) => kind === (values.package ?? kind));
  if (kinds.length === 0) throw new Problem(`--package is system or module, not "${values.package}".`);
  const data = findDataFolder(values.data, thisComputer(cwd));
  for (const kind of kinds) {
    const folder = await install(built[kind], data, kind);
    console.log(`Installed ${PACKAGES[kind].title} ${version} in ${folder}\nRestart Foundry, then ${NEXT[kind]}.`);
  }
}

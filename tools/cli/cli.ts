import { parseArgs } from "node:util";
import { version } from "../../package.json";
import { Problem } from "../problem.ts";
import { findDataFolder, thisComputer } from "./data-folder.ts";
import { install } from "./install.ts";
import { openTable } from "./try.ts";

const USAGE = `Usage:
  idle-hours install [--data <folder>]  Install the system in Foundry's user data folder (the usual one if not given)
  idle-hours try                        Play on the practice table, without Foundry (port from PORT)
  idle-hours --version | --help`;

export async function cli(args: string[], built: { system: string; table: string }, cwd?: string): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      data: { type: "string" },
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
    return openTable(built, process.env.PORT);
  }
  const folder = await install(built.system, findDataFolder(values.data, thisComputer(cwd)));
  console.log(`Installed Idle Hours ${version} in ${folder}\nRestart Foundry, then choose it for a new world.`);
}

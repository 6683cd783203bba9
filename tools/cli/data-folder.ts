import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { whatIsAt } from "../files.ts";
import { explain, Problem } from "../problem.ts";

export interface Computer {
  platform: NodeJS.Platform;
  home: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
}

export function thisComputer(cwd = process.cwd()): Computer {
  return { platform: process.platform, home: homedir(), cwd, env: process.env };
}

const ADVICE =
  'Give it with --data <folder>. Foundry shows it as "User Data Path" in the Setup screen\'s configuration, ' +
  "and makes it when it is first started.";

/** From https://foundryvtt.com/article/user-data/, in the order that Foundry tries them. */
function usualFolders({ platform, home, env }: Computer): string[] {
  if (platform === "win32") return [join(env.LOCALAPPDATA ?? join(home, "AppData", "Local"), "FoundryVTT")];
  if (platform === "darwin") return [join(home, "Library", "Application Support", "FoundryVTT")];
  return [env.XDG_DATA_HOME || join(home, ".local", "share"), home, "/local"].map((at) => join(at, "FoundryVTT"));
}

/** Undoes what copying, pasting and dragging add to a path, and expands what a shell may have left alone. */
function asPath(typed: string, { platform, home, cwd, env }: Computer): string {
  const bare = typed.trim().replace(/^["'“‘]|["'”’]$/g, "");
  const expanded = (platform === "win32" ? bare : bare.replaceAll("\\ ", " "))
    .replace(/^~(?=$|[\\/])/, () => home)
    .replace(/%(\w+)%/g, (whole, name: string) => env[name.toUpperCase()] ?? whole);
  return resolve(cwd, expanded);
}

function isFolder(path: string): boolean {
  return whatIsAt(path)?.isDirectory() ?? false;
}

/** Compares the name itself, since on Windows and macOS any project's `data` folder would pass for `Data`. */
function holdsData(folder: string): boolean {
  return isFolder(join(folder, "Data")) && readdirSync(folder).includes("Data");
}

/** Where Foundry's options in this folder say that the user data is kept. */
function dataPathIn(folder: string, computer: Computer): string | undefined {
  const file = join(folder, "Config", "options.json");
  if (!whatIsAt(file)) return undefined;
  try {
    const options: { dataPath?: unknown } = JSON.parse(new TextDecoder().decode(readFileSync(file)));
    const { dataPath } = options;
    return typeof dataPath === "string" && dataPath ? asPath(dataPath, { ...computer, cwd: folder }) : undefined;
  } catch (error) {
    throw new Problem(
      `Foundry's options in ${file} cannot be read, so its user data folder is unknown. ${ADVICE}\n${explain(error)}`,
    );
  }
}

function followOptions(folder: string, computer: Computer): string | undefined {
  const moved = dataPathIn(folder, computer);
  if (!moved) return holdsData(folder) ? folder : undefined;
  if (holdsData(moved)) return moved;
  throw new Problem(
    `The options in ${folder} put Foundry's user data in ${moved}, which has no Data folder. ${ADVICE}`,
  );
}

function givenFolder(typed: string, computer: Computer): string {
  if (!typed.trim()) throw new Problem(`The folder given with --data is empty. ${ADVICE}`);
  const path = asPath(typed, computer);
  // A folder with data of its own is taken at its word: a copy's or a container's options name some other place.
  if (holdsData(path)) return path;
  if (!isFolder(path)) throw new Problem(`There is no folder at ${path}, so it is not Foundry's user data. ${ADVICE}`);
  const above = path.replace(/[\\/]Data([\\/]systems([\\/]idle-hours)?)?$/i, "");
  const folder = holdsData(above) ? above : followOptions(path, computer);
  if (folder) return folder;
  throw new Problem(`${path} is not a Foundry user data folder: it has no Data folder in it. ${ADVICE}`);
}

/** Foundry's user data folder: the one that holds `Config`, `Data` and `Logs`. */
export function findDataFolder(typed: string | undefined, computer: Computer): string {
  if (typed !== undefined) return givenFolder(typed, computer);
  const usual = usualFolders(computer);
  for (const folder of usual) {
    const found = followOptions(folder, computer);
    if (found) return found;
  }
  throw new Problem(`No Foundry user data folder was found at ${usual.join(" or ")}. ${ADVICE}`);
}

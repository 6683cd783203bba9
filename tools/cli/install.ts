import { cp, mkdir, rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import { whatIsAt } from "../files.ts";
import { type Kind, PACKAGES } from "../packages.ts";
import { codeOf, explain, Problem } from "../problem.ts";
import { clearAbandoned, clearAway, move, newWorkFolder, oldCopyIn } from "./work-folder.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

/** Where Foundry looks for a package. Refuses if somebody keeps their source code there. */
export function packageFolder(dataFolder: string, kind: Kind): string {
  const folder = join(dataFolder, "Data", PACKAGES[kind].folder, PACKAGES[kind].id);
  if ([".git", "package.json"].some((name) => whatIsAt(join(folder, name)))) {
    throw new Problem(`${folder} holds source code, which installing would replace. Move it somewhere else first.`);
  }
  return folder;
}

/** Says whether our copy went in, and not another installer's. Ctrl+C is ignored while there is no system. */
async function swap(fresh: string, target: string, old: string): Promise<boolean> {
  const ignore = (): void => undefined;
  for (const signal of SIGNALS) process.on(signal, ignore);
  try {
    await move(target, old);
    return await rename(fresh, target).then(
      () => true,
      (error: unknown) => {
        // The place was empty a moment ago. Windows has no code of its own for finding it taken.
        if (codeOf(error) === "ENOTEMPTY" || whatIsAt(target)) return false;
        throw error;
      },
    );
  } finally {
    for (const signal of SIGNALS) process.off(signal, ignore);
  }
}

async function replace(target: string, built: string): Promise<void> {
  await mkdir(dirname(target), { recursive: true });
  await clearAbandoned(target);
  const work = newWorkFolder(target);
  const fresh = join(work, "new");
  await mkdir(work);
  let ours: boolean;
  try {
    await cp(built, fresh, { recursive: true, dereference: true });
    ours = await swap(fresh, target, oldCopyIn(work));
  } catch (error) {
    await clearAway(work, target);
    throw error;
  }
  // The old copy has been replaced. If the system is missing now, another installer is in mid-swap.
  await clearAway(work);
  if (!ours) throw new Problem(`Another installer has just put its copy in ${target}. Install again to replace it.`);
}

/** Copies a built package beside the installed one, then swaps the two, so that a failure leaves the old one whole. */
export async function install(built: string, dataFolder: string, kind: Kind = "system"): Promise<string> {
  if (!whatIsAt(join(built, PACKAGES[kind].manifest))) throw new Problem(`There is no built ${kind} in ${built}.`);
  const target = packageFolder(dataFolder, kind);
  try {
    await replace(target, built);
  } catch (error) {
    throw new Problem(`${PACKAGES[kind].title} was not installed.\n${explain(error)}`);
  }
  return target;
}

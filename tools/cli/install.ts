import { existsSync } from "node:fs";
import { cp, mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { messageOf, Problem } from "../problem.ts";

/** Where Foundry looks for the system. Refuses if somebody keeps their source code there. */
export function systemFolder(dataFolder: string): string {
  const folder = join(dataFolder, "Data", "systems", "idle-hours");
  if ([".git", "package.json"].some((name) => existsSync(join(folder, name)))) {
    throw new Problem(`${folder} holds source code, which installing would replace. Move it somewhere else first.`);
  }
  return folder;
}

/** Copies the built system beside the installed one, then swaps the two, so that a failure leaves the old one whole. */
export async function install(built: string, dataFolder: string): Promise<string> {
  if (!existsSync(join(built, "system.json"))) throw new Problem(`There is no built system in ${built}.`);
  const target = systemFolder(dataFolder);
  // On the same disk as the target, and with no manifest at its top for Foundry to take for a second system.
  const work = join(target, "..", ".idle-hours-install");
  const [fresh, old] = [join(work, "new"), join(work, "old")];

  // Also run first, in case an earlier install was killed between the two renames.
  const tidy = async (): Promise<void> => {
    if (existsSync(old) && !existsSync(target)) await rename(old, target);
    await rm(work, { recursive: true, force: true });
  };

  await tidy();
  try {
    await mkdir(work, { recursive: true });
    await cp(built, fresh, { recursive: true, dereference: true });
    if (existsSync(target)) await rename(target, old);
    await rename(fresh, target);
  } catch (error) {
    throw new Problem(
      `Idle Hours was not installed, and ${target} is as it was: ${messageOf(error)}\n` +
        "Close Foundry, and check that you may write to that folder.",
    );
  } finally {
    await tidy();
  }
  return target;
}

// Each installer has a folder of its own, so none needs a lock. A copy enters or leaves the system's place only whole,
// by one rename.
import { randomBytes } from "node:crypto";
import { readdir, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { whatIsAt } from "../files.ts";
import { codeOf, explain } from "../problem.ts";

const PREFIX = ".idle-hours-install";

/** On the same disk as the system, and with no manifest at its top for Foundry to take for a second one. */
export function newWorkFolder(system: string): string {
  return join(dirname(system), `${PREFIX}-${process.pid}-${randomBytes(4).toString("hex")}`);
}

/** Where the installed copy waits during a swap. Whatever has this name is whole. */
export function oldCopyIn(work: string): string {
  return join(work, "old");
}

/** Renames, and says whether there was anything to rename. Looking first would race with other installers. */
export async function move(from: string, to: string): Promise<boolean> {
  try {
    await rename(from, to);
    return true;
  } catch (error) {
    if (codeOf(error) === "ENOENT") return false;
    throw error;
  }
}

/** Puts the old copy back if `system` is given and is missing, and removes the rest. A failure is only a warning. */
export async function clearAway(work: string, system?: string): Promise<void> {
  const old = oldCopyIn(work);
  let stranded = false;
  try {
    if (system && !whatIsAt(system)) {
      stranded = true;
      await move(old, system);
      stranded = false;
    }
    // Deleting takes many steps, so the old copy loses its name first.
    await move(old, join(work, "replaced"));
    await rm(work, { recursive: true, force: true, maxRetries: 3 });
  } catch (error) {
    const news = stranded
      ? `Your old copy is safe in ${old}, and the next install will put it back.`
      : `${work} could not be removed. It does no harm.`;
    console.warn(`${news}\n${explain(error)}`);
  }
}

function isAnotherInstaller(pid: number): boolean {
  // In a container, an earlier installer may well have had our own id.
  if (!pid || pid === process.pid) return false;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

/** Clears away the folders of installers that are no longer running. */
export async function clearAbandoned(system: string): Promise<void> {
  for (const name of await readdir(dirname(system))) {
    if (!name.startsWith(PREFIX) || isAnotherInstaller(Number.parseInt(name.slice(PREFIX.length + 1)))) continue;
    // Taken over first, so that only one installer clears it, and an owner on another computer fails cleanly.
    const [theirs, ours] = [join(dirname(system), name), newWorkFolder(system)];
    const taken = await move(theirs, ours).catch((error: unknown) => {
      console.warn(`${theirs} is left from an earlier install, and could not be cleared away.\n${explain(error)}`);
    });
    if (taken) await clearAway(ours, system);
  }
}
